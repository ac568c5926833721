import * as z from "zod";
import type { Core } from "../../core/index.ts";
import * as follower from "../../follower/index.ts";
import { Refusal } from "../../match/index.ts";
import { publicProfile } from "../../profiles/index.ts";
import { type Route, route } from "../http/route.ts";
import { mailPage, type PageName } from "./mail-page.ts";
import { languageOf } from "./subscription-request.ts";

interface Visit {
  code: string;
  /** Mail scanners follow links, so a GET only shows a button, which posts to the same address. */
  pressed: boolean;
}

interface Shown {
  page: PageName;
  subscription?: follower.Stored | null;
}

async function confirm(core: Core, { code, pressed }: Visit): Promise<Shown> {
  const forSignIn = await follower.findByCode(core, "confirm and sign in", code);
  const subscription = forSignIn ?? (await follower.findByCode(core, "confirm", code));
  if (subscription?.target.format !== "email") return { page: "gone" };
  if (pressed) await follower.confirmMail(core, subscription, !!forSignIn);
  const { confirmed, signIn } = subscription.target;
  if (pressed || (forSignIn ? signIn : confirmed)) return { page: "confirmed", subscription };
  return { page: forSignIn ? "confirm" : "confirmMailOnly", subscription };
}

async function unsubscribe(core: Core, { code, pressed }: Visit): Promise<Shown> {
  const subscription = await follower.findByCode(core, "unsubscribe", code);
  if (!subscription) return { page: follower.MAIL_CODE.test(code) ? "stopped" : "gone" };
  if (pressed) await follower.endSubscription(core.store.side, subscription);
  return { page: pressed ? "stopped" : "stop", subscription };
}

const PAGES = {
  confirm: {
    visit: confirm,
    get: "Show the page that confirms a mail address",
    post: "Confirm a mail address",
  },
  unsubscribe: {
    visit: unsubscribe,
    get: "Show the page that stops mail",
    post: "Stop mail, also by one click (RFC 8058)",
  },
};

function mailRoute(purpose: keyof typeof PAGES, method: "get" | "post"): Route {
  return route({
    operationId: `${purpose}Mail${method === "get" ? "Page" : ""}`,
    method,
    path: `/mail/${purpose}/{code}`,
    summary: PAGES[purpose][method],
    params: z.object({ code: z.string().describe("From the link in a mail.") }),
    description: "A browser is shown a 404 as a page.",
    refusals: ["not-found"],
    async handle({ params: { code }, c }, { core, originOf }) {
      const { page, subscription } = await PAGES[purpose].visit(core, { code, pressed: method === "post" });
      if (page === "gone" && !c.req.header("accept")?.includes("text/html"))
        throw new Refusal("not-found", "This link was cut short, or its subscription has ended.");
      const profile = subscription && (await core.profiles.load(subscription.match));
      return mailPage(page, subscription?.language ?? languageOf(c.req.header("accept-language")), {
        address: follower.addressIn(subscription?.target.url ?? ""),
        name: profile ? publicProfile(profile).name : "",
        home: `${originOf(c)}/`,
      });
    },
  });
}

export const MAIL_ROUTES = (["confirm", "unsubscribe"] as const).flatMap((purpose) => [
  mailRoute(purpose, "get"),
  mailRoute(purpose, "post"),
]);

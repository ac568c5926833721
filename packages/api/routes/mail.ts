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
  resume: boolean;
}

interface Shown {
  page: PageName;
  subscription?: follower.Stored | null;
  /** Where the button posts, if not to the page itself. */
  action?: string;
}

async function confirm(core: Core, { code, pressed }: Visit): Promise<Shown> {
  const forSignIn = await follower.findByCode(core, "confirm and sign in", code);
  const subscription = forSignIn ?? (await follower.findByCode(core, "confirm", code));
  if (subscription?.target.format !== "email") return { page: "gone" };
  if (pressed) {
    await follower.resumeInbox(core, follower.inboxOf(subscription.target.url));
    await follower.confirmMail(core, subscription, !!forSignIn);
  }
  const { confirmed, signIn } = subscription.target;
  if (pressed || (forSignIn ? signIn : confirmed)) return { page: "confirmed", subscription };
  return { page: forSignIn ? "confirm" : "confirmMailOnly", subscription };
}

async function unsubscribe(core: Core, { code, pressed, resume }: Visit): Promise<Shown> {
  const { side } = core.store;
  const read = await follower.readStopCode(side, code);
  if (!read) return { page: "gone" };
  const subscription = await follower.findByCode(core, "unsubscribe", read.own);
  const inbox = subscription ? follower.inboxOf(subscription.target.url) : read.inbox;
  if (!inbox) return { page: "unsubscribed" };
  const action = subscription ? await follower.stopCode(core, subscription) : code;
  if (pressed && resume) return follower.resumeInbox(core, inbox).then(() => ({ page: "resumed" }));
  if (pressed) {
    const except = subscription && follower.isListening(subscription) ? subscription.match : undefined;
    await follower.stopInbox(core, inbox, read.own.slice(-32), except);
    if (subscription) await follower.endWithTwins(side, subscription);
  } else if (subscription) return { page: "stop", subscription, action };
  else if (!(await follower.stopOf(side, inbox))) return { page: "stopRequests", action };
  return { page: "stopped", subscription, action: `${action}?resume=true` };
}

const resumeQuery = z.object({
  resume: z.literal("true").optional().describe("Takes it back, so that confirmations may come again."),
});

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
    ...(purpose === "unsubscribe" && method === "post" && { query: resumeQuery }),
    description: "A browser is shown a 404 as a page.",
    refusals: ["not-found"],
    async handle({ params: { code }, query, c }, { core, originOf }) {
      const visit = { code, pressed: method === "post", resume: !!query.resume };
      const { page, subscription, action } = await PAGES[purpose].visit(core, visit);
      if (page === "gone" && !c.req.header("accept")?.includes("text/html"))
        throw new Refusal("not-found", "This link was cut short, or its subscription has ended.");
      const profile = subscription && (await core.profiles.load(subscription.match));
      return mailPage(page, subscription?.language ?? languageOf(c.req.header("accept-language")), {
        address: follower.addressIn(subscription?.target.url ?? ""),
        name: profile ? publicProfile(profile).name : "",
        action,
        home: `${originOf(c)}/`,
      });
    },
  });
}

export const MAIL_ROUTES = (["confirm", "unsubscribe"] as const).flatMap((purpose) => [
  mailRoute(purpose, "get"),
  mailRoute(purpose, "post"),
]);

import * as z from "zod";
import {
  addressIn,
  confirmMail,
  endSubscription,
  findByCode,
  MAIL_CODE,
  type Purpose,
} from "../../follower/index.ts";
import { Refusal } from "../../match/index.ts";
import { publicProfile } from "../../profiles/index.ts";
import { type Route, route } from "../http/route.ts";
import { mailPage } from "./mail-page.ts";
import { languageOf } from "./subscription-request.ts";

const SUMMARIES = {
  confirm: { get: "Show the page that confirms a mail address", post: "Confirm a mail address" },
  unsubscribe: { get: "Show the page that stops mail", post: "Stop mail, also by one click (RFC 8058)" },
};

/** Mail scanners follow links, so a GET only shows a button, which posts to the same address. */
function mailRoute(purpose: Purpose, method: "get" | "post"): Route {
  return route({
    operationId: `${purpose}Mail${method === "get" ? "Page" : ""}`,
    method,
    path: `/mail/${purpose}/{code}`,
    summary: SUMMARIES[purpose][method],
    params: z.object({ code: z.string().describe("From the link in a mail.") }),
    description: "A browser is shown a 404 as a page.",
    refusals: ["not-found"],
    async handle({ params: { code }, c }, { core, originOf }) {
      const subscription = await findByCode(core, purpose, code);
      const profile = subscription && (await core.profiles.load(subscription.match));
      if (!subscription || !profile) {
        const stopped = purpose === "unsubscribe" && MAIL_CODE.test(code);
        if (!stopped && !c.req.header("accept")?.includes("text/html"))
          throw new Refusal("not-found", "This link was cut short, or its subscription has ended.");
        const nobody = { address: "", name: "", home: `${originOf(c)}/` };
        return mailPage(stopped ? "stopped" : "gone", languageOf(c.req.header("accept-language")), nobody);
      }
      const { target, language, origin } = subscription;
      const about = { address: addressIn(target.url), name: publicProfile(profile).name, home: `${origin}/` };
      if (purpose === "unsubscribe") {
        if (method === "post") await endSubscription(core.store.side, subscription);
        return mailPage(method === "post" ? "stopped" : "stop", language, about);
      }
      if (method === "post") await confirmMail(core, subscription);
      const confirmed = method === "post" || (target.format === "email" && target.confirmed);
      return mailPage(confirmed ? "confirmed" : "confirm", language, about);
    },
  });
}

export const MAIL_ROUTES = (["confirm", "unsubscribe"] as const).flatMap((purpose) => [
  mailRoute(purpose, "get"),
  mailRoute(purpose, "post"),
]);

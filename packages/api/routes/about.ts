import * as z from "zod";
import manifest from "../../../package.json" with { type: "json" };
import {
  CONFIRMATIONS_PER_DAY,
  currentPushKey,
  RATIONS,
  SIGN_IN_RATIONS,
  SUBSCRIPTIONS_PER_SEAT,
} from "../../follower/index.ts";
import { LEAGUE_LIMITS, LIMITS, serverInfoSchema } from "../../match/index.ts";
import { SEARCHES } from "../../referee/index.ts";
import { HELD_REQUESTS, LARGE_ANSWERS, RATES } from "../http/limiter.ts";
import { route } from "../http/route.ts";
import { EXPORT_BYTES } from "./own-export.ts";
import { PAGE } from "./reading.ts";

export const VERSION: string = manifest.version;

const rateLimits = Object.entries(RATES).flatMap(([rate, perMinute]) => [
  [`${rate}PerMinutePerAddress`, perMinute.address],
  ...("seat" in perMinute ? [[`${rate}PerMinutePerSeat`, perMinute.seat]] : []),
]);

export const getServer = route({
  operationId: "getServer",
  method: "get",
  path: "/server",
  summary: "Read the server's version and limits",
  answer: serverInfoSchema,
  async handle(_call, { core, maxWait, mail = false, revision }) {
    const limits = {
      ...LIMITS,
      ...LEAGUE_LIMITS,
      subscriptionsPerSeat: SUBSCRIPTIONS_PER_SEAT,
      subscriptionsPerProfile: SUBSCRIPTIONS_PER_SEAT,
      confirmationsPerDayPerMailbox: CONFIRMATIONS_PER_DAY.mailbox,
      confirmationsPerDayPerProfile: CONFIRMATIONS_PER_DAY.profile,
      confirmationsPerDayPerAddress: CONFIRMATIONS_PER_DAY.network,
      mailsPerHourPerSubscription: RATIONS.mail.most,
      chatMailsPerHourPerSubscription: RATIONS.talk.most,
      signInMailsPerDayPerMailbox: SIGN_IN_RATIONS.day.most,
      eventsPerPage: PAGE.most,
      pageBytes: PAGE.bytes,
      exportBytes: EXPORT_BYTES,
      heldRequests: HELD_REQUESTS.process,
      heldRequestsPerAddress: HELD_REQUESTS.address,
      searchesWaitingPerAddress: SEARCHES.waitingPerCaller,
      megabytesPerMinutePerAddress: LARGE_ANSWERS.megabytesPerMinute,
      ...Object.fromEntries(rateLimits),
    };
    // The rest is worth having while the store is down.
    const pushKey = await currentPushKey(core).catch((error: unknown) => {
      core.onError(error);
      return null;
    });
    return { answer: { version: VERSION, maxWait, limits, pushKey, mail, revision } };
  },
});

export const getHealth = route({
  operationId: "getHealth",
  method: "get",
  path: "/health",
  summary: "Check that the store reads and writes",
  answer: z.object({ ok: z.literal(true) }),
  async handle(_call, { health }) {
    await health.check();
    return { answer: { ok: true as const } };
  },
});

import * as z from "zod";
import manifest from "../../../package.json" with { type: "json" };
import { currentPushKey, SUBSCRIPTIONS_PER_SEAT } from "../../follower/index.ts";
import type { Game } from "../../games/game.ts";
import type { GameInfo } from "../../match/index.ts";
import { gameInfoSchema, LIMITS, serverInfoSchema } from "../../match/index.ts";
import { HELD_REQUESTS, RATES } from "../http/limiter.ts";
import { route } from "../http/route.ts";
import { EXPORT_BYTES } from "./export.ts";
import { PAGE } from "./reading.ts";

export const VERSION: string = manifest.version;

const NO_MATCH = "00000000-0000-0000-0000-000000000000";
function infoOf({ rules, title, description, players, computer, ranking, schemas }: Game): GameInfo {
  const convert = (schema: z.ZodType): Record<string, unknown> =>
    z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return {
    type: rules.type,
    title,
    rules: description,
    players,
    computer: computer !== undefined,
    ranking: ranking ? { best: ranking.best } : null,
    options: convert(schemas.options),
    setup: schemas.setup && convert(schemas.setup),
    move: convert(schemas.move),
    state: convert(schemas.state),
  };
}

export const listGames = route({
  operationId: "listGames",
  method: "get",
  path: "/games",
  summary: "List the games",
  answer: z.object({ games: z.array(gameInfoSchema) }),
  handle: async (_call, { referee }) => ({ answer: { games: referee.catalog.games.map(infoOf) } }),
});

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
  async handle(_call, { referee, maxWait }) {
    const limits = {
      ...LIMITS,
      subscriptionsPerSeat: SUBSCRIPTIONS_PER_SEAT,
      eventsPerPage: PAGE.most,
      pageBytes: PAGE.bytes,
      exportBytes: EXPORT_BYTES,
      heldRequests: HELD_REQUESTS.process,
      heldRequestsPerAddress: HELD_REQUESTS.address,
      ...Object.fromEntries(rateLimits),
    };
    // The rest is worth having while the store is down.
    const pushKey = await currentPushKey(referee).catch((error: unknown) => {
      referee.onError(error);
      return null;
    });
    return { answer: { version: VERSION, maxWait, limits, pushKey } };
  },
});

export const getHealth = route({
  operationId: "getHealth",
  method: "get",
  path: "/health",
  summary: "Check that the store answers",
  answer: z.object({ ok: z.literal(true) }),
  async handle(_call, { referee }) {
    await referee.store.log.read(NO_MATCH, 1, 1);
    return { answer: { ok: true as const } };
  },
});

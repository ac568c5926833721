import * as z from "zod";
import { historySchema, NO_SEAT, positionSchema } from "../../match/index.ts";
import { movesUpTo, positionAtPly, readerIn, readMatch, type Snapshot } from "../../referee/index.ts";
import { type Call, route } from "../http/route.ts";
import type { Services } from "../http/services.ts";
import { readingOf, wordedQuery } from "./worded.ts";

const ply = z.coerce.number().int().min(0);

/** Replaying costs more than a poll, so it waits its turn among the long reads. */
function asCaller<Answer>(
  call: Call,
  { core, limiter, addressOf }: Services,
  read: (snapshot: Snapshot, seat: number | null) => Promise<Answer>,
): Promise<Answer> {
  return limiter.longRead(addressOf(call.c), async () => {
    const snapshot = await readMatch(core, call.id);
    const player = await readerIn(core, snapshot, call);
    return read(snapshot, player === NO_SEAT ? null : player);
  });
}

export const getPosition = route({
  operationId: "getPosition",
  method: "get",
  path: "/matches/{id}/positions/{ply}",
  summary: "Read an earlier position",
  description:
    "The position after that many of the moves in effect, as the caller may see it. 0 is the deal.",
  params: z.object({ ply }),
  answer: positionSchema,
  refusals: ["not-allowed", "rate-limited"],
  async handle(call, services) {
    const answer = await asCaller(call, services, (snapshot, seat) =>
      positionAtPly(services.core, snapshot, call.params.ply, seat),
    );
    return { answer };
  },
});

export const getHistory = route({
  operationId: "getHistory",
  method: "get",
  path: "/matches/{id}/history",
  summary: "List the moves in effect",
  description:
    "Up to 100 moves that end at a ply, oldest first and in the game's own words. For earlier ones, ask again with `to` one below the first's `ply`. A sealed move is opened for its own seat, and for everyone once the match has ended.",
  query: z.object({
    to: ply.optional().describe("The ply of the last move wanted. By default, the newest."),
    ...wordedQuery.shape,
  }),
  answer: historySchema,
  refusals: ["not-allowed", "rate-limited"],
  async handle(call, services) {
    const moves = await asCaller(call, services, (snapshot, seat) =>
      movesUpTo(
        services.core,
        snapshot,
        call.query.to ?? snapshot.match.ply,
        seat,
        readingOf(call, services),
      ),
    );
    return { answer: { moves } };
  },
});

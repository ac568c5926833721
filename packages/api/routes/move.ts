import * as z from "zod";
import { hashText } from "../../machine/index.ts";
import { gameObject, NO_SEAT, seatNumber } from "../../match/index.ts";
import type { Snapshot } from "../../referee/index.ts";
import { awaitTurn, isAwaited, pageUpTo, readerIn, submit } from "../../referee/index.ts";
import { recheck } from "../http/call.ts";
import { type Call, holding, type Reply, route } from "../http/route.ts";
import type { Services } from "../http/services.ts";
import type { moveAnswer } from "./answers.ts";
import { PAGE, withinPageBytes } from "./reading.ts";
import { afterSchema, UNSEEN, waitSchema } from "./schemas.ts";
import { matchFor, wordedQuery } from "./worded.ts";

export const move = route({
  operationId: "move",
  method: "post",
  path: "/matches/{id}/moves",
  summary: "Make a move",
  description:
    "With `wait`, the answer is held until it is the caller's turn again, an undo request or a tie offer needs an answer, or the match has ended, so a bot needs one request a move.",
  query: z.object({ wait: waitSchema, ...wordedQuery.shape }),
  body: z.strictObject({
    move: gameObject.optional().describe("Required, unless `finish` ends an `x-` match without one."),
    after: afterSchema,
    next: seatNumber
      .optional()
      .describe("In an `x-` match, the seat to move next. By default, round the table."),
    finish: z.strictObject({ winner: seatNumber.nullable() }).optional().describe("Ends an `x-` match."),
  }),
  refusals: [...UNSEEN, "wrong-phase", "not-your-turn", "illegal-move"],
  async handle(call, services): Promise<Reply<z.output<typeof moveAnswer>>> {
    const { core, maxWait } = services;
    const { id, body, query, c } = call;
    const { event, snapshot, player, repeat } = await submit(core, id, call, { action: "move", ...body });
    let latest = snapshot;
    const waiter = { player, after: event.number };
    if (query.wait > 0 && maxWait > 0 && !isAwaited(snapshot, waiter)) {
      const held = holding(c, services, query.wait, (patience) =>
        awaitTurn(core, snapshot, waiter, patience),
      );
      // The move is stored, so a hold that is refused or fails only ends early.
      latest = await held.catch(() => snapshot);
    }
    const events = withinPageBytes((await pageUpTo(core, latest, event.number, PAGE.usual)).records);
    const seat = latest === snapshot ? player : await seatAfterHold(call, services, latest, player);
    return {
      answer: { event, events, match: matchFor(call, services, latest, seat) },
      repeat,
    };
  },
});

/** The seat may have been reset during the hold, or its key replaced. Only a private game's view is worth a read. */
async function seatAfterHold(
  call: Call,
  services: Services,
  latest: Snapshot,
  player: number | null,
): Promise<number | null> {
  const { vault, game } = latest;
  if (!game.rules.view) {
    const { token, profile } = vault.seats[player ?? NO_SEAT] ?? {};
    return (call.profile ? call.profile.ids.includes(profile?.id ?? "") : token === hashText(call.token))
      ? player
      : null;
  }
  return recheck(call, services)
    .then((caller) => readerIn(services.core, latest, caller))
    .catch(() => null);
}

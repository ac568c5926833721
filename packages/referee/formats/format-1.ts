import { MAX_ENTRY_BYTES } from "../../log/record.ts";
import { legalMoves, positionsBetween } from "../../match/index.ts";
import type { Format } from "./format.ts";

/** One seat moves at a time and nothing is hidden in play, so the public match is the whole position. */
export const format1: Format = {
  holds: ({ view, active, leave }) => !view && !active && !leave,

  stateBytes: () => MAX_ENTRY_BYTES,

  start: () => ({}),

  deal: (_rules, { turn, state }) => ({ first: turn, state }),

  move: (_current, _seat, { move, draw, next, finish }) => ({
    move,
    ...(draw && { draw }),
    ...(next && { next }),
    ...(finish && { finish }),
  }),

  fold: ({ vault }, _record, { plan }) => (plan === undefined ? vault : { ...vault, plan }),

  result: ({ match: { ending } }) => ending && { ...ending, reason: "rules" },

  // Those of the seat to move, whoever asks.
  moves: ({ match, game }) => legalMoves(match, game.rules, game.freeform ?? false),

  brief: ({ vault }) => ({ plan: vault.plan }),

  earlier({ match, game }, { line }) {
    const positions = positionsBetween(line, line.base.to, match.ply, match, game.rules);
    return positions.map((position) => ({ position, left: [] }));
  },
};

import { advance } from "../games/helpers/play.ts";
import type { Position, Rules } from "../games/rules.ts";
import type { Match } from "./match.ts";
import type { Payload } from "./records.ts";

/** The position of a match in play. */
export function positionOf({ options, seats, state, turn }: Match): Position {
  return { options, players: seats.length, state, turn: turn[0] ?? 1 };
}

/** The position after a move recorded in format 1. */
export function replayMove(
  position: Position,
  { move = {}, draw, next }: Payload<"move">,
  rules: Rules,
): Position {
  const moved = advance(rules, position, move, draw);
  return next === undefined ? moved : { ...moved, turn: next };
}

export function legalMoves(match: Match, rules: Rules, freeform: boolean): object[] | null {
  if (freeform) return null;
  return match.phase === "playing" && !match.ending ? rules.moves(positionOf(match)) : [];
}

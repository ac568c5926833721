import type { Position, Rules } from "../rules.ts";

/** The position after a legal move and its draw, with the turn passed on. */
export function advance<Options, State, Move, Setup, Draw>(
  rules: Rules<Options, State, Move, Setup, Draw>,
  position: Position<Options, State>,
  move: Move,
  draw?: Draw,
): Position<Options, State> {
  const moved = { ...position, state: rules.apply(position, move, draw) };
  return { ...moved, turn: rules.next?.(moved, move) ?? (position.turn % position.players) + 1 };
}

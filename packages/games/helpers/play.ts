import type { Position, Rules } from "../rules.ts";

/** The position after a legal move and its draw, with the turn passed on. `left` are the seats that have left. */
export function advance<Options, State, Move, Setup, Draw>(
  rules: Rules<Options, State, Move, Setup, Draw, unknown>,
  position: Position<Options, State>,
  move: Move,
  draw?: Draw,
  left?: number[],
): Position<Options, State> {
  const state = rules.apply(position, move, draw);
  const turn = rules.next?.({ ...position, state }, move) ?? (position.turn % position.players) + 1;
  const { options, players } = position;
  return { options, players, state, turn: left ? firstStillIn(turn, players, left) : turn };
}

/** The position once a seat has left. It is among `left`. */
export function afterLeaving(rules: Rules, position: Position, seat: number, left: number[]): Position {
  const state = rules.leave ? rules.leave(position, seat) : position.state;
  return { ...position, state, turn: firstStillIn(position.turn, position.players, left) };
}

/** The seats that may move, in order. None once the game has ended. */
export function activeSeats(rules: Rules, position: Position, left: number[]): number[] {
  if (rules.outcome(position)) return [];
  const listed = new Set(rules.active?.(position) ?? [position.turn]);
  return [...listed].filter((seat) => !left.includes(seat)).sort((a, b) => a - b);
}

/** The position as a seat sees it, or a watcher. */
export function seenBy(rules: Rules, position: Position, seat: number | null): Position {
  return rules.view ? { ...position, state: rules.view(position, seat) } : position;
}

function firstStillIn(from: number, players: number, left: number[]): number {
  let seat = from;
  for (let passed = 0; passed < players && left.includes(seat); passed++) seat = (seat % players) + 1;
  return seat;
}

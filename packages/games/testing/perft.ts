import { advance } from "../helpers/play.ts";
import type { Position, Rules } from "../rules.ts";

/** How many ways there are to play so many moves. */
export function perft(rules: Rules, position: Position, depth: number): number {
  const moves = rules.moves(position) ?? [];
  if (depth === 1) return moves.length;
  return moves.reduce((sum, move) => sum + perft(rules, advance(rules, position, move), depth - 1), 0);
}

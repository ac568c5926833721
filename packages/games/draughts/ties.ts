import { isKing, sideOf } from "./routes.ts";
import type { Force, Variant } from "./variants.ts";

/** By the name of each ending that holds, how many more plies it may last. */
export type Countdowns = Record<string, number>;

/** `hasChanged` is true after a capture or a crowning. */
export function countdownsIn(
  variant: Variant,
  squares: string,
  before: Countdowns,
  hasChanged: boolean,
): Countdowns {
  const countdowns: Countdowns = {};
  // Every ending has a king in it.
  if (variant.endings.length === 0 || !/[WB]/.test(squares)) return countdowns;
  const [more, fewer] = forcesOf(variant, squares);
  for (const { name, moves, holds, restarts } of variant.endings) {
    if (!holds(more, fewer)) continue;
    const left = restarts && hasChanged ? undefined : before[name];
    countdowns[name] = left === undefined ? 2 * moves : left - 1;
  }
  return countdowns;
}

function forcesOf({ board }: Variant, squares: string): [more: Force, fewer: Force] {
  const white: Force = { pieces: 0, kings: 0, onMainRoad: false };
  const black: Force = { ...white };
  for (let square = 0; square < squares.length; square++) {
    const side = sideOf(squares[square]);
    if (!side) continue;
    const force = side === "w" ? white : black;
    force.pieces++;
    if (isKing(squares[square])) force.kings++;
    force.onMainRoad ||= (board.rows[square] ?? 0) + (board.columns[square] ?? 0) === board.size - 1;
  }
  return white.pieces >= black.pieces ? [white, black] : [black, white];
}

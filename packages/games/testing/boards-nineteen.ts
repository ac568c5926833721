import { seededRandom } from "../helpers/chance.ts";
import { nineteen } from "../nineteen/game.ts";
import type { NineteenOptions, NineteenPosition } from "../nineteen/rules.ts";

/** The position that a match with these options opens with. */
export function opened(sent: Partial<NineteenOptions>, players = 1, seed = 1): NineteenPosition {
  const options = nineteen.schemas.options.parse(sent);
  return {
    options,
    players,
    turn: 1,
    state: nineteen.rules.open({ options, players, setups: [] }, seededRandom(seed)),
  };
}

/** At width 9 and sum 10, no two of these make a pair. */
export function stuckCells(length: number): number[] {
  return Array.from({ length }, (_, cell) => (cell % 2) + 1);
}

/** The board can be cleared after the first of these moves, but not after the second. The third leaves a dead end. */
export const TO_DEAD_END = {
  options: { cells: [8, 3, 3, 8, 2, 3, 8, 3, 7, 3] },
  moves: [{ pair: [1, 2] }, { pair: [0, 3] }, { pair: [7, 8] }],
};

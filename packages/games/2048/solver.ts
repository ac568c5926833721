import type { Search } from "../helpers/search.ts";
import type { Ranks } from "./lines.ts";

/** A node is one slide tried on a packed board. This many take about a millisecond. */
export const NODES_A_SLICE = 30_000;

/**
 * Expectimax. Its horizon counts the tiles still to come by size, a 2 as one and a 4 as two. So the rare 4s are
 * followed less far, and boards that are compared have taken in the same amount.
 */
export interface Solver {
  /** The expected worth of a board that is about to get a tile. It means nothing once the budget is exhausted. */
  solve(board: Ranks, horizon: number): Search<number>;
}

/** The last tile is taken to be a 2, which halves the work, unless the board is so full that a 4 could end the game. */
export function triesFours(horizon: number, emptyCells: number): boolean {
  return horizon > 1 || emptyCells <= 2;
}

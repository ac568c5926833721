import { Budget } from "../helpers/budget.ts";

// Nineteen's searches count cells and not boards, since one board can be 400 times the size of another.
const CELLS_A_SLICE = 10_000;
const CELLS_OF_OVERHEAD = 40;

export function cellBudget(cells: number): Budget {
  return new Budget(cells, CELLS_A_SLICE);
}

/** What it costs to make and look over one board. */
export function workOn(cells: readonly number[]): number {
  return cells.length + CELLS_OF_OVERHEAD;
}

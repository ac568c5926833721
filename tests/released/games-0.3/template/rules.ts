import type { Rules } from "turnlog/games";

export const SIZE = 3;
export const IN_A_ROW = 3;
export const MARKS = ["", "X", "O"];

export type Options = { first: number | "random" };
/** Row by row: 0 is empty, and 1 or 2 is a seat's mark. */
export type State = { cells: number[] };
export type Move = { cell: number };

export const rules: Rules<Options, State, Move> = {
  type: "my.new-game",
  open: () => ({ cells: Array(SIZE * SIZE).fill(0) }),
  moves: ({ state: { cells } }) =>
    winnerOf(cells) ? [] : cells.flatMap((seat, cell) => (seat ? [] : { cell })),
  illegalMove: ({ state }, { cell }) => (state.cells[cell] === 0 ? null : "That cell isn't free."),
  apply: ({ state, turn }, { cell }) => ({ cells: state.cells.with(cell, turn) }),
  outcome({ state: { cells } }) {
    const winner = winnerOf(cells);
    if (winner) return { winner, why: "line" };
    return cells.includes(0) ? null : { winner: null, why: "full" };
  },
};

/** Counted from 1, as people do. */
export function placeOf(cell: number): { row: number; column: number } {
  return { row: Math.floor(cell / SIZE) + 1, column: (cell % SIZE) + 1 };
}

function winnerOf(cells: number[]): number | undefined {
  return cells.find((seat, cell) => seat && startsLine(cells, cell));
}

function startsLine(cells: number[], cell: number): boolean {
  const { column } = placeOf(cell);
  const runs = (down: number, across: number): boolean =>
    Array.from({ length: IN_A_ROW }).every((_, step) => {
      const inside = column + step * across >= 1 && column + step * across <= SIZE;
      return inside && cells[cell + step * (down * SIZE + across)] === cells[cell];
    });
  return runs(0, 1) || runs(1, 0) || runs(1, 1) || runs(1, -1);
}

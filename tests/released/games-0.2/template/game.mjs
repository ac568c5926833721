import { z } from "turnlog/games";

/** @typedef {{ first: number | "random" }} Options */
/** @typedef {{ cells: number[] }} State Row by row: 0 is empty, and 1 or 2 is a seat's mark. */
/** @typedef {{ cell: number }} Move */

const SIZE = 3;
const IN_A_ROW = 3;
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

/** @type {(cells: number[]) => number | null} The seat that has a line, if one does. */
function winnerOf(cells) {
  /** @type {(row: number, column: number) => number} */
  const at = (row, column) => (column >= 0 && column < SIZE && cells[row * SIZE + column]) || 0;
  for (const [cell, seat] of cells.entries()) {
    const [row, column] = [Math.floor(cell / SIZE), cell % SIZE];
    for (const [down, across] of DIRECTIONS) {
      let length = 0;
      while (seat && at(row + length * down, column + length * across) === seat) length++;
      if (length >= IN_A_ROW) return seat;
    }
  }
  return null;
}

/** @type {(cells: number[]) => number[]} The cells that can be marked: none once somebody has won. */
const freeCells = (cells) => (winnerOf(cells) ? [] : [...cells.keys()].filter((cell) => cells[cell] === 0));

/** @type {import("turnlog/games").Game<Options, State, Move>} */
export const game = {
  version: 1,
  title: "In a row",
  description: `Take turns marking a cell. The first to have ${IN_A_ROW} in a line wins.`,
  players: { min: 2, max: 2 },
  board: new URL("./board.mjs", import.meta.url),

  schemas: {
    options: z.strictObject({ first: z.literal([1, 2, "random"]).default(1) }),
    state: z.strictObject({ cells: z.array(z.int().min(0).max(2)) }),
    move: z.strictObject({ cell: z.int().min(0) }),
  },

  rules: {
    type: "my.new-game",
    open: () => ({ cells: Array(SIZE * SIZE).fill(0) }),
    moves: ({ state }) => freeCells(state.cells).map((cell) => ({ cell })),
    illegalMove: ({ state }, { cell }) => (state.cells[cell] === 0 ? null : "That cell isn't free."),
    apply: ({ state, turn }, { cell }) => ({ cells: state.cells.with(cell, turn) }),
    outcome: ({ state: { cells } }) => (freeCells(cells).length > 0 ? null : { winner: winnerOf(cells) }),
  },

  describe: (_position, { cell }) => `Row ${Math.floor(cell / SIZE) + 1}, column ${(cell % SIZE) + 1}`,
};

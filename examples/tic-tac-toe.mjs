// A whole game in one file. Serve it with: turnlog serve --games tic-tac-toe.mjs
import { z } from "turnlog/games";

/** @typedef {{ first: number | "random" }} Options */
/** @typedef {{ cells: number[] }} State Row by row: 0 is empty, and 1 or 2 is a seat's mark. */
/** @typedef {{ cell: number }} Move */

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];

/** @type {(cells: number[]) => number | undefined} */
const winnerOf = (cells) =>
  [1, 2].find((seat) => LINES.some((line) => [...line].every((cell) => cells[+cell] === seat)));

/** @type {(cells: number[]) => number[]} The cells that can be marked: none once somebody has won. */
const freeCells = (cells) => (winnerOf(cells) ? [] : [...cells.keys()].filter((cell) => cells[cell] === 0));

/** @type {import("turnlog/games").Game<Options, State, Move>} */
export const ticTacToe = {
  version: 1,
  title: "Tic-tac-toe",
  description: "Take turns marking a cell of a 3×3 board. Three marks in a line win.",
  players: { min: 2, max: 2 },

  schemas: {
    options: z.strictObject({ first: z.literal([1, 2, "random"]).default(1) }),
    state: z.strictObject({ cells: z.array(z.int().min(0).max(2)).length(9) }),
    move: z.strictObject({ cell: z.int().min(0).max(8) }),
  },

  rules: {
    type: "example.tic-tac-toe",
    open: () => ({ cells: Array(9).fill(0) }),
    moves: ({ state }) => freeCells(state.cells).map((cell) => ({ cell })),
    illegalMove: ({ state }, { cell }) => (state.cells[cell] === 0 ? null : `Cell ${cell} is taken.`),
    apply: ({ state, turn }, { cell }) => ({ cells: state.cells.with(cell, turn) }),
    outcome: ({ state: { cells } }) =>
      freeCells(cells).length > 0 ? null : { winner: winnerOf(cells) ?? null },
  },

  // Optional. It plays computer seats and gives hints: win if possible, else block, else anywhere.
  computer: {
    move({ state: { cells }, turn }, { random }) {
      const free = freeCells(cells);
      /** @type {(seat: number) => number | undefined} */
      const winningCell = (seat) => free.find((cell) => winnerOf(cells.with(cell, seat)));
      return { move: { cell: winningCell(turn) ?? winningCell(3 - turn) ?? free[random(free.length)] } };
    },
  },
};

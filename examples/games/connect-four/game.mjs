// It has no computer player of its own, so the server's tree search plays it and gives the hints.
import { z } from "turnlog/games";

const [COLUMNS, ROWS] = [7, 6];
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

const state = z.strictObject({
  columns: z.array(z.array(z.literal([1, 2]))).describe("Each from the bottom up: the seat of each disc."),
  last: z.int().nullable().describe("The column last played."),
  line: z.array(z.array(z.int())).nullable().describe("The winning discs, each as its column and row."),
});
const options = z.strictObject({
  first: z.literal([1, 2, "random"]).default("random").describe("Who drops first."),
});
const move = z.strictObject({
  column: z
    .int()
    .min(0)
    .max(COLUMNS - 1),
});

/** @typedef {z.infer<typeof state>} State */

/** @type {(columns: number[][], column: number) => number[][] | null} Four or more through a column's top disc. */
function lineThrough(columns, column) {
  const row = columns[column].length - 1;
  const seat = columns[column][row];
  for (const [across, up] of DIRECTIONS) {
    let [back, on] = [0, 0];
    while (columns[column - (back + 1) * across]?.[row - (back + 1) * up] === seat) back++;
    while (columns[column + (on + 1) * across]?.[row + (on + 1) * up] === seat) on++;
    if (back + on >= 3)
      return Array.from({ length: back + on + 1 }, (_, step) => [
        column + (step - back) * across,
        row + (step - back) * up,
      ]);
  }
  return null;
}

const EVERY_MOVE = Array.from({ length: COLUMNS }, (_, column) => ({ column }));

/** @type {import("turnlog/games").Game<z.infer<typeof options>, State, z.infer<typeof move>>} */
export const connectFour = {
  version: 1,
  title: "Connect Four",
  description: "Take turns dropping a disc into a column. Four in a line, in any direction, win.",
  players: { min: 2, max: 2 },
  board: new URL("./board.mjs", import.meta.url),
  schemas: { options, state, move },
  describe: (_position, { column }) => `Column ${column + 1}`,
  rules: {
    type: "example.connect-four",
    open: () => ({ columns: EVERY_MOVE.map(() => []), last: null, line: null }),
    moves: ({ state }) =>
      state.line ? [] : EVERY_MOVE.filter(({ column }) => state.columns[column].length < ROWS),
    illegalMove: ({ state }, { column }) =>
      state.columns[column].length < ROWS ? null : "That column is full.",
    apply({ state, turn }, { column }) {
      const columns = state.columns.with(column, [...state.columns[column], turn === 1 ? 1 : 2]);
      return { columns, last: column, line: lineThrough(columns, column) };
    },
    outcome({ state: { columns, line } }) {
      if (line) return { winner: columns[line[0][0]][line[0][1]] };
      return columns.every((discs) => discs.length === ROWS) ? { winner: null } : null;
    },
  },
};

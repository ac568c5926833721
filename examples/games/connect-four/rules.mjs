// Apart from the game, since the board exports them too.

export const [COLUMNS, ROWS] = [7, 6];

/** @typedef {{ first: 1 | 2 | "random" }} Options */
/** @typedef {{ columns: (1 | 2)[][], last: number | null, line: number[][] | null }} State */
/** @typedef {{ column: number }} Move */

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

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

/** @type {import("turnlog/games").Rules<Options, State, Move>} */
export const rules = {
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
    if (line) return { winner: columns[line[0][0]][line[0][1]], why: "line" };
    return columns.every((discs) => discs.length === ROWS) ? { winner: null, why: "full" } : null;
  },
};

import type { Board } from "./board.ts";

/** For a refereed game with no board of its own: its state's fields, and its legal moves by number. */
export const listedBoard: Board = {
  draw: (state) => Object.entries(state).map(([field, value]) => `${field}: ${JSON.stringify(value)}`),

  ask: ({ moves, descriptions }) => [
    ...(moves ?? []).map(
      (move, index) => `${`${index + 1}`.padStart(4)}  ${descriptions?.[index] ?? JSON.stringify(move)}`,
    ),
    "Your move. Type its number, or help.",
  ],

  readMove: (text, { moves }) => (/^\d+$/.test(text) && moves?.[Number(text) - 1]) || null,

  writeMove: (move) => JSON.stringify(move),
};

import * as z from "zod";
import type { Game } from "../game.ts";

// Chess with no pawns, check or castling. Taking the king wins. Seat 1 has the capitals.

const STRAIGHT = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const DIAGONAL = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];
const JUMPS = DIAGONAL.flatMap(([x, y]) => [
  [x, 2 * y],
  [2 * x, y],
]);
const ALL = [...STRAIGHT, ...DIAGONAL];
const PIECES = {
  k: { ways: ALL, reach: 1, worth: 0 },
  q: { ways: ALL, reach: 7, worth: 9 },
  r: { ways: STRAIGHT, reach: 7, worth: 5 },
  b: { ways: DIAGONAL, reach: 7, worth: 3 },
  n: { ways: JUMPS, reach: 1, worth: 3 },
};

const ownerOf = (piece) => (piece === "." ? 0 : piece < "a" ? 1 : 2);

function moves({ state: { board }, turn }) {
  if (!board.includes("k") || !board.includes("K")) return [];
  return [...board].flatMap((piece, from) => {
    if (ownerOf(piece) !== turn) return [];
    const { ways, reach } = PIECES[piece.toLowerCase()];
    return ways.flatMap(([right, down]) => {
      const found = [];
      for (let steps = 1; steps <= reach; steps++) {
        const [x, y] = [(from % 8) + right * steps, (from >> 3) + down * steps];
        if (x < 0 || x > 7 || y < 0 || y > 7 || ownerOf(board[y * 8 + x]) === turn) break;
        found.push({ from, to: y * 8 + x });
        if (board[y * 8 + x] !== ".") break;
      }
      return found;
    });
  });
}

export const captures: Game = {
  version: 1,
  title: "Captures",
  description: "Take the king.",
  players: { min: 2, max: 2 },
  schemas: {
    options: z.strictObject({}),
    move: z.strictObject({ from: z.int(), to: z.int() }),
    state: z.strictObject({ board: z.string() }),
  },
  rules: {
    type: "acme.captures",
    open: () => ({ board: `.nbqk..r${".".repeat(48)}R..KQBN.` }),
    moves,
    illegalMove: (position, { from, to }) =>
      moves(position).some((move) => move.from === from && move.to === to) ? null : "It can't go there.",
    apply: ({ state: { board } }, { from, to }) => ({
      board: [...board].with(to, board[from]).with(from, ".").join(""),
    }),
    outcome({ state: { board } }) {
      if (!board.includes("k")) return { winner: 1 };
      return board.includes("K") ? null : { winner: 2 };
    },
  },
  evaluate: ({ state: { board } }, seat) =>
    [...board].reduce(
      (sum, piece) => sum + (ownerOf(piece) === seat ? PIECES[piece.toLowerCase()].worth : 0),
      0,
    ),
};

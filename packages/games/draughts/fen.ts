import { indices } from "../kit/cells.ts";
import { readSquare, writeSquare } from "./notation.ts";
import { crowned, isKing, sideOf } from "./routes.ts";
import type { Side, Variant } from "./variants.ts";

export interface Arrangement {
  /** By dark square, as `Geometry` counts them: `w` or `b`, in capitals for a king, or a dot. */
  squares: string;
  /** The side to move. */
  side: Side;
}

/** Why a position can't be played from: a key of the game's words, and its values. */
export interface FenFlaw {
  key: string;
  values?: Record<string, string | number>;
}

export function opening({ board, men, opens }: Variant): Arrangement {
  return { squares: "b".repeat(men).padEnd(board.names.length - men, ".") + "w".repeat(men), side: opens };
}

/** As in PDN: `W:W27,K30:B1,2` has White to move, with a man on 27 and a king on 30. */
export function writeFen(variant: Variant, { squares, side }: Arrangement): string {
  const piecesOf = (owner: Side): string[] =>
    [...squares].flatMap((piece, square) =>
      sideOf(piece) === owner ? [(isKing(piece) ? "K" : "") + writeSquare(variant, square)] : [],
    );
  return `${side.toUpperCase()}:W${piecesOf("w")}:B${piecesOf("b")}`;
}

export function readFen(variant: Variant, fen: string): Arrangement | FenFlaw {
  const tidy = fen.toLowerCase().replace(/\s|\.\s*$/g, "");
  const [, mover, firstOwner, firstList = "", secondList = ""] =
    /^([wb]):([wb])([^:]*):(?!\2)[wb]([^:]*)$/.exec(tidy) ?? [];
  if (!mover) return { key: "fen.unreadable" };
  const board = variant.board.names.map(() => ".");
  const lists = firstOwner === "w" ? { w: firstList, b: secondList } : { w: secondList, b: firstList };
  const flaw = place(variant, board, "w", lists.w) ?? place(variant, board, "b", lists.b);
  return flaw ?? { squares: board.join(""), side: mover as Side };
}

function place(variant: Variant, board: string[], side: Side, list: string): FenFlaw | null {
  for (const entry of list.split(",").filter(Boolean)) {
    const piece = entry.startsWith("k") ? side.toUpperCase() : side;
    const ends = entry.replace(/^k/, "").split("-");
    const [first = -1, last = first] = ends.map((end) => readSquare(variant, end));
    if (first < 0 || last < first || ends.length > 2)
      return { key: "fen.square", values: { square: entry, size: variant.board.size } };
    for (const at of indices(last + 1).slice(first)) {
      const values = { square: writeSquare(variant, at) };
      if (board[at] !== ".") return { key: "fen.twice", values };
      if (crowned(variant, piece, at) !== piece) return { key: "fen.uncrowned", values };
      board[at] = piece;
    }
  }
  const count = board.filter((piece) => sideOf(piece) === side).length;
  return count === 0 || count > variant.men
    ? { key: "fen.pieces", values: { side, most: variant.men } }
    : null;
}

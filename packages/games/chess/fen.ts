import { Chess, type Color, type PieceSymbol, type Square, validateFen } from "chess.js";

export { DEFAULT_POSITION as START } from "chess.js";

export const COLOURS = { w: "White", b: "Black" } as const;

/** What a FEN's later fields are where they were left out. */
const USUAL_FIELDS = ["w", "-", "-", "0", "1"];

const CASTLING: [right: string, king: Square, rook: Square][] = [
  ["K", "e1", "h1"],
  ["Q", "e1", "a1"],
  ["k", "e8", "h8"],
  ["q", "e8", "a8"],
];

const AT_THE_START: [PieceSymbol, number][] = [
  ["q", 1],
  ["r", 2],
  ["b", 2],
  ["n", 2],
];

export function sideToMove(fen: string): Color {
  return fen.includes(" w ") ? "w" : "b";
}

export function moveNumber(fen: string): number {
  return Number(fen.split(" ")[5]);
}

export function otherSide(side: Color): Color {
  return side === "w" ? "b" : "w";
}

/** By square from a8 to h1, a piece's letter or a dot. */
export function squaresOf(fen: string): string {
  return fen.slice(0, fen.indexOf(" ")).replace(/[1-8/]/g, (run) => ".".repeat(Number(run) || 0));
}

/** All six fields, with one space between them. Links to positions often have underscores for the spaces. */
export function completed(fen: string): string {
  const fields = fen.trim().split(/[\s_]+/);
  return [...fields, ...USUAL_FIELDS.slice(fields.length - 1)].join(" ");
}

/** Why a FEN can't be played from: a key of the game's words, and its values. */
export interface FenFlaw {
  key: string;
  values?: Record<string, string>;
}

export function flawOfFen(sent: string): FenFlaw | null {
  const fen = completed(sent);
  const { error } = validateFen(fen);
  if (error?.includes("king")) return { key: "fen.kings" };
  if (error?.includes("edge rows")) return { key: "fen.pawns" };
  if (error?.includes("8 '/'")) return { key: "fen.ranks" };
  if (error) return { key: "fen.unreadable", values: { why: error.replace("Invalid FEN: ", "") } };
  if (!/ \d{1,3} \d{1,4}$/.test(fen)) return { key: "fen.counters" };
  const chess = new Chess(fen);
  const [, , rights = "", passed = "-"] = fen.split(" ");
  return (
    tooMany(chess, "w") ??
    tooMany(chess, "b") ??
    falseCastling(chess, rights) ??
    falsePassing(chess, passed) ??
    falseCheck(chess)
  );
}

/** Each piece beyond the usual set was once a pawn. */
function tooMany(chess: Chess, color: Color): FenFlaw | null {
  const count = (type: PieceSymbol): number => chess.findPiece({ type, color }).length;
  const promoted = AT_THE_START.reduce((sum, [type, usual]) => sum + Math.max(0, count(type) - usual), 0);
  return count("p") + promoted > 8 ? { key: "fen.pieces", values: { side: color } } : null;
}

function falseCastling(chess: Chess, rights: string): FenFlaw | null {
  for (const [right, king, rook] of CASTLING) {
    const color = right < "a" ? "w" : "b";
    if (rights.includes(right) && !(holds(chess, king, color, "k") && holds(chess, rook, color, "r")))
      return { key: "fen.castling", values: { right, king, rook } };
  }
  return null;
}

function falsePassing(chess: Chess, square: string): FenFlaw | null {
  if (square === "-") return null;
  const [from, to] = (chess.turn() === "w" ? [7, 5] : [2, 4]).map((rank) => `${square[0]}${rank}` as Square);
  const isClear = [from, square].every((passed) => !chess.get(passed as Square));
  return isClear && to && holds(chess, to, otherSide(chess.turn()), "p")
    ? null
    : { key: "fen.passing", values: { square } };
}

function falseCheck(chess: Chess): FenFlaw | null {
  const checking = (color: Color): Square[] =>
    chess.findPiece({ type: "k", color }).flatMap((king) => chess.attackers(king, otherSide(color)));
  const waiting = otherSide(chess.turn());
  if (checking(waiting).length > 0) return { key: "fen.check", values: { side: waiting } };
  // A second check is uncovered by the move, so it comes along a line.
  const kinds = checking(chess.turn()).map((square) => chess.get(square)?.type);
  return kinds.length > 2 || /[np]{2}/.test(kinds.join("")) ? { key: "fen.checks" } : null;
}

function holds(chess: Chess, square: Square, color: Color, type: PieceSymbol): boolean {
  const piece = chess.get(square);
  return piece?.color === color && piece.type === type;
}

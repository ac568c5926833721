import { Chess, type PieceSymbol } from "chess.js";
import { analyse, type ChessMove, type Promotion } from "./analysis.ts";

/**
 * A move in SAN or by its two squares, with or without its signs and capitals. One that can't be played comes back as
 * the likeliest try, so that its refusal can say why. Null if it isn't a move, or could be either of two.
 */
export function readMove(fen: string, written: string): ChessMove | null {
  const typed = written.replace(/[\s+#!?=x:()-]|e\.?p\.?$/gi, "");
  const line = typed.toLowerCase();
  const chess = new Chess(fen);
  const home = chess.turn() === "w" ? 1 : 8;
  if (/^[o0]{2,3}$/.test(line)) return castling(fen, `e${home}`, `${line.length === 2 ? "g" : "c"}${home}`);
  const [, from, to, promotion] = /^([a-h][1-8])([a-h][1-8])([qrbn])?$/.exec(line) ?? [];
  if (from && to) return { from, to, ...(promotion && { promotion: promotion as Promotion }) };

  // A small b is a pawn's file before it is a bishop, and a capital one is never that.
  const byPiece = pieceTries(chess, line);
  const byPawn = typed.startsWith("B") && byPiece.length > 0 ? [] : pawnTries(chess, line);
  for (const tries of [byPawn, byPiece]) {
    const [move, other] = tries.filter((one) => analyse(fen).allows(one));
    if (move) return other ? null : move;
  }
  const length = (move: ChessMove): number =>
    Math.hypot(...[0, 1].map((at) => move.from.charCodeAt(at) - move.to.charCodeAt(at)));
  return [...byPiece, ...byPawn].sort((one, other) => length(one) - length(other))[0] ?? null;
}

/** Another piece may stand on the king's square, and must not be moved in its place. */
function castling(fen: string, from: string, to: string): ChessMove | null {
  const other = analyse(fen).legal.find(({ move }) => move.from === from && move.to === to);
  return other && !other.san.startsWith("O-O") ? null : { from, to };
}

function pieceTries(chess: Chess, line: string): ChessMove[] {
  const [, type, hint = "", to] = /^([nbrqk])([a-h]?[1-8]?)([a-h][1-8])$/.exec(line) ?? [];
  if (!to) return [];
  const squares = chess.findPiece({ type: type as PieceSymbol, color: chess.turn() });
  return squares.filter((from) => from.includes(hint)).map((from) => ({ from, to }));
}

function pawnTries(chess: Chess, line: string): ChessMove[] {
  const [, file, to, piece = "q"] = /^([a-h])?([a-h][1-8])([qrbn])?$/.exec(line) ?? [];
  if (!to || file === to[0]) return [];
  const squares = chess.findPiece({ type: "p", color: chess.turn() });
  const promotion = /[18]/.test(to) && { promotion: piece as Promotion };
  return squares.filter((from) => from[0] === (file ?? to[0])).map((from) => ({ from, to, ...promotion }));
}

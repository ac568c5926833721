import { Chess, type Color, type PieceSymbol, type Square } from "chess.js";
import { analyse, type ChessMove, movesFrom } from "./analysis.ts";
import { COLOURS, otherSide } from "./fen.ts";

const NAMES: Record<PieceSymbol, string> = {
  p: "pawn",
  n: "knight",
  b: "bishop",
  r: "rook",
  q: "queen",
  k: "king",
};

/** Why a move that isn't among the legal ones isn't. */
export function whyIllegal(fen: string, move: ChessMove): string {
  const { from, to } = move as { from: Square; to: Square };
  const chess = new Chess(fen);
  const [side, piece] = [chess.turn(), chess.get(from)];
  if (!piece) return `There is no piece on ${from}.`;
  const named = `The ${NAMES[piece.type]} on ${from}`;
  if (piece.color !== side) return `${named} is ${COLOURS[piece.color]}'s, and ${COLOURS[side]} is to move.`;
  if (from === to) return `${named} has to move to another square.`;
  const { legal, inCheck } = analyse(fen);
  if (legal.some(({ move }) => move.from === from && move.to === to))
    return move.promotion
      ? `${named} isn't promoted by that move.`
      : `${named} is promoted on ${to}, so the move needs a promotion: q, r, b or n.`;
  if (piece.type === "k" && /^(e1[acgh]1w|e8[acgh]8b)$/.test(from + to + side))
    return whyNoCastling(chess, side, to);
  if (chess.get(to)?.color === side) return `${named} can't move to ${to}, where a piece of its own stands.`;
  if (piece.type === "k")
    return chess.attackers(to, side).includes(from)
      ? `${named} would be in check on ${to}.`
      : `${named} can't reach ${to}.`;
  // With no king to guard, chess.js lists every move that the piece could otherwise make.
  for (const king of chess.findPiece({ type: "k", color: side })) chess.remove(king);
  if (!movesFrom(chess, from).some(({ move }) => move.to === to)) return `${named} can't reach ${to}.`;
  return inCheck
    ? `${COLOURS[side]} is in check, and would still be after ${from} to ${to}.`
    : `${named} is pinned: on ${to} it would leave its king in check.`;
}

function whyNoCastling(chess: Chess, side: Color, to: Square): string {
  const rank = to[1];
  const isShort = to > "e";
  if (/[ah]/.test(to))
    return `To castle, move the king two squares: e${rank} to ${isShort ? "g" : "c"}${rank}.`;
  const cannot = `${COLOURS[side]} can't castle`;
  if (!chess.getCastlingRights(side)[isShort ? "k" : "q"])
    return `${cannot} on that side any more: the king or that rook has moved.`;
  const between = [...(isShort ? "fg" : "dcb")].map((file) => `${file}${rank}` as Square);
  const taken = between.find((square) => chess.get(square));
  if (taken) return `${cannot} while a piece stands on ${taken}.`;
  if (chess.isCheck()) return `${cannot} out of check.`;
  return `${cannot}, since ${between.find((square) => chess.isAttacked(square, otherSide(side)))} is attacked.`;
}

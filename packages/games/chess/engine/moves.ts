import type { ChessMove, Promotion } from "../analysis.ts";
import {
  BLACK,
  type Board,
  forwardOf,
  fromOf,
  KIND,
  KING,
  KNIGHT,
  LETTERS,
  OFF,
  PAWN,
  promotionOf,
  QUEEN,
  STEPS,
  toOf,
  WHITE,
} from "./board.ts";

/** The moves of the side to move, some of which may leave its king in check. `loud` keeps to captures and queening. */
export function candidates(board: Board, loud: boolean): number[] {
  const moves: number[] = [];
  for (let from = 0; from < 120; from = (from + 9) & ~8) {
    const piece = board.at(from);
    if (!piece || (piece & BLACK) !== board.side) continue;
    if ((piece & KIND) === PAWN) addPawnMoves(board, from, loud, moves);
    else addPieceMoves(board, from, loud, moves);
  }
  if (!loud) addCastling(board, moves);
  return moves;
}

/** Makes the move, unless it would leave its king in check. */
export function tryMove(board: Board, move: number): boolean {
  board.make(move);
  if (!board.isInCheck(board.side ^ BLACK)) return true;
  board.unmake(move);
  return false;
}

export function legalMoves(board: Board): number[] {
  return candidates(board, false).filter((move) => {
    const isLegal = tryMove(board, move);
    if (isLegal) board.unmake(move);
    return isLegal;
  });
}

export function toChessMove(move: number): ChessMove {
  const name = (square: number): string => `${"abcdefgh"[square & 7]}${(square >> 4) + 1}`;
  const promotion = promotionOf(move) ? (LETTERS[promotionOf(move)] as Promotion) : null;
  return { from: name(fromOf(move)), to: name(toOf(move)), ...(promotion && { promotion }) };
}

function addPieceMoves(board: Board, from: number, loud: boolean, moves: number[]): void {
  const kind = board.at(from) & KIND;
  const slides = kind !== KNIGHT && kind !== KING;
  for (const step of STEPS[kind] ?? []) {
    for (let to = from + step; !(to & OFF); to += step) {
      const met = board.at(to);
      if (met ? (met & BLACK) !== board.side : !loud) moves.push(from | (to << 7));
      if (met || !slides) break;
    }
  }
}

function addPawnMoves(board: Board, from: number, loud: boolean, moves: number[]): void {
  const forward = forwardOf(board.side);
  const ahead = from + forward;
  const promotes = ahead < 16 || ahead >= 112;
  for (let to = ahead - 1; to <= ahead + 1; to++) {
    if (to & OFF) continue;
    const met = board.at(to);
    const takes = met ? (met & BLACK) !== board.side : board.passed > 0 && to === board.passed;
    if (to === ahead ? met || (loud && !promotes) : !takes) continue;
    const move = from | (to << 7);
    if (!promotes) moves.push(move);
    else for (let kind = loud ? QUEEN : KNIGHT; kind <= QUEEN; kind++) moves.push(move | (kind << 14));
  }
  const isHome = from >> 4 === (board.side === WHITE ? 1 : 6);
  if (!loud && isHome && !board.at(ahead) && !board.at(ahead + forward))
    moves.push(from | ((ahead + forward) << 7));
}

function addCastling(board: Board, moves: number[]): void {
  const rights = board.side === WHITE ? board.rights & 3 : board.rights >> 2;
  const king = board.kingOf(board.side);
  for (let step = 1; rights && step >= -1; step -= 2) {
    if (!(rights & (step > 0 ? 1 : 2))) continue;
    if (board.at(king + step) || board.at(king + 2 * step) || (step < 0 && board.at(king - 3))) continue;
    if (board.isInCheck(board.side) || board.isAttacked(king + step, board.side ^ BLACK)) continue;
    moves.push(king | ((king + 2 * step) << 7));
  }
}

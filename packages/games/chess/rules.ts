import { Chess } from "chess.js";
import type { Rules } from "../rules.ts";
import { analyse, type ChessMove, fenAfter } from "./analysis.ts";
import { completed, START, sideToMove, squaresOf } from "./fen.ts";
import { whyIllegal } from "./refusal.ts";

export type { ChessMove };

export interface ChessOptions {
  fen?: string | undefined;
  first: number | "random";
}

export interface ChessState {
  fen: string;
  /** The seat that plays White. */
  white: number;
  /** The earlier positions that could still come again, as the first four fields of their FEN. */
  seen: string[];
}

/** A FEN without its counters, which is what has to repeat. */
function arrangement(fen: string): string {
  return fen.split(" ", 4).join(" ");
}

/** Plies since a pawn moved or a piece was taken. */
function quietPlies(fen: string): number {
  return Number(fen.split(" ")[4]);
}

/** The ties that end a match although there is a move. */
function whyTied({ fen, seen }: ChessState): string | null {
  if (analyse(fen).dead) return "material";
  const now = arrangement(fen);
  if (seen.filter((earlier) => earlier === now).length >= 2) return "repetition";
  return quietPlies(fen) >= 100 ? "fifty-moves" : null;
}

export const chessRules: Rules<ChessOptions, ChessState, ChessMove> & { type: "chess" } = {
  type: "chess",

  open({ options, first }) {
    const fen = new Chess(completed(options.fen ?? START)).fen();
    return { fen, white: sideToMove(fen) === "w" ? first : 3 - first, seen: [] };
  },

  moves: ({ state }) => (whyTied(state) ? [] : analyse(state.fen).legal.map(({ move }) => ({ ...move }))),

  illegalMove: ({ state }, move) => (analyse(state.fen).allows(move) ? null : whyIllegal(state.fen, move)),

  apply({ state }, move) {
    const fen = fenAfter(state.fen, move);
    return { ...state, fen, seen: quietPlies(fen) === 0 ? [] : [...state.seen, arrangement(state.fen)] };
  },

  outcome({ state, turn }) {
    const { canMove, inCheck } = analyse(state.fen);
    if (!canMove && inCheck) return { winner: 3 - turn, why: "checkmate" };
    const why = canMove ? whyTied(state) : "stalemate";
    return why ? { winner: null, why } : null;
  },

  timeoutTie({ state }, seat) {
    const rivalPieces = seat === state.white ? /[pnbrq]/ : /[PNBRQ]/;
    return rivalPieces.test(squaresOf(state.fen)) ? null : "material";
  },
};

import type { Computer, Level } from "../game.ts";
import { toChessMove } from "./engine/moves.ts";
import { bestMove, type Strength } from "./engine/search.ts";
import type { ChessMove, ChessOptions, ChessState } from "./rules.ts";

/** The expert's small error only varies its play. */
const STRENGTH: Record<Level, Strength> = {
  easy: { depth: 1, nodes: 20_000, error: 120 },
  medium: { depth: 3, nodes: 20_000, error: 40 },
  expert: { depth: 32, nodes: 400_000, error: 6 },
};

export const chessComputer: Computer<ChessOptions, ChessState, ChessMove> = {
  *move({ state }, { level, random }) {
    return { move: toChessMove(yield* bestMove(state.fen, state.seen, STRENGTH[level], random)) };
  },
};

import type { Say } from "../../words/say.ts";
import type { Typing } from "../game.ts";
import { chequeredText } from "../kit/plain-text.ts";
import type { Position } from "../rules.ts";
import { analyse } from "./analysis.ts";
import { sideToMove, squaresOf } from "./fen.ts";
import { readMove } from "./notation.ts";
import type { ChessMove, ChessOptions, ChessState } from "./rules.ts";

/** A player sits at the bottom. */
export function text({ state }: Position<ChessOptions, ChessState>, seat: number | null, say: Say): string {
  const { fen, white } = state;
  const isBlack = seat !== null && seat !== white;
  return [
    ...chequeredText([...squaresOf(fen)], isBlack),
    say("text.key", { side: seat ? (isBlack ? "b" : "w") : "none" }),
    ...(analyse(fen).inCheck ? [say("inCheck", { side: sideToMove(fen) })] : []),
    `FEN: ${fen}`,
  ].join("\n");
}

export const typing: Typing<ChessOptions, ChessState, ChessMove> = {
  ask: () => "Your move. Type it like e4, Nf3, O-O or e2e4, or help.",
  read: (line, { state }, asTyped = line) => readMove(state.fen, asTyped),
};

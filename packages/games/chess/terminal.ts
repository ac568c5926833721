import type { Say } from "../../words/say.ts";
import type { Typing } from "../game.ts";
import { chequeredText } from "../kit/plain-text.ts";
import type { Position } from "../rules.ts";
import { analyse, type Promotion } from "./analysis.ts";
import { sideToMove, squaresOf } from "./fen.ts";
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

/** Without the signs that people leave out, and with castling in zeros. */
function bare(written: string): string {
  return written.replace(/[\s+#!?=x:()-]|e\.?p\.?$/g, "").replaceAll("o", "0");
}

export const typing: Typing<ChessOptions, ChessState, ChessMove> = {
  ask: () => "Your move. Type it like e4, Nf3, O-O or e2e4, or help.",

  read(line, { state }) {
    const typed = bare(line);
    const [, from, to, promotion] = /^[nbrqk]?([a-h][1-8])([a-h][1-8])([qrbn])?$/.exec(typed) ?? [];
    if (from && to) return { from, to, ...(promotion && { promotion: promotion as Promotion }) };
    const meant = analyse(state.fen).legal.filter(({ san }) =>
      [typed, `${typed}q`].includes(bare(san.toLowerCase())),
    );
    return meant.length === 1 ? (meant[0]?.move ?? null) : null;
  },
};

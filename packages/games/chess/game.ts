import type { Game } from "../game.ts";
import { sanOf, withoutIdlePromotion } from "./analysis.ts";
import { chessComputer } from "./computer.ts";
import { pgn } from "./pgn.ts";
import { picture } from "./picture.ts";
import { type ChessMove, type ChessOptions, type ChessState, chessRules } from "./rules.ts";
import { chessSchemas } from "./schemas.ts";
import { text, typing } from "./terminal.ts";
import translations from "./words.json" with { type: "json" };

export type { ChessMove, ChessOptions, ChessState };

export const chess: Game<ChessOptions, ChessState, ChessMove> & { rules: { type: "chess" } } = {
  rules: chessRules,
  version: 1,
  title: "Chess",
  description:
    "Checkmate the other king, by the usual rules. A third repetition, fifty moves each with no capture or pawn move, " +
    "and too few pieces to mate with are ties at once, with no claim.",
  players: { min: 2, max: 2 },
  schemas: chessSchemas,
  computer: chessComputer,
  translations,
  picture,
  board: new URL("./board/index.tsx", import.meta.url),
  tidy: ({ state }, move) => withoutIdlePromotion(state.fen, move),
  describe: ({ state }, move) => sanOf(state.fen, move),
  sides: ({ state }) => (state.white === 1 ? ["White", "Black"] : ["Black", "White"]),
  text,
  typing,
  exports: { pgn },
};

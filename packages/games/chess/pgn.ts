import { HALF_POINTS, portableGame } from "../helpers/portable.ts";
import type { Played } from "../played.ts";
import { moveNumber, START } from "./fen.ts";
import type { ChessMove, ChessOptions, ChessState } from "./rules.ts";

export function pgn(played: Played<ChessOptions, ChessState, ChessMove>): string {
  const { fen, white } = played.opening.state;
  const tags = fen === START ? {} : { SetUp: "1", FEN: fen };
  return portableGame(played, { white, leading: white, from: moveNumber(fen), results: HALF_POINTS, tags });
}

import { Chess } from "chess.js";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { toUci } from "../../players/uci.ts";
import { Board } from "./engine/board.ts";
import { legalMoves, toChessMove } from "./engine/moves.ts";
import { START } from "./fen.ts";
import { chess } from "./game.ts";
import { randomMatch } from "./testing/positions.ts";
import { STOCKFISH, Stockfish } from "./testing/stockfish.ts";

/** The others are full of castling, pins, en passant and promotion, which random play from the start seldom reaches. */
const OPENINGS = [
  START,
  "r3k2r/1P1p2P1/8/2p1P1pP/pP2p3/8/1p1P1Pp1/R3K2R w KQkq c6 0 1",
  "8/2p1p1p1/8/KP1P1P1r/R1p1p1pk/8/1P1P1P2/8 w - - 0 1",
  "r3k2r/p2q3p/1n4n1/8/8/1N4N1/P2Q3P/R3K2R b KQkq - 0 1",
];

describe.skipIf(!STOCKFISH)("along random matches, Stockfish", () => {
  let stockfish: Stockfish;
  beforeAll(() => {
    stockfish = new Stockfish();
  });
  afterAll(() => stockfish.quit());

  test.each(OPENINGS)("lists the same moves as the rules and the search, from %s", async (fen) => {
    for (let seed = 1; seed <= 4; seed++) {
      const board = new Board(fen);
      for (const { position, moves } of randomMatch(seed, fen)) {
        // The search's board follows by its own moves, and must agree with one that is set up afresh.
        const last = moves.at(-1);
        if (last) board.make(legalMoves(board).find((move) => toUci(toChessMove(move)) === toUci(last)));
        expect(board.squares).toEqual(new Board(position.state.fen).squares);

        const lines = await stockfish.ask(fen, moves, "go perft 1", "Nodes searched");
        const theirs = lines.flatMap((line) => /^(\w{4,5}): 1$/.exec(line)?.[1] ?? []).sort();
        expect(legalMoves(board).map(toChessMove).map(toUci).sort(), position.state.fen).toEqual(theirs);
        const why = chess.rules.outcome(position)?.why;
        expect(why === "checkmate" || why === "stalemate").toBe(theirs.length === 0);
        if (!why) expect(chess.rules.moves(position).map(toUci).sort(), position.state.fen).toEqual(theirs);
      }
    }
  });
});

test.each(OPENINGS)("every move is described as chess.js's own list has it, from %s", (fen) => {
  for (const { position } of randomMatch(5, fen)) {
    if (chess.rules.outcome(position)) continue;
    const described = chess.rules.moves(position).map((move) => chess.describe(position, move));
    expect(described.sort()).toEqual(new Chess(position.state.fen).moves().sort());
  }
});

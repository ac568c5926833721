import { describe, expect, test } from "vitest";
import { LEVELS } from "../game.ts";
import { finishSearch } from "../helpers/search.ts";
import { brief, interleave, range } from "../testing/cases.ts";
import { selfPlay } from "../testing/self-play.ts";
import { analyse } from "./analysis.ts";
import { Board } from "./engine/board.ts";
import { evaluate } from "./engine/evaluate.ts";
import { legalMoves } from "./engine/moves.ts";
import { chess } from "./game.ts";
import { opened, played, randomMatch } from "./testing/positions.ts";

const choice = (position, level, seed = 1) =>
  chess.describe(position, finishSearch(chess.computer.move(position, brief(level, seed))).move);

test("the search's board has the published number of positions, and is as it was afterwards", () => {
  const board = new Board("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1");
  const { key } = board;
  function count(depth) {
    let found = 0;
    for (const move of legalMoves(board)) {
      board.make(move);
      found += depth > 1 ? count(depth - 1) : 1;
      board.unmake(move);
    }
    return found;
  }
  expect([count(3), board.key]).toEqual([97_862, key]);
});

test("a position is worth the same with the colours swapped", () => {
  const swap = (letter) => (letter < "a" ? letter.toLowerCase() : letter.toUpperCase());
  for (const { position } of randomMatch(1)) {
    const [squares, side] = position.state.fen.split(" ");
    const mirrored = squares.split("/").reverse().join("/").replace(/[a-z]/gi, swap);
    expect(evaluate(new Board(`${mirrored} ${side === "w" ? "b" : "w"}`)), squares).toBe(
      evaluate(new Board(`${squares} ${side}`)),
    );
  }
});

describe.each(LEVELS)("the %s level", (level) => {
  test("never misses a mate in one", () => {
    const mating = range(12, 1)
      .flatMap((seed) => [...randomMatch(seed)].map(({ position }) => position))
      .filter(({ state }) => analyse(state.fen).legal.some(({ san }) => san.endsWith("#")));
    expect(mating.length).toBeGreaterThan(20);
    for (const position of mating) expect(choice(position, level), position.state.fen).toMatch(/#$/);
  });

  test("takes a hanging queen, and leaves a guarded pawn", () => {
    expect(choice(played(opened(), "e4 e5 Nf3 Qh4"), level)).toBe("Nxh4");
    expect(choice(played(opened(), "e4 e5 Qh5 Nc6"), level)).not.toMatch(/^Qx/);
  });
});

test.each([
  ["mates in three", "r5rk/5p1p/5R2/4B3/8/8/7P/7K w", "Ra6+"],
  ["promotes to a knight for a fork", "8/2q1P1k1/8/8/8/8/P7/K7 w", "e8=N+"],
  ["saves a lost game by perpetual check", "6k1/6p1/8/7Q/8/1r6/qr4PP/7K w", "Qe8+"],
])("the expert %s", (_, fen, san) => {
  expect(choice(opened(fen), "expert")).toBe(san);
});

test("a side that is winning doesn't repeat the position or give stalemate", () => {
  for (const seed of range(5, 1)) {
    const options = { fen: "8/8/8/4k3/8/8/8/KQ6 w" };
    expect(selfPlay(chess, { levels: ["medium", "medium"], options, seed }).outcome).toEqual({
      winner: 1,
      why: "checkmate",
    });
  }
});

test("searches pause often, and give the same moves when they take turns", () => {
  const positions = [opened(), opened("rnb1kbnr/8/qqqqqqqq/8/8/QQQQQQQQ/8/RNB1KBNR w")];
  const searches = () => positions.map((position) => chess.computer.move(position, brief("expert")));
  const together = interleave(searches());
  expect(together.map(({ found }) => found)).toEqual(searches().map(finishSearch));
  for (const { pauses } of together) expect(pauses).toBeGreaterThan(300);
});

import { Chess } from "chess.js";
import { expect, test } from "vitest";
import { analyse, sanOf } from "./analysis.ts";
import { randomMatch } from "./testing/positions.ts";

test.each([
  ["the usual start", undefined],
  ["many queens and knights", "6k1/P1P3pp/8/Q2Q4/8/Q1N3N1/8/R3K2R w KQ - 0 1"],
])("moves named before any list is made are named as chess.js names them, from %s", (_, start) => {
  for (const { position } of randomMatch(5, start)) {
    // Another move number makes it a position that hasn't been listed.
    const fen = position.state.fen.replace(/\d+$/, "900");
    const wanted = new Chess(fen).moves({ verbose: true });
    const named = wanted.map(({ from, to, promotion }) => sanOf(fen, { from, to, promotion }));
    expect(named).toEqual(wanted.map(({ san }) => san));
    expect(
      analyse(fen)
        .legal.map(({ san }) => san)
        .sort(),
    ).toEqual(named.sort());
  }
});

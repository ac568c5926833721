import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LEVELS } from "../game.ts";
import { advance } from "../helpers/play.ts";
import { allLists, brief, exhaustiveSolver, forAll, range } from "../testing/cases.ts";
import { selfPlay } from "../testing/self-play.ts";
import { nim } from "./game.ts";

const { rules, computer } = nim;

describe.each([false, true])("with misere %s", (misere) => {
  const at = (heaps) => ({ options: { misere }, players: 2, state: { heaps }, turn: 1 });
  const movesIn = (heaps, level) =>
    range(60).map((seed) => computer.move(at(heaps), brief(level, seed)).move);

  test("the expert keeps every won position of up to four heaps of six", () => {
    const wins = exhaustiveSolver(rules);
    const won = allLists(4, 7).slice(1).map(at).filter(wins);
    const thrown = won.filter((position, seed) =>
      wins(advance(rules, position, computer.move(position, brief("expert", seed)).move)),
    );
    expect(won.length).toBeGreaterThan(2000);
    expect(thrown).toEqual([]);
  });

  test("every level's move is legal", () => {
    const heaps = fc
      .array(fc.nat(99), { minLength: 1, maxLength: 10 })
      .filter((sizes) => sizes.some(Boolean));
    forAll(fc.tuple(heaps, fc.constantFrom(...LEVELS), fc.nat()), ([sizes, level, seed]) => {
      const { move } = computer.move(at(sizes), brief(level, seed));
      expect(rules.illegalMove(at(sizes), nim.schemas.move.parse(move))).toBeNull();
    });
  });

  test.each(LEVELS)("in a lost position, %s takes from any heap", (level) => {
    expect(new Set(movesIn([2, 4, 6], level).map(({ heap }) => heap))).toEqual(new Set([0, 1, 2]));
  });

  test("in a lost position, the expert takes one stone", () => {
    expect(new Set(movesIn([3, 5, 6], "expert").map(({ take }) => take))).toEqual(new Set([1]));
  });

  test.each([
    ["medium", "easy"],
    ["expert", "medium"],
  ])("%s beats %s", (upper, lower) => {
    const wins = range(200).filter(
      (seed) =>
        selfPlay(nim, { levels: [upper, lower], options: { misere, first: "random" }, seed }).outcome
          .winner === 1,
    );
    expect(wins.length).toBeGreaterThanOrEqual(140);
  });
});

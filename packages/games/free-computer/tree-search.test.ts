import { expect, test } from "vitest";
import { seededRandom } from "../helpers/chance.ts";
import { finishSearch } from "../helpers/search.ts";
import { nim } from "../nim/game.ts";
import { walk } from "../testing/format-2.ts";
import { treeSearch } from "./tree-search.ts";

const moveOf = (game, position, more = {}) =>
  finishSearch(
    treeSearch(
      game,
      { turn: 1, players: 2, ...position },
      { level: "expert", random: seededRandom(1), ...more },
    ),
  ).move;

test.each([
  [[2, 3], { heap: 1, take: 1 }],
  [[1, 2, 4], { heap: 2, take: 1 }],
  [[1, 1, 5], { heap: 2, take: 5 }],
])("finds the only win in Nim from %j", (heaps, move) => {
  expect(moveOf(nim, { options: { misere: false }, state: { heaps } })).toEqual(move);
});

test("weighs chance, and passes over seats that have left", () => {
  // Seat 3 wins with its next step, so only a roll can come first. Seat 2 would have too.
  const state = { steps: [8, 11, 11], gone: [false, true, false] };
  const turns = new Set();
  const moves = (position) => turns.add(position.turn) && walk.rules.moves(position);
  const game = { ...walk, rules: { ...walk.rules, moves } };
  expect(moveOf(game, { options: {}, players: 3, state }, { level: "medium", left: [2] })).toEqual({
    roll: true,
  });
  expect(turns).toEqual(new Set([1, 3]));
});

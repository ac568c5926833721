import assert from "node:assert/strict";
import { test } from "node:test";
import { checkGame } from "turnlog/games";
import { game } from "./game.ts";
import { IN_A_ROW, rules, SIZE } from "./rules.ts";

test("keeps every promise of a game over random matches", () => checkGame(game));

test("a line along the top wins", () => {
  const cells = Array(SIZE * SIZE)
    .fill(0)
    .fill(2, 0, IN_A_ROW);
  const position = { options: { first: 1 }, players: 2, state: { cells }, turn: 1 };
  assert.deepEqual(rules.outcome(position), { winner: 2, why: "line" });
});

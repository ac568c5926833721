import assert from "node:assert/strict";
import { test } from "node:test";
import { checkGame } from "turnlog/games";
import { game } from "./game.mjs";

test("keeps every promise of a game over random matches", () => checkGame(game));

test("a full board of one seat's marks is that seat's win", () => {
  const opening = { options: { first: 1 }, players: 2, setups: [] };
  const cells = game.rules.open(opening, () => 0).cells.fill(2);
  assert.deepEqual(game.rules.outcome({ ...opening, state: { cells }, turn: 1 }), { winner: 2 });
});

import { expect, it } from "vitest";
import { isDeadEnd } from "./dead-end.ts";
import { nineteen } from "./game.ts";

function position(digits, width, players = 1) {
  const options = nineteen.schemas.options.parse({ width, cells: Array.from(digits, Number) });
  return { options, players, turn: 1, state: nineteen.rules.open({ options, players, setups: [] }, () => 0) };
}

it.each([
  ["81783", 9, true],
  ["593215168727", 4, true],
  // A pair now, and a pair after one append.
  ["81788", 9, false],
  ["8178", 9, false],
  ["123", 9, false],
])("%s at width %i: %s", (digits, width, dead) => {
  expect(isDeadEnd(position(digits, width))).toBe(dead);
});

it("with rivals, counts only the appends that the game allows", () => {
  // Its first pair comes with the third append.
  expect([isDeadEnd(position("12", 14)), isDeadEnd(position("12", 14, 2))]).toEqual([false, true]);
});

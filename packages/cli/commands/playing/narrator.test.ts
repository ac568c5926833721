import { expect, it } from "vitest";
import { Narrator } from "./narrator.ts";

it.each([
  [{ winner: 2 }, "Seat 2 wins."],
  [{ winner: 2, places: [2, 1, 3] }, "Seat 2 wins."],
  [{ winner: 1, places: [1, 3, 1, 3] }, "Seat 1 and Seat 3 win."],
  [{ winner: null, places: [3, 1, 3, 1] }, "Seat 2 and Seat 4 win."],
  [{ winner: null, places: [1, 1] }, "Nobody wins."],
  [{ winner: null }, "Nobody wins."],
])("tells %j as %s", (outcome, words) => {
  expect(new Narrator().tellResult({ ...outcome, reason: "rules" })).toBe(`The match is over. ${words}`);
});

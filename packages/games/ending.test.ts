import { expect, test } from "vitest";
import { endingWords } from "./ending.ts";

const words = { language: "en", endings: { out: "[{winner}] beat [{loser}]" } };

test.each([
  [{ winner: 2, why: "out" }, ["Ann", "{Bob}"], "[{Bob}] beat [Ann]"],
  [{ winner: 1, why: "out" }, ["Ann"], "[Ann] beat []"],
  [{ winner: null, places: [1, 3, 1, 3], why: "out" }, ["A", "B", "C", "D"], "[A and C] beat [B and D]"],
  [{ winner: null, places: [1, 1], why: "out" }, ["A", "B"], "[] beat []"],
  [{ winner: null, why: "out" }, ["A", "B"], "[] beat []"],
  [{ winner: 1, why: "constructor" }, ["A", "B"], null],
  [{ winner: 1 }, ["A", "B"], null],
])("%j among %j is %j", (result, names, sentence) => {
  expect(endingWords(words, result, names)).toBe(sentence);
});

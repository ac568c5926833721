import { expect, test } from "vitest";
import { inWords } from "./in-words.ts";
import { asRows } from "./readable.tsx";

test.each([
  [{ cell: 4 }, "cell 4"],
  [{ pass: true }, "pass"],
  [
    { from: [0, 1], to: { file: "e", rank: 4 }, promote: null },
    "from (0, 1), to (file e, rank 4), promote –",
  ],
])("%j reads as %s", (value, words) => {
  expect(inWords(value)).toBe(words);
});

test.each([
  [
    "cells",
    [1, 2, 3, 4],
    {},
    [
      [1, 2],
      [3, 4],
    ],
  ],
  ["board", [1, 2, 3, 4], { width: 3 }, [[1, 2, 3], [4]]],
  ["cells", [1, 2, 3], {}, [[1, 2, 3]]],
  ["scores", [1, 2, 3, 4], { width: 2 }, [[1, 2, 3, 4]]],
  ["hands", [[1], [2, 3]], {}, [[1], [2, 3]]],
  ["units", [{ x: 1 }], {}, null],
])("%s %j beside %j is laid out as %j", (name, list, siblings, rows) => {
  expect(asRows(name, list, siblings)).toEqual(rows);
});

import { expect, test } from "vitest";
import { foldRows, stepFrom } from "./layout.ts";

const sheet = (...rows) => ({ width: 4, cells: Array.from(rows.join(""), Number) });

test("empty rows fold into the row below them", () => {
  expect(foldRows(sheet("0000", "0100", "0000", "0000", "2000"), new Set())).toEqual([
    { row: 1, folded: 1 },
    { row: 4, folded: 2 },
  ]);
});

test("the kept rows and the last row stay in view", () => {
  const rows = foldRows(sheet("0000", "0000", "1000", "00"), new Set([1]));
  expect(rows.map(({ row }) => row)).toEqual([1, 2, 3]);
});

test.each([
  [1, "ArrowRight", 3],
  [3, "ArrowRight", 9],
  [9, "ArrowLeft", 3],
  [1, "ArrowDown", 9],
  [9, "ArrowUp", 1],
  [5, "ArrowUp", 1],
  [1, "ArrowLeft", 1],
  [3, "ArrowDown", 3],
  [9, "Home", 1],
  [1, "End", 10],
  [3, "PageDown", 10],
  [10, "PageUp", 1],
  [1, "Tab", undefined],
])("from cell %i, %s leads to %s", (cell, key, expected) => {
  expect(stepFrom(sheet("0102", "0000", "0340"), cell, key)).toBe(expected);
});

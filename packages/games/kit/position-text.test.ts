import { expect, test } from "vitest";
import { readPosition, wholeField, writePosition } from "./position-text.ts";

test.each([
  "2 0 4\n0 8 16",
  " 2,0,4 \r\n\r\n0, 8, 16\r\n",
  "2 . 4 / _ 8 16",
  "2\t-\t4; x 8 16",
  "| 2 | 0 | 4 |\n| 0 | 8 | 16 |",
  "[[2, 0, 4], [0, 8, 16]]",
  '{"cells": [[2, 0, 4], [0, 8, 16]]}',
])("reads %j", (text) => {
  expect(readPosition(text, "cells")?.rows).toEqual([
    [2, 0, 4],
    [0, 8, 16],
  ]);
});

test.each(["2 four", "2 -4", "2.5 4", "{", '{"heaps": [1]}', '{"cells": ["a"]}', '{"state": 3}'])(
  "refuses %j",
  (text) => {
    expect(readPosition(text, "cells")).toBeNull();
  },
);

test("blank text is no position", () => {
  expect(readPosition(" \n", "cells")?.rows).toEqual([]);
});

test("single digits need no spaces", () => {
  expect(readPosition("12.4\n9 8", "cells", true)?.rows).toEqual([
    [1, 2, 0, 4],
    [9, 8],
  ]);
});

test("a whole match can be pasted, and gives its state", () => {
  const match = { options: { size: 3, score: 0 }, state: { cells: [2, 16], score: 48, size: 2.5 } };
  const given = readPosition(JSON.stringify(match), "cells", true);
  expect(given.rows).toEqual([[2, 16]]);
  expect(wholeField(given, "score")).toBe(48);
  expect(wholeField(given, "size")).toBeUndefined();
});

test("what is written reads back", () => {
  const rows = [[0, 12, 3], [7]];
  expect(readPosition(writePosition(rows), "cells")?.rows).toEqual(rows);
});

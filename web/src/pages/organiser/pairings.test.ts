// @vitest-environment node
import { expect, test } from "vitest";
import { parsePairings } from "./pairings.ts";

const TWO = { min: 2, max: 2 };

test("pairings are read as people type and paste them", () => {
  const text = " Anna ,Boris,\r\n\r\nLee, Chen\tDana\nЕва; Жан-Поль\nAl vs. Bo\nCy – Di\n";
  expect(parsePairings(text, TWO)).toEqual({
    matches: [
      ["Anna", "Boris"],
      ["Lee, Chen", "Dana"],
      ["Ева", "Жан-Поль"],
      ["Al", "Bo"],
      ["Cy", "Di"],
    ],
  });
});

test.for([
  ["a, b\n\nc", "count", 3],
  ["a, b, c", "count", 1],
  [`a, ${"b".repeat(41)}`, "length", 1],
  ["a, b\n".repeat(51), "too-many", 51],
])("a fault names its line: %#", ([text, fault, line]) =>
  expect(parsePairings(text, TWO)).toEqual({ fault, line }),
);

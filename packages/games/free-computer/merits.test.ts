import { expect, test } from "vitest";
import { Merits } from "./merits.ts";

test("equal moves of a seat share a merit, and no others do", () => {
  const moves = [
    {},
    { a: 1 },
    { a: "1" },
    { b: 1 },
    { a: null },
    { a: [1] },
    { a: [1, 2] },
    { a: [[1], 2] },
    { a: [[1, 2]] },
    { a: { b: 1 } },
    { a: {}, b: 1 },
  ];
  const merits = new Merits();
  const found = [1, 2].flatMap((seat) => moves.map((move) => merits.of(seat, move)));
  expect(new Set(found).size).toBe(2 * moves.length);
  for (const [at, move] of moves.entries()) expect(merits.of(1, structuredClone(move))).toBe(found[at]);
});

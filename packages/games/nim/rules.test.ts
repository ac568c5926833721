import fc from "fast-check";
import { expect, test } from "vitest";
import { complaints, expectLegalMoves, forAll, range } from "../testing/cases.ts";
import { nimRules } from "./rules.ts";
import { nimSchemas } from "./schemas.ts";

const at = (heaps, misere = false, turn = 1) => ({
  options: { heaps, misere, first: 1 },
  players: 2,
  state: { heaps },
  turn,
});

test("a move takes stones from one heap, and only stones that are there", () => {
  forAll(fc.array(fc.nat(6), { minLength: 1, maxLength: 5 }), (heaps) => {
    const candidates = range(7).flatMap((heap) => range(8, 1).map((take) => ({ heap, take })));
    const legal = expectLegalMoves(nimRules, at(heaps), candidates, ({ heap, take }) => take <= heaps[heap]);
    for (const move of legal) {
      const left = heaps.map((stones, heap) => (heap === move.heap ? stones - move.take : stones));
      expect(nimRules.apply(at(heaps), move)).toEqual({ heaps: left });
    }
    expect(nimRules.outcome(at(heaps)) === null).toBe(legal.length > 0);
  });
});

test.each([
  { misere: false, tookLast: 1, winner: 1 },
  { misere: false, tookLast: 2, winner: 2 },
  { misere: true, tookLast: 1, winner: 2 },
  { misere: true, tookLast: 2, winner: 1 },
])("the last stone: %j", ({ misere, tookLast, winner }) => {
  expect(nimRules.outcome(at([0, 0], misere, 3 - tookLast))).toEqual({
    winner,
    why: misere ? "left-last" : "took-last",
  });
});

test.each([0, -1, 1.5, "1", null])("a take of %j is malformed", (take) => {
  expect(complaints(nimSchemas.move, { heap: 0, take })).toEqual([expect.stringMatching(/^take: /)]);
});

test.each([
  [{ heap: 7, take: 1 }, "There is no heap 7: heaps are numbered from 0 to 2."],
  [{ heap: 0, take: 1 }, "Heap 0 is empty."],
  [{ heap: 1, take: 2 }, "Heap 1 has only 1 stone, so you can't take 2."],
  [{ heap: 2, take: 900 }, "Heap 2 has only 5 stones, so you can't take 900."],
])("%j is well formed but illegal", (move, reason) => {
  expect(complaints(nimSchemas.move, move)).toEqual([]);
  expect(nimRules.illegalMove(at([0, 1, 5]), move)).toBe(reason);
});

test("the defaults", () => {
  expect(nimSchemas.options.parse({})).toEqual({ heaps: [3, 4, 5], first: 1, misere: false });
});

test.each([
  [{ heaps: [0, 0] }, /^heaps: At least one heap needs a stone/],
  [{ heaps: [] }, /^heaps: /],
  [{ heaps: range(11) }, /^heaps: /],
  [{ heaps: [1, 100] }, /^heaps\.1: /],
  [{ first: 0 }, /^first: Expected a seat from 1 to 2, or "random"/],
  [{ first: "me" }, /^first: Expected a seat from 1 to 2, or "random"/],
  [{ misère: true }, /misère/],
])("options %j get one complaint", (options, complaint) => {
  expect(complaints(nimSchemas.options, options)).toEqual([expect.stringMatching(complaint)]);
});

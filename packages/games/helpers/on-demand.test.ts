import { expect, test, vi } from "vitest";
import { onDemand } from "./on-demand.ts";

test("makes a member once, when it is first read", () => {
  const makers = { a: vi.fn(() => [1]), b: vi.fn(() => [2]) };
  const members = onDemand(makers);
  expect(Object.keys(members)).toEqual(["a", "b"]);
  expect(members.a).toBe(members.a);
  expect([makers.a.mock.calls.length, makers.b.mock.calls.length]).toEqual([1, 0]);
  expect({ ...members }).toEqual({ a: [1], b: [2] });
});

test("can be assigned to and frozen, as a game's plain object can", () => {
  const members = onDemand({ a: () => 1, b: () => 2 });
  members.a = 3;
  expect({ ...Object.freeze(members) }).toEqual({ a: 3, b: 2 });
});

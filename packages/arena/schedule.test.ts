import { expect, test } from "vitest";
import { seededRandom } from "../games/helpers/chance.ts";
import { range } from "../games/testing/cases.ts";
import { bookings } from "./schedule.ts";

const booked = (players, seats, matches) => [...bookings({ players, seats, matches }, seededRandom(1))];

function spread(keys, all) {
  const counts = all.map((one) => keys.filter((key) => key === one).length);
  return Math.max(...counts) - Math.min(...counts);
}

test.each(range(7, 2))("among %i players, any total is shared evenly among the pairs", (players) => {
  const pairs = range(players).flatMap((one) => range(one).map((other) => `${other},${one}`));
  for (const matches of range(130, 1)) {
    const all = booked(players, 2, matches);
    expect(all.map(({ index }) => index)).toEqual(range(matches));
    const met = all.map(({ table }) => `${table.toSorted()}`);
    expect(new Set(met).size).toBe(Math.min(matches, pairs.length));
    expect(spread(met, pairs)).toBeLessThanOrEqual(matches % pairs.length === 0 ? 0 : 2);
  }
});

test.each([
  [3, 2],
  [4, 4],
  [7, 3],
  [6, 4],
])("%i players at %i seats: each set gives each of its players every seat", (players, seats) => {
  const all = booked(players, seats, 60 * seats);
  for (const set of range(60)) {
    const tables = all.slice(set * seats, (set + 1) * seats);
    expect(tables.map((one) => one.set)).toEqual(Array(seats).fill(set));
    expect(new Set(tables[0].table).size).toBe(seats);
    for (const seat of range(seats))
      expect(tables.map(({ table }) => table[seat]).sort()).toEqual(tables[0].table.toSorted());
  }
  expect(
    spread(
      all.flatMap(({ table }) => table),
      range(players),
    ),
  ).toBeLessThanOrEqual(seats);
});

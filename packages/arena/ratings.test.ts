import { expect, test } from "vitest";
import { rate } from "./ratings.ts";
import { Tally } from "./tally.ts";
import { coverage, WORLDS } from "./testing/coverage.ts";

const alone = (one, other, score, count) => ({ meetings: [[one, other, score]], count });

// The figures are from fastchess's tests. It rounds the same margin down.
test("136 wins, 96 losses and 111 ties are a difference of 40.7 ± 30.4", () => {
  const [one, other] = rate(2, [alone(0, 1, 1, 136), alone(0, 1, 0, 96), alone(0, 1, 0.5, 111)]);
  expect([one.elo - other.elo, one.elo + other.elo]).toEqual([expect.closeTo(40.7, 1), expect.closeTo(0)]);
  expect(Math.abs(one.high - one.low - 30.4)).toBeLessThan(0.1);
});

test("odds of 3 to 1 and 3 to 1 make 9 to 1", () => {
  const odds = (one, other, wins) => [alone(one, other, 1, wins * 100), alone(one, other, 0, 100)];
  const step = 400 * Math.log10(3);
  const elos = rate(3, [...odds(0, 1, 3), ...odds(1, 2, 3), ...odds(0, 2, 9)]).map(({ elo }) => elo);
  expect(elos).toEqual([step, 0, -step].map((elo) => expect.closeTo(elo)));
});

test.each([
  ["no match", []],
  ["a clean sweep", [alone(0, 1, 1, 1e6), alone(1, 2, 1, 1e6), alone(0, 2, 1, 1e6)]],
  ["a player that has met nobody", [alone(0, 1, 1, 5), alone(0, 1, 0, 3)]],
  ["nothing but ties", [alone(0, 1, 0.5, 9), alone(1, 2, 0.5, 9), alone(0, 2, 0.5, 9)]],
])("%s gives finite ratings around 0, in intervals that have width", (_, sets) => {
  const ratings = rate(3, sets);
  for (const { elo, low, high } of ratings)
    expect([low < elo, elo < high, high - low < 10_000]).not.toContain(false);
  expect(ratings.reduce((sum, { elo }) => sum + elo, 0)).toBeCloseTo(0);
  expect(ratings[0].elo).toBeGreaterThanOrEqual(ratings[1].elo);
});

test("a sweep is worth more than a near one, and a longer sweep more still", () => {
  const eloOf = (won, lost) => rate(2, [alone(0, 1, 1, won), alone(0, 1, 0, lost)])[0].elo;
  expect([eloOf(19, 1) < eloOf(20, 0), eloOf(20, 0) < eloOf(40, 0)]).toEqual([true, true]);
});

test.each(Object.entries(WORLDS))(
  "the intervals hold the true ratings about 95%% of the time: %s",
  (_, world) => {
    const share = coverage(world, 2_000 / world.elos.length);
    expect(share).toBeGreaterThan(0.93);
    expect(share).toBeLessThan(0.97);
  },
);

test.each([
  [3, 3, 3],
  [3, 3, 6],
  [4, 4, 4],
  [4, 4, 8],
  [8, 4, 20],
  [8, 8, 24],
  [2, 2, 6],
  [5, 2, 20],
])("they aren't too narrow for %i equals at %i seats over only %i matches", (players, seats, matches) => {
  expect(coverage({ elos: Array(players).fill(0), seats, matches }, 200)).toBeGreaterThan(0.93);
});

test("they wouldn't if the matches of a set were taken as independent", () => {
  expect(coverage(WORLDS["two, where the deal favours a player"], 500, false)).toBeLessThan(0.92);
  expect(coverage(WORLDS["two, where the deal favours a seat"], 500, false)).toBeGreaterThan(0.97);
});

test("partners win together and aren't rated against each other", () => {
  const tally = new Tally(["a", "b", "c", "d"]);
  tally.add(
    0,
    [0, 1, 2, 3].map((player) => ({ player, side: player % 2, rank: 1 + (player % 2) })),
  );
  const { players, crosstable } = tally.table();
  expect(players.map(({ name, won, lost }) => `${name}${won}${lost}`)).toEqual(["a10", "c10", "b01", "d01"]);
  expect(crosstable[0].map(({ won, tied }) => won + tied)).toEqual([0, 0, 1, 1]);
});

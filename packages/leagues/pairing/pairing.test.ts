import fc from "fast-check";
import { expect, test } from "vitest";
import { finishSearch } from "../../games/helpers/search.ts";
import { fixtureCount } from "../../match/index.ts";
import { standingsOf } from "../standings.ts";
import { roundCount, scheduleOf } from "./schedule.ts";
import { swissRound } from "./swiss.ts";

const SIZES = Array.from({ length: 32 }, (_, index) => index + 2);
const field = (teams) => teams.map((team, index) => ({ entrant: 2 * index + 1, name: "", team }));
const meeting = (pair) => pair.toSorted((a, b) => a - b).join();
const lead = (pairs, entrant) =>
  pairs.filter(([first, second]) => second && first === entrant).length -
  pairs.filter(([, second]) => second === entrant).length;

function checkSchedule(terms, entrants) {
  const rounds = scheduleOf(terms, entrants);
  const due = entrants.flatMap((a) =>
    entrants.flatMap((b) =>
      a !== b && (terms.system !== "teams" || a.team !== b.team) ? [[a.entrant, b.entrant]] : [],
    ),
  );
  const pairs = rounds.flat();
  if (terms.legs === 2) expect(pairs.map(String).sort()).toEqual(due.map(String).sort());
  else expect(pairs.map(meeting).sort()).toEqual([...new Set(due.map(meeting))].sort());
  expect(pairs).toHaveLength(fixtureCount(terms, entrants));
  expect(rounds.filter((round) => new Set(round.flat()).size !== 2 * round.length || !round.length)).toEqual(
    [],
  );
  expect(entrants.filter(({ entrant }) => Math.abs(lead(pairs, entrant)) > 2 - terms.legs)).toEqual([]);
  expect(roundCount(terms, entrants)).toBe(rounds.length);
  return rounds.length / terms.legs;
}

test.each(SIZES)("%i entrants all meet, in the fewest rounds, with seat 1 shared evenly", (size) => {
  for (const legs of [1, 2])
    expect(checkSchedule({ system: "round-robin", legs }, field(Array(size).fill("A")))).toBe(
      size - 1 + (size % 2),
    );
  for (let first = 1; first < size; first++) {
    const teams = Array.from({ length: size }, (_, index) => (index < first ? "A" : "B"));
    expect(checkSchedule({ system: "teams", legs: 1 }, field(teams))).toBe(Math.max(first, size - first));
  }
  const anyTeams = fc.array(fc.constantFrom(..."ABCDE"), { minLength: size, maxLength: size });
  fc.assert(
    fc.property(anyTeams, fc.constantFrom(1, 2), (teams, legs) => {
      expect(checkSchedule({ system: "teams", legs }, field(teams))).toBeLessThanOrEqual(size);
    }),
    { seed: size, numRuns: 8 },
  );
});

/** The least sum of squared gaps in points, by trying every pairing. Infinite if there is none. */
function bestByTrying([first, ...others], met) {
  if (!first) return 0;
  const costs = others.map((other) =>
    met.has(meeting([first.entrant, other.entrant].filter(Boolean)))
      ? Infinity
      : (first.points - other.points) ** 2 +
        bestByTrying(
          others.filter((one) => one !== other),
          met,
        ),
  );
  return Math.min(...costs);
}

function playSwiss(size, rounds, outcomes) {
  const entrants = field(Array(size).fill(null));
  const fixtures = [];
  for (let round = 1; round <= rounds; round++) {
    const table = standingsOf("swiss", entrants, fixtures);
    const earlier = fixtures.map(({ entrants }) => entrants);
    const met = new Set(earlier.map(meeting));
    const pairs = finishSearch(swissRound(table, fixtures));
    const bye = { entrant: 0, points: table.at(-1).points - 1 };
    const best = size <= 10 ? bestByTrying(size % 2 ? [...table, bye] : table, met) : null;
    if (best !== null) expect(pairs === null).toBe(best === Infinity);
    // While everyone has half the field left to meet, there is always a pairing.
    if (!pairs) return expect(round).toBeGreaterThan(size / 2);
    expect(pairs.flat().sort()).toEqual(entrants.map(({ entrant }) => entrant).sort());
    expect(pairs.filter((pair) => met.has(meeting(pair)) || pair.length < 2 - (size % 2))).toEqual([]);
    const points = (entrant) => (table.find((row) => row.entrant === entrant) ?? bye).points;
    const seatsAreEven = entrants.every(({ entrant }) => Math.abs(lead(earlier, entrant)) < 2);
    if (best !== null && seatsAreEven)
      expect(pairs.reduce((sum, [a, b]) => sum + (points(a) - points(b)) ** 2, 0)).toBe(best);
    const most = round <= size / 2 ? 2 : 3;
    expect(entrants.filter(({ entrant }) => Math.abs(lead([...earlier, ...pairs], entrant)) > most)).toEqual(
      [],
    );
    for (const pair of pairs) {
      const winner =
        pair.length === 1 ? pair[0] : (pair[outcomes[fixtures.length % outcomes.length]] ?? null);
      fixtures.push({ round, match: null, entrants: pair, result: { winner, reason: "rules" } });
    }
  }
}

test.each(SIZES)("Swiss of %i has no second meeting or bye, and keeps equal scores together", (size) => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(2), { minLength: 50, maxLength: 60 }),
      (outcomes) => void playSwiss(size, size - 1, outcomes),
    ),
    { seed: size, numRuns: size <= 10 ? 10 : 2 },
  );
});

test("Swiss looks further down the table when those nearby can't be paired", () => {
  // The last has met all but the first, who is offered only the 34 next below at first.
  const table = Array.from({ length: 60 }, (_, index) => ({ entrant: index + 1, points: 0 }));
  const earlier = table.slice(1, -1).map(({ entrant }) => ({ entrants: [entrant, 60] }));
  expect(finishSearch(swissRound(table, earlier))).toContainEqual([60, 1]);
});

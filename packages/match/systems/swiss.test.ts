import fc from "fast-check";
import { expect, test } from "vitest";
import { lead, meeting, seasonOf } from "./testing/season.ts";

const SIZES = Array.from({ length: 32 }, (_, index) => index + 2);
const nobody = (size) => Array(size).fill(null);
const seatsOf = (pairs, entrant) =>
  pairs
    .flatMap((pair) => (pair.length === 2 && pair.includes(entrant) ? pair.indexOf(entrant) : []))
    .join("");

/** Every way to pair these with no repeat. 0 is the bye. */
function* rounds([first, ...others], met) {
  if (first === undefined) return yield [];
  for (const other of others) {
    const pair = [first, other].filter(Boolean);
    if (met.has(meeting(pair))) continue;
    for (const rest of rounds(
      others.filter((one) => one !== other),
      met,
    ))
      yield [pair, ...rest];
  }
}

function canPlay(all, met, count) {
  if (count === 0) return true;
  for (const round of rounds(all, met))
    if (canPlay(all, new Set([...met, ...round.map(meeting)]), count - 1)) return true;
  return false;
}

/** Plays a Swiss, and for a small field checks each round against every other that it could have been. */
async function playSwiss(teams, count, outcomes, seed) {
  const { season, playRound, table } = seasonOf("swiss", teams, { rounds: count }, seed);
  const numbers = season.field.map(({ entrant }) => entrant);
  const all = teams.length % 2 ? [...numbers, 0] : numbers;
  const earlier = [];
  let played = 0;
  for (let round = 1; round <= count; round++) {
    const [before, met] = [table(), new Set(earlier.map(meeting))];
    const fixtures = await playRound((pair) => pair[outcomes[played++ % outcomes.length]] ?? null);
    const pairs = fixtures.map(({ entrants }) => entrants);
    expect(pairs.flat().sort()).toEqual(numbers.toSorted());
    expect(fixtures.filter(({ entrants, repeat }) => repeat || met.has(meeting(entrants)))).toEqual([]);
    expect(pairs).toHaveLength(all.length / 2);
    if (teams.length <= 10) {
      const points = (entrant) =>
        before.find((row) => row.entrant === entrant)?.points ?? before.at(-1).points - 1;
      const must = (entrant) => {
        const [seats, ahead] = [seatsOf(earlier, entrant), lead(earlier, entrant)];
        return seats.endsWith("00") ? 1 : seats.endsWith("11") ? -1 : Math.sign(Math.trunc(ahead / 2));
      };
      // A third seat running is the one thing that is worse than any gap in points.
      const cost = (some) =>
        some.reduce(
          (sum, [a, b]) => sum + (points(a) - points(b)) ** 2 + (!!b && must(a) * must(b) > 0) * 1e6,
          0,
        );
      const better = [...rounds(all, met)].filter((other) => cost(other) < cost(pairs));
      expect(
        better.filter((other) => canPlay(all, new Set([...met, ...other.map(meeting)]), count - round)),
      ).toEqual([]);
    }
    earlier.push(...pairs);
  }
  expect(await playRound(() => null)).toEqual([]);
  return earlier;
}

test.each(SIZES)(
  "%i entrants play two thirds as many rounds with no repeat, by score wherever the rest can be played",
  async (size) => {
    const count = Math.floor((2 * size) / 3);
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.nat(2), { minLength: 1, maxLength: 60, size: "max" }),
        fc.nat(),
        async (outcomes, seed) => {
          await playSwiss(nobody(size), count, outcomes, seed);
        },
      ),
      { seed: size, numRuns: size <= 10 ? 20 : 2 },
    );
    // Two teams of odd size who tie everything use up the pairs between them first.
    const teams = Array.from({ length: size }, (_, index) => (index < ((size >> 1) | 1) ? "A" : "B"));
    await playSwiss(teams, count, [2], size);
  },
);

test.each([4, 5, 6, 7, 8, 12])("%i entrants can all meet", async (size) => {
  for (const seed of [1, 2, 3]) await playSwiss(nobody(size), size - 1, [0, 1, 1, 2, 0, 0, 1], seed);
});

test.each([8, 9, 16, 33])("nobody of %i has one seat three times running", async (size) => {
  for (const outcomes of [[0], [1], [0, 1, 2], [0, 0, 1, 0, 1]]) {
    const pairs = await playSwiss(nobody(size), Math.min(7, size >> 1), outcomes, size);
    for (const entrant of new Set(pairs.flat())) {
      expect(seatsOf(pairs, entrant)).not.toMatch(/000|111/);
      expect(Math.abs(lead(pairs, entrant))).toBeLessThanOrEqual(2);
    }
  }
});

test("the first round and its bye go by lot, with team-mates apart", async () => {
  const [firsts, byes] = [new Set(), new Set()];
  for (let seed = 0; seed < 60; seed++) {
    const pairs = (await seasonOf("swiss", [..."AAAABBBB"], {}, seed).pair()).map(({ entrants }) => entrants);
    expect(pairs.filter(([a, b]) => a < 8 === b < 8)).toEqual([]);
    firsts.add(meeting(pairs.find((pair) => pair.includes(1))));
    byes.add((await seasonOf("swiss", nobody(5), {}, seed).pair()).at(-1).entrants[0]);
  }
  expect([firsts.size, byes.size]).toEqual([4, 5]);
  const large = await seasonOf("swiss", [...Array(128).fill("A"), ...Array(128).fill("B")]).pair();
  expect(large.filter(({ entrants: [a, b] }) => a < 256 === b < 256)).toEqual([]);
});

test("with no other pairing left, one is repeated and marked, and the first edition ends", async () => {
  for (const firstEdition of [false, true]) {
    const { season, playRound, playOut } = seasonOf("swiss", nobody(6), { rounds: 5, firstEdition });
    await playRound(() => null);
    for (const one of season.field.slice(3)) one.withdrawn = true;
    const later = await playOut();
    const seen = new Set();
    for (const { entrants, repeat } of season.fixtures) {
      expect(!!repeat).toBe(seen.has(meeting(entrants)));
      seen.add(meeting(entrants));
    }
    expect([later.length < 4, season.fixtures.some(({ repeat }) => repeat)]).toEqual([
      firstEdition,
      !firstEdition,
    ]);
  }
});

test("the first edition pairs down the list", async () => {
  const rounds = await seasonOf("swiss", [..."AAABB"], { firstEdition: true }).playOut();
  expect(rounds[0]).toEqual([[1, 3], [5, 7], [9]]);
});

test("it looks further down the table when those nearby can't be paired", async () => {
  // The last has met all but the first, who is offered only the 34 next below at first.
  const { season, pair } = seasonOf("swiss", nobody(60), { rounds: 2, firstEdition: true });
  const result = { winner: null, reason: "timeout" };
  season.fixtures.push(
    ...season.field.slice(1, -1).map(({ entrant }) => ({ round: 1, entrants: [entrant, 119], result })),
  );
  expect((await pair()).map(({ entrants }) => entrants)).toContainEqual([119, 1]);
});

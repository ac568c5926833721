import fc from "fast-check";
import { expect, test } from "vitest";
import { lead, meeting, seasonOf } from "./testing/season.ts";

const SIZES = Array.from({ length: 32 }, (_, index) => index + 2);

async function checkSchedule(terms, teams) {
  const { season, system, playOut } = seasonOf(terms.system, teams, { legs: terms.legs });
  const [entrants, rounds] = [season.field, await playOut()];
  const due = entrants.flatMap((a) =>
    entrants.flatMap((b) =>
      a !== b && (terms.system !== "teams" || a.team !== b.team) ? [[a.entrant, b.entrant]] : [],
    ),
  );
  const pairs = rounds.flat();
  if (terms.legs === 2) expect(pairs.map(String).sort()).toEqual(due.map(String).sort());
  else expect(pairs.map(meeting).sort()).toEqual([...new Set(due.map(meeting))].sort());
  expect(pairs).toHaveLength(system.size(terms, entrants).fixtures);
  expect(rounds.filter((round) => new Set(round.flat()).size !== 2 * round.length || !round.length)).toEqual(
    [],
  );
  expect(entrants.filter(({ entrant }) => Math.abs(lead(pairs, entrant)) > 2 - terms.legs)).toEqual([]);
  expect(season.rounds).toBe(rounds.length);
  return rounds.length / terms.legs;
}

test.each(SIZES)("%i entrants all meet, in the fewest rounds, with seat 1 shared evenly", async (size) => {
  for (const legs of [1, 2])
    expect(await checkSchedule({ system: "round-robin", legs }, Array(size).fill("A"))).toBe(
      size - 1 + (size % 2),
    );
  for (let first = 1; first < size; first++) {
    const teams = Array.from({ length: size }, (_, index) => (index < first ? "A" : "B"));
    expect(await checkSchedule({ system: "teams", legs: 1 }, teams)).toBe(Math.max(first, size - first));
  }
  const anyTeams = fc.array(fc.constantFrom(..."ABCDE"), { minLength: size, maxLength: size });
  await fc.assert(
    fc.asyncProperty(anyTeams, fc.constantFrom(1, 2), async (teams, legs) => {
      expect(await checkSchedule({ system: "teams", legs }, teams)).toBeLessThanOrEqual(size);
    }),
    { seed: size, numRuns: 8 },
  );
});

test.each([
  [1, false, [1, 1, 1, 1, 1, 6]],
  [2, false, [1, 1, 1, 1, 1, 6]],
  [3, false, [1, 1, 3, 4, 4, 4]],
  [1, true, [1, 1, 1, 1, 5, 6]],
])(
  "the last of six wins %i and leaves, and all else is tied (first edition: %s)",
  async (wins, firstEdition, places) => {
    const { season, playRound, table } = seasonOf("round-robin", Array(6).fill(null), { firstEdition });
    for (let round = 1; round <= 5; round++) {
      const own = (await playRound(() => null)).find(({ entrants }) => entrants.includes(11));
      own.result =
        round <= wins
          ? { winner: 11, reason: "rules" }
          : { winner: Math.min(...own.entrants), reason: "withdrawn" };
    }
    season.field[5].withdrawn = true;
    const rows = table();
    expect(rows.map(({ place }) => place)).toEqual(places);
    expect(rows.filter(({ annulled }) => annulled).map(({ entrant, played }) => [entrant, played])).toEqual(
      wins < 3 && !firstEdition ? [[11, 0]] : [],
    );
  },
);

import fc from "fast-check";
import { expect, test } from "vitest";
import { SYSTEMS, teamsOf } from "./index.ts";

const ENTRANTS = [1, 2, 3, 4, 5, 6].map((entrant) => ({
  entrant,
  name: `P${entrant}`,
  team: "AB"[entrant % 3] ?? null,
}));

/** The seat that won, the reason, and what each seat scores. */
const OUTCOMES = [
  [1, "rules", 1, 0],
  [2, "timeout", 0, 1],
  [2, "forfeit", 0, 1],
  ...["rules", "agreed", "limit", "ruling"].map((reason) => [null, reason, 0.5, 0.5]),
  ...["timeout", "withdrawn", "cancelled"].map((reason) => [null, reason, 0, 0]),
  null,
];

const played = fc.tuple(
  fc.shuffledSubarray([1, 2, 3, 4, 5, 6], { minLength: 1, maxLength: 2 }),
  fc.constantFrom(...OUTCOMES),
);

test("points, tie-breaks and places agree with a naive count", () => {
  fc.assert(
    fc.property(
      fc.array(played, { maxLength: 40, size: "max" }),
      fc.constantFrom("swiss", "teams"),
      fc.boolean(),
      (all, system, firstEdition) => {
        const scored = Array.from({ length: 7 }, () => Array(7).fill(0));
        const met = structuredClone(scored);
        const fixtures = all.map(([entrants, drawn]) => {
          const [a, b = 0] = entrants;
          const outcome = b ? drawn : [1, "bye", 1, 0];
          if (!outcome) return { entrants, result: null };
          scored[a][b] += outcome[2];
          scored[b][a] += outcome[3];
          met[a][b]++;
          met[b][a]++;
          return { entrants, result: { winner: entrants[outcome[0] - 1] ?? null, reason: outcome[1] } };
        });
        const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
        const points = scored.map(sum);
        const tieBreak = (system === "swiss" ? met : scored).map((row, me) =>
          sum(
            row.map(
              (times, other) =>
                times * (other ? points[other] : system === "swiss" && !firstEdition ? points[me] : 0),
            ),
          ),
        );
        const table = SYSTEMS[system].table({ firstEdition, legs: 1, field: ENTRANTS, fixtures });
        expect(table.map(({ place }) => place)).toEqual(table.map(({ place }) => place).sort());
        for (const { entrant: me } of ENTRANTS) {
          const ahead = ENTRANTS.filter(
            ({ entrant }) => points[entrant] * 1e4 + tieBreak[entrant] > points[me] * 1e4 + tieBreak[me],
          );
          const row = table.find(({ entrant }) => entrant === me);
          expect(row).toMatchObject({
            points: points[me],
            tieBreak: tieBreak[me],
            place: ahead.length + 1,
            played: sum(met[me]),
          });
          expect([row.won + row.tied / 2, row.won + row.tied + row.lost]).toEqual([row.points, row.played]);
        }
        const totals = Object.fromEntries(teamsOf(table).map(({ team, points }) => [team, points]));
        expect(totals).toEqual({ A: points[3] + points[6], B: points[1] + points[4] });
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

test("teams are placed by points a fixture, and in the first edition by points", () => {
  const rows = [["A", 2.5, 5], ["B", 2.5, 5], ...Array(4).fill(["C", 1, 2]), ["D", 0, 0]].map(
    ([team, points, played]) => ({ team, points, played }),
  );
  const places = (firstEdition) =>
    teamsOf(rows, firstEdition)
      .map(({ place, team }) => `${place}${team}`)
      .join(" ");
  expect([places(false), places(true)]).toEqual(["1A 1B 1C 4D", "1C 2A 2B 4D"]);
});

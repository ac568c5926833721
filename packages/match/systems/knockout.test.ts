import fc from "fast-check";
import { expect, test } from "vitest";
import { meeting, seasonOf } from "./testing/season.ts";

const SIZES = Array.from({ length: 32 }, (_, index) => index + 2);
const knockout = (size) => seasonOf("knockout", Array(size).fill(null));
const seedOf = (entrant) => (entrant + 1) / 2;

test.each(SIZES)(
  "%i entrants have the right byes and one winner, in whatever order the results come",
  async (size) => {
    const whole = 2 ** Math.ceil(Math.log2(size));
    const choices = fc.array(fc.nat(), { minLength: 40, maxLength: 40 });
    await fc.assert(
      fc.asyncProperty(choices, async (drawn) => {
        const { season, system, pair, table } = knockout(size);
        const first = (await pair()).map(({ entrants }) => entrants.map(seedOf));
        const bySeed = Array.from({ length: whole / 2 }, (_, index) =>
          [index + 1, whole - index].filter((seed) => seed <= size),
        );
        expect(first.toSorted(([a], [b]) => a - b)).toEqual(bySeed);
        expect(system.size({}, season.field)).toEqual({
          rounds: Math.log2(whole),
          fixtures: whole - 1,
          byes: whole - size,
        });

        const out = new Map();
        for (let step = 0; ; step += 2) {
          await pair();
          const open = season.fixtures.filter(({ result }) => !result);
          const playing = open.flatMap(({ entrants }) => entrants);
          expect(playing.filter((one, index) => out.has(one) || playing.indexOf(one) !== index)).toEqual([]);
          if (open.length === 0) break;
          const fixture = open[drawn[step % 40] % open.length];
          const outcome = drawn[(step + 1) % 40] % 5;
          fixture.result = {
            winner: fixture.entrants[outcome] ?? null,
            reason: outcome === 4 ? "timeout" : "rules",
          };
          const all = season.fixtures.filter(
            ({ entrants }) => meeting(entrants) === meeting(fixture.entrants),
          );
          expect(all.map(({ entrants }) => entrants[0])).toEqual(
            all.map((_, index) => all[0].entrants[index % 2]),
          );
          if (outcome < 2) out.set(fixture.entrants[1 - outcome], fixture.round);
          else if (outcome === 4 || all.length === 3) out.set(Math.max(...fixture.entrants), fixture.round);
        }
        expect(out.size).toBe(size - 1);
        expect(system.outdated(season)).toEqual([]);
        const lasted = (entrant) => out.get(entrant) ?? Infinity;
        for (const { entrant, place } of table())
          expect(place).toBe(
            1 + season.field.filter((other) => lasted(other.entrant) > lasted(entrant)).length,
          );
      }),
      { seed: size, numRuns: 4 },
    );
    const rounds = await knockout(size).playOut((pair) => Math.min(...pair));
    expect(rounds.at(-1).map(meeting)).toEqual(["1,3"]);
  },
);

test("a fixture opens as soon as its two are known, and is outdated if one of them changes", async () => {
  const { season, system, pair } = knockout(8);
  const [top, next] = await pair();
  top.result = { winner: 1, reason: "rules" };
  expect(await pair()).toEqual([]);
  next.result = { winner: 9, reason: "rules" };
  const [semi] = await pair();
  expect(semi).toMatchObject({ round: 2, entrants: [9, 1] });
  for (const winner of [7, null]) {
    next.result = { winner, reason: "ruling" };
    expect(system.outdated(season)).toEqual([semi]);
  }
});

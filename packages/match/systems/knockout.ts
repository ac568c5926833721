import type { Standing } from "../league-answers.ts";
import { pointsOf } from "../league-words.ts";
import type { Contested, Pair, Pairing, Season, System } from "./system.ts";
import { tally } from "./table.ts";

/** A first match, and two replays. */
const MOST_MATCHES = 3;

/** One place in the bracket. */
export interface Meeting<One extends Contested = Contested> {
  round: number;
  /** From the top of the page down. Undefined is someone yet to be known, and null is nobody. */
  sides: (number | null | undefined)[];
  /** Its match and the replays. */
  fixtures: One[];
  winner: number | undefined;
}

/** An entrant's number is its seed. */
export const knockout: System = {
  takes: [],
  replays: true,
  size(_, { length }) {
    const rounds = roundsFor(length);
    return length < 2
      ? { rounds, fixtures: 0, byes: 0 }
      : { rounds, fixtures: 2 ** rounds - 1, byes: 2 ** rounds - length };
  },
  isDue: (season) => dueIn(season).length > 0,
  pair: async (season) => dueIn(season),
  outdated({ field, fixtures }) {
    const current = new Set(bracketOf(field, fixtures).flatMap((meeting) => meeting.fixtures));
    return fixtures.filter((fixture) => !current.has(fixture));
  },
  table: tableOf,
};

function roundsFor(entrants: number): number {
  return Math.ceil(Math.log2(Math.max(2, entrants)));
}

/** Every meeting, round by round, as far as the results decide them. */
export function bracketOf<One extends Contested>(
  field: { entrant: number }[],
  fixtures: One[],
): Meeting<One>[] {
  let seeds = [0];
  while (seeds.length < Math.max(2, field.length))
    seeds = seeds.flatMap((seed, _, { length }) => [seed, 2 * length - 1 - seed]);
  const meetings: Meeting<One>[] = [];
  let coming: Meeting["sides"] = seeds.map((seed) => field[seed]?.entrant ?? null);
  for (let round = 1; coming.length > 1; round++) {
    const own = fixtures.filter((fixture) => fixture.round === round);
    const met = coming.flatMap((side, index, all) =>
      index % 2 ? meet(round, [all[index - 1], side], own) : [],
    );
    meetings.push(...met);
    coming = met.map(({ winner }) => winner);
  }
  return meetings;
}

function meet<One extends Contested>(round: number, sides: Meeting["sides"], ofRound: One[]): Meeting<One> {
  const pair = sides.flatMap((side) => side ?? []);
  const all = sides.includes(undefined)
    ? []
    : ofRound.filter(({ entrants }) => entrants.every((entrant) => pair.includes(entrant)));
  const higher = Math.min(...pair);
  for (const [index, { result }] of all.entries()) {
    const isTie = !!result && pair.length === 2 && pointsOf(higher, result) === 0.5;
    if (isTie && index + 1 < MOST_MATCHES) continue;
    const winner = result ? (result.winner ?? higher) : undefined;
    return { round, sides, fixtures: all.slice(0, index + 1), winner };
  }
  return { round, sides, fixtures: all, winner: undefined };
}

function dueIn({ field, fixtures: all }: Season): Pairing[] {
  return bracketOf(field, all).flatMap(({ round, sides, fixtures, winner }) => {
    const tied = fixtures.at(-1);
    if (winner || sides.includes(undefined) || (tied && !tied.result)) return [];
    const pair = sides.flatMap((side) => side ?? []);
    return { round, entrants: tied?.entrants.toReversed() ?? seated(pair, all) };
  });
}

/** Seat 1 goes to whoever has had it less, and then to the higher seed. */
function seated(pair: Pair, earlier: Contested[]): Pair {
  const lead = (entrant: number): number =>
    earlier.reduce(
      (sum, { entrants: [first, second] }) =>
        second ? sum + Number(first === entrant) - Number(second === entrant) : sum,
      0,
    );
  return pair.toSorted((a, b) => lead(a) - lead(b) || a - b);
}

/** The losers of a round share the place after all who go on from it. Those still in share the first. */
function tableOf({ field, fixtures }: Season): Standing[] {
  const places = new Map<number | null | undefined, number>();
  for (const { round, sides, winner } of bracketOf(field, fixtures)) {
    const loser = winner && sides.find((side) => side !== winner);
    places.set(loser, 2 ** (roundsFor(field.length) - round) + 1);
  }
  return tally(field, fixtures)
    .map((row) => ({ place: places.get(row.entrant) ?? 1, ...row }))
    .sort((a, b) => a.place - b.place);
}

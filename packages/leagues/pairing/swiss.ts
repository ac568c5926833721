import blossom from "edmonds-blossom-fixed";
import type { Search } from "../../games/helpers/search.ts";
import type { Fixture, Standing } from "../../match/index.ts";
import type { Pair } from "./schedule.ts";

/**
 * The matching can't pause, and takes seconds over every pair of 256. So it is first offered about this many pairs
 * of those near each other in the table, which for up to 45 entrants is all of them.
 */
const FIRST_OFFER = 1_000;

/** What a pairing costs, from the worst fault down. */
const COST = {
  thirdSeatAhead: 1e9,
  halfPointSquared: 1e4,
  secondSeatAhead: 1e3,
  sameSeatAgain: 1e2,
  place: 1,
};
const WEIGHT = 1e12;

interface Contender {
  entrant: number;
  points: number;
  place: number;
  met: Set<number>;
  hadBye: boolean;
  /** How many more times it has had seat 1 than seat 2, and 1 or -1 for its latest seat. */
  lead: number;
  latest: number;
}

/** The next round for those in `table`, or null if it would take a second meeting or a second bye. */
export function* swissRound(
  table: Pick<Standing, "entrant" | "points">[],
  earlier: Pick<Fixture, "entrants">[],
): Search<Pair[] | null> {
  if (table.length < 2) return null;
  const field = contenders(table, earlier);
  const bye = field.length;
  const lowest = Math.min(...field.map(({ points }) => points));
  for (let reach = Math.ceil((2 * FIRST_OFFER) / field.length); ; reach *= 2) {
    yield;
    const offered = field.flatMap((a) =>
      field
        .filter((b) => b.place > a.place && !a.met.has(b.entrant))
        .slice(0, reach)
        .map((b) => edge(a.place, b.place, costOf(a, b))),
    );
    for (const { place, points, hadBye } of field.length % 2 ? field : [])
      if (!hadBye) offered.push(edge(place, bye, gapCost(points - lowest + 1) + (bye - place) * COST.place));
    yield;
    const partners = blossom(offered, true);
    if (field.every(({ place }) => (partners[place] ?? -1) >= 0)) {
      const pairs = field.flatMap((a) =>
        (partners[a.place] ?? 0) > a.place ? [seated(a, field[partners[a.place] ?? bye])] : [],
      );
      return pairs.sort((a, b) => b.length - a.length);
    }
    if (reach >= field.length) return null;
  }
}

function contenders(
  table: Pick<Standing, "entrant" | "points">[],
  earlier: Pick<Fixture, "entrants">[],
): Contender[] {
  const field = new Map(
    table.map(({ entrant, points }, place): [number, Contender] => [
      entrant,
      { entrant, points, place, met: new Set(), hadBye: false, lead: 0, latest: 0 },
    ]),
  );
  for (const { entrants } of earlier) {
    for (const [seat, entrant] of entrants.entries()) {
      const [one, other] = [field.get(entrant), entrants[1 - seat]];
      if (!one) continue;
      if (other === undefined) one.hadBye = true;
      else {
        one.met.add(other);
        one.latest = seat === 0 ? 1 : -1;
        one.lead += one.latest;
      }
    }
  }
  return [...field.values()];
}

function edge(from: number, to: number, cost: number): [number, number, number] {
  return [from, to, WEIGHT - cost];
}

function costOf(a: Contender, b: Contender): number {
  const bothAhead = a.lead * b.lead > 0 ? Math.min(Math.abs(a.lead), Math.abs(b.lead)) : 0;
  const seats =
    [a.latest * b.latest > 0 ? COST.sameSeatAgain : 0, COST.secondSeatAhead][bothAhead] ??
    COST.thirdSeatAhead;
  return gapCost(a.points - b.points) + seats + (b.place - a.place) * COST.place;
}

function gapCost(points: number): number {
  return (2 * points) ** 2 * COST.halfPointSquared;
}

/** Seat 1 goes to whoever has had it less, and then less lately. */
function seated(a: Contender, b: Contender | undefined): Pair {
  if (!b) return [a.entrant];
  return (a.lead - b.lead || a.latest - b.latest) > 0 ? [b.entrant, a.entrant] : [a.entrant, b.entrant];
}

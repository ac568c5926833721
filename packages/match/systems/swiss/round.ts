import type { Search } from "../../../games/helpers/search.ts";
import type { Standing } from "../../league-answers.ts";
import { type Lot, newestRound, type Pair, type Pairing, type Season } from "../system.ts";
import { type Contender, contenders } from "./contenders.ts";
import { after, groupAtTheEnd, isRoomy, type Unmet, wayThrough } from "./look-ahead.ts";
import { cheapest, cheapestThat, type Edge } from "./matchings.ts";

/**
 * The matching can't pause, and takes seconds over every pair of 256. So it is first offered about this many pairs
 * of those near each other in the table, which for up to 45 entrants is all of them.
 */
const FIRST_OFFER = 1_000;
/** For finding the best round that leaves a way through the rest. */
const LOOK_AHEAD_WORK = 150_000;

/** What a pairing costs, from the worst fault down. */
const COST = {
  meetingAgain: 2e11,
  bridge: 2e10,
  thirdSeatAhead: 1e9,
  halfPointSquared: 1e4,
  teamMates: 2e3,
  secondSeatAhead: 1e3,
  sameSeatAgain: 1e2,
  place: 1,
};

// An edge joins two places in `field`. The place after the last is the bye.

/** The next round. In the first edition there is none if it would take a second meeting or a second bye. */
export function* swissRound(season: Season, table: Standing[], lot: Lot): Search<Pairing[]> {
  const round = newestRound(season.fixtures) + 1;
  const field = contenders(season, table, (label) => lot(`${round} ${label}`));
  if (field.length < 2) return [];
  let edges = yield* bestRound(field, false);
  if (!season.firstEdition)
    edges = edges ? yield* lookAhead(field, edges, season.rounds - round) : yield* bestRound(field, true);
  return (edges ?? [])
    .toSorted((x, y) => Number(x.b === field.length) - Number(y.b === field.length) || x.a - y.a)
    .flatMap(({ a, b }) => {
      const [one, other] = [field[a], field[b]];
      if (!one) return [];
      return {
        round,
        entrants: seated(one, other),
        ...(timesMet(one, other) > 0 && { repeat: true as const }),
      };
    });
}

function* bestRound(field: Contender[], mayRepeat: boolean): Search<Edge[] | null> {
  for (let reach = firstReach(field); ; reach *= 2) {
    yield;
    const edges = offered(field, reach, mayRepeat);
    yield;
    const found = cheapest(edges, Math.ceil(field.length / 2));
    if (found || reach >= field.length) return found;
  }
}

/** The best round that leaves a way through the `later` ones with no repeat, or `best` if none does. */
function* lookAhead(field: Contender[], best: Edge[], later: number): Search<Edge[]> {
  const places = [...field.keys()].sort((a, b) => (field[a]?.entrant ?? 0) - (field[b]?.entrant ?? 0));
  if (field.length % 2) places.push(field.length);
  const unmet = places.map((a) =>
    places.flatMap((b, vertex) =>
      a !== b && !timesMet(field[Math.min(a, b)], field[Math.max(a, b)]) ? vertex : [],
    ),
  );
  const vertexAt = (place: number): number => places.indexOf(place);
  const unmetAfter = (round: Edge[]): Unmet =>
    after(
      unmet,
      round.map(({ a, b, cost }) => ({ a: vertexAt(a), b: vertexAt(b), cost })),
    );
  const budget = { left: LOOK_AHEAD_WORK };
  function* leavesAWay(round: Edge[]): Search<boolean> {
    const rest = unmetAfter(round);
    return isRoomy(rest, later) || !!(yield* wayThrough(rest, later, budget));
  }
  if (yield* leavesAWay(best)) return best;
  const safe = yield* wayThrough(unmet, later + 1, budget);
  if (!safe) return best;
  const edges = offered(field, firstReach(field), false);
  const exact = yield* cheapestThat(edges, best.length, budget, leavesAWay);
  if (exact) return exact;

  // Too many good rounds use up the same few bridges between two groups, so those are made dear.
  const group = yield* groupAtTheEnd(unmetAfter(best));
  const sparing = edges.map(({ a, b, cost }) => {
    const isBridge = group.has(vertexAt(a)) !== group.has(vertexAt(b));
    return { a, b, cost: cost + (isBridge ? COST.bridge : 0) };
  });
  budget.left = LOOK_AHEAD_WORK;
  return (
    (yield* cheapestThat(sparing, best.length, budget, leavesAWay)) ??
    safe.map(({ a, b, cost }) => {
      const ends = [places[a] ?? 0, places[b] ?? 0];
      return { a: Math.min(...ends), b: Math.max(...ends), cost };
    })
  );
}

function firstReach(field: Contender[]): number {
  return Math.ceil((2 * FIRST_OFFER) / field.length);
}

/** For each, the `reach` next below it that it has met least. */
function offered(field: Contender[], reach: number, mayRepeat: boolean): Edge[] {
  const bye = field.length;
  const lowest = Math.min(...field.map(({ points }) => points));
  const edges = field.flatMap((one, a) =>
    field
      .flatMap((other, b) => (b > a && (mayRepeat || !timesMet(one, other)) ? { other, b } : []))
      .sort((x, y) => (mayRepeat ? timesMet(one, x.other) - timesMet(one, y.other) : 0))
      .slice(0, reach)
      .map(({ other, b }) => ({ a, b, cost: costOf(one, other) + (b - a) * COST.place })),
  );
  for (const [a, one] of field.length % 2 ? field.entries() : []) {
    const [byes, cost] = [timesMet(one), gapCost(one.points - lowest + 1) + (bye - a) * COST.place];
    if (mayRepeat || !byes) edges.push({ a, b: bye, cost: cost + byes * COST.meetingAgain });
  }
  return edges;
}

/** With no `other`, its byes. */
function timesMet(one: Contender | undefined, other?: Contender): number {
  const wanted = other?.entrant ?? 0;
  return one?.met.reduce((times, entrant) => times + Number(entrant === wanted), 0) ?? 0;
}

function costOf(a: Contender, b: Contender): number {
  const bothAhead = a.lead * b.lead > 0 ? Math.min(Math.abs(a.lead), Math.abs(b.lead)) : 0;
  const seats =
    mustChange(a) * mustChange(b) > 0
      ? COST.thirdSeatAhead
      : bothAhead
        ? COST.secondSeatAhead
        : Number(a.latest * b.latest > 0) * COST.sameSeatAgain;
  const mates = a.team && a.team === b.team ? COST.teamMates : 0;
  return timesMet(a, b) * COST.meetingAgain + gapCost(a.points - b.points) + seats + mates;
}

/** The seat, as 1 or -1, that it has had twice running or twice more than the other. */
function mustChange({ twice, lead }: Contender): number {
  return twice || Math.sign(Math.trunc(lead / 2));
}

function gapCost(points: number): number {
  return (2 * points) ** 2 * COST.halfPointSquared;
}

/** Seat 1 goes to whoever must have it, then to whoever has had it less, and then less lately. */
function seated(a: Contender, b: Contender | undefined): Pair {
  if (!b) return [a.entrant];
  const hasHadMore = (mustChange(a) - mustChange(b) || a.lead - b.lead || a.latest - b.latest) > 0;
  return hasHadMore ? [b.entrant, a.entrant] : [a.entrant, b.entrant];
}

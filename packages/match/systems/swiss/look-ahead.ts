import type { Search } from "../../../games/helpers/search.ts";
import { type Budget, cheapest, cheapestThat, type Edge } from "./matchings.ts";

/** By vertex, those that it has yet to meet. The vertices are numbered the same way in every round. */
export type Unmet = number[][];

/** For going back on a choice, beyond what playing the rounds through once takes. */
const SPARE_WORK = 12_000;

export function after(unmet: Unmet, round: Edge[]): Unmet {
  const partners = new Map(round.flatMap(({ a, b }) => [[a, b] as const, [b, a] as const]));
  return unmet.map((others, one) => others.filter((other) => other !== partners.get(one)));
}

/** While each has half the field left to meet, the rest can be split into rounds, so there is no need to look. */
export function isRoomy(unmet: Unmet, rounds: number): boolean {
  return rounds === 0 || unmet.every(({ length }) => length >= rounds && 2 * length >= unmet.length);
}

/**
 * The first round of a way to play that many with no repeat, or null if none was found. It is the same whenever it is
 * asked, so a way that was seen from one round is there to fall back on in the next.
 */
export function* wayThrough(unmet: Unmet, rounds: number, spent: Budget): Search<Edge[] | null> {
  const allowed = (rounds * unmet.flat().length) / 2 + SPARE_WORK;
  const budget = { left: allowed };
  const first = yield* search(unmet, rounds, budget);
  spent.left -= allowed - budget.left;
  return first;
}

/** Plays on until no round is left, and gives one of the groups into which the field has then fallen. */
export function* groupAtTheEnd(unmet: Unmet): Search<Set<number>> {
  yield;
  const round = cheapest(bridgesDearest(unmet), unmet.length / 2);
  if (round) return yield* groupAtTheEnd(after(unmet, round));
  const group = new Set([0]);
  for (const one of group) for (const other of unmet[one] ?? []) group.add(other);
  return group;
}

function* search(unmet: Unmet, rounds: number, budget: Budget): Search<Edge[] | null> {
  if (unmet.some(({ length }) => length < rounds)) return null;
  return yield* cheapestThat(bridgesDearest(unmet), unmet.length / 2, budget, function* (round) {
    return rounds === 1 || !!(yield* search(after(unmet, round), rounds - 1, budget));
  });
}

/**
 * Rounds run out when the field falls into two groups of odd size with nobody left to meet between them. A pair with
 * few others left in common is likely to be such a bridge, so it is spent last.
 */
function bridgesDearest(unmet: Unmet): Edge[] {
  return unmet.flatMap((others, a) => {
    const own = new Set(others);
    return others.flatMap((b) =>
      b > a ? { a, b, cost: unmet.length - (unmet[b] ?? []).filter((one) => own.has(one)).length } : [],
    );
  });
}

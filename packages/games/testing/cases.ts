import fc from "fast-check";
import { expect } from "vitest";
import type { ZodType } from "zod";
import type { Brief, Level } from "../game.ts";
import { seededRandom } from "../helpers/chance.ts";
import type { Search } from "../helpers/search.ts";
import type { Position, Rules } from "../rules.ts";

export function forAll<Value>(
  arbitrary: fc.Arbitrary<Value>,
  check: (value: Value) => void,
  numRuns = 300,
): void {
  fc.assert(fc.property(arbitrary, check), { seed: 19, numRuns });
}

export function brief(level: Level, seed = 1, plan?: unknown): Brief {
  return { level, random: seededRandom(seed), plan };
}

export function range(length: number, from = 0): number[] {
  return Array.from({ length }, (_, index) => from + index);
}

/** Every list of `length` numbers below `bound`. */
export function allLists(length: number, bound: number): number[][] {
  return length === 0
    ? [[]]
    : allLists(length - 1, bound).flatMap((list) => range(bound).map((last) => [...list, last]));
}

/** A schema's complaints, each as `path: message`. */
export function complaints(schema: ZodType, value: unknown): string[] {
  return (schema.safeParse(value).error?.issues ?? []).map(
    ({ path, message }) => `${path.join(".")}: ${message}`,
  );
}

/** Of the well-formed `candidates`, the rules must list and accept just those that the reference allows. */
export function expectLegalMoves<Options, State, Move, Setup, Draw>(
  rules: Rules<Options, State, Move, Setup, Draw>,
  position: Position<Options, State>,
  candidates: Move[],
  allowed: (move: Move) => boolean,
): Move[] {
  const legal = candidates.filter(allowed);
  expect(rules.moves(position)).toEqual(legal);
  expect(candidates.filter((move) => rules.illegalMove(position, move) === null)).toEqual(legal);
  return legal;
}

/** Solves a game by trying everything. Answers whether the seat to move wins. */
export function exhaustiveSolver<Options, State, Move, Setup, Draw>(
  rules: Rules<Options, State, Move, Setup, Draw>,
): (position: Position<Options, State>) => boolean {
  const known = new Map<string, boolean>();
  return function wins(position): boolean {
    const key = JSON.stringify(position);
    const outcome = rules.outcome(position);
    if (outcome) return outcome.winner === position.turn;
    const won =
      known.get(key) ??
      (rules.moves(position) ?? []).some(
        (move) => !wins({ ...position, state: rules.apply(position, move), turn: 3 - position.turn }),
      );
    known.set(key, won);
    return won;
  };
}

/** Runs searches a slice each in turn, as a busy server does. */
export function interleave<Found>(searches: (Found | Search<Found>)[]): { found: Found; pauses: number }[] {
  const results: { found: Found; pauses: number }[] = [];
  for (let pauses = 0; Object.keys(results).length < searches.length; pauses++) {
    for (const [index, search] of searches.entries()) {
      const step = results[index] ? null : (search as Search<Found>).next();
      if (step?.done) results[index] = { found: step.value, pauses };
    }
  }
  return results;
}

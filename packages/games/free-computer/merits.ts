import { branchOf, type Trie } from "../helpers/trie.ts";

/** How often a move has been the best, and at what depths. */
export interface Merit {
  points: number;
}

const END = Symbol();

/** A merit for each seat and move. They are found by a move's values, since writing it as JSON costs more than making it. */
export class Merits {
  readonly #root: Trie<Merit> = {};

  of(seat: number, move: object): Merit {
    const branch = follow(branchOf(this.#root, seat), move);
    branch.value ??= { points: 0 };
    return branch.value;
  }
}

function follow(from: Trie<Merit>, value: unknown): Trie<Merit> {
  if (typeof value !== "object" || value === null) return branchOf(from, value);
  let branch = from;
  if (Array.isArray(value)) for (const item of value) branch = follow(branch, item);
  else for (const key in value) branch = follow(branchOf(branch, key), value[key as keyof object]);
  return branchOf(branch, END);
}

/** How often a move has been the best, and at what depths. */
export interface Merit {
  points: number;
}

interface Branch extends Merit {
  next?: Map<unknown, Branch>;
}

const END = Symbol();

/** A merit for each seat and move. They are found by a move's values, since writing it as JSON costs more than making it. */
export class Merits {
  readonly #root: Branch = { points: 0 };

  of(seat: number, move: object): Merit {
    return follow(step(this.#root, seat), move);
  }
}

function follow(from: Branch, value: unknown): Branch {
  if (typeof value !== "object" || value === null) return step(from, value);
  let branch = from;
  if (Array.isArray(value)) for (const item of value) branch = follow(branch, item);
  else for (const key in value) branch = follow(step(branch, key), value[key as keyof object]);
  return step(branch, END);
}

function step(from: Branch, by: unknown): Branch {
  from.next ??= new Map();
  const known = from.next.get(by);
  if (known) return known;
  const branch = { points: 0 };
  from.next.set(by, branch);
  return branch;
}

import type { Random } from "../rules.ts";

export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items.length > 0 ? items[random(items.length)] : undefined;
  if (item === undefined) throw new RangeError("There is nothing to choose from.");
  return item;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random(left.length), 1));
}

/** The items that share the highest worth. */
export function bestOf<Item>(items: readonly Item[], worthOf: (item: Item, index: number) => number): Item[] {
  const worths = items.map(worthOf);
  const highest = Math.max(...worths);
  return items.filter((_, index) => worths[index] === highest);
}

/** Mixes the bits of a 32-bit number, so that similar inputs give unrelated outputs. */
export function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Repeatable chance for checks and benchmarks. It is guessable, so no real match draws from it. */
export function seededRandom(seed: number): Random {
  let counter = scramble(seed);
  return (bound) => {
    counter = (counter + 0x9e3779b9) | 0;
    return Math.floor(((scramble(counter) >>> 0) / 2 ** 32) * bound);
  };
}

import { type Entrant, isGone } from "../../../../packages/match/index.ts";

function wordsIn(name: string): string[] {
  return (
    name
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [name]
  );
}

/** Those who may be the same person: each word of the shorter name begins one of the other's, or the other way round. */
export function namesakesOf(name: string, entrants: Entrant[]): Entrant[] {
  const isAlike = (a: string, b: string): boolean => a.startsWith(b) || b.startsWith(a);
  return entrants.filter((one) => {
    const [shorter = [], longer = []] = [wordsIn(name), wordsIn(one.name)].sort(
      (a, b) => a.length - b.length,
    );
    return !isGone(one) && shorter.every((word) => longer.some((other) => isAlike(word, other)));
  });
}

import type { Brief } from "../game.ts";
import type { Random } from "../rules.ts";
import { bestOf, pick } from "./chance.ts";
import { afterTake, allTakes, type Take } from "./heaps.ts";

/** The expert weighs only this many moves of a lost position, so that it doesn't always lose the same way. */
const STALLS_WEIGHED = 3;

/** Bouton's theorem: whether the seat to move loses to perfect play. */
function isLost(heaps: readonly number[], misere: boolean): boolean {
  const nimSum = heaps.reduce((sum, stones) => sum ^ stones, 0);
  return nimSum === (misere && onlySingles(heaps) ? 1 : 0);
}

function onlySingles(heaps: readonly number[]): boolean {
  return heaps.every((stones) => stones <= 1);
}

function inEqualPairs(heaps: readonly number[]): boolean {
  return heaps.every((size) => size === 0 || heaps.filter((stones) => stones === size).length % 2 === 0);
}

function winningTakes(heaps: readonly number[], misere: boolean): Take[] {
  return allTakes(heaps).filter((take) => isLost(afterTake(heaps, take), misere));
}

/** Which of the positions that are lost for the opponent a level can tell from the rest. */
const RECOGNISES = {
  easy: (heaps: readonly number[]): boolean => heaps.reduce((sum, stones) => sum + stones, 0) <= 1,
  medium: (heaps: readonly number[]): boolean => onlySingles(heaps) || inEqualPairs(heaps),
  expert: (): boolean => true,
};

/** Takes one stone, leaving few winning replies, and none that a casual player would spot if it can. */
function stall(heaps: readonly number[], misere: boolean, random: Random): Take {
  const singles = allTakes(heaps).filter(({ take }) => take === 1);
  const weighed = Array.from({ length: STALLS_WEIGHED }, () => pick(singles, random));
  const hardness = (take: Take): number => {
    const left = afterTake(heaps, take);
    const replies = winningTakes(left, misere);
    const plain = replies.some((reply) => RECOGNISES.medium(afterTake(left, reply)));
    return -replies.length - (plain ? heaps.length : 0);
  };
  return pick(bestOf(weighed, hardness), random);
}

/** The computer's move in Nim, and in Only Forward, which is Nim on the gaps. */
export function chooseTake(heaps: readonly number[], misere: boolean, { level, random }: Brief): Take {
  const wins = winningTakes(heaps, misere).filter((take) => RECOGNISES[level](afterTake(heaps, take)));
  if (wins.length > 0) return pick(wins, random);
  return level === "expert" ? stall(heaps, misere, random) : pick(allTakes(heaps), random);
}

import type { MatchView } from "../match.ts";

type Listed = Pick<MatchView, "moves" | "descriptions">;

const NUMBER = /^\d+$/;

const spaceless = (text: string): string => text.replace(/\s+/g, "");

/** From the strictest comparison to the most forgiving. In chess, bxc3 and Bxc3 are two moves. */
const READINGS: ((text: string) => string)[] = [
  (text) => text,
  spaceless,
  (text) => spaceless(text).toLowerCase(),
];

/** Whether a bare number could be meant as a move's own words, and so can't stand for a place in the list. */
export function describedByNumbers({ descriptions = [] }: Listed): boolean {
  return descriptions.some((words) => NUMBER.test(words));
}

/** A line for each legal move. Its number has a `#` unless a `bare` one will do. */
export function listMoves({ moves, descriptions }: Listed, bare: boolean): string[] {
  return (moves ?? []).map((move, index) => {
    const number = `${bare ? "" : "#"}${index + 1}`;
    return `${number.padStart(4)}  ${descriptions?.[index] ?? JSON.stringify(move)}`;
  });
}

/** The places in `moves` that a line may mean, by their words or by a number as `listMoves` gives it. */
export function findMoves(line: string, { moves, descriptions = [] }: Listed, bare: boolean): number[] {
  for (const read of READINGS) {
    const found = descriptions.flatMap((words, index) => (read(words) === read(line) ? index : []));
    if (found.length > 0) return found;
  }
  const index = Number((bare ? /^#?(\d+)$/ : /^#(\d+)$/).exec(line)?.[1]) - 1;
  return moves?.[index] ? [index] : [];
}

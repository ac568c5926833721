import { LIMITS } from "../../../../packages/match/index.ts";

export const MOST_PAIRINGS = 50;

export type Pairings = { matches: string[][] } | { fault: "count" | "length" | "too-many"; line: number };

/** A match on each line, as typed or pasted from a spreadsheet. A tab or semicolon lets a name hold a comma. */
export function parsePairings(text: string, { min, max }: { min: number; max: number }): Pairings {
  const matches: string[][] = [];
  for (const [index, row] of text.split(/\r\n?|\n/).entries()) {
    const separator = [/\t/, /;/, /,/].find((candidate) => candidate.test(row)) ?? /\s(?:vs\.?|[-–—])\s/i;
    const names = row.split(separator).flatMap((name) => name.trim() || []);
    const line = index + 1;
    if (names.length === 0) continue;
    if (names.length < Math.max(min, 2) || names.length > max) return { fault: "count", line };
    if (names.some((name) => [...name].length > LIMITS.nameLength)) return { fault: "length", line };
    if (matches.push(names) > MOST_PAIRINGS) return { fault: "too-many", line };
  }
  return { matches };
}

import { LONGEST_SIDE, LONGEST_TEXT, LONGEST_WHY } from "./limits.ts";

// What `checkGame` and the referee both ask of a game's words.

function isLine(value: unknown, longest: number): value is string {
  return typeof value === "string" && value.length > 0 && value.length <= longest && !/\p{Cc}/u.test(value);
}

export const SIDES = `a name of 1 to ${LONGEST_SIDE} characters for each seat`;

export function areSides(value: unknown, players: number): value is string[] {
  return (
    Array.isArray(value) && value.length === players && [...value].every((side) => isLine(side, LONGEST_SIDE))
  );
}

export const TEXT = `a string of at most ${LONGEST_TEXT} characters`;

export function isText(value: unknown): value is string {
  return typeof value === "string" && value.length <= LONGEST_TEXT;
}

export const WHY = `a code of 1 to ${LONGEST_WHY} characters`;

export function isWhy(value: unknown): boolean {
  return value === undefined || isLine(value, LONGEST_WHY);
}

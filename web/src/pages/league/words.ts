import { type Fixture, pointsOf } from "../../../../packages/match/index.ts";
import { wordsOf } from "../../platform/i18n.ts";

export const say = wordsOf("leagues");

/** As on a wall chart: 2½. */
export function formatPoints(points: number): string {
  const fraction = ["", "¼", "½", "¾"][(points % 1) * 4] ?? "";
  return `${Math.floor(points) || (fraction ? "" : 0)}${fraction}`;
}

export function scoreOf(entrant: number, { result }: Fixture): string {
  return result ? formatPoints(pointsOf(entrant, result)) : "·";
}

/** A replay has the same round and entrants, but a match of its own. */
export function keyOf({ match, round, entrants }: Fixture): string {
  return match ?? `${round} ${entrants}`;
}

import type { Fixture } from "../../../packages/match/index.ts";
import { remembered } from "../platform/storage.ts";

export interface Ruled {
  /** A seat. With none it is a tie, unless both lose. */
  winner: number | null;
  bothLose: boolean;
  note: string;
}

/** By match. A ruling is in the league's log alone, so its match doesn't know of it. */
export const rulings = remembered<Record<string, Ruled>>("league-rulings", {});

export function noteRulings(fixtures: Fixture[]): void {
  const news = fixtures.flatMap(({ match, entrants, result }): [string, Ruled][] => {
    if (!match || result?.reason !== "ruling") return [];
    const winner = result.winner && entrants.indexOf(result.winner) + 1;
    const ruled = { winner, bothLose: !!result.bothLose, note: result.note ?? "" };
    return JSON.stringify(ruled) === JSON.stringify(rulings.peek()[match]) ? [] : [[match, ruled]];
  });
  if (news.length > 0) rulings.value = { ...rulings.peek(), ...Object.fromEntries(news) };
}

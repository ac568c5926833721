import { type Fixture, type League, opponentIn, type Standing } from "../../../../packages/match/index.ts";

export interface Cross {
  rows: Standing[];
  /** Opponents, or in Swiss, where most never meet, rounds. */
  columns: number[];
  at(entrant: number, column: number): Fixture[];
}

/** Two teams face each other, the larger down the side, since team-mates never meet. */
export function crossOf({ system, standings, fixtures, teams, round }: League): Cross {
  const cells = new Map<string, Fixture[]>();
  for (const fixture of fixtures)
    for (const entrant of fixture.entrants) {
      const key = `${entrant} ${system === "swiss" ? fixture.round : opponentIn(fixture.entrants, entrant)}`;
      cells.set(key, [...(cells.get(key) ?? []), fixture]);
    }
  const at = (entrant: number, column: number): Fixture[] => cells.get(`${entrant} ${column}`) ?? [];
  if (system === "swiss")
    return { rows: standings, columns: Array.from({ length: round }, (_, index) => index + 1), at };
  // By name after size, so that the table doesn't turn over when the lead changes.
  const sides = teams
    .map(({ team }) => team)
    .sort()
    .map((team) => standings.filter((row) => row.team === team))
    .sort((a, b) => b.length - a.length);
  const [rows = standings, across = standings] = system === "teams" && sides.length === 2 ? sides : [];
  return { rows, columns: across.map(({ entrant }) => entrant), at };
}

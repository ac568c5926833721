import type { League, Standing } from "../league-answers.ts";
import { pointsOf } from "../league-words.ts";
import type { Contestant, Contested } from "./system.ts";

export type Row = Omit<Standing, "place">;

/** What one fixture adds to a tie-break. `theirs` is the opponent's total, and null for a bye. */
type TieBreak = (fixture: { scored: number; own: number; theirs: number | null }) => number;

/** Each entrant's sums, worked out afresh from the results. */
export function tally(field: Contestant[], fixtures: Contested[], tieBreak: TieBreak = () => 0): Row[] {
  const scores = new Map(field.map(({ entrant }) => [entrant, [] as { against: number; scored: number }[]]));
  for (const { entrants: pair, result } of fixtures) {
    if (!result) continue;
    for (const [seat, entrant] of pair.entries())
      scores.get(entrant)?.push({ against: pair[1 - seat] ?? 0, scored: pointsOf(entrant, result) });
  }
  const totals = new Map(
    [...scores].map(([entrant, all]) => [entrant, sum(all.map(({ scored }) => scored))]),
  );
  return field.map(({ entrant, name, team }) => {
    const [all, own] = [scores.get(entrant) ?? [], totals.get(entrant) ?? 0];
    const times = (points: number): number => all.filter(({ scored }) => scored === points).length;
    return {
      entrant,
      name,
      team,
      points: own,
      tieBreak: sum(
        all.map(({ against, scored }) => tieBreak({ scored, own, theirs: totals.get(against) ?? null })),
      ),
      played: all.length,
      won: times(1),
      tied: times(0.5),
      lost: times(0),
    };
  });
}

export function byPoints(rows: Row[]): Standing[] {
  return placed(
    rows,
    (a, b) => Number(!!a.annulled) - Number(!!b.annulled) || b.points - a.points || b.tieBreak - a.tieBreak,
  );
}

/** By points a fixture, so that size wins nothing. In the first edition, by points. */
export function teamsOf(standings: Standing[], firstEdition = false): League["teams"] {
  const rows = [...new Set(standings.flatMap(({ team }) => team ?? []))].map((team): TeamRow => {
    const members = standings.filter((row) => row.team === team);
    const total = (field: "points" | "played"): number => sum(members.map((row) => row[field]));
    return { team, points: total("points"), ...(!firstEdition && { played: total("played") }) };
  });
  return placed(rows, (a, b) => b.points * (a.played || 1) - a.points * (b.played || 1));
}

type TeamRow = Omit<League["teams"][number], "place">;

function placed<Item>(rows: Item[], compare: (a: Item, b: Item) => number): ({ place: number } & Item)[] {
  const sorted = rows.toSorted(compare);
  return sorted.map((row) => ({ place: sorted.findIndex((other) => compare(other, row) === 0) + 1, ...row }));
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

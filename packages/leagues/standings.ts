import {
  type Entrant,
  type Fixture,
  type League,
  pointsOf,
  type Standing,
  type System,
} from "../match/index.ts";

type Named = Pick<Entrant, "entrant" | "name" | "team">;

/** The table, worked out afresh from the results. */
export function standingsOf(system: System, entrants: Named[], fixtures: Fixture[]): Standing[] {
  const scores = new Map(
    entrants.map(({ entrant }) => [entrant, [] as { against: number; points: number }[]]),
  );
  for (const { entrants: pair, result } of fixtures) {
    if (!result) continue;
    for (const [seat, entrant] of pair.entries())
      scores.get(entrant)?.push({ against: pair[1 - seat] ?? 0, points: pointsOf(entrant, result) });
  }
  const totals = new Map(
    [...scores].map(([entrant, own]) => [entrant, sum(own.map(({ points }) => points))]),
  );
  const rows = entrants.map(({ entrant, name, team }) => {
    const own = scores.get(entrant) ?? [];
    const times = (scored: number): number => own.filter(({ points }) => points === scored).length;
    // Buchholz counts each opponent's points whole, and Sonneborn–Berger by the share scored against them.
    const tieBreak = sum(
      own.map(({ against, points }) => (totals.get(against) ?? 0) * (system === "swiss" ? 1 : points)),
    );
    const points = totals.get(entrant) ?? 0;
    return {
      entrant,
      name,
      team,
      points,
      tieBreak,
      played: own.length,
      won: times(1),
      tied: times(0.5),
      lost: times(0),
    };
  });
  return placed(rows, (a, b) => b.points - a.points || b.tieBreak - a.tieBreak);
}

export function teamsOf(standings: Standing[]): League["teams"] {
  const rows = [...new Set(standings.flatMap(({ team }) => team ?? []))].map((team) => ({
    team,
    points: sum(standings.filter((row) => row.team === team).map(({ points }) => points)),
  }));
  return placed(rows, (a, b) => b.points - a.points);
}

function placed<Row>(rows: Row[], compare: (a: Row, b: Row) => number): ({ place: number } & Row)[] {
  const sorted = rows.toSorted(compare);
  return sorted.map((row) => ({ place: sorted.findIndex((other) => compare(other, row) === 0) + 1, ...row }));
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

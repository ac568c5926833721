import {
  type League,
  type LeagueTable,
  makeLink,
  pointsOf,
  type Separator,
  tableCsv,
} from "../match/index.ts";

const STANDINGS = [
  "place",
  "entrant",
  "name",
  "team",
  "points",
  "tieBreak",
  "played",
  "won",
  "tied",
  "lost",
] as const;
const RESULTS = ["round", "name1", "team1", "points1", "name2", "team2", "points2", "reason", "note", "link"];

/** `server` is the site's address, for the links to the matches. */
export function leagueCsv(league: League, table: LeagueTable, server: string, separator?: Separator): string {
  if (table === "standings")
    return tableCsv(
      [[...STANDINGS], ...league.standings.map((row) => STANDINGS.map((field) => row[field]))],
      separator,
    );
  const rows = league.fixtures.map(({ round, match, entrants, result }) => [
    round,
    ...[0, 1].flatMap((seat) => {
      const one = league.entrants[(entrants[seat] ?? 0) - 1];
      return one ? [one.name, one.team, result && pointsOf(one.entrant, result)] : [null, null, null];
    }),
    result?.reason ?? null,
    result?.note ?? null,
    match && makeLink({ server, id: match }),
  ]);
  return tableCsv([RESULTS, ...rows], separator);
}

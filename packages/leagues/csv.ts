import type { Entrant } from "../match/index.ts";
import {
  type League,
  type LeagueTable,
  makeLink,
  pointsOf,
  type Separator,
  tableCsv,
} from "../match/index.ts";
import { wordsIn } from "../words/index.ts";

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
const TEAMS = ["place", "team", "points", "played"] as const;
const RESULTS = [
  "round",
  "name1",
  "team1",
  "points1",
  "name2",
  "team2",
  "points2",
  "reason",
  "note",
  "link",
] as const;

/** `server` is the site's address, for the links to the matches. */
export function leagueCsv(
  league: League,
  table: LeagueTable,
  server: string,
  separator?: Separator,
  language = "en",
): string {
  const say = wordsIn(language).of("leagueCsv");
  const entrantAt = (number = 0): Entrant | undefined => league.entrants[number - 1];
  // Only a league that has had a handover has columns for it.
  const handovers = <const Cell>(...cells: Cell[]): Cell[] =>
    league.entrants.some((one) => one.handedOver) ? cells : [];
  const mark = (number?: number): string | null => (entrantAt(number)?.handedOver ? "yes" : null);
  if (table === "teams") {
    const rows = league.teams.map((row) => TEAMS.map((field) => row[field] ?? null));
    return tableCsv([TEAMS.map((key) => say(key)), ...rows], separator);
  }
  if (table === "standings") {
    const rows = league.standings.map((row) => [
      ...STANDINGS.map((field) => row[field]),
      ...handovers(mark(row.entrant)),
    ]);
    return tableCsv([[...STANDINGS, ...handovers("handedOver")].map((key) => say(key)), ...rows], separator);
  }
  const rows = league.fixtures.map(({ round, match, entrants, result }) => [
    round,
    ...[0, 1].flatMap((seat) => {
      const one = entrantAt(entrants[seat]);
      return one ? [one.name, one.team, result && pointsOf(one.entrant, result)] : [null, null, null];
    }),
    result?.reason ?? null,
    result?.note ?? result?.why ?? null,
    match && makeLink({ server, id: match }),
    ...handovers(mark(entrants[0]), mark(entrants[1])),
  ]);
  return tableCsv(
    [[...RESULTS, ...handovers("handedOver1", "handedOver2")].map((key) => say(key)), ...rows],
    separator,
  );
}

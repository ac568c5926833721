import {
  type Fixture,
  type League,
  makeLeagueLink,
  makeLink,
  type RunningFixture,
} from "../../../client/index.ts";
import { Poller } from "../../../client/poller.ts";
import {
  entrantName,
  entryInWords,
  fixtureInWords,
  type LeagueTable,
  pointsOf,
  type Separator,
} from "../../../match/index.ts";
import { ENGLISH } from "../../../words/index.ts";
import type { Flags } from "../playing/flags.ts";
import { say, sayCsv, sayJson } from "../playing/output.ts";
import { reach, readLink } from "./reach.ts";
import { named, progress } from "./words.ts";

/** Not every server holds a request, and a busy league changes many times a second. */
const PAUSE_MS = 1_000;

export async function show(text: string, flags: Flags & { wait?: true }): Promise<void> {
  const link = readLink(text, flags);
  const client = await reach(link);
  let league = await client.read();
  const poller = new Poller({ ask: (poll) => client.poll(league.last, poll), gapMs: () => PAUSE_MS });
  while (flags.wait && league.phase !== "finished") league = await poller.next();
  if (flags.json) return sayJson({ league });
  const running = league.phase === "playing" ? await client.running() : [];
  const fixtures = league.fixtures.map((fixture) =>
    fixtureLine(
      league,
      fixture,
      link.server,
      running.find(({ match }) => match === fixture.match),
    ),
  );
  const seasons = Object.entries({
    "The season before": league.previous,
    "The next season": league.next,
  }).flatMap(([which, id]) => (id ? `${which}: ${makeLeagueLink({ server: link.server, id })}` : []));
  const late = league.phase === "playing" ? league.entrants.filter((one) => one.late && !one.withdrawn) : [];
  const parts =
    league.round === 0
      ? [entrantLines(league), seasons]
      : [fixtures, tableLines(league), entrantLines(league, late), teamLines(league), seasons];
  say(progress(league), ...parts.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])));
}

export async function exportTable(
  text: string,
  flags: Flags & { table: LeagueTable | "matches"; separator?: Separator; format?: string },
): Promise<void> {
  const client = await reach(readLink(text, flags));
  const { table, separator } = flags;
  const format = flags.format?.toLowerCase() ?? (table === "matches" ? "jsonl" : "csv");
  if (format === "csv" && table !== "matches") return sayCsv(await client.export(table, { separator }));
  const file = await client.exportMatches(format);
  if (format === "csv") sayCsv(file);
  else for (const line of file.split(/\r?\n/).slice(0, -1)) say(line);
}

function entrantLines(league: League, entrants = league.entrants): string[] {
  return entrants.map(
    (one) => `${one.entrant}. ${named(one)}: ${entryInWords(one, league, ENGLISH.of("leagues"))}`,
  );
}

function fixtureLine(league: League, fixture: Fixture, server: string, running?: RunningFixture): string {
  const { round, match, entrants, result } = fixture;
  const who = entrants.map((entrant) => entrantName(league, entrant)).join(" – ");
  const score = result ? `, ${entrants.map((entrant) => pointsOf(entrant, result)).join(":")}` : "";
  const why = fixtureInWords(fixture, league, ENGLISH.of("leagues"), running);
  return `Round ${round}: ${who}${score} (${why})${match ? `  ${makeLink({ server, id: match })}` : ""}`;
}

/** Names come last, so that no script or emoji can put the numbers out of line. */
function tableLines({ standings, entrants }: League): string[] {
  const heads = ["Place", "Points", "Tie-break", "Won", "Tied", "Lost", "Entrant"];
  const rows = standings.map((row) => {
    const numbers = [row.place, row.points, row.tieBreak, row.won, row.tied, row.lost, row.entrant];
    const cells = numbers.map((number, index) => `${number}`.padStart(heads[index]?.length ?? 0));
    const { withdrawn, absent, handedOver } = entrants[row.entrant - 1] ?? {};
    const notes = [
      withdrawn && ENGLISH.of("leagues")(absent ? "stayedAway" : "withdrew"),
      row.annulled && ENGLISH.of("leagues")("annulled"),
      handedOver && ENGLISH.of("leagues")("handedOver"),
    ];
    return [...cells, [named(row), ...notes.filter(Boolean)].join(", ")];
  });
  return [[...heads, "Name"], ...rows].map((cells) => cells.join("  "));
}

function teamLines({ teams }: League): string[] {
  return teams.map(
    ({ place, team, points, played }) => `${place}. ${team}: ${points}${played ? ` of ${played}` : ""}`,
  );
}

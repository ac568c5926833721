import type { Clock } from "./records.ts";
import type { SystemName } from "./systems/index.ts";
import type { REASONS } from "./vocabulary.ts";

export type { SystemName };

/** Why a fixture has its result, besides the reasons that a match has. */
export const LEAGUE_REASONS = ["forfeit", "withdrawn", "ruling", "bye"] as const;
export type FixtureReason = (typeof REASONS)[number] | (typeof LEAGUE_REASONS)[number];

export const LEAGUE_TABLES = ["standings", "results", "teams"] as const;
export type LeagueTable = (typeof LEAGUE_TABLES)[number];

export const LEAGUE_LIMITS = {
  entrantsPerLeague: 256,
  fixturesPerLeague: 5_000,
  fixturesPerExport: 200,
  signUpsPerLeague: 5_000,
  rulingsPerLeague: 5_000,
  resetsPerLeague: 1_000,
  correctionsPerLeague: 2_000,
  leagueOptionsBytes: 2_048,
  titleLength: 80,
  noteLength: 200,
} as const;

export interface NewLeague {
  title: string;
  type: string;
  options?: object | undefined;
  clock: Clock;
  system: SystemName;
  legs?: number | undefined;
  rounds?: number | undefined;
  atOnce?: boolean | undefined;
  entrants?: { name: string; team?: string | undefined }[] | undefined;
  signUp?: boolean | undefined;
}

/** Whatever is left out stays as it is. `rounds: 0` goes back to the usual number. */
export type LeagueChanges = { [Term in Exclude<keyof NewLeague, "entrants">]?: NewLeague[Term] | undefined };

/** A fixture is named by its `match`, or by its `round` and `entrants`. With no `winner` it is a tie, unless `bothLose`. */
export interface Ruling {
  match?: string | undefined;
  round?: number | undefined;
  entrants?: number[] | undefined;
  winner?: number | null | undefined;
  bothLose?: boolean | undefined;
  note: string;
}

const LEAST_SECONDS_TO_JOIN = 60;

/** With no time to join, one entrant who never answers would hold up every round. */
export function defaultLeagueClock(asked: Clock): Clock {
  const { secondsPerMove, secondsToJoin = Math.max(secondsPerMove, LEAST_SECONDS_TO_JOIN) } = asked;
  return { ...asked, secondsToJoin, secondsToStart: asked.secondsToStart ?? secondsToJoin };
}

/** What an entrant scores in a fixture. With no winner, it is a tie unless nobody played it out. */
export function pointsOf(
  entrant: number,
  result: {
    winner: number | null;
    reason: FixtureReason;
    why?: string | undefined;
    bothLose?: true | undefined;
  },
): number {
  if (result.winner !== null) return result.winner === entrant ? 1 : 0;
  if (result.bothLose) return 0;
  return result.why || ["rules", "agreed", "limit", "ruling"].includes(result.reason) ? 0.5 : 0;
}

/** A team as it was first spelled, so that "sales." joins "Sales". */
export function teamAmong(others: readonly { team?: string | null | undefined }[], team: string): string {
  const plain = (text?: string | null): string | undefined =>
    text
      ?.normalize("NFKC")
      .toLowerCase()
      .replace(/["«»“”„]|\.$/g, "");
  const wanted = plain(team);
  return others.find((other) => plain(other.team) === wanted)?.team ?? team;
}

import type { Clock } from "./records.ts";
import type { REASONS } from "./vocabulary.ts";

export const SYSTEMS = ["round-robin", "teams", "swiss"] as const;
export type System = (typeof SYSTEMS)[number];

/** Why a fixture has its result, besides the reasons that a match has. */
export const LEAGUE_REASONS = ["forfeit", "withdrawn", "ruling", "bye"] as const;
export type FixtureReason = (typeof REASONS)[number] | (typeof LEAGUE_REASONS)[number];

export const LEAGUE_TABLES = ["standings", "results"] as const;
export type LeagueTable = (typeof LEAGUE_TABLES)[number];

export const LEAGUE_LIMITS = {
  entrantsPerLeague: 256,
  fixturesPerLeague: 5_000,
  fixturesPerExport: 200,
  signUpsPerLeague: 5_000,
  rulingsPerLeague: 5_000,
  resetsPerLeague: 1_000,
  leagueOptionsBytes: 2_048,
  titleLength: 80,
  noteLength: 200,
} as const;

export interface NewLeague {
  title: string;
  type: string;
  options?: object | undefined;
  clock: Clock;
  system: System;
  legs?: number | undefined;
  rounds?: number | undefined;
  atOnce?: boolean | undefined;
  entrants?: { name: string; team?: string | undefined }[] | undefined;
  signUp?: boolean | undefined;
}

/** What an entrant scores in a fixture. With no winner, it is a tie unless nobody played it out. */
export function pointsOf(
  entrant: number,
  result: { winner: number | null; reason: FixtureReason; why?: string | undefined },
): number {
  if (result.winner !== null) return result.winner === entrant ? 1 : 0;
  return result.why || ["rules", "agreed", "limit", "ruling"].includes(result.reason) ? 0.5 : 0;
}

/** Enough Swiss rounds for one entrant to come out on top. */
export function usualRounds(entrants: number): number {
  return Math.ceil(Math.log2(Math.max(2, entrants)));
}

/** How many fixtures these entrants would play, byes included. */
export function fixtureCount(
  {
    system,
    legs = 1,
    rounds,
  }: { system: System; legs?: number | undefined; rounds?: number | null | undefined },
  entrants: readonly { team?: string | null | undefined }[],
): number {
  if (system === "swiss") return Math.ceil(entrants.length / 2) * (rounds ?? usualRounds(entrants.length));
  const opponents = entrants.map(({ team }) =>
    system === "teams" ? entrants.filter((other) => other.team !== team).length : entrants.length - 1,
  );
  return (legs * opponents.reduce((sum, count) => sum + count, 0)) / 2;
}

/** A team as it was first spelled, so that "sales" joins "Sales". */
export function teamAmong(others: readonly { team?: string | null | undefined }[], team: string): string {
  const plain = (text?: string | null): string | undefined => text?.normalize().toLowerCase();
  const wanted = plain(team);
  return others.find((other) => plain(other.team) === wanted)?.team ?? team;
}

import type { Search } from "../../games/helpers/search.ts";
import type { Entrant, Fixture, Standing } from "../league-answers.ts";

/** Entrants by seat. A bye has one. */
export type Pair = number[];

export type Pairing = Pick<Fixture, "round" | "entrants" | "repeat">;
export type Contested = Pairing & Pick<Fixture, "result" | "absent">;
export type Contestant = Pick<Entrant, "entrant" | "name" | "team" | "withdrawn">;

/** The terms that only some systems take. */
export const SHAPING = ["legs", "atOnce", "rounds"] as const;

export interface Shape {
  legs?: number | undefined;
  rounds?: number | null | undefined;
}

/** What a system is shown of a league that has started. */
export interface Season {
  /** Whether it was made in release 0.2, whose pairings and table it keeps. */
  firstEdition: boolean;
  legs: number;
  atOnce: boolean;
  rounds: number;
  /** Those who have joined, by number. */
  field: Contestant[];
  fixtures: Contested[];
}

/** A number from 0 up to 1 that nobody could foresee, and that is the same for the same label. */
export type Lot = (label: string) => number;

export interface Size {
  rounds: number;
  /** Byes included. */
  fixtures: number;
  byes: number;
}

/** A way to decide who meets whom, and who is ahead. Every function is pure. */
export interface System {
  takes: readonly (typeof SHAPING)[number][];
  needsTeams?: true;
  /** Whether entrants can come after the start. */
  takesLateEntries?: true;
  /** Whether a tie is played again. */
  replays?: true;
  /** After this many fixtures missed in a row, an entrant is withdrawn. */
  mostAbsences?: number;
  tieBreak?: "buchholz" | "berger";
  /** What these entrants would play. Anyone may ask before the start, so it draws nothing up. */
  size(shape: Shape, field: readonly { team?: string | null | undefined }[]): Size;
  /** Whether `pair` has something to add now. */
  isDue(season: Season): boolean;
  /** The fixtures to open next. With none, the league finishes. */
  pair(season: Season, lot: Lot): Promise<Pairing[] | Search<Pairing[]>>;
  /** The fixtures that the results no longer lead to. */
  outdated?(season: Season): Contested[];
  table(season: Season): Standing[];
}

export function newestRound(fixtures: readonly Pairing[]): number {
  return fixtures.reduce((newest, { round }) => Math.max(newest, round), 0);
}

/** For a system that opens a round at a time. */
export function isRoundDue({ atOnce, rounds, fixtures }: Season): boolean {
  return newestRound(fixtures) < rounds && (atOnce || fixtures.every(({ result }) => result));
}

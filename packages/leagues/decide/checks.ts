import canonicalize from "canonicalize";
import { LEAGUE_LIMITS, Refusal } from "../../match/index.ts";
import type { NewLeagueRecord } from "../records.ts";
import { type EntrantState, type LeagueState, mayJoin, systemOf } from "../state.ts";

// Each `decide…` in this folder gives the one record that a command adds, or null if it is already so, or throws a `Refusal`.

export function isSame(a: unknown, b: unknown): boolean {
  return canonicalize(a) === canonicalize(b);
}

export function requireEntrant({ entrants }: LeagueState, number: number): EntrantState {
  const entrant = entrants[number - 1];
  if (entrant) return entrant;
  throw new Refusal("not-found", `This league has no entrant ${number}.`);
}

export function requireUnfinished({ phase, cancelled }: LeagueState): void {
  if (phase === "finished")
    throw new Refusal("wrong-phase", cancelled ? "The league was cancelled." : "The league has finished.");
}

/** Refuses where the rounds are already drawn up. */
export function requireOpenField(league: LeagueState): void {
  requireUnfinished(league);
  if (league.phase === "playing" && !systemOf(league).takesLateEntries)
    throw new Refusal(
      "wrong-phase",
      "The league has started, and its rounds were drawn up for those who had joined.",
    );
}

export function requireRoom(
  { counts }: LeagueState,
  status: NewLeagueRecord["status"],
  limit: number,
  what: string = status,
): void {
  if ((counts[status] ?? 0) >= limit)
    throw new Refusal("limit-reached", `A league holds at most ${limit} ${what}s.`);
}

/** Refuses an entrant, new or changed, for whose fixtures there is no room. `number` is undefined if none is free. */
export function requirePlace(league: LeagueState, number: number | undefined, team: string | null): number {
  const { entrantsPerLeague, fixturesPerLeague } = LEAGUE_LIMITS;
  const field = [...expected(league).filter(({ entrant }) => entrant !== number), { team }];
  const shape = { ...league.terms, rounds: league.rounds || league.terms.rounds };
  if (number && systemOf(league).size(shape, field).fixtures <= fixturesPerLeague) return number;
  const detail = `The league is full: it has at most ${entrantsPerLeague} entrants and ${fixturesPerLeague} fixtures.`;
  throw new Refusal("limit-reached", detail);
}

/** Those who play, or may yet. */
export function expected(league: LeagueState): EntrantState[] {
  return league.entrants.filter((one) => !one.withdrawn && mayJoin(league, one));
}

import { pointsOf } from "../match/index.ts";
import { type EntrantState, type FixtureState, type LeagueState, seasonOf, systemOf } from "./state.ts";

/** As many matches as a round can have, so that no step is longer than opening one. */
const MOST_AT_ONCE = 128;

export type Owed =
  /** Start the matches of the fixtures last paired. */
  | { step: "open"; fixtures: FixtureState[] }
  /** End the matches that a ruling, a withdrawal or a cancellation has decided. */
  | { step: "call-off"; fixtures: FixtureState[] }
  /** Give an entrant's matches to whoever took it over. */
  | { step: "reseat"; entrant: EntrantState; fixtures: FixtureState[] }
  /** Take out an entrant who doesn't come. */
  | { step: "withdraw"; entrant: number }
  | { step: "pair" }
  | { step: "finish" };

/** What the league must do next by itself, if anything. */
export function owed(league: LeagueState): Owed | null {
  const { phase, opened, entrants, fixtures } = league;
  const running = fixtures.filter(({ ended }) => !ended);
  if (opened < fixtures.length)
    return { step: "open", fixtures: fixtures.slice(opened).filter(({ ended }) => !ended) };
  const decided = running.filter(({ result }) => result);
  if (decided.length > 0) return { step: "call-off", fixtures: decided.slice(0, MOST_AT_ONCE) };
  if (phase !== "playing") return null;
  const entrant = entrants.find(({ moving }) => moving);
  if (entrant)
    return {
      step: "reseat",
      entrant,
      fixtures: running.filter((one) => one.entrants.includes(entrant.entrant)),
    };
  const absentee = absenteeIn(league, running);
  if (absentee) return { step: "withdraw", entrant: absentee };
  if (systemOf(league).isDue(seasonOf(league))) return { step: "pair" };
  return running.length === 0 ? { step: "finish" } : null;
}

/** One who has missed too many fixtures in a row, or who was carried over and never came. It may be playing another. */
function absenteeIn(league: LeagueState, running: FixtureState[]): number | undefined {
  const { edition, entrants, fixtures } = league;
  const { mostAbsences = Number.POSITIVE_INFINITY } = systemOf(league);
  if (edition === 1 || !(league.previous || Number.isFinite(mostAbsences))) return undefined;
  const [missed, seen] = [new Map<number, number>(), new Set<number>()];
  for (const [index, fixture] of fixtures.entries()) {
    for (const entrant of fixture.entrants) {
      if (index < (entrants[entrant - 1]?.answersFrom ?? 0)) continue;
      if (fixture.absent?.includes(entrant)) missed.set(entrant, (missed.get(entrant) ?? 0) + 1);
      else if (showsPresent(entrant, fixture)) {
        missed.delete(entrant);
        seen.add(entrant);
      }
    }
  }
  return [...missed].find(([entrant, times]) => {
    const { withdrawn, carried } = entrants[entrant - 1] ?? {};
    const isGone = times >= mostAbsences || (carried && !seen.has(entrant));
    return isGone && !withdrawn && !running.some((one) => one.entrants.includes(entrant));
  })?.[0];
}

/** A fixture that ended before the entrant had to come says nothing either way. To decline one is an answer. */
function showsPresent(entrant: number, { result }: FixtureState): boolean {
  if (!result || ["bye", "withdrawn", "cancelled"].includes(result.reason)) return false;
  if (result.reason === "ruling") return pointsOf(entrant, result) > 0;
  return result.reason !== "forfeit" || result.winner !== entrant;
}

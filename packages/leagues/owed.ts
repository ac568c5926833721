import type { EntrantState, FixtureState, LeagueState } from "./state.ts";

/** As many matches as a round can have, so that no step is longer than opening one. */
const MOST_AT_ONCE = 128;

export type Owed =
  /** Start the matches of the round last paired. */
  | { step: "open"; fixtures: FixtureState[] }
  /** End the matches that a ruling or a withdrawal has decided. */
  | { step: "call-off"; fixtures: FixtureState[] }
  /** Give an entrant's matches to whoever took it over. */
  | { step: "reseat"; entrant: EntrantState; fixtures: FixtureState[] }
  | { step: "pair" }
  | { step: "finish" };

/** What the league must do next by itself, if anything. */
export function owed({ phase, terms, rounds, paired, opened, entrants, fixtures }: LeagueState): Owed | null {
  if (phase !== "playing") return null;
  const running = fixtures.filter(({ ended }) => !ended);
  if (opened < paired) return { step: "open", fixtures: running.filter(({ round }) => round === paired) };
  const decided = running.filter(({ result }) => result);
  if (decided.length > 0) return { step: "call-off", fixtures: decided.slice(0, MOST_AT_ONCE) };
  const entrant = entrants.find(({ moving }) => moving);
  if (entrant)
    return {
      step: "reseat",
      entrant,
      fixtures: running.filter((one) => one.entrants.includes(entrant.entrant)),
    };
  if (paired < rounds) return terms.atOnce || running.length === 0 ? { step: "pair" } : null;
  return running.length === 0 ? { step: "finish" } : null;
}

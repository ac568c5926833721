import type { League, ListedLeague } from "../match/index.ts";
import { roundsFor } from "./decide.ts";
import { standingsOf, teamsOf } from "./standings.ts";
import { type LeagueState, participants } from "./state.ts";

/** Everyone who polls is sent the same, so it is worked out once for each change. */
const views = new WeakMap<LeagueState, League>();

export function summaryOf(league: LeagueState): Omit<ListedLeague, "entrant" | "made" | "handedOver"> {
  const { id, created, terms, phase, opened, entrants } = league;
  const rounds =
    phase === "entering"
      ? roundsFor(
          terms,
          entrants.filter(({ withdrawn }) => !withdrawn),
        )
      : league.rounds;
  return {
    id,
    title: terms.title,
    type: terms.type,
    system: terms.system,
    phase,
    round: opened,
    rounds,
    created,
  };
}

/** A league as anyone may see it. Its fields are picked one by one, so that no secret can ride along. */
export function leagueView(league: LeagueState): League {
  const known = views.get(league);
  if (known) return known;
  const { options, clock, system, legs, atOnce } = league.terms;
  const fixtures = league.fixtures
    .filter(({ round }) => round <= league.opened)
    .map(({ round, match, entrants, result }) => ({ round, match, entrants, result }));
  const standings = standingsOf(system, participants(league), fixtures);
  const view = {
    ...summaryOf(league),
    options,
    clock,
    legs,
    atOnce,
    signUp: league.secrets.signUp !== undefined,
    last: league.last,
    entrants: league.entrants.map(({ entrant, name, team, holder, withdrawn, handedOver }) => ({
      entrant,
      name,
      team,
      joined: holder !== null,
      withdrawn,
      ...(handedOver && { handedOver }),
    })),
    fixtures,
    standings,
    teams: teamsOf(standings),
  };
  views.set(league, view);
  return view;
}

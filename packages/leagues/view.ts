import type { Fixture, League, ListedLeague } from "../match/index.ts";
import { newestRound, teamsOf } from "../match/systems/index.ts";
import { type FixtureState, type LeagueState, seasonOf, systemOf } from "./state.ts";

/** Everyone who polls is sent the same, so it is worked out once for each change. */
const views = new WeakMap<LeagueState, League>();

export function summaryOf(league: LeagueState): Omit<ListedLeague, "entrant" | "made" | "handedOver"> {
  const { id, created, terms, phase, cancelled, entrants } = league;
  const staying = entrants.filter(({ withdrawn }) => !withdrawn);
  return {
    id,
    title: terms.title,
    type: terms.type,
    system: terms.system,
    phase,
    ...(cancelled && { cancelled }),
    round: newestRound(shownIn(league)),
    rounds: league.rounds || systemOf(league).size(terms, staying).rounds,
    created,
  };
}

export function shownIn({ fixtures, opened }: LeagueState): FixtureState[] {
  return fixtures.filter(({ voided }, index) => index < opened && !voided);
}

/** A league as anyone may see it. Its fields are picked one by one, so that no secret can ride along. */
export function leagueView(league: LeagueState): League {
  const known = views.get(league);
  if (known) return known;
  const { terms, previous, next, cancelled } = league;
  const { options, clock, legs, atOnce } = terms;
  const shown = shownIn(league);
  // Nobody lost the matches that a cancellation cut short.
  const season = seasonOf(
    league,
    shown.filter(({ result }) => !cancelled || result?.reason !== "cancelled"),
  );
  const standings = systemOf(league).table(season);
  const view = {
    ...summaryOf(league),
    options,
    clock,
    legs,
    atOnce,
    signUp: !!league.signUp,
    ...(previous && { previous }),
    ...(next && { next }),
    last: league.last,
    entrants: league.entrants.map(({ entrant, name, team, holder, withdrawn, absent, late, handedOver }) => ({
      entrant,
      name,
      team,
      joined: holder !== null,
      withdrawn,
      ...(absent && { absent }),
      ...(late && { late }),
      ...(handedOver && { handedOver }),
    })),
    fixtures: shown.map(fixtureView),
    standings,
    teams: teamsOf(standings, season.firstEdition),
  };
  views.set(league, view);
  return view;
}

function fixtureView({ round, match, entrants, result, absent, repeat }: FixtureState): Fixture {
  return { round, match, entrants, result, ...(absent?.[0] && { absent }), ...(repeat && { repeat }) };
}

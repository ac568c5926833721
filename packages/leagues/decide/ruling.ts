import { invalid, LEAGUE_LIMITS, Refusal, type Ruling } from "../../match/index.ts";
import type { NewRecordOf } from "../records.ts";
import { type FixtureState, type LeagueState, seasonOf, systemOf } from "../state.ts";
import { isSame, requireRoom, requireUnfinished } from "./checks.ts";

/** A result can be put right even after the league has finished. */
export function decideRuling(league: LeagueState, ruling: Ruling): NewRecordOf<"ruling"> | null {
  const { winner = null, note } = ruling;
  if (league.cancelled) requireUnfinished(league);
  const fixture = league.fixtures.findLastIndex((one) => !one.voided && isNamedBy(ruling, one));
  const before = league.fixtures[fixture];
  if (!before) throw new Refusal("not-found", "This league has no such fixture.");
  if (winner !== null && !before.entrants.includes(winner))
    throw invalid({
      path: "winner",
      message: `Name entrant ${before.entrants.join(" or ")}, or null for a tie`,
    });
  const verdict = { winner, note, ...(ruling.bothLose && { bothLose: true as const }) };
  const result = { ...verdict, reason: "ruling" as const };
  if (isSame(before.result, result)) return null;
  requireRoom(league, "ruling", LEAGUE_LIMITS.rulingsPerLeague);

  const fixtures = league.fixtures.with(fixture, { ...before, result });
  const [system, season] = [systemOf(league), seasonOf(league, fixtures)];
  const outdated = system.outdated?.(season) ?? [];
  const voids = fixtures.flatMap((one, index) => (outdated.includes(one) ? index : []));
  const rest = { ...season, fixtures: season.fixtures.filter((one) => !outdated.includes(one)) };
  const reopens = league.phase === "finished" && !!system.outdated && system.isDue(rest);
  if (voids.length > 0 && fixtures.length >= LEAGUE_LIMITS.fixturesPerLeague)
    throw new Refusal("limit-reached", `A league has at most ${LEAGUE_LIMITS.fixturesPerLeague} fixtures.`);
  const payload = { fixture, ...verdict, ...(voids.length > 0 && { voids }), ...(reopens && { reopens }) };
  return { status: "ruling", payload, secret: {} };
}

function isNamedBy({ match, round, entrants = [] }: Ruling, fixture: FixtureState): boolean {
  if (match) return fixture.match === match;
  return fixture.round === round && `${fixture.entrants.toSorted()}` === `${entrants.toSorted()}`;
}

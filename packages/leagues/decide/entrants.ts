import { LEAGUE_LIMITS, Refusal, teamAmong } from "../../match/index.ts";
import type { Person } from "../../referee/index.ts";
import type { NewLeagueRecord } from "../records.ts";
import { entrantOf, type LeagueState, systemOf } from "../state.ts";
import { requireEntrant, requireOpenField, requirePlace, requireRoom, requireUnfinished } from "./checks.ts";
import type { Named } from "./entering.ts";

/** A name can be put right even after the finish. An empty `team` is none. */
export function decideRenaming(league: LeagueState, entrant: number, sent: Named): NewLeagueRecord | null {
  const before = requireEntrant(league, entrant);
  const { name = before.name } = sent;
  const others = league.entrants.filter((other) => other !== before);
  const team = sent.team === undefined ? before.team : sent.team ? teamAmong(others, sent.team) : null;
  if (name === before.name && team === before.team) return null;
  if (team !== before.team) {
    if (league.phase !== "entering")
      throw new Refusal("wrong-phase", "A team can change only before the start.");
    if (!team && systemOf(league).needsTeams)
      throw new Refusal("wrong-phase", "In this league, every entrant needs a team.");
    requirePlace(league, entrant, team);
  }
  requireRoom(league, "rename", LEAGUE_LIMITS.correctionsPerLeague, "corrected name");
  return { status: "rename", payload: { entrant, name, team }, secret: {} };
}

/** One who only claimed the entrant can't end its invitation before the start. */
export function decideWithdrawal(
  league: LeagueState,
  entrant: number,
  by: "host" | "entrant",
): NewLeagueRecord | null {
  const { withdrawn, claimed } = requireEntrant(league, entrant);
  if (withdrawn) return null;
  requireUnfinished(league);
  if (claimed && by === "entrant" && league.phase === "entering")
    return { status: "release", payload: { entrant }, secret: {} };
  return { status: "withdraw", payload: { entrant }, secret: {} };
}

/** `person` is whoever played for it, or null if that profile is gone. */
export function decideReinstatement(
  league: LeagueState,
  entrant: number,
  person: Person | null,
): NewLeagueRecord | null {
  const { withdrawn, absent, holder, former, team } = requireEntrant(league, entrant);
  if (!withdrawn) return null;
  // Absences may be what finished the league, and would keep these people out of its next season.
  if (!absent || league.next) requireUnfinished(league);
  if (!holder) requireOpenField(league);
  if (former?.holder && !person)
    throw new Refusal("wrong-phase", "The profile that played for this entrant has been deleted.");
  const own = person && entrantOf(league, person);
  if (own && !own.withdrawn)
    throw new Refusal(
      "seat-taken",
      `Whoever played for it is in the league again, as entrant ${own.entrant}.`,
    );
  if (!team && systemOf(league).needsTeams)
    throw new Refusal("wrong-phase", "In this league, every entrant needs a team. Give it one first.");
  if (!holder) requirePlace(league, entrant, team);
  requireRoom(league, "reinstate", LEAGUE_LIMITS.correctionsPerLeague, "reinstatement");
  return { status: "reinstate", payload: { entrant }, secret: {} };
}

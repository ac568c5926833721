import { LEAGUE_LIMITS, type NewLeague } from "../../../../../packages/match/index.ts";
import { SYSTEMS } from "../../../../../packages/match/systems/index.ts";
import { formatNumber, wordsOf } from "../../../platform/i18n.ts";

const t = wordsOf("leagueNewPlan");

/** Why the server would refuse these terms for these entrants, in the reader's words. */
export function obstacleTo(
  terms: Omit<NewLeague, "entrants">,
  entrants: { name: string; team?: string | null | undefined }[],
): string | undefined {
  const { system, signUp, rounds = 0 } = terms;
  const { needsTeams, size } = SYSTEMS[system];
  const [{ fixtures }, most] = [size(terms, entrants), LEAGUE_LIMITS.fixturesPerLeague];
  const teamless = needsTeams && entrants.find(({ team }) => !team);
  if (teamless) return t("teamless", { name: teamless.name });
  if (!signUp && needsTeams && fixtures === 0) return t("oneTeam");
  if (!signUp && rounds > 0 && rounds >= entrants.length) return t("rounds", { count: entrants.length });
  return fixtures > most
    ? t("tooLong", { count: formatNumber(fixtures), most: formatNumber(most) })
    : undefined;
}

import type { NewLeague } from "../../../../../packages/client/league.ts";
import {
  type NamesProblem,
  type PastedNames,
  readNames,
} from "../../../../../packages/client/pasted-names.ts";
import { fixtureCount, LEAGUE_LIMITS, LIMITS } from "../../../../../packages/match/index.ts";
import { clockOf } from "../../../new-match/clock.ts";
import { formatNumber, wordsOf } from "../../../platform/i18n.ts";
import { type Draft, secondsToJoin } from "./draft.ts";

const { entrantsPerLeague, fixturesPerLeague } = LEAGUE_LIMITS;

const t = wordsOf("leagueNewPlan");

/** What a draft would make, and what stands in the way. */
export interface Plan extends Omit<PastedNames, "problems"> {
  problems: string[];
  fixtures: number;
  body: NewLeague;
}

function describeProblem(problem: NamesProblem): string {
  const { line, text } = problem;
  const short = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  return `${t("line", { line, text: short })} ${problem.code === "repeated" ? t("repeated", { first: problem.first }) : t(problem.code, { nameLength: LIMITS.nameLength, entrantsPerLeague })}`;
}

export function planOf(draft: Draft): Plan {
  const { title, type, options, system, legs, atOnce, rounds, signUp } = draft;
  const { entrants, problems, skipped } = readNames(draft.names, { needTeams: system === "teams" });
  const body: NewLeague = {
    title,
    type,
    options,
    system,
    ...(system === "swiss" ? { rounds: rounds || undefined } : { legs, atOnce }),
    clock: { ...clockOf(draft), secondsToJoin: secondsToJoin(draft) },
    entrants: entrants.map(({ name, team }) => ({ name, team })),
    signUp,
  };
  const fixtures = fixtureCount(body, entrants);
  const obstacle = [
    !signUp && entrants.length < 2 && t("tooFew"),
    !signUp && fixtures === 0 && t("oneTeam"),
    !signUp && (body.rounds ?? 0) >= entrants.length && t("rounds", { count: entrants.length }),
    fixtures > fixturesPerLeague &&
      t("tooLong", { count: formatNumber(fixtures), most: formatNumber(fixturesPerLeague) }),
  ].find(Boolean);
  const told = problems.length > 0 ? problems.map(describeProblem) : obstacle ? [obstacle] : [];
  return { entrants, skipped, problems: told, fixtures, body };
}

import type { NewLeague } from "../../../../../packages/client/league.ts";
import {
  type NamesProblem,
  type PastedNames,
  readNames,
} from "../../../../../packages/client/names/index.ts";
import { LEAGUE_LIMITS, LIMITS } from "../../../../../packages/match/index.ts";
import { SYSTEMS } from "../../../../../packages/match/systems/index.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { type Draft, termsIn } from "./draft.ts";
import { obstacleTo } from "./obstacle.ts";

const { entrantsPerLeague } = LEAGUE_LIMITS;

const t = wordsOf("leagueNewPlan");

/** What a draft would make, and what stands in the way. */
export interface Plan extends Omit<PastedNames, "problems"> {
  problems: string[];
  matches: number;
  body: NewLeague;
  addresses: Record<number, string>;
}

function describeProblem(problem: NamesProblem): string {
  const { line, text } = problem;
  const short = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  return `${t("line", { line, text: short })} ${problem.code === "repeated" ? t("repeated", { first: problem.first }) : t(problem.code, { nameLength: LIMITS.nameLength, entrantsPerLeague })}`;
}

export function planOf(draft: Draft): Plan {
  const system = SYSTEMS[draft.system];
  const read = readNames(draft.names, { ...draft.layout, needTeams: !!system.needsTeams });
  const { entrants, problems } = read;
  const body = { ...termsIn(draft), entrants: entrants.map(({ name, team }) => ({ name, team })) };
  const { fixtures, byes } = system.size(body, entrants);
  const obstacle = !draft.signUp && entrants.length < 2 ? t("tooFew") : obstacleTo(body, entrants);
  return {
    ...read,
    problems: problems.length > 0 ? problems.map(describeProblem) : obstacle ? [obstacle] : [],
    matches: fixtures - byes,
    body,
    addresses: Object.fromEntries(
      entrants.flatMap(({ address }, index) => (address ? [[index + 1, address]] : [])),
    ),
  };
}

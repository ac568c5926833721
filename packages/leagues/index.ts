// Entrants who meet in rounds of matches: a league's log, its pairings and its table.

export { advance, NO_RESULT, recordResults } from "./advance.ts";
export {
  createLeague,
  joinLeague,
  resetEntrant,
  ruleOnFixture,
  startLeague,
  withdrawEntrant,
} from "./commands.ts";
export { type Issued, invitationsOf, requireHost } from "./credentials.ts";
export { leagueCsv } from "./csv.ts";
export { invitedEntrant } from "./decide.ts";
export { type Leagues, noSuchLeague } from "./kind.ts";
export { LEAGUES_PAGE, leagueRow, listLeague, profilesOf, readLeagues } from "./list.ts";
export { owed as owedByLeague } from "./owed.ts";
export { standingsOf, teamsOf } from "./standings.ts";
export { entrantOf, type LeagueState } from "./state.ts";
export { leagueView } from "./view.ts";

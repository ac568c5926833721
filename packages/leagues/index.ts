// Entrants who meet in rounds of matches: a league's log, its pairings and its table.

export { advance, mendFixtures, NO_RESULT, recordResults } from "./advance.ts";
export {
  createLeague,
  joinLeague,
  resetEntrant,
  resetLeagueHost,
  ruleOnFixture,
  startLeague,
  withdrawEntrant,
  withdrawProfile,
} from "./commands.ts";
export { type Issued, invitationsOf, invitingOf } from "./credentials.ts";
export { leagueCsv } from "./csv.ts";
export { invitedEntrant } from "./decide.ts";
export { type Leagues, noSuchLeague } from "./kind.ts";
export { LEAGUES_PAGE, leaguesListedFor, listLeague, profilesOf, readLeagues, unlistLeague } from "./list.ts";
export { owed as owedByLeague } from "./owed.ts";
export { requireRole, standingInLeague, standingOf } from "./standing.ts";
export { standingsOf, teamsOf } from "./standings.ts";
export { entrantOf, type LeagueState } from "./state.ts";
export { leagueView } from "./view.ts";

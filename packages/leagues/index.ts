// Entrants who meet in rounds of matches: a league's log, its commands and what it owes.

export { advance, endingOf, mendFixtures, recordResults } from "./advance.ts";
export { type Created, createLeague } from "./commands/create.ts";
export {
  addEntrant,
  joinLeague,
  reinstateEntrant,
  renameEntrant,
  resetEntrant,
  withdrawEntrant,
  withdrawProfile,
} from "./commands/entrants.ts";
export {
  amendLeague,
  cancelLeague,
  resetLeagueHost,
  ruleOnFixture,
  startLeague,
} from "./commands/hosting.ts";
export { createNext, tieToPrevious } from "./commands/next.ts";
export { type Issued, invitationsOf, invitingOf } from "./credentials.ts";
export { leagueCsv } from "./csv.ts";
export { invitedEntrant } from "./decide/entering.ts";
export { type Leagues, noSuchLeague } from "./kind.ts";
export { LEAGUES_PAGE, leaguesListedFor, listForAll, readLeagues, unlistLeague } from "./list.ts";
export { owed as owedByLeague } from "./owed.ts";
export { MOST_RUNNING, readRunning } from "./running.ts";
export { hostOfFixture, requireRole, standingInLeague, standingOf } from "./standing.ts";
export { entrantOf, type LeagueNotice, type LeagueState } from "./state.ts";
export { leagueView } from "./view.ts";

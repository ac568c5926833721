import {
  advance,
  leagueRow,
  listLeague,
  loadLeague,
  NO_RESULT,
  owedByLeague,
  profilesOf,
  recordResults,
} from "../leagues/index.ts";
import { StoreUnavailable } from "../log/errors.ts";
import { loadProfile } from "../profiles/index.ts";
import type { Referee, Snapshot } from "../referee/index.ts";
import { retryAt } from "./lists/due.ts";
import { isMissing, loadIfPresent, passOver } from "./load.ts";

const SOON_MS = 1_000;
/** For what this process can't do, such as start a game that it lacks. Another may be able to. */
const LATER_MS = 60_000;

/**
 * A look's part in leagues. A finished fixture gives its result to its league, and that append wakes a look at the
 * league, which does what it owes. `snapshot` is null for a log that isn't a match's.
 */
export async function followLeague(
  referee: Referee,
  id: string,
  snapshot: Snapshot | null,
  hasTime: () => boolean,
): Promise<void> {
  const { league, result } = snapshot?.match ?? {};
  try {
    if (league && result) await recordResults(referee, league, new Map([[id, result]]));
    if (!snapshot && !(await advance(referee, id, hasTime))) await comeBack(referee, id, SOON_MS);
  } catch (error) {
    if (isMissing(error)) return;
    if (!(error instanceof StoreUnavailable)) await comeBack(referee, id, LATER_MS);
    throw error;
  }
}

/** On a whole second, so that many looks leave one row, and always later than the row that a sweep is acting on. */
function comeBack({ store, now }: Referee, id: string, ms: number): Promise<void> {
  return retryAt(store.side, Math.ceil((now() + ms) / SOON_MS) * SOON_MS, id);
}

/** For a rebuild: lists a league for its profiles, and has the sweep make up for any wake-up that it lost. */
export async function relistLeague(referee: Referee, id: string): Promise<void> {
  const league = await loadLeague(referee, id);
  if (!league) return;
  for (const profile of profilesOf(league))
    if (await loadProfile(referee, profile).catch(passOver)) await listLeague(referee, league, profile);
  if (owedByLeague(league)) await comeBack(referee, id, 0);
  for (const { match, ended } of league.fixtures) {
    if (!match || ended) continue;
    if ((await loadIfPresent(referee, match).catch(passOver))?.match.result)
      await comeBack(referee, match, 0);
  }
}

/** Before a log is removed: a league leaves its profiles' lists, and a fixture stops holding up its league. */
export async function leaveLeagues(referee: Referee, id: string): Promise<void> {
  const { log, side } = referee.store;
  const league = await loadLeague(referee, id).catch(passOver);
  for (const { partition, key } of league
    ? profilesOf(league).map((profile) => leagueRow(league, profile))
    : [])
    await side.delete(partition, key);
  const parent = (await log.read(id, 1, 1).catch(passOver))?.[0]?.record.payload.league;
  if (typeof parent !== "string") return;
  const result = (await loadIfPresent(referee, id).catch(passOver))?.match.result ?? NO_RESULT;
  await recordResults(referee, parent, new Map([[id, result]])).then(
    () => comeBack(referee, parent, 0),
    passOver,
  );
}

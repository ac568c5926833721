import { LRUCache } from "lru-cache";
import type { Core } from "../../core/index.ts";
import { advance, type Leagues, mendFixtures, tieToPrevious } from "../../leagues/index.ts";
import { StoreUnavailable } from "../../log/errors.ts";
import { isMissing } from "../../referee/index.ts";
import { comeBack } from "../due.ts";
import type { Notify } from "../notifications/notify.ts";
import { feedsOfLeague } from "../notifications/profile/league-feeds.ts";
import { containing, type Look } from "./look.ts";

const SOON_MS = 1_000;
/** For what this process can't do, such as start a game that it lacks. Another may be able to. */
const LATER_MS = 60_000;
const MOST_LEAGUES = 10_000;

/** Does what a league owes, and tells entrants what it has done to them. */
export function leagueLook(core: Core, notify: Notify): Look {
  /** The leagues whose matches this process has seen to exist. Only a restore can lose one. */
  const whole = new LRUCache<string, true>({ maxSize: MOST_LEAGUES, sizeCalculation: () => 1 });

  return async (id) => async (hasTime) => {
    await orLater(core, id, async () => {
      if (!whole.has(id)) {
        const league = await core.leagues.require(id);
        await mendFixtures(core, league);
        await tieToPrevious(core, league);
      }
      whole.set(id, true);
      if (!(await advance(core, id, hasTime))) await comeBack(core, id, SOON_MS);
    });
    await notify(feedsOfLeague(core, id), hasTime, containing(core));
    return [];
  };
}

/** Work for a league, which brings another look at `id` if it can't be done here. */
export async function orLater(core: Leagues, id: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (isMissing(error)) return;
    if (!(error instanceof StoreUnavailable)) await comeBack(core, id, LATER_MS);
    containing(core)(error);
  }
}

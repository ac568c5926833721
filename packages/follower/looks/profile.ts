import { LRUCache } from "lru-cache";
import type { Core } from "../../core/index.ts";
import { finishDeletion } from "../../core/index.ts";
import { allEnded } from "../../log/all-ended.ts";
import type { StoredProfile } from "../../profiles/index.ts";
import {
  eraseList,
  findProfile,
  finishMerge,
  LEAGUES_PREFIX,
  LIST_PREFIX,
  mendMerges,
  runningMatches,
} from "../../profiles/index.ts";
import { followProfiles, passOver } from "../../referee/index.ts";
import { comeBack } from "../due.ts";
import type { Notify } from "../notifications/notify.ts";
import { feedsOfProfile } from "../notifications/profile/own-feeds.ts";
import { eraseSubscriptions } from "../notifications/subscriptions.ts";
import type { Look } from "./look.ts";
import { containing } from "./look.ts";

const SOON_MS = 1_000;
const SETTLED_MS = 30_000;
const MOST_PROFILES = 10_000;
const PAGE = 100;

/**
 * Finishes a reset, a merge or a deletion, and tells the profile's subscriptions what belongs to no match. `atMatch`
 * looks at one of its matches.
 */
export function profileLook(core: Core, notify: Notify, atMatch: Look): Look {
  const { store, profiles, matches } = core;
  const { side } = store;
  const contain = containing(core);
  /** By profile, the newest reset that this process has taken to all its matches. */
  const shown = new LRUCache<string, number>({ maxSize: MOST_PROFILES, sizeCalculation: () => 1 });

  /** False if the time ran out first. */
  async function finish(id: string, hasTime: () => boolean): Promise<boolean> {
    const profile = await profiles.load(id);
    if (profile && !profile.deleted) await mendMerges(core, profile);
    if (!profile) await eraseList(side, id);
    else if (profile.deleted) {
      // First, since the profile's other ids are known only while its log is there.
      for (const self of profile.ids) await eraseSubscriptions(side, self);
      await finishDeletion(core, profile);
    } else if (profile.into) return moveLists(profile, hasTime);
    else return showEndedTokens(await finishMerge(core, profile), hasTime);
    return true;
  }

  /** A match's rows are written for whichever profile its seat leads to, so a look at it moves them, and sets the heir's reminders. */
  async function moveLists(merged: StoredProfile, hasTime: () => boolean): Promise<boolean> {
    // A request or a look that was under way may yet write a row here.
    const settledIn = Date.parse(merged.updated) + SETTLED_MS - core.now();
    if (settledIn > 0) await comeBack(core, merged.id, settledIn);
    const heir = await findProfile(core, merged.id);
    for (const { partition, key, value } of await side.list(LEAGUES_PREFIX + merged.id)) {
      if (heir) await side.put(LEAGUES_PREFIX + heir.id, key, value);
      await side.delete(partition, key);
    }
    for (let after: string | undefined = "0"; after; ) {
      const rows = await side.list(LIST_PREFIX + merged.id, { after, limit: PAGE });
      await allEnded(rows.map(async ({ value }) => (await atMatch(String(value.match)))(hasTime)));
      after = rows[PAGE - 1]?.key;
      if (after && !hasTime()) return false;
    }
    return true;
  }

  /** The tokens ended with the key, so there is no hurry, and one match that can't be changed is passed over. */
  async function showEndedTokens(
    { id, generation }: StoredProfile,
    hasTime: () => boolean,
  ): Promise<boolean> {
    if (generation === (shown.get(id) ?? 0)) return true;
    for (const listed of await runningMatches(side, id)) {
      const snapshot = await matches.load(listed.id).catch(passOver);
      const isChanged = snapshot && (await followProfiles(core, snapshot).catch(passOver));
      if (isChanged && !hasTime()) return false;
    }
    shown.set(id, generation);
    return true;
  }

  return async (id) => async (hasTime) => {
    if ((await finish(id, hasTime).catch(contain)) === false) await comeBack(core, id, SOON_MS);
    await notify(feedsOfProfile(core, id), hasTime, contain);
    return [];
  };
}

import { leaguesListedFor, withdrawProfile } from "../leagues/index.ts";
import { removeLog } from "../log/remove.ts";
import type { StoredProfile } from "../profiles/index.ts";
import { challengesOf, finishMerge, keepRemains, markDeleted } from "../profiles/index.ts";
import { followProfiles, passOver } from "../referee/index.ts";
import type { Core } from "./index.ts";

/**
 * Erases a profile, withdraws its entrants and ends its challenges. Its matches stay, with the tokens that were
 * still good. `key` is left out by whoever runs the server.
 */
export async function deleteProfile(core: Core, id: string, key?: string): Promise<void> {
  await finishMerge(core, await core.profiles.require(id));
  const marked = await markDeleted(core, id, key);
  // The key has ended, so its holder couldn't ask again. The follower finishes instead.
  await finishDeletion(core, marked).catch((error: unknown) =>
    key ? core.onError(error) : Promise.reject(error),
  );
}

/** It is harmless to repeat. The logs go last, and the follower then erases their rows. */
export async function finishDeletion(core: Core, profile: StoredProfile): Promise<void> {
  const { store, profiles, matches } = core;
  await keepRemains(core, profile);
  for (const id of profile.ids)
    for (const league of await leaguesListedFor(core, id))
      await withdrawProfile(core, league, profile).catch(passOver);
  for (const id of profile.ids) {
    for (const match of await challengesOf(store.side, id)) {
      const snapshot = await matches.load(match).catch(passOver);
      if (snapshot) await followProfiles(core, snapshot).catch(passOver);
    }
  }
  for (const id of profile.ids.toReversed())
    await removeLog(store.log, id).finally(() => profiles.forget(id));
}

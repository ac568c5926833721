import type { Changed } from "../machine/index.ts";
import { hashText } from "../machine/index.ts";
import { invalid, Refusal } from "../match/index.ts";
import { passOver } from "../referee/index.ts";
import { changeProfile } from "./commands.ts";
import { busyMerging, decideAbsorb, decideMark, decideYield } from "./decide.ts";
import { authenticate, idIn } from "./keys.ts";
import type { Profiles, StoredProfile } from "./profile.ts";
import { hasHad, requireKey, wrongKey } from "./profile.ts";

/**
 * Makes `otherKey`'s profile part of `key`'s. `admit` may refuse the pair before anything is written. The follower
 * then moves the other's lists and subscriptions.
 */
export async function mergeProfile(
  core: Profiles,
  key: string,
  otherKey: string,
  admit: (bearer: StoredProfile, other: StoredProfile) => Promise<void>,
): Promise<Changed<StoredProfile>> {
  const bearer = await finishMerge(core, await authenticate(core, key));
  const other = await core.profiles.require(idIn(otherKey));
  if (!hasHad(other, hashText(otherKey))) throw wrongKey();
  if (other.id === bearer.id) throw invalid({ path: "key", message: "That is a key of this same profile" });
  if (bearer.ids.includes(other.id))
    return mendMerges(core, bearer).then(() => ({ state: bearer, repeat: true }));
  if (other.into?.id !== bearer.id) {
    requireKey(other, hashText(otherKey));
    await admit(bearer, other);
  }

  const marked = await changeProfile(core, bearer.id, (before) => decideMark(before, hashText(key), other));
  const state = await finishMerge(core, marked.state);
  if (state.ids.includes(other.id)) return { state, repeat: marked.repeat };
  await authenticate(core, otherKey);
  throw busyMerging();
}

/** Takes a marked profile's merge to its end, or drops it if the other has changed. It is harmless to repeat. */
export async function finishMerge(core: Profiles, bearer: StoredProfile): Promise<StoredProfile> {
  const { absorbing } = bearer;
  if (!absorbing) return bearer;
  const other = await changeProfile(core, absorbing.id, (before) =>
    decideYield(before, bearer.id, absorbing),
  ).then(
    ({ state }) => state,
    (error: unknown) => (error instanceof Refusal ? null : Promise.reject(error)),
  );
  return (await changeProfile(core, bearer.id, (before) => decideAbsorb(before, absorbing, other))).state;
}

/** A backup that was made during a merge may hold only one of its two sides. This writes the other. */
export async function mendMerges(core: Profiles, profile: StoredProfile): Promise<void> {
  const bearer = profile.into && (await core.profiles.load(profile.into.id));
  if (bearer && !bearer.ids.includes(profile.id))
    await changeProfile(core, bearer.id, (before) => decideAbsorb(before, undefined, profile));
  for (const { id, generation } of profile.absorbed ?? []) {
    await changeProfile(core, id, (other) => {
      // Its subscriptions don't outlive a key that has been replaced since.
      const key = generation > other.generation ? "" : profile.key;
      return other.into ? null : { ...other, into: { id: profile.id, key } };
    }).catch(passOver);
  }
}

import { findProfile, lineOf, type Profiles, type StoredProfile } from "../../../profiles/index.ts";
import { retryAt } from "../../due.ts";
import { DELIVERIES_PREFIX, hasEnded, isLease } from "../progress.ts";
import { type Stored, subscriptionsOf, takeInSubscription } from "../subscriptions.ts";
import { endForGood } from "../unsubscribe.ts";
import { ARMED, notePlace, profileHolder } from "./rows.ts";

/** Gives a merged profile's subscriptions, with their progress, to the one that it went into. It is harmless to repeat. */
export async function passOnSubscriptions(core: Profiles, merged: StoredProfile): Promise<void> {
  const { side } = core.store;
  const { into } = merged;
  if (!into) return;
  const held = await subscriptionsOf(side, profileHolder(merged));
  if (held.length === 0 || !(await findProfile(core, into.id))) return;
  for (const old of held) {
    const { id } = old;
    const moved = { from: old.moved?.from ?? merged.id, at: Date.parse(merged.updated) };
    // Under the key that asked for the merge, so that it ends if that has been replaced since.
    const subscription = { ...old, match: into.id, token: into.key, moved };
    if (!(await hasEnded(side, subscription))) {
      const notes = await side.list(DELIVERIES_PREFIX + merged.id, {
        after: id.slice(0, -1),
        before: `${id}~`,
      });
      // Unarmed, it has the heir's running turns looked at for their reminders.
      for (const { key, value } of notes)
        if (key.startsWith(id) && !isLease(key) && key !== notePlace(old, ARMED)[1])
          await side.putIfAbsent(DELIVERIES_PREFIX + into.id, key, value);
      await takeInSubscription(side, subscription);
      await retryAt(side, core.now(), into.id);
    }
    await endForGood(side, old);
  }
}

export interface Heir {
  profile: StoredProfile;
  standing: Stored[];
}

/** The profile that an id leads to. Subscriptions that are still on their way to it are brought along first. */
export async function heirOf(core: Profiles, id: string): Promise<Heir | null> {
  const line = await lineOf(core, id);
  for (const merged of line) await passOnSubscriptions(core, merged);
  const profile = line.at(-1);
  if (!profile || profile.into || profile.deleted) return null;
  return { profile, standing: await subscriptionsOf(core.store.side, profileHolder(profile)) };
}

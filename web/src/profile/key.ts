// The browser's profile: making it, and asking things with its key.

import { batch } from "@preact/signals";
import { newProfile, ProfileClient } from "../../../packages/client/profile.ts";
import { newKey } from "../../../packages/client/transport.ts";
import { connection, hasCode, isRefusal } from "../platform/api.ts";
import { siteAddress } from "../platform/base.ts";
import { load, save } from "../platform/storage.ts";
import { rebind, savedIds } from "../saved/matches.ts";
import { chosenName, playerName } from "../saved/name.ts";
import { changeProfile, formerProfiles, profile, type SavedProfile, toAdopt } from "../saved/profile.ts";
import { keepPushSeat, pushSeats } from "../saved/push-seats.ts";

/** The request that makes the profile. Every tab and every try sends the same one, and so gets the same profile. */
const DRAFT = "profile-draft";

export function clientFor(key: string): ProfileClient {
  return new ProfileClient(siteAddress(), key, connection);
}

/**
 * The key of this browser's profile, which is made if there is none. It may be one that has been replaced elsewhere:
 * `asProfile` notices that.
 */
export async function profileKey(): Promise<string> {
  const held = storedProfile();
  if (held) return held.key;
  const draft = load<{ key: string; name: string }>(DRAFT) ?? { key: newKey(), name: playerName() };
  save(DRAFT, draft);
  const made = await newProfile(siteAddress(), { ...connection, ...draft }).catch((error: unknown) => {
    if (isRefusal(error)) save(DRAFT, undefined);
    throw error;
  });
  const { id, name } = await made.read();
  const other = storedProfile();
  if (!other) {
    profile.value = { id, name, key: made.key };
    toAdopt.value = savedIds();
  }
  save(DRAFT, undefined);
  // Two tabs wrote their drafts in the same instant, or a link brought a profile meanwhile.
  if (other && other.id !== id) await made.delete().catch(() => {});
  return other?.key ?? made.key;
}

/**
 * Asks something that only the key can be refused for, and notes such a refusal for the pages to tell of.
 *
 * @example
 * const { matches } = await asProfile((me) => me.matches());
 */
export async function asProfile<Answer>(ask: (me: ProfileClient) => Promise<Answer>): Promise<Answer> {
  await finishChanges();
  const key = await profileKey();
  try {
    return await ask(clientFor(key));
  } catch (error) {
    if (hasCode(error, "token-invalid")) changeProfile(key, { ended: true });
    throw error;
  }
}

/** Sees through a new key or a merge whose answer hasn't come. A refused merge leaves the profile as it was. */
export async function finishChanges(): Promise<void> {
  await finishReplacing();
  await finishMerging().catch((error: unknown) => {
    if (!isRefusal(error)) throw error;
  });
}

/** Only the old key, with the same idempotency key, can fetch a lost answer again. */
export async function finishReplacing(): Promise<void> {
  const { key, replacing } = profile.value ?? {};
  if (!key || !replacing) return;
  try {
    const fresh = await clientFor(key).reset({ key: replacing });
    changeProfile(key, {
      key: fresh.key,
      replacing: undefined,
      ended: false,
      linkKept: false,
      rekeyed: true,
    });
  } catch (error) {
    if (isRefusal(error))
      changeProfile(key, { replacing: undefined, ended: hasCode(error, "token-invalid") });
    throw error;
  }
}

/** The key that a merge has ended can still repeat it, so it is kept until the answer comes. */
export async function finishMerging(): Promise<void> {
  const { id, key, merging } = profile.value ?? {};
  if (!id || !key || !merging) return;
  try {
    await clientFor(merging.key).merge(key);
  } catch (error) {
    if (isRefusal(error)) changeProfile(key, { merging: undefined });
    throw error;
  }
  if (profile.value?.key !== key) return;
  batch(() => {
    rebind(id, merging.id);
    formerProfiles.value = formerProfiles.value.filter((other) => other.id !== merging.id);
    profile.value = { ...merging, linkKept: true };
    chosenName.value = merging.name;
  });
  for (const seat of await pushSeats())
    if (seat.token === key) await keepPushSeat({ ...seat, token: merging.key });
}

/** Storage has another tab's profile before this tab is told of it. */
function storedProfile(): SavedProfile | null {
  profile.value ??= load<SavedProfile>("profile") ?? null;
  return profile.value;
}

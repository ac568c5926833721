// The browser's profile: making it, and asking things with its key.

import { newProfile, ProfileClient } from "../../../packages/client/profile.ts";
import { newKey } from "../../../packages/client/transport.ts";
import { connection, hasCode, isRefusal } from "../platform/api.ts";
import { siteAddress } from "../platform/base.ts";
import { load, save } from "../platform/storage.ts";
import { savedIds } from "../saved/matches.ts";
import { playerName } from "../saved/name.ts";
import { changeProfile, profile, type SavedProfile, toAdopt } from "../saved/profile.ts";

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
  await finishReplacing();
  const key = await profileKey();
  try {
    return await ask(clientFor(key));
  } catch (error) {
    if (hasCode(error, "token-invalid")) changeProfile(key, { ended: true });
    throw error;
  }
}

/** Only the old key, with the same idempotency key, can fetch a lost answer again. */
export async function finishReplacing(): Promise<void> {
  const { key, replacing } = profile.value ?? {};
  if (!key || !replacing) return;
  try {
    const fresh = await clientFor(key).reset({ key: replacing });
    changeProfile(key, { key: fresh.key, replacing: undefined, ended: false, linkKept: false });
  } catch (error) {
    if (isRefusal(error))
      changeProfile(key, { replacing: undefined, ended: hasCode(error, "token-invalid") });
    throw error;
  }
}

/** Storage has another tab's profile before this tab is told of it. */
function storedProfile(): SavedProfile | null {
  profile.value ??= load<SavedProfile>("profile") ?? null;
  return profile.value;
}

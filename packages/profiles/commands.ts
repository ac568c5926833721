import { removeLog } from "../log/remove.ts";
import type { Changed } from "../machine/index.ts";
import { hashJson, hashText, Refusal } from "../match/index.ts";
import { deriveMatchId, secretKey } from "../referee/index.ts";
import { decideRename, decideReset } from "./decide.ts";
import { deriveKey, idIn } from "./keys.ts";
import { eraseList } from "./list/rows.ts";
import { entryOf, PROFILE_TYPE, type ProfileState, type Profiles, type StoredProfile } from "./profile.ts";

export interface NewProfile {
  name?: string | undefined;
  kind?: ProfileState["kind"] | undefined;
}

export interface Keyed {
  profile: StoredProfile;
  key: string;
  repeat: boolean;
}

export async function createProfile(
  { profiles, entropy }: Profiles,
  sent: NewProfile,
  idempotencyKey?: string,
): Promise<Keyed> {
  const secret = secretKey(entropy, idempotencyKey);
  const id = deriveMatchId(secret, "profile");
  const key = deriveKey(secret, id, "create");
  const { name, kind = "human" } = sent;
  const request = hashJson(sent);
  const first = entryOf({ name, kind, key: hashText(key), generation: 0, request });
  const created = await profiles.create(id, PROFILE_TYPE, first);
  const profile = created ?? (await profiles.load(id));
  if (profile?.request === request) return { profile, key, repeat: !created };
  throw new Refusal(
    "key-reused",
    "This Idempotency-Key was used for another profile. Send a new key with each.",
  );
}

/** The seats that it already holds keep their names. */
export async function renameProfile(
  core: Profiles,
  key: string,
  name: string | undefined,
): Promise<StoredProfile> {
  return (await change(core, key, (before) => decideRename(before, hashText(key), name))).state;
}

/** Replaces the key. The follower then ends the tokens of the profile's unfinished seats. */
export async function resetProfile(core: Profiles, oldKey: string, idempotencyKey?: string): Promise<Keyed> {
  // With the old key in it, the same idempotency key can never bring back a key that was replaced.
  const key = deriveKey(`${secretKey(core.entropy, idempotencyKey)} ${oldKey}`, idIn(oldKey), "reset");
  const { state, repeat } = await change(core, oldKey, (before) =>
    decideReset(before, hashText(oldKey), hashText(key)),
  );
  return { profile: state, key, repeat };
}

/** Erases the profile and its list. Its matches stay, and so do its seats' tokens. */
export async function deleteProfile({ store, profiles }: Profiles, id: string): Promise<void> {
  // The log goes first, so that no look writes the rows again.
  await removeLog(store.log, id).finally(() => profiles.forget(id));
  await eraseList(store.side, id);
}

function change(
  { profiles }: Profiles,
  key: string,
  decide: (before: StoredProfile) => ProfileState | null,
): Promise<Changed<StoredProfile>> {
  return profiles.change(idIn(key), (before) => {
    const after = decide(before);
    return after && entryOf(after);
  });
}

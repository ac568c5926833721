import type { Changed } from "../machine/index.ts";
import { hashJson, hashText } from "../machine/index.ts";
import { Refusal } from "../match/index.ts";
import { deriveMatchId, secretKey } from "../referee/index.ts";
import type { SignIn } from "./decide.ts";
import { decideDeletion, decideRename, decideReset, decideSignIn } from "./decide.ts";
import { deriveKey, idIn } from "./keys.ts";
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
  return (await changeProfile(core, idIn(key), (before) => decideRename(before, hashText(key), name))).state;
}

/** Replaces all of a profile's keys with one. */
export async function resetProfile(core: Profiles, oldKey: string, idempotencyKey?: string): Promise<Keyed> {
  // With the old key in it, the same idempotency key can never bring back a key that was replaced.
  const key = deriveKey(`${secretKey(core.entropy, idempotencyKey)} ${oldKey}`, idIn(oldKey), "reset");
  const { state, repeat } = await changeProfile(core, idIn(oldKey), (before) =>
    decideReset(before, hashText(oldKey), hashText(key)),
  );
  return { profile: state, key, repeat };
}

/** Gives a profile one more key, for a code that was mailed to it. */
export async function signIn(
  core: Profiles,
  id: string,
  sent: SignIn,
  idempotencyKey?: string,
): Promise<Keyed> {
  const key = deriveKey(`${secretKey(core.entropy, idempotencyKey)} ${sent.code}`, id, "sign-in");
  const { state, repeat } = await changeProfile(core, id, (before) =>
    decideSignIn(before, sent, hashText(key), core.now()),
  );
  return { profile: state, key, repeat };
}

/** Ends a profile's keys, as the first step of its deletion. */
export async function markDeleted(core: Profiles, id: string, key?: string): Promise<StoredProfile> {
  return (await changeProfile(core, id, (before) => decideDeletion(before, key && hashText(key)))).state;
}

export function changeProfile(
  { profiles }: Profiles,
  id: string,
  decide: (before: StoredProfile) => ProfileState | null,
): Promise<Changed<StoredProfile>> {
  return profiles.change(id, (before) => {
    const after = decide(before);
    return after && entryOf(after);
  });
}

import { StoreUnavailable } from "../log/errors.ts";
import { removeLog } from "../log/remove.ts";
import { hashJson, hashText, LIMITS, Refusal } from "../match/index.ts";
import { deriveMatchId, type Referee, secretKey } from "../referee/index.ts";
import { claimedBy, deriveKey, wrongKey } from "./keys.ts";
import { eraseList } from "./list/rows.ts";
import { loadProfile, type ProfileState, type StoredProfile, saveProfile } from "./profile.ts";

const MOST_ATTEMPTS = 16;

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
  referee: Referee,
  sent: NewProfile,
  idempotencyKey?: string,
): Promise<Keyed> {
  const secret = secretKey(referee.entropy, idempotencyKey);
  const id = deriveMatchId(secret, "profile");
  const key = deriveKey(secret, id, "create");
  const { name, kind = "human" } = sent;
  const profile = { id, last: 1, name, kind, key: hashText(key), generation: 0, request: hashJson(sent) };
  if (await saveProfile(referee, profile)) return { profile, key, repeat: false };
  const stored = await loadProfile(referee, id);
  if (stored?.request === profile.request) return { profile: stored, key, repeat: true };
  throw new Refusal(
    "key-reused",
    "This Idempotency-Key was used for another profile. Send a new key with each.",
  );
}

/** The seats that it already holds keep their names. */
export async function renameProfile(
  referee: Referee,
  key: string,
  name: string | undefined,
): Promise<StoredProfile> {
  const { profile } = await change(referee, key, (before) => {
    if (before.key !== hashText(key)) throw wrongKey();
    if (before.name === name) return null;
    requireRoom(before.last - 1 - before.generation, LIMITS.renamesPerProfile, "change its name");
    return { name };
  });
  return profile;
}

/** Replaces the key. The follower then ends the tokens of the profile's unfinished seats. */
export async function resetProfile(
  referee: Referee,
  oldKey: string,
  idempotencyKey?: string,
): Promise<Keyed> {
  const secret = secretKey(referee.entropy, idempotencyKey);
  const oldHash = hashText(oldKey);
  // With the old key in it, the same idempotency key can never bring back a key that was replaced.
  const keyOf = ({ id }: StoredProfile): string => deriveKey(`${secret} ${oldKey}`, id, "reset");
  const { profile, repeat } = await change(referee, oldKey, (before) => {
    const key = hashText(keyOf(before));
    if (before.retired === oldHash && before.key === key) return null;
    if (before.key !== oldHash) throw wrongKey();
    requireRoom(before.generation, LIMITS.resetsPerProfile, "replace its key");
    return { key, retired: oldHash, generation: before.generation + 1 };
  });
  referee.profileNews.holds.wake(profile.id);
  return { profile, key: keyOf(profile), repeat };
}

/** Erases the profile and its list. Its matches stay, and so do its seats' tokens. */
export async function deleteProfile(referee: Referee, id: string): Promise<void> {
  // The log goes first, so that no look writes the rows again.
  await removeLog(referee.store.log, id).finally(() => referee.onAppend(id));
  referee.profileNews.holds.wake(id);
  await eraseList(referee.store.side, id);
}

/** Load, decide, append, and on a lost race decide again. Null from `decide` means that it is already so. */
async function change(
  referee: Referee,
  key: string,
  decide: (before: StoredProfile) => Partial<ProfileState> | null,
): Promise<Omit<Keyed, "key">> {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const before = await claimedBy(referee, key);
    if (!before) throw wrongKey();
    const changes = decide(before);
    if (!changes) return { profile: before, repeat: true };
    const profile = { ...before, ...changes, last: before.last + 1 };
    if (await saveProfile(referee, profile)) return { profile, repeat: false };
  }
  throw new StoreUnavailable("Too many commands are racing on this profile.");
}

function requireRoom(done: number, limit: number, what: string): void {
  if (done >= limit) throw new Refusal("limit-reached", `A profile can ${what} at most ${limit} times.`);
}

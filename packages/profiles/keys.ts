import { hashText, KEY_PREFIX, Refusal } from "../match/index.ts";
import { derive, type Referee } from "../referee/index.ts";
import { loadProfile, type StoredProfile } from "./profile.ts";

/** A key is its profile's id and then a secret, so finding the profile needs no index. */
const KEY = /^key_([0-9a-f]{8})([0-9a-f]{4})([0-9a-f]{4})([0-9a-f]{4})([0-9a-f]{12})[0-9a-f]{32}$/;

export function deriveKey(idempotencyKey: string, id: string, purpose: "create" | "reset"): string {
  return KEY_PREFIX + id.replaceAll("-", "") + derive(idempotencyKey, `key:${id}:${purpose}`);
}

/** The profile that a key claims to be of, whether or not it is right. */
export async function claimedBy(referee: Referee, key: string): Promise<StoredProfile | null> {
  const id = KEY.exec(key)?.slice(1).join("-");
  return id ? loadProfile(referee, id) : null;
}

/** It asks the store each time, so that a replaced key ends on every server at once. */
export async function authenticate(referee: Referee, key: string): Promise<StoredProfile> {
  const profile = await claimedBy(referee, key);
  if (profile?.key === hashText(key)) return profile;
  throw wrongKey();
}

export function wrongKey(): Refusal {
  const detail =
    "This isn't a profile's key here. It may have been replaced or deleted: use the profile's newest link.";
  return new Refusal("token-invalid", detail);
}

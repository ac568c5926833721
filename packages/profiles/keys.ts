import { hashText } from "../machine/index.ts";
import { KEY_PREFIX } from "../match/index.ts";
import { derive } from "../referee/index.ts";
import { type Profiles, requireKey, type StoredProfile, wrongKey } from "./profile.ts";

/** A key is its profile's id and then a secret, so finding the profile needs no index. */
const KEY = /^key_[0-9a-f]{64}$/;

export function deriveKey(
  idempotencyKey: string,
  id: string,
  purpose: "create" | "reset" | "sign-in",
): string {
  return KEY_PREFIX + id.replaceAll("-", "") + derive(idempotencyKey, `key:${id}:${purpose}`);
}

/** The id of the profile that a key claims to be of, whether or not it is right. */
export function idIn(key: string): string {
  if (!KEY.test(key)) throw wrongKey();
  return `${key.slice(4, 12)}-${key.slice(12, 16)}-${key.slice(16, 20)}-${key.slice(20, 24)}-${key.slice(24, 36)}`;
}

/** It asks the store each time, so that a replaced key ends on every server at once. */
export async function authenticate({ profiles }: Profiles, key: string): Promise<StoredProfile> {
  const profile = await profiles.require(idIn(key));
  requireKey(profile, hashText(key));
  return profile;
}

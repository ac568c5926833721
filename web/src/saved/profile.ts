import { remembered } from "../platform/storage.ts";

export interface SavedProfile {
  id: string;
  name: string;
  key: string;
  /** The server has refused the key: it was replaced on another device, or the profile was deleted. */
  ended?: boolean;
  /** The idempotency key of a replacement whose answer hasn't come. */
  replacing?: string | undefined;
  /** The profile that this one is being merged into, until the server has answered. */
  merging?: SavedProfile | undefined;
  /** The key was replaced here, and the player has yet to deal with what ended with the old one. */
  rekeyed?: boolean;
  /** The player has dealt with the advice to keep the profile's link. */
  linkKept?: boolean;
}

export const profile = remembered<SavedProfile | null>("profile", null);

/** The other profiles whose keys this browser has, so that a click on a link can't lose one. */
export const formerProfiles = remembered<SavedProfile[]>("former-profiles", []);

/** The matches whose seats are still to be added to the profile. The first of them brings it into being. */
export const toAdopt = remembered<string[]>("to-adopt", []);

/** The key, unless it is known not to work. `profileKey` in `profile/` makes one where there is none. */
export function liveKey(): string | undefined {
  return profile.value?.ended ? undefined : profile.value?.key;
}

/** By value, since the key may have been replaced meanwhile. */
export function changeProfile(key: string | undefined, changes: Partial<SavedProfile>): void {
  if (key && profile.value?.key === key) profile.value = { ...profile.value, ...changes };
}

import { LIMITS, Refusal } from "../match/index.ts";
import type { Mark, ProfileState, Self, StoredProfile } from "./profile.ts";
import { requireKey, selvesOf } from "./profile.ts";

// Each gives the profile after a command, or null if it is already so, or throws a `Refusal`. Keys are hashes here.

export function decideRename(
  before: StoredProfile,
  key: string,
  name: string | undefined,
): ProfileState | null {
  requireKey(before, key);
  if (before.name === name) return null;
  requireRoom(before.renames, LIMITS.renamesPerProfile, "change its name");
  return { ...before, name };
}

/** It ends every key, and every token that was issued under one. */
export function decideReset(before: StoredProfile, oldKey: string, key: string): ProfileState | null {
  if (before.retired === oldKey && before.key === key && !before.into && !before.deleted) return null;
  requireKey(before, oldKey);
  requireRoom(before.generation, LIMITS.resetsPerProfile, "replace its key");
  return {
    ...rekeyed(before),
    key,
    retired: oldKey,
    keys: undefined,
    spent: undefined,
    absorbed: before.absorbed?.map(rekeyed),
  };
}

/** A sign-in code that has been checked against the mail subscription that it went to. */
export interface SignIn {
  /** Its hash. */
  code: string;
  /** When it lapses, in epoch milliseconds. */
  until: number;
  /** The profile's `key` when that subscription was made. */
  holder: string;
}

export function decideSignIn(
  before: StoredProfile,
  { code, until, holder }: SignIn,
  key: string,
  now: number,
): ProfileState | null {
  if (before.key !== holder || before.into || before.deleted) throw wrongCode();
  if (before.keys?.includes(key)) return null;
  const { keys = [], spent = [] } = before;
  if (until <= now || spent.some((used) => used.code === code)) throw wrongCode();
  return {
    ...before,
    keys: [...keys, key].slice(-LIMITS.signInsPerProfile),
    // Kept past its time, for a server whose clock is behind.
    spent: [...spent, { code, until }].slice(-LIMITS.signInsPerProfile),
  };
}

/** `key` is left out by whoever runs the server. */
export function decideDeletion(before: StoredProfile, key?: string): ProfileState | null {
  if (key !== undefined) requireKey(before, key);
  if (before.absorbing) throw busyMerging();
  return before.deleted ? null : { ...before, deleted: true };
}

/*
 * A merge is three appends: the bearer's mark, the other's `into`, and the bearer's taking it in. The mark names the
 * entry of the other's log that `into` must directly follow, so that log alone says whether the merge happened. Two
 * opposite merges each spoil the other's by marking.
 */

export function decideMark(before: StoredProfile, key: string, other: StoredProfile): ProfileState | null {
  requireKey(before, key);
  if (before.absorbing?.id === other.id || before.ids.includes(other.id)) return null;
  if (before.absorbing || other.absorbing) throw busyMerging();
  if (before.ids.length + other.ids.length - 1 > LIMITS.mergesPerProfile)
    throw new Refusal("limit-reached", `At most ${LIMITS.mergesPerProfile} profiles can be merged into one.`);
  return { ...before, absorbing: { id: other.id, last: other.last, key: before.key } };
}

export function decideYield(other: StoredProfile, bearer: string, { last, key }: Mark): ProfileState | null {
  const isAsMarked = other.last === last && !other.into && !other.deleted;
  return isAsMarked ? { ...other, into: { id: bearer, key } } : null;
}

/** `other` is as it stood once it was too late to yield, or null if it is gone. */
export function decideAbsorb(
  before: StoredProfile,
  mark: Mark | undefined,
  other: StoredProfile | null,
): ProfileState | null {
  const isMarked = !!mark && before.absorbing?.id === mark.id && before.absorbing.last === mark.last;
  const unmarked = isMarked ? { ...before, absorbing: undefined } : before;
  if (other?.into?.id !== before.id || before.ids.includes(other.id)) return isMarked ? unmarked : null;
  // A key that was replaced meanwhile may have been a thief's, who mustn't bring tokens in.
  const selves = other.into.key === before.key ? selvesOf(other) : selvesOf(other).map(rekeyed);
  return { ...unmarked, absorbed: [...(before.absorbed ?? []), ...selves] };
}

export function busyMerging(): Refusal {
  return new Refusal("stale", "A profile changed, or was in another merge, at the same moment. Try again.");
}

export function wrongCode(): Refusal {
  return new Refusal("token-invalid", "This sign-in link is wrong, used or out of date. Ask for a new one.");
}

function rekeyed<Holder extends Self>(self: Holder): Holder {
  return { ...self, generation: self.generation + 1, endsHosts: true };
}

function requireRoom(done: number, limit: number, what: string): void {
  if (done >= limit) throw new Refusal("limit-reached", `A profile can ${what} at most ${limit} times.`);
}

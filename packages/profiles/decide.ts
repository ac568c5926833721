import { LIMITS, Refusal } from "../match/index.ts";
import { type ProfileState, type StoredProfile, wrongKey } from "./profile.ts";

// Each gives the profile after a command, or null if it is already so, or throws a `Refusal`. Keys are hashes here.

export function decideRename(
  before: StoredProfile,
  key: string,
  name: string | undefined,
): ProfileState | null {
  if (before.key !== key) throw wrongKey();
  if (before.name === name) return null;
  requireRoom(before.last - 1 - before.generation, LIMITS.renamesPerProfile, "change its name");
  return { ...before, name };
}

export function decideReset(before: StoredProfile, oldKey: string, key: string): ProfileState | null {
  if (before.retired === oldKey && before.key === key) return null;
  if (before.key !== oldKey) throw wrongKey();
  requireRoom(before.generation, LIMITS.resetsPerProfile, "replace its key");
  return { ...before, key, retired: oldKey, generation: before.generation + 1 };
}

function requireRoom(done: number, limit: number, what: string): void {
  if (done >= limit) throw new Refusal("limit-reached", `A profile can ${what} at most ${limit} times.`);
}

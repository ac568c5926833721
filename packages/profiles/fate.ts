import { hashText } from "../machine/index.ts";
import { LIMITS } from "../match/index.ts";
import type { Fate } from "../referee/index.ts";
import type { Profiles, StoredProfile } from "./profile.ts";
import { selfSchema, selvesOf } from "./profile.ts";

/** All that is kept of a deleted profile: a count, so that no token that had ended comes back. */
export const DELETED = "deleted-profiles";

const remainsSchema = selfSchema.omit({ id: true });

/** The profile that an id leads to, after any merges. Null if there is none, or it is being deleted. */
export async function findProfile(core: Profiles, id: string): Promise<StoredProfile | null> {
  const profile = (await lineOf(core, id)).at(-1);
  return profile && !profile.into && !profile.deleted ? profile : null;
}

/** `justLoaded` spares the read, for a caller that has loaded the profile lately enough. */
export async function fateOf(core: Profiles, id: string, justLoaded = false): Promise<Fate> {
  const known = justLoaded ? core.profiles.remembered(id) : undefined;
  const line = known && !known.into ? [known] : await lineOf(core, id);
  const last = line.at(-1);
  const isGone = !last || !!last.into;
  const remains = isGone
    ? remainsSchema.safeParse(await core.store.side.get(DELETED, hashText(id))).data
    : null;
  // Half-way through a merge, the last has yet to take it in.
  const self = remains ?? line.flatMap(selvesOf).findLast((one) => one.id === id);
  return {
    heir: isGone || last.deleted ? null : last.id,
    deleted: !!(remains ?? last?.deleted),
    generation: self?.generation ?? 0,
    endsHosts: !!self?.endsHosts,
  };
}

export async function keepRemains({ store }: Profiles, profile: StoredProfile): Promise<void> {
  for (const { id, generation, endsHosts = false } of selvesOf(profile))
    await store.side.put(DELETED, hashText(id), { generation, endsHosts });
}

/** A profile, and each that it has been merged into. */
export async function lineOf({ profiles }: Profiles, id: string): Promise<StoredProfile[]> {
  const line: StoredProfile[] = [];
  for (let next: string | undefined = id; next && line.length <= LIMITS.mergesPerProfile; ) {
    const profile: StoredProfile | null = await profiles.load(next);
    if (profile) line.push(profile);
    next = profile?.into?.id;
  }
  return line;
}

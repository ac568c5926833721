import * as z from "zod";
import { RecordDamaged } from "../log/errors.ts";
import type { Head, Kind, Logs, NewEntry, Runtime } from "../machine/index.ts";
import { type Profile, Refusal } from "../match/index.ts";
import type { Person } from "../referee/index.ts";
import { type Binding, NOT_A_MATCH, type SeatedProfile } from "../referee/index.ts";

/*
 * A profile is a log, since only an append can be conditional. Each entry holds the whole profile in its private
 * part, and replaces the one before.
 */

export const PROFILE_TYPE = `${NOT_A_MATCH}profile`;

const BYTES_PER_PROFILE = 800;
const BYTES_PER_ITEM = 250;

/** One of the ids that a profile's seats are bound by. */
export const selfSchema = z.object({
  id: z.string(),
  /** How many times its key has been replaced. */
  generation: z.int(),
  /** Whether that has happened since release 0.2, in which it left host tokens alone. */
  endsHosts: z.boolean().optional(),
});

/** The profile that is being merged in, its newest entry, and the bearer's own `key` at the time. */
const markSchema = z.object({ id: z.string(), last: z.int(), key: z.string() });

const stateSchema = selfSchema.omit({ id: true }).extend({
  name: z.string().optional(),
  kind: z.enum(["human", "bot"]),
  /** The hash of the key that it was made with or last given. Its subscriptions hang from this one. */
  key: z.string(),
  /** The hashes of those that signing in has added since. */
  keys: z.array(z.string()).optional(),
  /** The sign-in codes that have been used. */
  spent: z.array(z.object({ code: z.string(), until: z.number() })).optional(),
  /** The hash of the key before, which is good for nothing but repeating the reset. */
  retired: z.string().optional(),
  /** The hash of the request that made it, to know a repeat by. */
  request: z.string(),
  absorbing: markSchema.optional(),
  /** The profiles that were merged into it. */
  absorbed: z.array(selfSchema).optional(),
  /** The profile that it was merged into, and that one's `key` when it asked. */
  into: markSchema.omit({ last: true }).optional(),
  deleted: z.boolean().optional(),
});

export type Self = z.infer<typeof selfSchema>;
export type Mark = z.infer<typeof markSchema>;
export type ProfileState = z.infer<typeof stateSchema>;
export type StoredProfile = ProfileState & Head & Person & { nonce: string; renames: number };

/** What a process needs to keep profiles. */
export interface Profiles extends Runtime {
  profiles: Logs<StoredProfile>;
}

export const profileKind: Kind<StoredProfile> = {
  owns: ({ record }) => record.type === PROFILE_TYPE,
  evolve(before, { record: { name: id, type, number: last, date: updated }, secret, nonce }) {
    const state = stateSchema.safeParse(secret).data;
    if (!state) throw new RecordDamaged(id, last, "its private part can't be read");
    const ids = [id, ...(state.absorbed ?? []).map((self) => self.id)];
    const renames = before ? before.renames + Number(before.name !== state.name) : 0;
    return { ...state, id, ids, renames, type, last, updated, nonce };
  },
  headOf: (profile) => profile,
  sizeOf: ({ ids, keys = [] }) => BYTES_PER_PROFILE + (ids.length + keys.length) * BYTES_PER_ITEM,
  missing: wrongKey,
};

export function entryOf(state: ProfileState): NewEntry {
  return { status: "profile", payload: {}, secret: stateSchema.parse(state) };
}

export function wrongKey(): Refusal {
  const detail =
    "This isn't a profile's key here. It may have been replaced, merged or deleted: use the profile's newest link.";
  return new Refusal("token-invalid", detail);
}

/** Whether a hash is of one of the keys that a profile had last, even if it has ended since. */
export function hasHad({ key, keys }: StoredProfile, hash: string): boolean {
  return key === hash || !!keys?.includes(hash);
}

export function requireKey(profile: StoredProfile, hash: string): void {
  if (profile.into || profile.deleted || !hasHad(profile, hash)) throw wrongKey();
}

export function selvesOf({ id, generation, endsHosts, absorbed = [] }: StoredProfile): Self[] {
  return [{ id, generation, ...(endsHosts && { endsHosts }) }, ...absorbed];
}

export function publicProfile({ id, name = "Player", kind }: StoredProfile): Profile {
  return { id, name, kind };
}

export function bindingOf({ id, generation }: StoredProfile): Binding {
  return { id, generation };
}

export function seatedAs(profile: StoredProfile): SeatedProfile {
  return { binding: bindingOf(profile), ids: profile.ids, label: { name: profile.name, kind: profile.kind } };
}

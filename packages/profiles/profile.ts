import * as z from "zod";
import { RecordDamaged } from "../log/errors.ts";
import type { Head, Kind, Logs, NewEntry, Runtime } from "../machine/index.ts";
import { type Profile, Refusal } from "../match/index.ts";
import { type Binding, NOT_A_MATCH, type SeatedProfile } from "../referee/index.ts";

/*
 * A profile is a log, since only an append can be conditional. Each entry holds the whole profile in its private
 * part, and replaces the one before.
 */

export const PROFILE_TYPE = `${NOT_A_MATCH}profile`;

const BYTES_PER_PROFILE = 800;

const stateSchema = z.object({
  name: z.string().optional(),
  kind: z.enum(["human", "bot"]),
  /** The hash of its key. */
  key: z.string(),
  /** How many times the key has been replaced. */
  generation: z.int(),
  /** The hash of the key before, which is good for nothing but repeating the reset. */
  retired: z.string().optional(),
  /** The hash of the request that made it, to know a repeat by. */
  request: z.string(),
});

export type ProfileState = z.infer<typeof stateSchema>;
export type StoredProfile = ProfileState & Head & { nonce: string };

/** What a process needs to keep profiles. */
export interface Profiles extends Runtime {
  profiles: Logs<StoredProfile>;
}

export const profileKind: Kind<StoredProfile> = {
  owns: ({ record }) => record.type === PROFILE_TYPE,
  evolve(_before, { record: { name: id, type, number: last, date: updated }, secret, nonce }) {
    const state = stateSchema.safeParse(secret).data;
    if (!state) throw new RecordDamaged(id, last, "its private part can't be read");
    return { ...state, id, type, last, updated, nonce };
  },
  headOf: (profile) => profile,
  sizeOf: () => BYTES_PER_PROFILE,
  missing: wrongKey,
};

export function entryOf(state: ProfileState): NewEntry {
  return { status: "profile", payload: {}, secret: stateSchema.parse(state) };
}

export function wrongKey(): Refusal {
  const detail =
    "This isn't a profile's key here. It may have been replaced or deleted: use the profile's newest link.";
  return new Refusal("token-invalid", detail);
}

export function publicProfile({ id, name = "Player", kind }: StoredProfile): Profile {
  return { id, name, kind };
}

export function bindingOf({ id, generation }: StoredProfile): Binding {
  return { id, generation };
}

export function seatedAs(profile: StoredProfile): SeatedProfile {
  return { binding: bindingOf(profile), label: { name: profile.name, kind: profile.kind } };
}

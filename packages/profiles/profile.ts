import { LRUCache } from "lru-cache";
import * as z from "zod";
import { RecordDamaged } from "../log/errors.ts";
import type { Entry } from "../log/record.ts";
import { NO_SEAT, type Profile } from "../match/index.ts";
import { type Binding, NOT_A_MATCH, type Referee, type SeatedProfile } from "../referee/index.ts";

/*
 * A profile is a log, since only an append can be conditional. Each entry holds the whole profile in its private
 * part, so the newest is all that counts.
 */

const TYPE = `${NOT_A_MATCH}profile`;
const NONCE_BYTES = 8;
const PAGE = 256;
const MOST_REMEMBERED = 50_000;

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
export type StoredProfile = ProfileState & { id: string; last: number };

/** Where each log ended when this process last read it. It only spares reading the entries before. */
const lastSeen = new LRUCache<string, number>({ maxSize: MOST_REMEMBERED, sizeCalculation: () => 1 });

/** The profile as the store has it now, usually in one read. Null if there is none, or it was deleted. */
export async function loadProfile({ store: { log } }: Referee, id: string): Promise<StoredProfile | null> {
  let entries = await log.read(id, lastSeen.get(id) ?? 1, PAGE);
  if (entries.length === 0 && lastSeen.delete(id)) entries = await log.read(id, 1, PAGE);
  let newest = entries.at(-1);
  while (newest?.record.type === TYPE && entries.length === PAGE) {
    entries = await log.read(id, newest.record.number, PAGE);
    newest = entries.at(-1);
  }
  if (newest?.record.type !== TYPE) return null;
  const last = newest.record.number;
  const state = stateSchema.safeParse(newest.secret).data;
  if (!state) throw new RecordDamaged(id, last, "its private part can't be read");
  lastSeen.set(id, last);
  return { ...state, id, last };
}

/** Stores a profile as entry `last` of its log. False if that number was taken. */
export async function saveProfile(referee: Referee, { id, last, ...state }: StoredProfile): Promise<boolean> {
  const date = new Date(referee.now()).toISOString();
  const entry: Entry = {
    record: { type: TYPE, name: id, number: last, status: "profile", payload: {}, player: NO_SEAT, date },
    secret: state,
    nonce: referee.entropy(NONCE_BYTES),
    due: null,
  };
  return referee.store.log.append(entry).finally(() => referee.onAppend(id));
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

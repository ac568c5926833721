import type { Entry, JsonObject, LogRecord } from "../log/record.ts";

/** Where a log ends. */
export interface Head {
  id: string;
  type: string;
  last: number;
  /** The newest record's date. */
  updated: string;
}

/** An entry before it has a number. It is dated when it is written, unless `at` says otherwise. */
export interface NewEntry {
  status: string;
  payload: JsonObject;
  player?: number;
  secret?: JsonObject;
  at?: number;
}

/** A kind of log. Its states are never changed, only replaced. */
export interface Kind<State> {
  owns(first: Entry): boolean;
  /** The state after a stored entry, which may be damaged or from a later release. */
  evolve(before: State | null, entry: Entry): State;
  /**
   * Replaces `evolve` for an entry that this process has just decided. It may add to the entry's payload
   * and `secret`. If it throws, nothing is stored.
   */
  evolveNew?(before: State | null, entry: Entry): State;
  /** Throws if a state that was folded from the store, up to the entry `last`, can't be served. */
  confirm?(state: State, last: Entry): void;
  headOf(state: State): Head;
  /** Roughly the bytes that a state takes in memory. */
  sizeOf(state: State): number;
  /** The refusal for an id that has no such log. */
  missing(): Error;
  /** Whether a change may be decided on what the process remembers, which spares a read where changes are many. */
  hasty?: boolean;
  /** When an entry is next owed, which is stored with each so that a reader can tell without folding. */
  dueAt?(state: State): number | null;
  /** Saved states, for a kind whose logs grow long. One that can't be used counts as none. */
  checkpoints?: { load(id: string): Promise<State | null>; save(state: State): Promise<void> };
}

/** Numbers and dates an entry as the next of a log. */
export function nextRecord(
  head: Head,
  { status, payload, player = 0, at }: NewEntry,
  now: number,
): LogRecord {
  // Servers' clocks disagree, and a log's dates never go back.
  const date = new Date(Math.max(at ?? now, Date.parse(head.updated))).toISOString();
  return { type: head.type, name: head.id, number: head.last + 1, status, payload, player, date };
}

import type { Entry, JsonObject } from "./record.ts";

/** Numbered, append-only entries, by match. It knows no game. */
export interface Log {
  /**
   * Stores the entry if its number is free, and resolves only once it is stored.
   * False means that another entry has the number; finding its own nonce there counts as stored.
   * After a `StoreUnavailable` the entry may or may not be stored.
   */
  append(entry: Entry): Promise<boolean>;

  /**
   * Appends the entries in order up to the first whose number is taken, and gives how many it stored. Only for a
   * store that can do so in one write.
   */
  appendAll?(entries: Entry[]): Promise<number>;

  /** True if the store knows, without a read, that the log's newest entry has this number and nonce. */
  endsWith?(name: string, number: number, nonce: string): boolean;

  /**
   * Consecutive entries from number `from`, including every acknowledged append. It returns fewer than `limit`
   * only at the end of the log, and nothing if `from` itself is missing. An unreadable entry, or a gap where
   * the store can see one, is a `RecordDamaged`.
   */
  read(name: string, from: number, limit: number): Promise<Entry[]>;

  /** The highest number taken, even past a gap, or 0. For operators: it may list the whole match. */
  last(name: string): Promise<number>;

  /** The name of every match that has a record 1, in no order. */
  names(): AsyncIterable<string>;

  /** Overwrites an entry with a blank, and soon leaves no copy of it in the store's files. */
  blank(name: string, number: number): Promise<void>;
}

/**
 * Starts the partitions whose rows hold people's addresses. A new one wakes the follower, on AWS too, and a store on
 * disk keeps no copy of a deleted one.
 */
export const SUBSCRIPTIONS_PREFIX = "subscriptions#";

export interface Row {
  partition: string;
  key: string;
  value: JsonObject;
}

/** Both bounds are exclusive. */
export interface KeyRange {
  after?: string;
  before?: string;
  limit?: number;
  descending?: boolean;
  /** The reader can do without the newest rows of a large partition, where a store would pay dearly for them. */
  mayLag?: boolean;
}

/**
 * What isn't the log: checkpoints, subscriptions and lists. Partitions and keys are printable ASCII of at
 * most 120 characters, and keys sort by character code. Reads include every acknowledged write. A value has
 * the size limit of an entry, and one that can't be read counts as absent.
 */
export interface SideTable {
  get(partition: string, key: string): Promise<JsonObject | undefined>;
  put(partition: string, key: string, value: JsonObject): Promise<void>;
  /** False if the key was taken. */
  putIfAbsent(partition: string, key: string, value: JsonObject): Promise<boolean>;
  delete(partition: string, key: string): Promise<void>;
  list(partition: string, range?: KeyRange): Promise<Row[]>;
  /** Every row of every partition, in no order. For operators. */
  rows(): AsyncIterable<Row>;
}

export interface Store {
  log: Log;
  side: SideTable;
  /** True if no other process can write here, so that a held request need not look for their appends. */
  exclusive?: boolean;
  close(): Promise<void>;
}

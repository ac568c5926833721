import pLimit from "p-limit";
import * as z from "zod";
import { allEnded } from "../../log/all-ended.ts";
import type { Store } from "../../log/store.ts";
import { timeKey } from "../due.ts";
import { voidCatchUp } from "./caught-up.ts";

/** Rows of match ids, each under the time at which a process wrote it. */
export const JOURNAL = "journal";

/** A process relies on its row for this long, and writes it anew when half of that is left. */
const RELIED_ON_MS = 40_000;
/** Anyone may take over an older row. The difference allows for a slow write and for clocks that disagree. */
const ABANDONED_MS = 120_000;
/** A match stays in the journal this long after a write, so that the next move needs no new row. */
export const LINGER_MS = 120_000;
const MOST_LINGERING = 1_000;
const MATCHES_A_ROW = 1_000;
const WRITES_AT_ONCE = 4;

const rowSchema = z.object({ matches: z.array(z.string()), ability: z.string() });

export interface JournalOptions {
  store: Store;
  ability: string;
  now(): number;
  /** Draws a name that no other process will. */
  unique(): string;
  wake(id: string): void;
  /** Whether a look at the match is waiting or under way. */
  isAwake(id: string): boolean;
}

interface Entry {
  writing: number;
  writtenAt: number;
  /** A write failed, and may yet land. */
  unsure: boolean;
  /** Resolves once a row names the match. */
  stored: Promise<void> | undefined;
  reliedOnUntil: number;
}

type Batch = Map<string, Entry>;

/**
 * Wake-ups live in memory, and a kill loses them. So a process names a match in the store before it writes to it,
 * and keeps it named until the look is done. What a dead process leaves is then all that needs catching up.
 */
export class Journal {
  readonly #options: JournalOptions;
  /** The least recently written first. */
  readonly #entries = new Map<string, Entry>();
  /** The keys of the rows that the next tidying replaces. */
  readonly #keys = new Set<string>();
  readonly #writes = pLimit(2);
  readonly #tidying = pLimit(1);
  /** The matches that wait for a turn to write, and will share a row. */
  #open: { batch: Batch; stored: Promise<void> } | undefined;

  constructor(options: JournalOptions) {
    this.#options = options;
  }

  /** Makes a write to a match, once the journal names that match. */
  async guard<Result>(id: string, write: () => Promise<Result>): Promise<Result> {
    const { now } = this.#options;
    const entry = this.#entryOf(id);
    entry.writing++;
    try {
      if (!entry.stored || entry.reliedOnUntil <= now()) this.#enqueue(id, entry);
      await entry.stored;
      return await write().catch((error: unknown) => {
        entry.unsure = true;
        throw error;
      });
    } finally {
      entry.writing--;
      entry.writtenAt = now();
    }
  }

  /** From the next tidying, names a match for as long as it is awake. */
  keep(id: string): void {
    this.#entryOf(id);
  }

  /**
   * Wakes the matches in the rows that others have left, and takes over those that are abandoned. A start wakes
   * the rest too, since their writer may be the process that it replaces.
   */
  async recover({ starting }: { starting: boolean }): Promise<void> {
    const { store, ability, now, wake } = this.#options;
    if (store.exclusive && !starting) return;
    const before = timeKey(now() - ABANDONED_MS);
    for (const { key, value } of await store.side.list(JOURNAL, starting ? {} : { before })) {
      if (this.#keys.has(key)) continue;
      const row = rowSchema.safeParse(value).data;
      const abandoned = store.exclusive || key < before;
      // Its writer may have known a game that this process doesn't.
      if (abandoned && row?.ability !== ability) await voidCatchUp(store.side);
      for (const id of row?.matches ?? []) {
        if (abandoned) this.keep(id);
        wake(id);
      }
      if (abandoned) this.#keys.add(key);
    }
  }

  /** Replaces this process's rows with as few as name what is still needed. Call it every few seconds. */
  tidy(lingerMs = LINGER_MS): Promise<void> {
    return this.#tidying(async () => {
      const { store, now } = this.#options;
      const dropped = this.#dropIdle(lingerMs);
      const [old, entries] = [[...this.#keys], [...this.#entries]];
      const isAgeing = entries.some(([, { reliedOnUntil }]) => reliedOnUntil < now() + RELIED_ON_MS / 2);
      if (!dropped && !isAgeing && old.length <= Math.ceil(entries.length / MATCHES_A_ROW)) return;
      while (entries.length > 0) await this.#write(new Map(entries.splice(0, MATCHES_A_ROW)));
      const limit = pLimit(WRITES_AT_ONCE);
      const deletions = old.map((key) =>
        limit(() => store.side.delete(JOURNAL, key).then(() => this.#keys.delete(key))),
      );
      await allEnded(deletions);
    });
  }

  #entryOf(id: string): Entry {
    const entry = this.#entries.get(id) ?? {
      writing: 0,
      writtenAt: 0,
      unsure: false,
      stored: undefined,
      reliedOnUntil: 0,
    };
    this.#entries.delete(id);
    this.#entries.set(id, entry);
    return entry;
  }

  #enqueue(id: string, entry: Entry): void {
    if (!this.#open) {
      const batch: Batch = new Map();
      const stored = this.#writes(() => {
        if (this.#open?.batch === batch) this.#open = undefined;
        return this.#write(batch);
      }).catch((error: unknown) => {
        for (const failed of batch.values()) failed.stored = undefined;
        throw error;
      });
      this.#open = { batch, stored };
    }
    const { batch, stored } = this.#open;
    batch.set(id, entry);
    entry.stored = stored;
    entry.reliedOnUntil = this.#options.now() + RELIED_ON_MS;
    if (batch.size >= MATCHES_A_ROW) this.#open = undefined;
  }

  async #write(batch: Batch): Promise<void> {
    const { store, ability, now, unique } = this.#options;
    const time = now();
    const key = `${timeKey(time)}#${unique()}`;
    // Even a write that failed may have been stored.
    await store.side
      .putIfAbsent(JOURNAL, key, { matches: [...batch.keys()], ability })
      .finally(() => this.#keys.add(key));
    for (const entry of batch.values()) {
      entry.stored = Promise.resolve();
      entry.reliedOnUntil = time + RELIED_ON_MS;
    }
  }

  #dropIdle(lingerMs: number): boolean {
    const { now, wake, isAwake } = this.#options;
    const size = this.#entries.size;
    for (const [id, entry] of this.#entries) {
      if (entry.writing > 0 || isAwake(id)) continue;
      const age = now() - entry.writtenAt;
      if (!entry.unsure) {
        if (age >= lingerMs || this.#entries.size > MOST_LINGERING) this.#entries.delete(id);
      } else if (age >= LINGER_MS) {
        entry.unsure = false;
        wake(id);
      }
    }
    return this.#entries.size < size;
  }
}

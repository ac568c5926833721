import { LRUCache } from "lru-cache";
import type { Entry } from "../../log/record.ts";
import type { Store } from "../../log/store.ts";
import type { MatchRecord } from "../../match/index.ts";
import { noSuchMatch } from "../../match/index.ts";
import type { Catalog } from "../catalog.ts";
import { dueAt } from "../decide/owed.ts";
import type { Secret } from "../secrets/vault.ts";
import { CHECKPOINT_EVERY, loadCheckpoint, saveCheckpoint } from "./checkpoints.ts";
import { foldStored, type Snapshot } from "./snapshot.ts";

const PAGE = 256;
const MEMORY_BYTES = 32 * 1024 * 1024;
const SPARSE_CHECKPOINTS = 16 * CHECKPOINT_EVERY;
const BYTES_PER_SEAT = 2048;

export interface CacheOptions {
  store: Store;
  catalog: Catalog;
  /** Called when this process learns of newer records, its own or another's. */
  onNews(snapshot: Snapshot): void;
  /** Called when this process has appended, or, with no `after`, may have. */
  onAppend(id: string, after?: Snapshot): void;
  onError(error: unknown): void;
}

/** Reads logs as snapshots and appends to them, with a bounded memory of the matches seen lately. */
export class MatchCache {
  failedAppends = 0;
  readonly #options: CacheOptions;
  readonly #memory = new LRUCache<string, Snapshot>({ maxSize: MEMORY_BYTES, sizeCalculation: roughSize });

  constructor(options: CacheOptions) {
    this.#options = options;
  }

  /** What this process last saw of a match. It may be stale, so only an append may rest on it. */
  remembered(id: string): Snapshot | undefined {
    return this.#memory.get(id);
  }

  /** The match as the store has it now: one read if it is remembered, else a checkpoint and its tail. */
  async load(id: string): Promise<Snapshot> {
    const { store, catalog } = this.#options;
    const known = this.#memory.get(id) ?? (await loadCheckpoint(store.side, catalog, id));
    let snapshot = known && (await this.#fold(id, known));
    if (!snapshot) {
      this.#memory.delete(id);
      snapshot = await this.#fold(id, null);
    }
    if (!snapshot) throw noSuchMatch();
    this.#remember(snapshot);
    return snapshot;
  }

  /** Stores the record that leads to `after`. False if its number was taken. */
  async append(after: Snapshot, record: MatchRecord, secret: Secret): Promise<boolean> {
    const { store, onAppend } = this.#options;
    const entry = { record, secret, nonce: after.nonce, due: dueAt(after) };
    const stored = await store.log.append(entry).catch((error: unknown) => {
      this.failedAppends++;
      onAppend(record.name);
      throw error;
    });
    if (!stored) return false;
    this.#remember(after);
    onAppend(record.name, after);
    if (record.number % CHECKPOINT_EVERY === 0) await this.#checkpoint(after);
    return true;
  }

  /** The entries from `from` to `last`, or to the end of the log. */
  async *entries(id: string, from: number, last = Number.POSITIVE_INFINITY): AsyncGenerator<Entry> {
    for (let next = from; next <= last; next += PAGE) {
      const page = await this.#options.store.log.read(id, next, Math.min(PAGE, last - next + 1));
      yield* page;
      if (page.length < PAGE) return;
    }
  }

  /** Null if there is no log, or if it isn't the one that `base` came from, as after a restore or a removal. */
  async #fold(id: string, base: Snapshot | null): Promise<Snapshot | null> {
    let snapshot: Snapshot | null = null;
    let unsaved: Snapshot | null = null;
    for await (const entry of this.entries(id, base?.match.last ?? 1)) {
      if (base && !snapshot) {
        if (entry.nonce !== base.nonce) return null;
        snapshot = base;
        continue;
      }
      snapshot = foldStored(snapshot, entry, this.#options.catalog);
      if (snapshot.match.last % CHECKPOINT_EVERY === 0) unsaved = snapshot;
      // Undo reads from the checkpoint before its move, so a long log needs some along the way.
      const { last } = snapshot.match;
      if (last % SPARSE_CHECKPOINTS === 0 && last - (base?.match.last ?? 0) > CHECKPOINT_EVERY)
        await this.#checkpoint(snapshot);
    }
    // So long a tail means that the checkpoints were dropped, or never made, as after a copy.
    const tail = (snapshot?.match.last ?? 0) - (base?.match.last ?? 0);
    if (unsaved && tail > CHECKPOINT_EVERY) await this.#checkpoint(unsaved);
    return snapshot;
  }

  #remember(snapshot: Snapshot): void {
    const { id, last } = snapshot.match;
    if (last <= (this.#memory.peek(id)?.match.last ?? 0)) return;
    this.#memory.set(id, snapshot);
    this.#options.onNews(snapshot);
  }

  async #checkpoint(snapshot: Snapshot): Promise<void> {
    await saveCheckpoint(this.#options.store.side, snapshot).catch(this.#options.onError);
  }
}

function roughSize({ match, vault, recent }: Snapshot): number {
  const parts = [
    match.options,
    match.state,
    vault.plan,
    vault.truth,
    ...recent.map(({ payload }) => payload),
  ];
  return JSON.stringify(parts).length + vault.seats.length * BYTES_PER_SEAT;
}

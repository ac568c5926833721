import { setImmediate } from "node:timers/promises";
import type { ClassicLevel } from "classic-level";
import { LRUCache } from "lru-cache";
import { checkPresent } from "../dir/files.ts";
import { RecordDamaged, StoreUnavailable } from "../errors.ts";
import { END } from "./keys.ts";
import { checkRoom } from "./room.ts";

const PAGE = 500;
const REMEMBERED_CHARACTERS = 4 * 1024 * 1024;

export type Pair = [key: string, text: string];

/** The database as it will be once the writes ahead of this one are stored. */
export interface Draft {
  get(key: string): string | undefined;
  /** As `get`, for a key that is asked for again and again. */
  recall(key: string): string | undefined;
  /** Undefined deletes. */
  set(key: string, text: string | undefined): void;
}

interface Write {
  /** Makes its changes, and returns the way to answer its caller. */
  apply(draft: Draft): () => void;
  reject(error: unknown): void;
}

/**
 * An open LevelDB. Writes that arrive together share one synced batch, and LevelDB shows a batch to readers only
 * after its sync. Its faults become `StoreUnavailable`.
 */
export class Database {
  readonly #level: ClassicLevel;
  readonly #reads = new Set<Promise<unknown>>();
  /** As of the last commit. It is empty for a key that has no value. */
  readonly #remembered = new LRUCache<string, { text: string | undefined }>({
    maxSize: REMEMBERED_CHARACTERS,
    sizeCalculation: ({ text = "" }, key) => 2 * key.length + text.length,
  });
  #queue: Write[] = [];
  #committing: Promise<void> | undefined;
  #reopening: Promise<void> | undefined;
  /** After a failed write LevelDB's journal may end in half a record, and what followed it would be lost. */
  #mustReopen = false;
  #closed = false;

  constructor(level: ClassicLevel) {
    this.#level = level;
    this.onReopen(() => this.#remembered.clear());
  }

  /** A write that failed may turn out to be stored when the database is reopened. */
  onReopen(listener: () => void): void {
    this.#level.on("open", listener);
  }

  async read<Result>(work: (level: ClassicLevel) => Result | Promise<Result>): Promise<Result> {
    if (this.#closed) throw closed();
    try {
      if (this.#level.status !== "open") await this.#reopen();
      const result = work(this.#level);
      if (!(result instanceof Promise)) return result;
      this.#reads.add(result);
      return await result.finally(() => this.#reads.delete(result));
    } catch (error) {
      throw unavailable(error);
    }
  }

  /** Within a read: the value of a key that is asked for again and again. */
  recall(key: string): string | undefined {
    const known = this.#remembered.get(key);
    if (known) return known.text;
    const text = this.#level.getSync(key);
    this.#remembered.set(key, { text });
    return text;
  }

  /** What `recall` would give, if that takes no read. */
  remembered(key: string): string | undefined {
    return this.#closed || this.#mustReopen ? undefined : this.#remembered.get(key)?.text;
  }

  /** Waits for the reads that are under way now. */
  async readsEnded(): Promise<void> {
    await Promise.allSettled(this.#reads);
  }

  /** Everything under a prefix, a page at a time. No iterator stays open while the caller has a page. */
  async *pages(prefix: string): AsyncIterable<Pair[]> {
    for (let gt: string | undefined = prefix; gt !== undefined; ) {
      const range = { gt, lt: prefix + END };
      const page: Pair[] = await this.read((level) => {
        const iterator = level.iterator(range);
        return iterator.nextv(PAGE).finally(() => iterator.close());
      });
      yield page;
      gt = page.at(-1)?.[0];
    }
  }

  /**
   * Runs `change` in its turn, and resolves once its whole batch is on disk. So a write that yields to another is
   * answered only when that one is safe.
   */
  write<Result>(change: (draft: Draft) => Result): Promise<Result> {
    if (this.#closed) return Promise.reject(closed());
    return new Promise((resolve, reject) => {
      const apply = (draft: Draft): (() => void) => {
        const result = change(draft);
        return () => resolve(result);
      };
      this.#queue.push({ apply, reject });
      this.#committing ??= this.#commitAll();
    });
  }

  /** Stores the writes that it has accepted first. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled([this.#committing, this.#reopening]);
    await this.#level.close();
  }

  async #commitAll(): Promise<void> {
    while (this.#queue.length > 0) {
      // The requests that have already arrived join this batch.
      await setImmediate();
      const writes = this.#queue;
      this.#queue = [];
      try {
        await this.#commit(writes);
      } catch (error) {
        this.#mustReopen = true;
        for (const { reject } of writes) reject(unavailable(error));
      }
    }
    this.#committing = undefined;
  }

  async #commit(writes: Write[]): Promise<void> {
    if (this.#mustReopen) await this.#reopen();
    const changes = new Map<string, string | undefined>();
    const draft: Draft = {
      get: (key) => (changes.has(key) ? changes.get(key) : this.#level.getSync(key)),
      recall: (key) => (changes.has(key) ? changes.get(key) : this.recall(key)),
      set: (key, text) => changes.set(key, text),
    };
    const answers = writes.map(({ apply, reject }) => {
      try {
        return apply(draft);
      } catch (error) {
        return () => reject(unavailable(error));
      }
    });
    const batch = this.#level.batch();
    for (const [key, text] of changes) {
      if (text === undefined) batch.del(key);
      else batch.put(key, text);
    }
    await batch.write({ sync: true });
    for (const [key, text] of changes) if (this.#remembered.has(key)) this.#remembered.set(key, { text });
    // LevelDB would go on writing to the open files of a folder that has been deleted.
    checkPresent(this.#level.location);
    for (const answer of answers) answer();
  }

  #reopen(): Promise<void> {
    const reopen = async (): Promise<void> => {
      // Opening writes files. Until there is room for them, the database stays open for reads.
      await checkRoom(this.#level.location);
      await this.#level.close();
      await this.#level.open({ createIfMissing: false });
      this.#mustReopen = false;
    };
    this.#reopening ??= reopen().finally(() => {
      this.#reopening = undefined;
    });
    return this.#reopening;
  }
}

function closed(): StoreUnavailable {
  return new StoreUnavailable("The store is closed.");
}

function unavailable(error: unknown): Error {
  if (error instanceof RecordDamaged) return error;
  const { code = "LEVEL_IO_ERROR" } = error as NodeJS.ErrnoException;
  const message = `The store's folder can't be read or written (${code}). Its disk may be full, or it may be gone.`;
  return new StoreUnavailable(message, { cause: error });
}

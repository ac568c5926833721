import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { ClassicLevel } from "classic-level";
import { exists } from "../dir/files.ts";
import type { Database, Draft } from "./database.ts";
import { END, MARKS } from "./keys.ts";

/** Erasures that come together share a pass. */
const SHORTEST_PAUSE_MS = 1000;
/** After a pass it rests this many times as long, so that a stream of erasures can't keep the disk busy. */
const REST = 3;
const LONGEST_RETRY_MS = 60_000;

/**
 * LevelDB keeps an overwritten or deleted value until it happens to compact its file. This has it do so soon, in
 * the background. What is still to do is marked in the database, so a start finishes what a kill left.
 */
export class Eraser {
  readonly #database: Database;
  readonly #marked = new Set<string>();
  #pauseMs = SHORTEST_PAUSE_MS;
  #timer: NodeJS.Timeout | undefined;
  #passing: Promise<void> | undefined;
  #closed = false;

  constructor(database: Database) {
    this.#database = database;
  }

  async resume(): Promise<void> {
    try {
      for await (const page of this.#database.pages(MARKS))
        for (const [key] of page) this.#marked.add(key.slice(MARKS.length));
    } catch {
      // A corrupt block mustn't stop the rest of the store from opening.
    }
    this.#schedule();
  }

  /** Once the draft is stored, the keys under this prefix lose their earlier values. */
  mark(draft: Draft, prefix: string): void {
    draft.set(MARKS + prefix, "");
    this.#marked.add(prefix);
    this.#schedule();
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    await this.#passing;
    if (this.#marked.size > 0) await this.#pass();
  }

  #schedule(): void {
    if (this.#timer || this.#closed || this.#marked.size === 0) return;
    this.#timer = setTimeout(() => {
      this.#passing = this.#pass().then(() => {
        this.#timer = undefined;
        this.#schedule();
      });
    }, this.#pauseMs).unref();
  }

  async #pass(): Promise<void> {
    const prefixes = [...this.#marked];
    this.#marked.clear();
    const began = performance.now();
    try {
      await compact(this.#database, prefixes);
      await this.#database.write((draft) => {
        for (const prefix of prefixes) if (!this.#marked.has(prefix)) draft.set(MARKS + prefix, undefined);
      });
      this.#pauseMs = Math.max(SHORTEST_PAUSE_MS, REST * (performance.now() - began));
    } catch {
      for (const prefix of prefixes) this.#marked.add(prefix);
      this.#pauseMs = Math.min(2 * this.#pauseMs, LONGEST_RETRY_MS);
    }
  }
}

/** A compaction reports no failure, but the next write does. */
async function compact(database: Database, prefixes: string[]): Promise<void> {
  // A mark's own write may still be under way, and an older iterator would hold on to the values.
  await database.write(() => {});
  await database.readsEnded();
  await database.read(flush);
  // A file of the deepest level is rewritten only if a newer one overlaps it. These two keys never exist.
  await database.write((draft) => {
    for (const prefix of prefixes) for (const end of [prefix, prefix + END]) draft.set(end, undefined);
  });
  await database.read(flush);
  for (const prefix of prefixes) await database.read((level) => level.compactRange(prefix, prefix + END));
  // A file that was being read is deleted only at a later flush.
  await database.readsEnded();
  await database.read(flush);
}

/** Turns LevelDB's journal into a table, as any compaction does first. While writes are stalled it may skip that. */
async function flush(level: ClassicLevel): Promise<void> {
  const journals = readdirSync(level.location).filter((file) => file.endsWith(".log"));
  await level.compactRange(END, END);
  if (journals.some((file) => exists(join(level.location, file))))
    throw new Error("The journal is still there.");
}

import { isDeepStrictEqual } from "node:util";
import { appendBatch, pages, readWithHoles } from "./batches.ts";
import { freshBlank, gapAt } from "./codec.ts";
import { RecordDamaged } from "./errors.ts";
import type { Entry } from "./record.ts";
import { isBlank, isErased, removeLog } from "./remove.ts";
import type { Log } from "./store.ts";

type OnWrite = (records: number) => void;
type Side = "source" | "target";

export interface CopyProblem {
  match: string;
  kind: "damaged" | "diverged";
  /** One line that names the record, and never quotes it. */
  message: string;
}

export type Outcome = "copied" | "removed" | CopyProblem;

/** Brings one match in `to` up to where it is in `from` now. `onWrite` is told how many records each write adds. */
export async function copyMatch(from: Log, to: Log, name: string, onWrite: OnWrite): Promise<Outcome> {
  try {
    return await new MatchCopy(from, to, name, onWrite).run();
  } catch (error) {
    if (!(error instanceof RecordDamaged)) throw error;
    return { match: name, kind: "damaged", message: error.message };
  }
}

class MatchCopy {
  readonly #from: Log;
  readonly #to: Log;
  readonly #name: string;
  readonly #onWrite: OnWrite;

  constructor(from: Log, to: Log, name: string, onWrite: OnWrite) {
    this.#from = from;
    this.#to = to;
    this.#name = name;
    this.#onWrite = onWrite;
  }

  async run(): Promise<Outcome> {
    const [last, held] = await Promise.all([this.#from.last(this.#name), this.#to.last(this.#name)]);
    const first = await this.#readSource(1, 1);
    if (isBlank(first[0])) return this.#remove();
    const heldFirst = held > 0 ? await this.#readTarget(1, 1) : [];
    if (heldFirst.length === 0) return this.#create(first, last, held);
    // Nothing may be added to a different match of the same name.
    const outcome = await this.#merge(first, heldFirst, false);
    return outcome === "copied" ? this.#topUp(last, held) : outcome;
  }

  async #topUp(last: number, held: number): Promise<Outcome> {
    const shared = Math.min(last, held);
    for (const [from, count] of pages((await this.#agreeAt(shared)) ? shared + 1 : 2, last)) {
      const others = from <= held ? await this.#readTarget(from, count) : [];
      const outcome = await this.#merge(await this.#readSource(from, count), others, false);
      if (outcome !== "copied") return outcome;
    }
    return "copied";
  }

  /** A nonce is drawn for one append to one history, so two logs that share it share all that came before. */
  async #agreeAt(number: number): Promise<boolean> {
    const [entry] = await this.#readSource(number, 1);
    return !isBlank(entry) && isDeepStrictEqual([entry], await this.#readTarget(number, 1));
  }

  /** Record 1 comes last, since half a match would look overdue to a server. */
  async #create(first: Entry[], last: number, held: number): Promise<Outcome> {
    for (const [from, count] of pages(2, last)) {
      const others = await this.#readHidden(from, Math.min(count, held - from + 1));
      const outcome = await this.#merge(await this.#readSource(from, count), others, true);
      if (outcome !== "copied") return outcome;
    }
    // A copy from a longer log may have been cut off here, and left holes that this one can't fill.
    for (const [from, count] of pages(last + 1, held)) {
      const others = await this.#readHidden(from, count);
      if (others.some(isBlank)) return this.#remove();
      if (others.includes(undefined))
        throw blamed("target", gapAt(this.#name, from + others.indexOf(undefined)));
    }
    return this.#merge(first, [], false);
  }

  /** Compares the entries that the target has, and appends those that it lacks. */
  async #merge(entries: Entry[], others: (Entry | undefined)[], hidden: boolean): Promise<Outcome> {
    if (entries.some(isBlank) || others.some(isBlank)) return this.#remove();
    const differing = entries.find((entry, offset) => others[offset] && !isSame(entry, others[offset]));
    if (differing) return this.#diverged(differing);
    let missing = entries.filter((_, offset) => !others[offset]);
    while (missing.length > 0) {
      const stored = await appendBatch(this.#to, missing, { hidden });
      if (stored > 0) this.#onWrite(stored);
      const beaten = missing[stored];
      if (!beaten) break;
      const [rival] = await this.#readTarget(beaten.record.number, 1);
      if (isBlank(rival)) return this.#remove();
      if (!isSame(beaten, rival)) return this.#diverged(beaten);
      missing = missing.slice(stored + 1);
    }
    return "copied";
  }

  #diverged({ record }: Entry): CopyProblem {
    const message = `Record ${record.number} of match ${this.#name} differs between the two stores.`;
    return { match: this.#name, kind: "diverged", message };
  }

  /** A removal begun in either store is finished in the target. A lone blank keeps an older backup out. */
  async #remove(): Promise<Outcome> {
    if (await isErased(this.#to, this.#name)) return "removed";
    if (!(await removeLog(this.#to, this.#name))) await this.#to.append(freshBlank(this.#name, 1));
    this.#onWrite(0);
    return "removed";
  }

  #readSource(from: number, count: number): Promise<Entry[]> {
    return blaming("source", async () => {
      const entries = await this.#from.read(this.#name, from, count);
      if (entries.length < count) throw gapAt(this.#name, from + entries.length);
      return entries;
    });
  }

  #readTarget(from: number, limit: number): Promise<Entry[]> {
    return blaming("target", () => this.#to.read(this.#name, from, limit));
  }

  async #readHidden(from: number, count: number): Promise<(Entry | undefined)[]> {
    return count > 0 ? blaming("target", () => readWithHoles(this.#to, this.#name, from, count)) : [];
  }
}

function isSame(entry: Entry, other: Entry | undefined): boolean {
  return isDeepStrictEqual([other?.record, other?.secret], [entry.record, entry.secret]);
}

async function blaming<Read>(store: Side, read: () => Promise<Read>): Promise<Read> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof RecordDamaged ? blamed(store, error) : error;
  }
}

function blamed(store: Side, error: RecordDamaged): RecordDamaged {
  error.message = `In the ${store}: ${error.message}`;
  return error;
}

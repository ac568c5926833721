import { setImmediate } from "node:timers/promises";
import type { ClassicLevel } from "classic-level";
import { decodeEntry, encodeEntry, freshBlank, gapAt, hasNonce, isKey, isRecordNumber } from "../codec.ts";
import { RecordDamaged } from "../errors.ts";
import type { Entry } from "../record.ts";
import type { Log } from "../store.ts";
import type { Database, Draft } from "./database.ts";
import type { Eraser } from "./eraser.ts";
import { END, entryKey, LASTS, lastKey, logPrefix, ROWS } from "./keys.ts";

/** A long read lets other requests in after this much text. */
const CHARACTERS_PER_TURN = 32 * 1024;

export function embeddedLog(database: Database, eraser: Eraser): Log {
  async function appendAll(entries: Entry[]): Promise<number> {
    const encoded = entries.map((entry) => ({ entry, text: encodeEntry(entry) }));
    return database.write((draft) => {
      for (const [index, { entry, text }] of encoded.entries()) {
        const { name, number } = entry.record;
        const held = number > lastIn(draft, name) ? undefined : draft.get(entryKey(name, number));
        if (held === undefined) place(draft, entry, text);
        else if (!hasNonce(held, entry.nonce)) return index;
      }
      return entries.length;
    });
  }

  return {
    appendAll,
    append: async (entry: Entry): Promise<boolean> => (await appendAll([entry])) === 1,

    endsWith: (name: string, number: number, nonce: string): boolean =>
      database.remembered(lastKey(name)) === String(number) &&
      // A nonce is secret, so no payload holds it.
      !!database.remembered(entryKey(name, number))?.includes(`"nonce":${JSON.stringify(nonce)}`),

    async read(name: string, from: number, limit: number): Promise<Entry[]> {
      const entries: Entry[] = [];
      if (!isKey(name) || !isRecordNumber(from)) return entries;
      while (await database.read((level) => readSome(database, level, name, from, limit, entries)))
        await setImmediate();
      return entries;
    },

    async last(name: string): Promise<number> {
      if (!isKey(name)) return 0;
      const prefix = logPrefix(name);
      const newest = { gt: prefix, lt: prefix + END, reverse: true, limit: 1 };
      const [key] = await database.read((level) => level.keys(newest).all());
      return key === undefined ? 0 : Number(key.slice(prefix.length));
    },

    async *names(): AsyncIterable<string> {
      for await (const page of database.pages(LASTS)) {
        const names = page.map(([key]) => key.slice(LASTS.length));
        const begun = await database.read((level) => level.hasMany(names.map((name) => entryKey(name, 1))));
        yield* names.filter((_, index) => begun[index]);
      }
    },

    async blank(name: string, number: number): Promise<void> {
      const blank = freshBlank(name, number);
      const text = encodeEntry(blank);
      await database.write((draft) => {
        place(draft, blank, text);
        eraser.mark(draft, logPrefix(name));
        // Rows that were deleted or replaced long ago may quote the log too.
        if (number === 1) eraser.mark(draft, ROWS);
      });
    },
  };
}

function lastIn(view: Pick<Draft, "recall">, name: string): number {
  return Number(view.recall(lastKey(name))) || 0;
}

function place(draft: Draft, { record: { name, number } }: Entry, text: string): void {
  if (number > lastIn(draft, name)) draft.set(lastKey(name), String(number));
  draft.set(entryKey(name, number), text);
}

/** Adds one turn's worth to `entries`. True if there is more to read. */
function readSome(
  database: Database,
  level: ClassicLevel,
  name: string,
  from: number,
  limit: number,
  entries: Entry[],
): boolean {
  const last = unlessCorrupt(name, from, () => lastIn(database, name));
  for (let characters = 0; entries.length < limit && from + entries.length <= last; ) {
    if (characters > CHARACTERS_PER_TURN) return true;
    const number = from + entries.length;
    const key = entryKey(name, number);
    // Every poll, and every use of a profile's key, reads the newest entry.
    const text = unlessCorrupt(name, number, () =>
      number === last ? database.recall(key) : level.getSync(key),
    );
    if (text === undefined) {
      if (number === from || number === last) return false;
      throw gapAt(name, number);
    }
    entries.push(decodeEntry(text, name, number));
    characters += text.length;
  }
  return false;
}

function unlessCorrupt<Value>(name: string, number: number, read: () => Value): Value {
  try {
    return read();
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "LEVEL_CORRUPTION") throw cause;
    throw new RecordDamaged(name, number, "the file that holds it is corrupt", { cause });
  }
}

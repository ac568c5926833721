import type { ClassicLevel, IteratorOptions } from "classic-level";
import { encodeValue, isKey, parseObject } from "../codec.ts";
import { isInRange } from "../range.ts";
import { type JsonObject, REMOVED } from "../record.ts";
import { type KeyRange, type Row, type SideTable, SUBSCRIPTIONS_PREFIX } from "../store.ts";
import type { Database, Draft, Pair } from "./database.ts";
import type { Eraser } from "./eraser.ts";
import { END, entryKey, parseRowKey, ROWS, rowKey } from "./keys.ts";
import { floorOf, type Start, Starts } from "./starts.ts";

const PAGE = 500;
/** An iterator keeps room for its largest page until it is collected, which V8 is in no hurry to do. */
const FIRST_PAGE = 24;
/** By default a page ends after 16 KB, and each is a trip to another thread. */
const PAGE_BYTES: IteratorOptions<string, string> = { highWaterMarkBytes: 256 * 1024 };
const GUIDS = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

export function embeddedSide(database: Database, eraser: Eraser): SideTable {
  const starts = new Starts();
  database.onReopen(() => starts.clear());

  async function put(partition: string, key: string, value: JsonObject, replace: boolean): Promise<boolean> {
    const text = encodeValue(partition, key, value);
    const stored = await database.write((draft) => {
      if (!replace && draft.get(rowKey(partition, key)) !== undefined) return false;
      draft.set(rowKey(partition, key), text);
      return true;
    });
    if (stored) starts.note(partition, key, text);
    return stored;
  }

  /** From memory, if that has all the rows that are asked for. */
  function list(level: ClassicLevel, partition: string, range: KeyRange): Row[] | Promise<Row[]> {
    const { before = END, limit = Infinity, descending = false } = range;
    const known = starts.of(partition);
    if (descending && before > known.end) return scan(level, partition, range, known);
    const rows = select(partition, descending ? known.rows.toReversed() : known.rows, range);
    return before <= known.end || rows.length >= limit ? rows : scan(level, partition, range, known);
  }

  async function scan(level: ClassicLevel, partition: string, range: KeyRange, known: Start): Promise<Row[]> {
    const { after = "", before = END, limit = Infinity, descending = false } = range;
    const floor = floorOf(known);
    // A scan from the start goes on to the end of its page, to learn what follows the range.
    const learns = !descending && after <= known.end;
    const iterator = level.iterator({
      ...(learns || after < floor ? { gte: rowKey(partition, floor) } : { gt: rowKey(partition, after) }),
      lt: rowKey(partition, learns ? END : before),
      reverse: descending,
      ...PAGE_BYTES,
    });
    const [read, rows]: [Start, Row[]] = [{ rows: [], end: floor }, []];
    try {
      while (rows.length < limit && (!learns || read.end < before)) {
        const most = read.rows.length < FIRST_PAGE ? FIRST_PAGE : PAGE;
        const page = await iterator.nextv(learns ? most : Math.min(Math.ceil(limit - rows.length), most));
        const pairs = page.map(([key, text]): Pair => [parseRowKey(key).key, text]);
        read.rows.push(...pairs);
        // No key lies between one and the same with a space after it.
        read.end = pairs.length > 0 ? `${pairs.at(-1)?.[0]} ` : END;
        if (pairs.length === 0) break;
        rows.push(...select(partition, pairs, { ...range, limit: limit - rows.length }));
      }
    } finally {
      await iterator.close();
    }
    if (learns) starts.learn(partition, known, read);
    return rows;
  }

  return {
    async get(partition: string, key: string): Promise<JsonObject | undefined> {
      if (!isKey(partition) || !isKey(key)) return undefined;
      return parseObject(await database.read((level) => level.getSync(rowKey(partition, key))));
    },

    async put(partition: string, key: string, value: JsonObject): Promise<void> {
      await put(partition, key, value, true);
    },

    putIfAbsent: (partition: string, key: string, value: JsonObject): Promise<boolean> =>
      put(partition, key, value, false),

    async delete(partition: string, key: string): Promise<void> {
      if (!isKey(partition) || !isKey(key)) return;
      await database.write((draft) => {
        // Deleting what isn't there would still cost a sync, and leave a mark for lists to step over.
        if (draft.get(rowKey(partition, key)) === undefined) return;
        draft.set(rowKey(partition, key), undefined);
        if (partition.startsWith(SUBSCRIPTIONS_PREFIX)) eraser.mark(draft, ROWS + SUBSCRIPTIONS_PREFIX);
        else if (namesRemovedLog(draft, rowKey(partition, key))) eraser.mark(draft, ROWS);
      });
      starts.note(partition, key);
    },

    list: async (partition: string, range: KeyRange = {}): Promise<Row[]> =>
      isKey(partition) ? database.read((level) => list(level, partition, range)) : [],

    async *rows(): AsyncIterable<Row> {
      for await (const page of database.pages(ROWS)) yield* readableRows(page);
    },
  };
}

/** A removal deletes a log's checkpoints and list rows after its entries, perhaps in a later process. */
function namesRemovedLog(draft: Draft, key: string): boolean {
  return (key.match(GUIDS) ?? []).some((name) => {
    try {
      return draft.get(entryKey(name, 1))?.includes(`"status":"${REMOVED}"`);
    } catch {
      // The rows of a log in a corrupt block can still be deleted.
      return false;
    }
  });
}

/** The readable rows in a range, among pairs that are in its order. */
function select(partition: string, pairs: Pair[], range: KeyRange): Row[] {
  const rows: Row[] = [];
  for (const [key, text] of pairs) {
    if (rows.length >= (range.limit ?? Infinity)) break;
    const value = isInRange(key, range) && parseObject(text);
    if (value) rows.push({ partition, key, value });
  }
  return rows;
}

function readableRows(page: Pair[]): Row[] {
  return page.flatMap(([key, text]) => {
    const value = parseObject(text);
    return value ? { ...parseRowKey(key), value } : [];
  });
}

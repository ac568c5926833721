import type { ClassicLevel, IteratorOptions } from "classic-level";
import { encodeValue, isKey, parseObject } from "../codec.ts";
import { type JsonObject, REMOVED } from "../record.ts";
import { type KeyRange, type Row, type SideTable, SUBSCRIPTIONS_PREFIX } from "../store.ts";
import type { Database, Draft, Pair } from "./database.ts";
import type { Eraser } from "./eraser.ts";
import { Floors } from "./floors.ts";
import { END, entryKey, parseRowKey, ROWS, rowKey } from "./keys.ts";

const PAGE = 500;
/** An iterator keeps room for its largest page until it is collected, which V8 is in no hurry to do. */
const FIRST_PAGE = 24;
/** By default a page ends after 16 KB, and each is a trip to another thread. */
const PAGE_BYTES: IteratorOptions<string, string> = { highWaterMarkBytes: 256 * 1024 };
const GUIDS = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

export function embeddedSide(database: Database, eraser: Eraser): SideTable {
  const floors = new Floors();
  database.onReopen(() => floors.clear());

  async function put(partition: string, key: string, value: JsonObject, replace: boolean): Promise<boolean> {
    const text = encodeValue(partition, key, value);
    const stored = await database.write((draft) => {
      if (!replace && draft.get(rowKey(partition, key)) !== undefined) return false;
      draft.set(rowKey(partition, key), text);
      return true;
    });
    floors.lower(partition, key);
    return stored;
  }

  async function list(level: ClassicLevel, partition: string, range: KeyRange): Promise<Row[]> {
    const { after, before = END, limit = Infinity, descending = false } = range;
    const floor = floors.of(partition);
    if (floor >= before || floor === END) return [];
    const start =
      after && after >= floor ? { gt: rowKey(partition, after) } : { gte: rowKey(partition, floor) };
    const iterator = level.iterator({
      ...start,
      lt: rowKey(partition, before),
      reverse: descending,
      ...PAGE_BYTES,
    });
    const rows: Row[] = [];
    try {
      while (rows.length < limit) {
        const most = rows.length < FIRST_PAGE ? FIRST_PAGE : PAGE;
        const page = await iterator.nextv(Math.min(Math.ceil(limit - rows.length), most));
        if (page.length === 0) break;
        rows.push(...readableRows(page));
      }
    } finally {
      await iterator.close();
    }
    if (rows.length === 0 && !after) await floors.raise(partition, () => firstKey(level, partition));
    return rows;
  }

  async function firstKey(level: ClassicLevel, partition: string): Promise<string> {
    const rest = { gte: rowKey(partition, floors.of(partition)), lt: rowKey(partition, END), limit: 1 };
    const [first] = await level.keys(rest).all();
    return first === undefined ? END : parseRowKey(first).key;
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

function readableRows(page: Pair[]): Row[] {
  return page.flatMap(([key, text]) => {
    const value = parseObject(text);
    return value ? { ...parseRowKey(key), value } : [];
  });
}

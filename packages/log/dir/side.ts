import { sep } from "node:path";
import { setImmediate } from "node:timers/promises";
import { encodeValue, isKey, parseObject } from "../codec.ts";
import { loadRows, selectRows } from "../range.ts";
import type { JsonObject } from "../record.ts";
import { type KeyRange, type Row, type SideTable, SUBSCRIPTIONS_PREFIX } from "../store.ts";
import { makeFileName, parseFileName } from "./file-names.ts";
import {
  deleteIfPresent,
  exists,
  listFolders,
  listIfPresent,
  makeFolder,
  onDisk,
  readIfPresent,
  type Writer,
} from "./files.ts";
import { Listings } from "./listings.ts";

const EXTENSION = ".json";

/** A folder per partition under `root`, and in it a file per row. */
export function dirSide(root: string, writer: Writer): SideTable {
  const folderOf = (partition: string): string => root + sep + makeFileName(partition);
  const fileOf = (partition: string, key: string): string =>
    folderOf(partition) + sep + makeFileName(key) + EXTENSION;

  async function prepareFile(partition: string, key: string): Promise<string> {
    if (!exists(folderOf(partition))) await makeFolder(folderOf(partition));
    return fileOf(partition, key);
  }

  const keysIn = (partition: string): string[] =>
    listIfPresent(folderOf(partition))
      .map((file) => (file.endsWith(EXTENSION) ? parseFileName(file.slice(0, -EXTENSION.length)) : undefined))
      .filter((key) => key !== undefined);

  const listings = new Listings();
  const list = (partition: string, range: KeyRange = {}): Promise<Row[]> =>
    onDisk(() => {
      if (!isKey(partition)) return [];
      const load = (key: string): string | undefined => readIfPresent(fileOf(partition, key));
      if (!range.mayLag) return selectRows(partition, keysIn(partition), range, load);
      return loadRows(
        partition,
        listings.recent(partition, range, () => keysIn(partition)),
        range,
        load,
      );
    });

  return {
    list,

    get: (partition: string, key: string): Promise<JsonObject | undefined> =>
      onDisk(() =>
        isKey(partition) && isKey(key) ? parseObject(readIfPresent(fileOf(partition, key))) : undefined,
      ),

    put: (partition: string, key: string, value: JsonObject): Promise<void> =>
      onDisk(async () => {
        const text = `${encodeValue(partition, key, value)}\n`;
        await writer.replace(await prepareFile(partition, key), text);
      }),

    putIfAbsent: (partition: string, key: string, value: JsonObject): Promise<boolean> =>
      onDisk(async () => {
        const text = `${encodeValue(partition, key, value)}\n`;
        return writer.create(await prepareFile(partition, key), text);
      }),

    delete: (partition: string, key: string): Promise<void> =>
      onDisk(async () => {
        if (!isKey(partition) || !isKey(key)) return;
        if (partition.startsWith(SUBSCRIPTIONS_PREFIX)) writer.discardCopies(fileOf(partition, key));
        await deleteIfPresent(fileOf(partition, key));
      }),

    async *rows(): AsyncIterable<Row> {
      for (const fileName of await onDisk(() => listFolders(root))) {
        const partition = parseFileName(fileName);
        if (partition) yield* await list(partition);
        await setImmediate();
      }
    },
  };
}

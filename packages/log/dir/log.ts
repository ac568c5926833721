import { sep } from "node:path";
import { setImmediate } from "node:timers/promises";
import { decodeEntry, encodeEntry, freshBlank, gapAt, hasNonce, isKey, isRecordNumber } from "../codec.ts";
import type { Entry } from "../record.ts";
import type { Log } from "../store.ts";
import { makeFileName, parseFileName } from "./file-names.ts";
import {
  checkPresent,
  exists,
  listFolders,
  listIfPresent,
  makeFolder,
  onDisk,
  readIfPresent,
  type Writer,
} from "./files.ts";

/** A long read lets other requests in after this many files. */
const FILES_PER_TURN = 128;
const RECORD_FILE = /^\d{6}\.json$/;

/** A folder per match under `root`, and in it a file per record: `000001.json`, `000002.json`… */
export function dirLog(root: string, writer: Writer): Log {
  const folderOf = (name: string): string => root + sep + makeFileName(name);

  async function prepareFile({ record: { name, number } }: Entry): Promise<string> {
    const folder = folderOf(name);
    if (number === 1 || !exists(folder)) await makeFolder(folder);
    return fileOf(folder, number);
  }

  return {
    append: (entry: Entry): Promise<boolean> =>
      onDisk(async () => {
        const text = `${encodeEntry(entry)}\n`;
        const file = await prepareFile(entry);
        return (await writer.create(file, text)) || hasNonce(readIfPresent(file), entry.nonce);
      }),

    read: (name: string, from: number, limit: number): Promise<Entry[]> =>
      onDisk(async () => {
        const entries: Entry[] = [];
        if (!isKey(name) || !isRecordNumber(from)) return entries;
        const folder = folderOf(name);
        for (let number = from; entries.length < limit; number++) {
          const text = readIfPresent(fileOf(folder, number));
          if (text === undefined) {
            if (number === from) checkPresent(root);
            else if (isGap(folder, from, number)) throw gapAt(name, number);
            break;
          }
          entries.push(decodeEntry(text, name, number));
          if (entries.length % FILES_PER_TURN === 0) await setImmediate();
        }
        return entries;
      }),

    last: (name: string): Promise<number> => onDisk(() => (isKey(name) ? lastIn(folderOf(name)) : 0)),

    async *names(): AsyncIterable<string> {
      for (const [index, fileName] of (await onDisk(() => listFolders(root))).entries()) {
        const name = parseFileName(fileName);
        if (name && (await onDisk(() => exists(fileOf(folderOf(name), 1))))) yield name;
        if (index % FILES_PER_TURN === 0) await setImmediate();
      }
    },

    blank: (name: string, number: number): Promise<void> =>
      onDisk(async () => {
        const blank = freshBlank(name, number);
        const text = `${encodeEntry(blank)}\n`;
        const file = await prepareFile(blank);
        writer.discardCopies(file);
        await writer.replace(file, text);
      }),
  };
}

function fileOf(folder: string, number: number): string {
  return `${folder}${sep}${String(number).padStart(6, "0")}.json`;
}

function lastIn(folder: string): number {
  return listIfPresent(folder)
    .filter((fileName) => RECORD_FILE.test(fileName))
    .reduce((last, fileName) => Math.max(last, Number.parseInt(fileName, 10)), 0);
}

/** Listing a long match is slow, so the reader of a tail looks only one file ahead. */
function isGap(folder: string, from: number, missing: number): boolean {
  const goesOn = from === 1 ? lastIn(folder) > missing : exists(fileOf(folder, missing + 1));
  // Both files may have just been appended.
  return goesOn && !exists(fileOf(folder, missing));
}

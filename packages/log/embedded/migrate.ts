import { mkdir, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { ClassicLevel, type IteratorOptions } from "classic-level";
import { syncFolder } from "../dir/files.ts";
import { convertPair } from "./old-items.ts";

const BATCH = 1000;
const BATCH_BYTES: IteratorOptions<string, string> = { highWaterMarkBytes: 1024 * 1024 };

/** LevelDB maps each open file into memory, and this is the fewest that it allows. */
export const FEW_FILES = { maxOpenFiles: 74 };

/** Builds a database in `folder` from the old one, and has it on disk. If it fails, it gives the room back. */
export async function buildFrom(old: ClassicLevel, folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { mode: 0o700 });
  const level = new ClassicLevel(folder, FEW_FILES);
  try {
    await level.open();
    await copyPairs(old, level);
    await level.close();
    // Opening turns the journal into a table, and a lack of room for that must show while the old one still counts.
    await level.open();
    await level.close();
    await syncFolder(folder);
    await syncFolder(dirname(folder));
  } catch (error) {
    await level.close();
    await rm(folder, { recursive: true, force: true });
    throw error;
  }
}

async function copyPairs(old: ClassicLevel, level: ClassicLevel): Promise<void> {
  const iterator = old.iterator(BATCH_BYTES);
  try {
    for (let page = await iterator.nextv(BATCH); page.length > 0; page = await iterator.nextv(BATCH)) {
      const pairs = [...new Map(page.flatMap(convertPair))];
      await level.batch(
        pairs.map(([key, value]) => ({ type: "put", key, value })),
        { sync: true },
      );
    }
  } finally {
    await iterator.close();
  }
}

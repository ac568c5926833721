import fs from "node:fs";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { codeOf, discard, exists, listIfPresent, readIfPresent, syncFolder, Writer } from "../dir/files.ts";
import { StoreSetupError } from "../errors.ts";
import { EMBEDDED_DATA, OLD_EMBEDDED_DATA } from "../folders.ts";
import { buildFrom, FEW_FILES } from "./migrate.ts";

const BUILDING = "migrating";

/**
 * LevelDB opens the file that `CURRENT` names. In the old database's place this text stops releases 0.1 and 0.2,
 * whose error quotes it. Without the marker the old database is the truth, and with it the new one.
 */
const MARKER = "THIS FOLDER BELONGS TO A NEWER TURNLOG - run a release later than 0.2";

const DATA_FILE = /^\d+\.(log|ldb|sst)$/;
const OTHER_FILE = /^(LOCK|LOG|LOG\.old|MANIFEST-\d+|\d+\.dbtmp|[\da-f-]+\.tmp)$/;

/** Opens the database in `root`, making it first if need be. A kill at any point leaves what the next call can finish. */
export async function openFolder(root: string): Promise<ClassicLevel> {
  const [old, data] = [join(root, OLD_EMBEDDED_DATA), join(root, EMBEDDED_DATA)];
  fs.mkdirSync(old, { recursive: true, mode: 0o700 });
  // In this order, since another process may be doing the same: it marks the folder before `data` appears.
  const hasData = exists(data);
  if (!isMarked(old)) await (hasData ? markAgain(old, data) : migrate(old, join(root, BUILDING)));
  if (!exists(data)) await putInPlace(join(root, BUILDING), data, old);
  await syncFolder(root);

  const level = new ClassicLevel(data, { createIfMissing: false });
  await level.open();
  try {
    // LevelDB doesn't sync the renaming of its own `CURRENT`.
    await syncFolder(data);
    for (const file of listIfPresent(old)) {
      if (DATA_FILE.test(file) || OTHER_FILE.test(file)) discard(join(old, file));
    }
  } catch (error) {
    await level.close();
    throw error;
  }
  return level;
}

/** A fresh folder goes the same way, from an empty database, whose lock keeps out every release meanwhile. */
async function migrate(old: string, building: string): Promise<void> {
  // LevelDB would start afresh and delete them.
  if (!exists(currentOf(old)) && hasDataFiles(old)) {
    throw new StoreSetupError(
      `The database in ${old} has lost its file CURRENT. Restore the data folder from a backup.`,
    );
  }
  const level = new ClassicLevel(old, FEW_FILES);
  try {
    await level.open();
  } catch (error) {
    if (isMarked(old)) return;
    throw error;
  }
  try {
    await buildFrom(level, building);
    await mark(old);
  } finally {
    await level.close();
  }
}

async function markAgain(old: string, data: string): Promise<void> {
  if (exists(currentOf(old)) || hasDataFiles(old)) {
    throw new StoreSetupError(
      `There are two databases: ${data}, and one from release 0.1 or 0.2 in ${old}. Move the one that you don't want out of the data folder.`,
    );
  }
  await mark(old);
}

async function putInPlace(building: string, data: string, old: string): Promise<void> {
  // The process that wrote the marker may have died before it was on disk.
  await syncFolder(old);
  try {
    fs.renameSync(building, data);
  } catch (error) {
    if (exists(data)) return;
    if (codeOf(error) !== "ENOENT") throw error;
    throw new StoreSetupError(
      `The database ${data} is missing. Restore it from a backup, or delete ${old} to start with an empty store.`,
    );
  }
}

function mark(old: string): Promise<void> {
  return new Writer(old).replace(currentOf(old), `${MARKER}\n`);
}

function isMarked(old: string): boolean {
  return readIfPresent(currentOf(old))?.trim() === MARKER;
}

function hasDataFiles(old: string): boolean {
  return listIfPresent(old).some((file) => DATA_FILE.test(file));
}

function currentOf(old: string): string {
  return join(old, "CURRENT");
}

import { mkdir, realpath } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { codeOf, syncFolder } from "../dir/files.ts";
import { StoreSetupError } from "../errors.ts";
import { cannotOpen } from "../folders.ts";
import type { Store } from "../store.ts";
import { Database } from "./database.ts";
import { Eraser } from "./eraser.ts";
import { openFolder } from "./folder.ts";
import { embeddedLog } from "./log.ts";
import { embeddedSide } from "./side.ts";

/** LevelDB refuses a second open in one process too, but in doing so it drops the lock that keeps others out. */
const openHere = new Set<string>();

/**
 * A store in a LevelDB database under `dir`, on disk before it is acknowledged. One process at a time can open it.
 * A folder from release 0.1 or 0.2 is migrated first.
 *
 * @example
 * const store = await embeddedStore(".turnlog");
 */
export async function embeddedStore(dir: string): Promise<Store> {
  const root = await makeRoot(resolve(dir)).catch((error: unknown) => Promise.reject(cannotOpen(dir, error)));
  if (openHere.has(root)) throw inUse(dir);
  openHere.add(root);
  const level = await openFolder(root).catch((error: Error) => {
    openHere.delete(root);
    throw explain(error, dir);
  });
  const database = new Database(level);
  const eraser = new Eraser(database);
  await eraser.resume();
  let closing: Promise<void> | undefined;
  return {
    log: embeddedLog(database, eraser),
    side: embeddedSide(database, eraser),
    exclusive: true,
    close(): Promise<void> {
      closing ??= eraser
        .close()
        .then(() => database.close())
        .finally(() => openHere.delete(root));
      return closing;
    },
  };
}

async function makeRoot(path: string): Promise<string> {
  const firstMade = await mkdir(path, { recursive: true, mode: 0o700 });
  for (let made = path; firstMade && made.startsWith(firstMade); made = dirname(made)) {
    await syncFolder(dirname(made));
  }
  return realpath(path);
}

function explain(error: Error, dir: string): StoreSetupError {
  if (error instanceof StoreSetupError) return error;
  const reason = error.cause instanceof Error ? error.cause : error;
  if (codeOf(reason) === "LEVEL_LOCKED") return inUse(dir);
  if (codeOf(reason) !== "LEVEL_CORRUPTION") return cannotOpen(dir, reason);
  const message = `The data folder ${resolve(dir)} is damaged (${reason.message}). Restore it from a backup.`;
  return new StoreSetupError(message, { cause: reason });
}

function inUse(dir: string): StoreSetupError {
  return new StoreSetupError(
    `The data folder ${resolve(dir)} is in use by another process. Stop that one, or choose another folder with --store embedded:DIR.`,
  );
}

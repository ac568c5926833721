import fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { StoreSetupError } from "../errors.ts";
import { cannotOpen, DIR_MATCHES } from "../folders.ts";
import type { Store } from "../store.ts";
import { codeOf, discard, exists, makeFolder, Writer } from "./files.ts";
import { dirLog } from "./log.ts";
import { dirSide } from "./side.ts";

const SIDE = "side";
const TEMPORARY = "writing";
/** A younger temporary file may be in use by another process, whose clock may differ too. */
const ABANDONED_AFTER_MS = 60 * 60 * 1000;
const NO_LINKS = ["EPERM", "ENOTSUP", "EOPNOTSUPP", "ENOSYS", "EXDEV", "EMLINK", "EISDIR", "EINVAL"];

/**
 * A store in a folder that several processes can share: a JSON file per record, on disk before it is
 * acknowledged.
 *
 * @example
 * const store = await dirStore("/mnt/shared/turnlog");
 */
export async function dirStore(dir: string): Promise<Store> {
  await prepare(resolve(dir));
  return attach(resolve(dir));
}

/** Opens a store that is already there even if it takes no writes, as a backup on a read-only or full disk. */
export async function existingDirStore(dir: string): Promise<Store> {
  await prepare(resolve(dir)).catch(() => {});
  return attach(resolve(dir));
}

function attach(root: string): Store {
  const writer = new Writer(join(root, TEMPORARY));
  return {
    log: dirLog(join(root, DIR_MATCHES), writer),
    side: dirSide(join(root, SIDE), writer),
    close: async (): Promise<void> => {},
  };
}

async function prepare(root: string): Promise<void> {
  try {
    for (const folder of [DIR_MATCHES, SIDE, TEMPORARY]) await makeFolders(join(root, folder));
    clearAbandoned(join(root, TEMPORARY));
    await checkExclusiveCreation(root);
  } catch (error) {
    throw error instanceof StoreSetupError ? error : cannotOpen(root, error);
  }
}

async function makeFolders(path: string): Promise<void> {
  if (exists(path) || path === dirname(path)) return;
  await makeFolders(dirname(path));
  await makeFolder(path, 0o700);
}

function clearAbandoned(temporary: string): void {
  for (const fileName of fs.readdirSync(temporary)) {
    const path = join(temporary, fileName);
    const changed = fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (fileName.endsWith(".tmp") && changed < Date.now() - ABANDONED_AFTER_MS) discard(path);
  }
}

/** Two writers for one name: the first must win, and its file must be whole. */
async function checkExclusiveCreation(root: string): Promise<void> {
  const refuse = (reason: string): StoreSetupError =>
    new StoreSetupError(
      `The file system at ${root} ${reason}, so two writers could overwrite each other's moves. Choose a folder on one with hard links, such as ext4, APFS, NTFS or NFS.`,
    );
  const writer = new Writer(join(root, TEMPORARY));
  const probe = join(root, TEMPORARY, `${crypto.randomUUID()}.tmp`);
  try {
    await writer.create(probe, "first");
    const replaced = await writer.create(probe, "second");
    if (replaced || fs.readFileSync(probe, "utf8") !== "first")
      throw refuse("doesn't create files exclusively");
  } catch (error) {
    const linkFailed = (error as NodeJS.ErrnoException).syscall === "link";
    throw linkFailed && NO_LINKS.includes(codeOf(error) ?? "") ? refuse("has no hard links") : error;
  } finally {
    discard(probe);
  }
}

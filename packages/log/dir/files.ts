import fs from "node:fs";
import { dirname, join, sep } from "node:path";
import { StoreUnavailable } from "../errors.ts";

// Only the syncs wait for the disk, so only they leave this thread: a trip through Node's thread pool costs
// more than any of the other calls.

/** Writes files so that they appear whole or not at all, and are on disk when the promise resolves. */
export class Writer {
  readonly #prefix: string;
  #count = 0;

  /** `temporary` is a folder on the same file system as every file to be written. */
  constructor(temporary: string) {
    this.#prefix = `${temporary}${sep}${crypto.randomUUID()}-`;
  }

  /** False if the file exists. Unlike a rename, a link never replaces one. */
  create(path: string, text: string): Promise<boolean> {
    return this.#write(path, text, fs.linkSync);
  }

  async replace(path: string, text: string): Promise<void> {
    await this.#write(path, text, fs.renameSync);
  }

  /** Deletes any temporary copy of a file that a killed writer left. */
  discardCopies(path: string): void {
    const folder = dirname(this.#prefix);
    for (const name of listIfPresent(folder)) {
      const copy = join(folder, name);
      if (copy.startsWith(this.#prefix)) continue;
      const text = readIfPresent(path);
      if (text && readIfPresent(copy) === text) discard(copy);
    }
  }

  async #write(path: string, text: string, place: (from: string, to: string) => void): Promise<boolean> {
    const temporary = `${this.#prefix}${this.#count++}.tmp`;
    let placed = true;
    try {
      await writeSynced(temporary, text);
      try {
        place(temporary, path);
      } catch (error) {
        if (codeOf(error) === "EEXIST") placed = false;
        else throw error;
      }
    } finally {
      discard(temporary);
    }
    // A file in the way is synced too: the caller will build on it, and its writer may have died.
    await syncFolder(dirname(path));
    return placed;
  }
}

/**
 * Makes a folder in an existing one, by default no more open than that. Another process may have made it and not
 * yet synced, so it always syncs.
 */
export async function makeFolder(
  path: string,
  mode: number = fs.statSync(dirname(path)).mode,
): Promise<void> {
  try {
    fs.mkdirSync(path, mode & 0o777);
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
  await syncFolder(dirname(path));
}

export async function syncFolder(path: string): Promise<void> {
  // Windows can't sync a folder, and NTFS journals its entries.
  if (process.platform === "win32") return;
  const descriptor = fs.openSync(path, "r");
  try {
    await sync(descriptor);
  } catch (error) {
    // Some network file systems have no such call, since their server commits each entry itself.
    if (codeOf(error) !== "EINVAL" && codeOf(error) !== "ENOTSUP") throw error;
  } finally {
    fs.closeSync(descriptor);
  }
}

export function exists(path: string): boolean {
  return unlessMissing(() => fs.statSync(path, { throwIfNoEntry: false })) !== undefined;
}

export function readIfPresent(path: string): string | undefined {
  // Most polls end on a missing file, and asking is several times cheaper than catching an error.
  if (!exists(path)) return undefined;
  return unlessMissing(() => fs.readFileSync(path, "utf8"));
}

export function listIfPresent(folder: string): string[] {
  return (exists(folder) && unlessMissing(() => fs.readdirSync(folder))) || [];
}

export async function listFolders(folder: string): Promise<string[]> {
  const children = await fs.promises.readdir(folder, { withFileTypes: true });
  return children.filter((child) => !child.isFile()).map((child) => child.name);
}

/** Throws if the folder is gone, so that a share that was unmounted doesn't pass for an empty store. */
export function checkPresent(folder: string): void {
  fs.accessSync(folder + sep);
}

export async function deleteIfPresent(path: string): Promise<void> {
  if (!exists(path)) return;
  unlessMissing(() => fs.unlinkSync(path));
  await syncFolder(dirname(path));
}

/** Deletes a temporary file. One that stays is cleared at a later start. */
export function discard(path: string): void {
  try {
    fs.unlinkSync(path);
  } catch {}
}

/** Turns the file system's errors into `StoreUnavailable`. */
export async function onDisk<T>(work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const code = codeOf(error);
    if (code === undefined) throw error;
    const full = code === "ENOSPC" || code === "EDQUOT" || code === "EFBIG";
    const trouble = full ? "is out of space" : "can't be read or written";
    throw new StoreUnavailable(`The store's folder ${trouble} (${code}).`, { cause: error });
  }
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

function unlessMissing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return undefined;
    throw error;
  }
}

async function writeSynced(path: string, text: string): Promise<void> {
  const descriptor = fs.openSync(path, "wx");
  try {
    fs.writeFileSync(descriptor, text);
    await sync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function sync(descriptor: number): Promise<void> {
  return new Promise((resolve, reject) =>
    fs.fsync(descriptor, (error) => (error ? reject(error) : resolve())),
  );
}

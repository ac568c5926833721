import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { StoreSetupError } from "./errors.ts";
import { DIR_MATCHES, EMBEDDED_DATA, OLD_EMBEDDED_DATA } from "./folders.ts";
import { memoryStore } from "./memory.ts";
import type { Store } from "./store.ts";

export interface OpenOptions {
  /** Set to false to refuse a folder that holds no store yet, as for the source of a copy. */
  create?: boolean;
}

const FOLDER_MARKS = { embedded: [EMBEDDED_DATA, OLD_EMBEDDED_DATA], dir: [DIR_MATCHES] };
type FolderKind = keyof typeof FOLDER_MARKS;

/**
 * Opens `embedded:DIR`, `dynamodb:TABLE[,SIDETABLE]`, `dir:DIR` or `memory`, loading only that store's code.
 * What can't be opened is a `StoreSetupError`.
 *
 * @example
 * const store = await openStore("dir:/mnt/shared/turnlog");
 */
export async function openStore(spec: string, { create = true }: OpenOptions = {}): Promise<Store> {
  const [, prefix = "", place = ""] = /^([^:]*):?(.*)$/s.exec(spec.trim()) ?? [];
  const kind = prefix.toLowerCase();

  if (kind === "memory" && !place) return { ...memoryStore(), exclusive: true };
  if (kind === "dir" && place) {
    const dir = findFolder(kind, place, create);
    const { dirStore, existingDirStore } = await import("./dir/store.ts");
    return create ? dirStore(dir) : existingDirStore(dir);
  }
  if (kind === "embedded" && place) {
    const dir = findFolder(kind, place, create);
    return (await import("./embedded/store.ts")).embeddedStore(dir);
  }
  if (kind === "dynamodb" && place) {
    const [table, sideTable, ...extra] = place.split(",").map((name) => name.trim());
    if (table && sideTable !== "" && extra.length === 0) {
      return (await import("./dynamo/connect.ts")).connectDynamo(table, sideTable);
    }
  }
  throw new StoreSetupError(
    `${JSON.stringify(spec)} isn't a store. Use embedded:DIR, dynamodb:TABLE, dir:DIR or memory.`,
  );
}

function findFolder(kind: FolderKind, place: string, create: boolean): string {
  // A shell leaves the tilde in `dir:~/turnlog` as it is.
  const dir = resolve(place.replace(/^~(?=$|[/\\])/, homedir));
  const holds = (candidate: FolderKind): boolean =>
    FOLDER_MARKS[candidate].some((mark) => existsSync(join(dir, mark)));
  if (holds(kind)) return dir;
  const other = kind === "dir" ? "embedded" : "dir";
  if (holds(other)) {
    throw new StoreSetupError(
      `${dir} holds another kind of store. Use ${other}:${place}, or another folder.`,
    );
  }
  if (!create) throw new StoreSetupError(`There is no store in ${dir}. Check the path.`);
  return dir;
}

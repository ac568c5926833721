import { resolve } from "node:path";
import { StoreSetupError } from "./errors.ts";

/** The subfolder by which each kind of store on disk is known. */
export const EMBEDDED_DATA = "level";
export const DIR_MATCHES = "matches";
/** Where releases 0.1 and 0.2 kept the embedded store. */
export const OLD_EMBEDDED_DATA = "dynalite";

export function cannotOpen(dir: string, error: unknown): StoreSetupError {
  const [reason] = (error instanceof Error ? error.message : String(error)).split("\n");
  return new StoreSetupError(
    `The data folder ${resolve(dir)} can't be opened (${reason}). Check that it is a writable folder on a disk with room, or choose another.`,
    { cause: error },
  );
}

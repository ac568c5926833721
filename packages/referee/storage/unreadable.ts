import { RecordDamaged } from "../../log/errors.ts";
import { Refusal } from "../../match/index.ts";

/** The log was never stored, or has been removed. */
export function isMissing(error: unknown): boolean {
  return error instanceof Refusal && error.code === "not-found";
}

/** The log is missing, damaged, or of a game or format that this process lacks. Trying again won't help. */
export function isUnreadable(error: unknown): error is Error {
  return error instanceof Refusal || error instanceof RecordDamaged;
}

/** For a reader, whom one bad log mustn't cost the whole list. */
export function passOver(error: unknown): null {
  if (isUnreadable(error)) return null;
  throw error;
}

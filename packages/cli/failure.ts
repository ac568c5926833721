import { plain } from "../match/index.ts";

/** A failure that the user can act on. Its one line goes to stderr, and the exit code is 1. */
export class Failure extends Error {
  override name = "Failure";
}

/** Flags that don't go together. The exit code is 2. */
export class WrongCall extends Failure {}

/** The first line of an error's words, for a terminal. */
export function causeOf(error: unknown): string {
  return plain((error instanceof Error ? error.message : String(error)).split("\n")[0] ?? "");
}

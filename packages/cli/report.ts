import { inspect } from "node:util";
import { RecordDamaged, StoreUnavailable } from "../log/errors.ts";
import { plain } from "../match/index.ts";
import { GameFault, RulesChanged } from "../referee/index.ts";

/** For a server's log. A store's trouble is one line, and a game's adds what it threw. Anything else is a bug here. */
export function reportOf(error: unknown): string {
  return rawReportOf(error).split("\n").map(plain).join("\n");
}

function rawReportOf(error: unknown): string {
  if (!(error instanceof Error)) return inspect(error);
  if (error instanceof StoreUnavailable) return error.message;
  const words = isAboutGame(error) ? error.message : (error.stack ?? error.message);
  const { cause } = error;
  // A stack leaves out the cause. A private game's is already cut down to where it was thrown.
  return cause === undefined ? words : `${words}\n${typeof cause === "string" ? cause : inspect(cause)}`;
}

/** Whether its cause, if it has one, is what a game's own code threw. */
export function isAboutGame(error: unknown): boolean {
  return error instanceof GameFault || error instanceof RecordDamaged || error instanceof RulesChanged;
}

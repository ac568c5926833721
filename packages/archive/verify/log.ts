import type { LogRecord } from "../../log/record.ts";
import type { Match } from "../../match/index.ts";
import { Refusal } from "../../match/index.ts";
import { type Catalog, GameFault } from "../../referee/index.ts";
import { Audit } from "./audit.ts";
import { Fault, type FaultCode } from "./fault.ts";

export interface Verified {
  ok: true;
  match: Match;
  /** What the log gives no way to check, a sentence each. */
  unchecked: string[];
}

export interface Unverified {
  ok: false;
  code: FaultCode;
  /** The first record at fault. */
  number: number;
  reason: string;
}

/**
 * Whether a referee could have written this log, from its first record on. It proves consistency, not authorship.
 *
 * @example
 * const verdict = verify(records, makeCatalog());
 * if (!verdict.ok) console.error(`Record ${verdict.number}: ${verdict.reason}`);
 */
export function verify(records: readonly LogRecord[], catalog: Catalog): Verified | Unverified {
  let number = 1;
  try {
    const audit = new Audit(records, catalog);
    for (const record of records.slice(1)) {
      number++;
      audit.check(record);
    }
    return { ok: true, match: audit.match, unchecked: audit.unchecked() };
  } catch (error) {
    const { code, message } = faultOf(error);
    return { ok: false, code, number, reason: /[.…]$/.test(message) ? message : `${message}.` };
  }
}

function faultOf(error: unknown): Fault {
  if (error instanceof Fault) return error;
  if (error instanceof Refusal && error.code === "format-unsupported")
    return new Fault(error.message, error.code);
  if (error instanceof Refusal) return new Fault(`The referee refuses it (${error.code}): ${error.message}`);
  // Rules are written for positions that play can reach, and may throw on others.
  const thrown = error instanceof GameFault && error.cause instanceof Error ? error.cause : error;
  return new Fault(`The game's rules fail on it: ${thrown instanceof Error ? thrown.message : thrown}`);
}

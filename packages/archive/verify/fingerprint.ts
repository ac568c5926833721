import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import canonicalize from "canonicalize";
import type { LogRecord } from "../../log/record.ts";

/**
 * What two sides compare to know that they hold the same match, whatever the form of their files. It leaves out
 * the dates, which spreadsheets change, and what follows `finish`, which depends on when each side exported.
 */
export function fingerprintOf(records: readonly LogRecord[]): string {
  const hash = sha256.create();
  for (const { type, name, number, status, payload, player } of records) {
    hash.update(utf8ToBytes(`${canonicalize({ type, name, number, status, payload, player })}\n`));
    if (status === "finish") break;
  }
  return bytesToHex(hash.digest());
}

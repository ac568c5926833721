import { nextRecord } from "../../machine/index.ts";
import type { Match, MatchRecord, Payload, Status } from "../../match/index.ts";
import type { Secret } from "../secrets/vault.ts";

/** A record before it has a number. It is dated when it is written, unless `at` says otherwise. */
export type NewRecord = {
  [S in Status]: { status: S; player: number; payload: Payload<S>; secret?: Secret; at?: number };
}[Status];

/** Numbers and dates a new record as the next one of a match. */
export function recordFrom(match: Match, newRecord: NewRecord, now: number): MatchRecord {
  return nextRecord(match, newRecord, now) as MatchRecord;
}

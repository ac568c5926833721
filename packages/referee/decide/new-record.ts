import type { Match, MatchRecord, Payload, Status } from "../../match/index.ts";
import type { Secret } from "../secrets/vault.ts";

/** A record before it has a number. It is dated when it is written, unless `at` says otherwise. */
export type NewRecord = {
  [S in Status]: { status: S; player: number; payload: Payload<S>; secret?: Secret; at?: number };
}[Status];

/** Numbers and dates a new record as the next one of a match. */
export function recordFrom(
  match: Match,
  { status, payload, player, at }: NewRecord,
  now: number,
): MatchRecord {
  // Servers' clocks disagree, and a log's dates never go back.
  const date = new Date(Math.max(at ?? now, Date.parse(match.updated))).toISOString();
  return {
    type: match.type,
    name: match.id,
    number: match.last + 1,
    status,
    payload,
    player,
    date,
  } as MatchRecord;
}

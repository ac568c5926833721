import { StoreUnavailable } from "../../log/errors.ts";
import type { MatchRecord } from "../../match/index.ts";
import { onlyComputers, Refusal } from "../../match/index.ts";
import type { NewRecord } from "../decide/new-record.ts";
import { owed } from "../decide/owed.ts";
import type { Referee } from "../referee.ts";
import { recordAt } from "../storage/records.ts";
import { type Snapshot, unknownStatus } from "../storage/snapshot.ts";
import { settle, trySettle, write } from "./settle.ts";

/** Each lost race means that another command won, so only a crowd on one match uses these up. */
const MOST_ATTEMPTS = 64;

/** A record to append, or the number of the one that this command stored before. */
export type Verdict = NewRecord | { repeatOf: number };

export interface Accepted {
  event: MatchRecord;
  /** The match after the command and what was owed at once. */
  snapshot: Snapshot;
  repeat: boolean;
}

/** The command loop: load, write what is owed, judge, append, write what is owed. */
export async function runCommand(
  referee: Referee,
  id: string,
  judge: (snapshot: Snapshot) => Verdict | Promise<Verdict>,
): Promise<Accepted> {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    // The conditional append catches a stale memory. Any other outcome is confirmed by another attempt.
    const remembered = attempt === 0 ? referee.cache.remembered(id) : undefined;
    const snapshot = await settle(referee, remembered ?? (await referee.cache.load(id)));
    const now = referee.now();
    let verdict: Verdict;
    try {
      refuseUnknownStatus(snapshot);
      if (owed(snapshot, now) && !onlyComputers(snapshot.match)) continue;
      verdict = await judge(snapshot);
    } catch (error) {
      if (remembered && error instanceof Refusal) continue;
      throw error;
    }
    if ("repeatOf" in verdict) {
      if (remembered) continue;
      return { event: await recordAt(referee, snapshot, verdict.repeatOf), snapshot, repeat: true };
    }
    const after = await write(referee, snapshot, verdict, now);
    if (!after) continue;
    const event = await recordAt(referee, after, after.match.last);
    return { event, snapshot: await trySettle(referee, after), repeat: false };
  }
  throw new StoreUnavailable("Too many commands are racing on this match.");
}

function refuseUnknownStatus(snapshot: Snapshot): void {
  const status = unknownStatus(snapshot);
  if (status === undefined) return;
  const detail = `This match has a "${status}" record from a later release. Upgrade Turnlog to add to it.`;
  throw new Refusal("format-unsupported", detail);
}

import { StoreUnavailable } from "../../log/errors.ts";
import type { MatchRecord } from "../../match/index.ts";
import { Refusal } from "../../match/index.ts";
import type { NewRecord } from "../decide/new-record.ts";
import { isExhibited, owed } from "../decide/owed.ts";
import type { Referee } from "../referee.ts";
import { recordAt } from "../storage/records.ts";
import { type Snapshot, unknownStatus } from "../storage/snapshot.ts";
import { settle, trySettle, write } from "./settle.ts";

/** Each lost race means that another command won, so only a crowd on one match uses these up. */
const MOST_ATTEMPTS = 64;
const FREE_ATTEMPTS = 2;

/** A record to append, or the number of the one that this command stored before. */
export type Verdict = NewRecord | { repeatOf: number };

export interface Accepted {
  event: MatchRecord;
  /** The match after the command and what was owed at once. */
  snapshot: Snapshot;
  repeat: boolean;
}

type Judge = (snapshot: Snapshot) => Verdict | Promise<Verdict>;

/** The command loop: load, write what is owed, judge, append, write what is owed. */
export async function runCommand(referee: Referee, id: string, judge: Judge): Promise<Accepted> {
  for (let attempts = 0; attempts < MOST_ATTEMPTS; attempts++) {
    const again = (): Promise<Accepted | null> => attempt(referee, id, judge);
    const accepted = await (attempts === 0
      ? attempt(referee, id, judge, referee.cache.remembered(id))
      : attempts < FREE_ATTEMPTS
        ? again()
        : inTurn(referee, id, again));
    if (!accepted) continue;
    return accepted.repeat
      ? accepted
      : { ...accepted, snapshot: await trySettle(referee, accepted.snapshot) };
  }
  throw new StoreUnavailable("Too many commands are racing on this match.");
}

/** Null calls for another. The conditional append catches a stale memory, and any other outcome of one is confirmed. */
async function attempt(
  referee: Referee,
  id: string,
  judge: Judge,
  remembered?: Snapshot,
): Promise<Accepted | null> {
  const snapshot = await settle(referee, remembered ?? (await referee.cache.load(id)));
  const now = referee.now();
  let verdict: Verdict;
  try {
    refuseUnknownStatus(snapshot);
    if (stillOwes(snapshot, now)) return null;
    verdict = await judge(snapshot);
  } catch (error) {
    if (remembered && error instanceof Refusal && error.code !== "rate-limited") return null;
    throw error;
  }
  if ("repeatOf" in verdict) {
    if (remembered) return null;
    return { event: await recordAt(referee, snapshot, verdict.repeatOf), snapshot, repeat: true };
  }
  const after = await write(referee, snapshot, verdict, now);
  return after && { event: await recordAt(referee, after, after.match.last), snapshot: after, repeat: false };
}

/** A crowd on one match would race again and again, so those that keep losing go one at a time. */
export async function inTurn<Value>(
  { losers }: Referee,
  id: string,
  work: () => Promise<Value>,
): Promise<Value> {
  const turn = (losers.get(id) ?? Promise.resolve()).then(work, work);
  losers.set(id, turn);
  try {
    return await turn;
  } finally {
    if (losers.get(id) === turn) losers.delete(id);
  }
}

/** A computer that is still to move after a settling may never stop, so the caller is refused and not kept waiting. */
function stillOwes(snapshot: Snapshot, now: number): boolean {
  const owing = owed(snapshot, now);
  if (!owing || isExhibited(snapshot.match, owing)) return false;
  if (!("computer" in owing)) return true;
  throw new Refusal("rate-limited", "The computer has more moves to make first. Try again.", {
    retryAfterSeconds: 1,
  });
}

function refuseUnknownStatus(snapshot: Snapshot): void {
  const status = unknownStatus(snapshot);
  if (status === undefined) return;
  const detail = `This match has a "${status}" record from a later release. Upgrade Turnlog to add to it.`;
  throw new Refusal("format-unsupported", detail);
}

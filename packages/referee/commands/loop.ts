import type { MatchRecord } from "../../match/index.ts";
import { Refusal } from "../../match/index.ts";
import type { NewRecord } from "../decide/new-record.ts";
import { isExhibited, owed } from "../decide/owed.ts";
import { mayReply } from "../plans/follow.ts";
import type { Referee } from "../referee.ts";
import { recordAt } from "../storage/records.ts";
import { type Snapshot, unknownStatus } from "../storage/snapshot.ts";
import { settleForCommand, trySettle } from "./settle.ts";

/** A record to append, or the number of the one that this command stored before. */
export type Verdict = NewRecord | { repeatOf: number };

export interface Accepted {
  event: MatchRecord;
  /** The match after the command and what was owed at once. */
  snapshot: Snapshot;
  repeat: boolean;
}

type Judge = (snapshot: Snapshot) => Verdict | Promise<Verdict>;

/** A command to a match: write what is owed, judge, append, write what is owed. */
export async function runCommand(referee: Referee, id: string, judge: Judge): Promise<Accepted> {
  // The record is dated when nothing was owed, so that a slow judge can't carry it past a deadline.
  let [now, repeatOf] = [0, 0];
  async function settleAll(from: Snapshot): Promise<Snapshot> {
    const snapshot = await settleForCommand(referee, from);
    now = referee.now();
    const owing = !unknownStatus(snapshot) && owed(snapshot, now);
    return owing && !("computer" in owing) ? settleAll(snapshot) : snapshot;
  }
  async function decide(snapshot: Snapshot): Promise<NewRecord | null> {
    refuseUnknownStatus(snapshot);
    refuseBeforeComputer(snapshot, now);
    const verdict = await judge(snapshot);
    if (!("repeatOf" in verdict)) return { at: now, ...verdict };
    repeatOf = verdict.repeatOf;
    return null;
  }
  const { state, repeat } = await referee.matches.change(id, decide, settleAll);
  const event = await recordAt(referee, state, repeat ? repeatOf : state.match.last);
  return { event, snapshot: repeat && !mayReply(state) ? state : await trySettle(referee, state), repeat };
}

/** A computer that is still to move after a settling may never stop, so the caller is refused and not kept waiting. */
function refuseBeforeComputer(snapshot: Snapshot, now: number): void {
  const owing = owed(snapshot, now);
  if (!owing || isExhibited(snapshot.match, owing)) return;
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

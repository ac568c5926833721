import type { Match, MatchRecord } from "../../match/index.ts";
import { NO_SEAT, samePerson } from "../../match/index.ts";
import type { Referee, Snapshot } from "../../referee/index.ts";
import { finishOf, recordsAfter } from "../../referee/index.ts";
import type { Progress } from "./progress.ts";
import { shared, sharedRecordsAfter } from "./shared-reads.ts";
import type { Subscription } from "./subscriptions.ts";

/** `record` is what brought it about, and with the type gives its stable id. */
export interface News {
  type: "turn" | "finished" | "message" | "undo-request" | "rematch";
  record: MatchRecord;
}

/** One thing to tell a subscriber. Only chats are greeted. */
export type Notice = News | { type: "greeting" };

/** The earliest thing that a subscriber has yet to be told and that still holds. */
export async function nextNotice(
  referee: Referee,
  snapshot: Snapshot,
  subscription: Subscription,
  { delivered, greeted }: Progress,
): Promise<Notice | null> {
  const { match } = snapshot;
  const { player, from, greet } = subscription;
  if (greet && !greeted) return { type: "greeting" };
  if (delivered >= match.last || (player === NO_SEAT && !match.result)) return null;
  // A turn or a finish from before the subscription was made is told as of the record that it starts from.
  const turn = match.turn.includes(player)
    ? Math.max(from, await shared(snapshot, "turn", () => turnGivenAt(referee, snapshot)))
    : null;
  const finish = await shared(snapshot, "finish", () => finishOf(referee, snapshot));
  const end = finish && Math.max(from, finish.number);
  for await (const record of sharedRecordsAfter(referee, snapshot, delivered)) {
    if (record.number === turn) return { type: "turn", record };
    if (record.number === end) return { type: "finished", record };
    const type = record.number > from && player !== NO_SEAT ? newsIn(record, match, player) : null;
    if (type) return { type, record };
  }
  return null;
}

function newsIn(
  record: MatchRecord,
  match: Match,
  player: number,
): "message" | "rematch" | "undo-request" | null {
  const { status, number } = record;
  if (status === "message" || status === "rematch")
    return samePerson(match, record.player, player) ? null : status;
  const { undoRequest } = match;
  return undoRequest?.number === number && undoRequest.awaiting.includes(player) ? "undo-request" : null;
}

/** The number of the last move or undo, or else of the deal or the last join. */
async function turnGivenAt(referee: Referee, snapshot: Snapshot): Promise<number> {
  const { lastChange, phase } = snapshot.match;
  if (lastChange > 0) return lastChange;
  let givenAt = 0;
  for await (const { status, number } of recordsAfter(referee, snapshot, 0)) {
    if (status === (phase === "playing" ? "deal" : "join")) givenAt = number;
  }
  return givenAt;
}

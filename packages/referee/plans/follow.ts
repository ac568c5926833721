import { LIMITS, type Lines, linesLeft, Refusal, takesPlans } from "../../match/index.ts";
import { tokenInForce } from "../authority/fate.ts";
import { decide } from "../decide/decide.ts";
import type { NewRecord } from "../decide/new-record.ts";
import type { Referee } from "../referee.ts";
import { publicRecord, type Snapshot } from "../storage/snapshot.ts";
import type { Plan } from "./stored.ts";

/** A late reply is dated before its deadline. The other seat gets back the time since, if it is over this share of a move's. */
const SHARE_UNSEEN = 0.1;

/** By the snapshot that it would follow, so that a match at rest costs one read however often it is settled. */
const replies = new WeakMap<Snapshot, Promise<object | undefined>>();

export function holderOf(referee: Referee, { vault }: Snapshot, seat: number): Promise<string> {
  return tokenInForce(referee, vault.seats[seat] ?? {});
}

/** The moves made since a plan. Null if it has ended otherwise than by them, or they are more than it could hold. */
export async function movesSince(
  referee: Referee,
  snapshot: Snapshot,
  seat: number,
  plan: Plan,
): Promise<object[] | null> {
  const { id, ply, counts, lastChange } = snapshot.match;
  if ((counts.undo ?? 0) !== plan.undos || ply - plan.ply > LIMITS.movesPerLine) return null;
  if ((await holderOf(referee, snapshot, seat)) !== plan.holder) return null;
  let moves: object[] | null = null;
  for await (const { record, nonce } of referee.matches.entries(
    id,
    plan.last,
    Math.max(plan.last, lastChange),
  )) {
    const { status, payload } = publicRecord(record);
    if (!moves && nonce !== plan.nonce) break;
    if (moves && status === "move") moves.push(payload.move ?? {});
    moves ??= [];
  }
  return moves;
}

/** What is left of a seat's plan, and the reply that is due, if one is. */
export async function planOf(
  referee: Referee,
  snapshot: Snapshot,
  seat: number,
): Promise<{ lines: Lines; reply?: object | undefined }> {
  const { id, ply, result } = snapshot.match;
  const plan = result ? undefined : await referee.plans.load(id, seat);
  const reachesHere = plan?.lines.some((line) => line.length > ply - plan.ply);
  const made = plan && reachesHere && (await movesSince(referee, snapshot, seat, plan));
  if (!made) return { lines: [] };
  const lines = linesLeft(plan.lines, made);
  return { lines, reply: made.length % 2 === 1 ? lines[0]?.[1] : undefined };
}

/** Whether a match has ended that may have left plans to drop. */
export function hasSpentPlans(snapshot: Snapshot): boolean {
  return !!snapshot.match.result && !!snapshot.match.counts.deal && takesPlans(snapshot);
}

/** Whether the seat to move could have planned its move. It takes no read. */
export function mayReply(snapshot: Snapshot): boolean {
  const { phase, ply, turn, left } = snapshot.match;
  return phase === "playing" && ply > 0 && turn.length === 1 && !left?.length && takesPlans(snapshot);
}

/**
 * The move that a plan makes now, if any. While a request or an offer is open, the seat should see that first, so the
 * move waits until it is answered or the seat `isLate`.
 */
export async function plannedReply(
  referee: Referee,
  snapshot: Snapshot,
  isLate: boolean,
): Promise<NewRecord | null> {
  const { turn, undoRequest, tieOffer, deadline, clock } = snapshot.match;
  const [seat = 0] = turn;
  if (!isLate && (undoRequest || tieOffer?.awaiting.includes(seat))) return null;
  if (isLate) forgetReply(snapshot);
  const reading = replies.get(snapshot) ?? planOf(referee, snapshot, seat).then(({ reply }) => reply);
  replies.set(snapshot, reading);
  try {
    const move = await reading;
    if (!move) return null;
    const reply = decide(snapshot, seat, { action: "move", move });
    const [now, latest] = [referee.now(), Date.parse(deadline ?? "") - 1];
    if (!(now > latest)) return { ...reply, at: now };
    const isLongAgo = now - latest > SHARE_UNSEEN * (clock?.secondsPerMove ?? 0) * 1000;
    return { ...reply, at: latest, ...(isLongAgo && { secret: { writtenAt: now } }) };
  } catch (error) {
    // The game's rules were edited since. The seat must move for itself.
    if (error instanceof Refusal && error.code === "illegal-move") return null;
    forgetReply(snapshot);
    throw error;
  }
}

/** For when a plan may have been stored since it was last looked for. */
export function forgetReply(snapshot: Snapshot): void {
  replies.delete(snapshot);
}

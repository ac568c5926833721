import { StoreUnavailable } from "../../log/errors.ts";
import { LIMITS, Refusal } from "../../match/index.ts";
import { forgive, isInReserve, type Outage } from "../decide/forgive.ts";
import type { NewRecord } from "../decide/new-record.ts";
import { type ComputerTurn, isExhibited, owed } from "../decide/owed.ts";
import { mayReply, plannedReply } from "../plans/follow.ts";
import type { Referee } from "../referee.ts";
import { type Snapshot, unknownStatus } from "../storage/snapshot.ts";
import { playComputer } from "./computer.ts";

/** More than seating, preparing and dealing 99 players takes. What is left over falls to the next request. */
const MOST_OWED_AT_ONCE = 256;

/** Past this, time is given back only when it is needed, so that outages leave room for the seats' own gifts. */
const MOST_PROMPT_EXTENSIONS = LIMITS.extensionsPerMatch / 2;

/** Owed records being written, by the snapshot they follow, so that concurrent requests share the work. */
const underWay = new WeakMap<Snapshot, Promise<Snapshot | null>>();

/**
 * Writes what the referee owes, and returns the match after it. Where only computers are playing it writes at
 * most `exhibitionMoves` moves, so that such a match goes on only as it is watched.
 */
export function settle(referee: Referee, from: Snapshot, exhibitionMoves = 0): Promise<Snapshot> {
  return writeOwed(referee, from, exhibitionMoves, true);
}

/** Before a command, a plan is read only to spare its seat a timeout. The last command has looked for one already. */
export function settleForCommand(referee: Referee, from: Snapshot): Promise<Snapshot> {
  return writeOwed(referee, from, 0, false);
}

async function writeOwed(
  referee: Referee,
  from: Snapshot,
  exhibitionMoves: number,
  readsPlans: boolean,
): Promise<Snapshot> {
  const lastPly = from.match.ply + exhibitionMoves;
  let snapshot = from;
  for (let written = 0; written < MOST_OWED_AT_ONCE; written++) {
    if (unknownStatus(snapshot)) break;
    const due = await owedAfterOutages(referee, snapshot);
    const asksPlan = (due ? isTimeout(due) : readsPlans || snapshot !== from) && mayReply(snapshot);
    const owing = (asksPlan && (await plannedReply(referee, snapshot, !!due))) || due;
    if (!owing) break;
    if (isExhibited(snapshot.match, owing) && (snapshot.match.ply >= lastPly || !referee.asker.mayExhibit()))
      break;
    snapshot =
      (await writeOnce(referee, snapshot, owing)) ?? (await referee.matches.require(snapshot.match.id));
  }
  return snapshot;
}

/** For an answer that stands even if what is owed can't be written: the next request will write it. */
export async function trySettle(referee: Referee, from: Snapshot, exhibitionMoves = 0): Promise<Snapshot> {
  try {
    return await settle(referee, from, exhibitionMoves);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "rate-limited")) referee.onError(error);
    // No entry says that a plan's reply is owed, so no poll would bring it.
    if (error instanceof StoreUnavailable && mayReply(from)) referee.lookAgain(from.match.id);
    return referee.matches.remembered(from.match.id, from.match.last) ?? from;
  }
}

/** For whoever tells a seat of its turn: the match once a plan has had its say. */
export async function afterPlan(referee: Referee, snapshot: Snapshot): Promise<Snapshot> {
  return mayReply(snapshot) ? settle(referee, snapshot) : snapshot;
}

function isTimeout(owing: NewRecord | ComputerTurn): boolean {
  return "status" in owing && owing.status !== "extend" && owing.at !== undefined;
}

function writeOnce(
  referee: Referee,
  snapshot: Snapshot,
  owing: NewRecord | ComputerTurn,
): Promise<Snapshot | null> {
  const write = async (): Promise<Snapshot | null> => {
    const newRecord = "computer" in owing ? await playComputer(referee, snapshot, owing) : owing;
    return referee.matches.append(snapshot, newRecord);
  };
  const writing = underWay.get(snapshot) ?? write().finally(() => underWay.delete(snapshot));
  underWay.set(snapshot, writing);
  return writing;
}

/** Lost time comes before a timeout. The store is asked about outages only where not knowing could cost a seat. */
async function owedAfterOutages(
  { outages, now }: Referee,
  snapshot: Snapshot,
): Promise<NewRecord | ComputerTurn | null> {
  const { match, vault } = snapshot;
  const lost = (): Outage[] => (vault.unseen ? [...outages.of(match), vault.unseen] : outages.of(match));
  const owing = owed(snapshot, now());
  // Only a record that ends a turn at its deadline has `at`.
  if (owing && ("computer" in owing || owing.at === undefined)) return owing;
  const presses = owing !== null || isInReserve(match, now());
  if (!presses && (match.counts.extend ?? 0) >= MOST_PROMPT_EXTENSIONS) return null;
  if (owing) await outages.read();
  // An extension stands for every outage before it, so none may be missing from it.
  else if (presses || forgive(snapshot, lost())) await outages.catchUp();
  const known = lost();
  const extension = forgive(snapshot, known);
  if (extension) return { ...extension, at: Math.max(now(), ...known.map(({ to }) => to)) };
  await outages.endStall(match.id);
  return owing;
}

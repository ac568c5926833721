import { isDeepStrictEqual } from "node:util";
import { type CopyOptions, type CopyReport, copyStore } from "../../log/copy.ts";
import { dropNotes, NOTES } from "../../log/notes.ts";
import type { Row, Store } from "../../log/store.ts";
import { SUBSCRIPTIONS_PREFIX } from "../../log/store.ts";
import { DELETED, logsListedFor } from "../../profiles/index.ts";
import { plannedIn, UPTIME } from "../../referee/index.ts";
import { isRetryRow } from "../due.ts";
import { LISTS_VERSION } from "../lists/projections.ts";
import { listAddress, signsIn } from "../notifications/mail/directory.ts";
import { dropHeld, holdBack, listHeld } from "../notifications/mail/held.ts";
import { MAIL_KEYS } from "../notifications/mail/stop-links.ts";
import { copyStop, STOPS } from "../notifications/mail/stops.ts";
import { cursorIn, isListening, isSummaryNote, matchesFollowed } from "../notifications/profile/rows.ts";
import {
  DELIVERIES_PREFIX,
  endedMark,
  hasEnded,
  isCarriedMark,
  isEndedMark,
  readProgress,
  type Subscriber,
  saveProgress,
} from "../notifications/progress.ts";
import { PUSH_KEYS } from "../notifications/push-keys.ts";
import {
  endSubscription,
  listSubscriptions,
  parseSubscription,
  replaceSubscription,
  type Stored,
  subscriptionsOf,
  takeInSubscription,
} from "../notifications/subscriptions.ts";
import { eraseRows } from "./remove.ts";

/** The note that a copy ended with every list made. The next copy drops it first, so an interrupted one leaves none. */
const LISTED = "copy-listed";

export interface Copied extends CopyReport {
  subscriptions: number;
  /** The logs whose rows the target may lack. Undefined if that may be any. */
  unlisted: string[] | undefined;
}

/**
 * Copies the matches, their plans and subscriptions, which of those have ended, and the keys of push and mail. The lists and checkpoints are left to be made again
 * from the target's log.
 */
export async function copyMatches(
  from: Store,
  to: Store,
  onProgress: CopyOptions["onProgress"],
): Promise<Copied> {
  const wasListed = (await to.side.get(NOTES, LISTED))?.version === LISTS_VERSION;
  const subscriptions: Stored[] = [];
  const endings: Row[] = [];
  const stops: Row[] = [];
  const keepRow = (row: Row, leftOut: ReadonlySet<string>): boolean => {
    const subscription = row.partition.startsWith(SUBSCRIPTIONS_PREFIX) && parseSubscription(row);
    if (subscription && !leftOut.has(subscription.match)) subscriptions.push(subscription);
    if (isEndedMark(row) && !leftOut.has(holderOf(row))) endings.push(row);
    if (row.partition === STOPS) stops.push(row);
    const planned = plannedIn(row);
    if (planned) return !leftOut.has(planned);
    if (isRetryRow(row)) return !leftOut.has(String(row.value.match));
    if (isCarriedMark(row) || isSummaryNote(row)) return !leftOut.has(holderOf(row));
    // With the heartbeat, the time between a backup and its restoring counts as an outage.
    return [PUSH_KEYS, MAIL_KEYS, UPTIME, DELETED].includes(row.partition);
  };
  const report = await copyStore(from, to, { keepRow, ...(onProgress && { onProgress }) });
  for (const stop of stops) await copyStop(to.side, stop);
  for (const ending of endings) await copyEnding(to, ending, subscriptions);
  let copied = 0;
  for (const subscription of subscriptions) if (await copySubscription(from, to, subscription)) copied++;
  await eraseRows(to.side, report.removed);
  await dropNotes(to.side);
  return {
    ...report,
    subscriptions: copied,
    unlisted: wasListed ? await unlisted(from, report.changed) : undefined,
  };
}

/** Call it once the lists are made, so that a top-up lists only what it brings. */
export function noteListed({ side }: Store): Promise<void> {
  return side.put(NOTES, LISTED, { version: LISTS_VERSION });
}

/** A profile that was made during the last copy may come after its matches did. */
async function unlisted({ side }: Store, changed: string[]): Promise<string[]> {
  const ids = new Set(changed);
  for (const id of changed) for (const listed of await logsListedFor(side, id)) ids.add(listed);
  return [...ids];
}

function holderOf({ partition }: Row): string {
  return partition.slice(DELIVERIES_PREFIX.length);
}

/** `standing` are the source's, where a request with the same idempotency key may have made it again. */
async function copyEnding({ side }: Store, mark: Row, standing: Stored[]): Promise<void> {
  await side.putIfAbsent(mark.partition, mark.key, mark.value);
  for (const held of await listSubscriptions(side, holderOf(mark))) {
    const isSame = ({ id, match, target }: Stored): boolean =>
      id === held.id && match === held.match && isDeepStrictEqual(target, held.target);
    if (endedMark(held).key === mark.key && !standing.some(isSame)) await endSubscription(side, held);
  }
}

async function copySubscription(from: Store, to: Store, original: Stored): Promise<boolean> {
  // A source that is in use may have gone on since the match was copied.
  const last = await to.log.last(original.match);
  // The source may be a backup, from before the subscription ended in the target.
  if (last === 0 || ((await hasEnded(to.side, original)) && !(await hasEnded(from.side, original))))
    return false;
  const subscription = { ...original, from: Math.min(original.from, last) };
  if (original.target.format === "email") await copyHeld(from, to, original);
  // Its progress goes first, or a server on the target would tell it everything again.
  await copyProgress(from, to, subscription, last);
  for (const match of original.since === undefined ? [] : await matchesFollowed(from.side, original))
    await copyProgress(from, to, cursorIn(original, match), await to.log.last(match));
  const held = (await subscriptionsOf(to.side, subscription)).find(({ id }) => id === subscription.id);
  if (!held) await takeInSubscription(to.side, subscription, subscription.slot);
  // A backup may hold it from before it was confirmed.
  else if ([isListening, signsIn].some((is) => is(subscription) && !is(held))) {
    await listAddress(to.side, subscription);
    await replaceSubscription(to.side, { ...subscription, slot: held.slot });
  }
  return true;
}

/** The store that sent the later digest knows what still waits for the next. */
async function copyHeld(from: Store, to: Store, subscription: Stored): Promise<void> {
  const { summarized: source = 0 } = await readProgress(from.side, subscription);
  const { summarized: target = 0 } = await readProgress(to.side, subscription);
  if (source > target) await dropHeld(to.side, await listHeld(to.side, subscription));
  if (source >= target)
    for (const held of await listHeld(from.side, subscription)) await holdBack(to.side, subscription, held);
}

/** `last` is where the target's log ends. */
async function copyProgress(from: Store, to: Store, cursor: Subscriber, last: number): Promise<void> {
  const source = await readProgress(from.side, cursor);
  const target = await readProgress(to.side, cursor);
  const counts = ["delivered", "greeted", "reminded", "summarized"] as const;
  if (last === 0 || !counts.some((count) => Number(source[count] ?? 0) > Number(target[count] ?? 0))) return;
  const delivered = Math.max(target.delivered, Math.min(source.delivered, last));
  const reminded = source.reminded && { reminded: Math.min(source.reminded, last) };
  await saveProgress(to.side, cursor, { ...source, ...reminded, delivered, nextTry: 0 });
}

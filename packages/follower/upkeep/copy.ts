import { type CopyOptions, type CopyReport, copyStore } from "../../log/copy.ts";
import { dropNotes, NOTES } from "../../log/notes.ts";
import type { Row, Store } from "../../log/store.ts";
import { DELETED, logsListedFor } from "../../profiles/index.ts";
import { UPTIME } from "../../referee/index.ts";
import { isRetryRow } from "../due.ts";
import { LISTS_VERSION } from "../lists/projections.ts";
import { listAddress, signsIn } from "../notifications/mail/directory.ts";
import { cursorIn, isListening, isSummaryNote, matchesFollowed } from "../notifications/profile/rows.ts";
import {
  DELIVERIES_PREFIX,
  isCarriedMark,
  readProgress,
  type Subscriber,
  saveProgress,
} from "../notifications/progress.ts";
import { PUSH_KEYS } from "../notifications/push-keys.ts";
import {
  parseSubscription,
  placeSubscription,
  replaceSubscription,
  SUBSCRIPTIONS_PREFIX,
  type Subscription,
  subscriptionsOf,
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
 * Copies the matches, their subscriptions and the push keys. The lists and checkpoints are left to be made again
 * from the target's log.
 */
export async function copyMatches(
  from: Store,
  to: Store,
  onProgress: CopyOptions["onProgress"],
): Promise<Copied> {
  const wasListed = (await to.side.get(NOTES, LISTED))?.version === LISTS_VERSION;
  const subscriptions: Subscription[] = [];
  const keepRow = (row: Row, leftOut: ReadonlySet<string>): boolean => {
    const subscription = row.partition.startsWith(SUBSCRIPTIONS_PREFIX) && parseSubscription(row);
    if (subscription && !leftOut.has(subscription.match)) subscriptions.push(subscription);
    if (isRetryRow(row)) return !leftOut.has(String(row.value.match));
    if (isCarriedMark(row) || isSummaryNote(row))
      return !leftOut.has(row.partition.slice(DELIVERIES_PREFIX.length));
    // With the heartbeat, the time between a backup and its restoring counts as an outage.
    return [PUSH_KEYS, UPTIME, DELETED].includes(row.partition);
  };
  const report = await copyStore(from, to, { keepRow, ...(onProgress && { onProgress }) });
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

async function copySubscription(from: Store, to: Store, original: Subscription): Promise<boolean> {
  // A source that is in use may have gone on since the match was copied.
  const last = await to.log.last(original.match);
  if (last === 0) return false;
  const subscription = { ...original, from: Math.min(original.from, last) };
  // Its progress goes first, or a server on the target would tell it everything again.
  await copyProgress(from, to, subscription, last);
  for (const match of original.since === undefined ? [] : await matchesFollowed(from.side, original))
    await copyProgress(from, to, cursorIn(original, match), await to.log.last(match));
  const outcome = await placeSubscription(to.side, subscription);
  if (outcome) await listAddress(to.side, subscription);
  // A backup may hold it from before it was confirmed.
  if (outcome && [isListening, signsIn].some((is) => is(subscription) && !is(outcome.stored))) {
    const held = (await subscriptionsOf(to.side, subscription)).find(({ id }) => id === subscription.id);
    if (held) await replaceSubscription(to.side, { ...subscription, slot: held.slot });
  }
  return outcome !== null;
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

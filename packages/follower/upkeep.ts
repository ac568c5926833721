import { type CopyOptions, type CopyReport, copyStore } from "../log/copy.ts";
import { dropNotes } from "../log/notes.ts";
import { removeLog } from "../log/remove.ts";
import type { Row, SideTable, Store } from "../log/store.ts";
import { eraseList, profileListedIn } from "../profiles/index.ts";
import { createReferee, dropCheckpoints, UPTIME } from "../referee/index.ts";
import { leaveLeagues } from "./leagues.ts";
import { allDue, isRetryRow } from "./lists/due.ts";
import { eraseLists, readIndex } from "./lists/keep.ts";
import {
  cursorIn,
  eraseProgressIn,
  isListening,
  isSummaryNote,
  matchesFollowed,
} from "./notifications/profile/rows.ts";
import {
  DELIVERIES_PREFIX,
  isCarriedMark,
  readProgress,
  type Subscriber,
  saveProgress,
} from "./notifications/progress.ts";
import { PUSH_KEYS } from "./notifications/push-keys.ts";
import {
  eraseSubscriptions,
  parseSubscription,
  placeSubscription,
  replaceSubscription,
  SUBSCRIPTIONS_PREFIX,
  type Subscription,
  subscriptionsOf,
} from "./notifications/subscriptions.ts";

/** Erases a match or a league, and all that is kept about it. If it is interrupted, run it again. False if there is none. */
export async function removeMatch(store: Store, id: string): Promise<boolean> {
  const { log, side } = store;
  await leaveLeagues(createReferee({ store }), id);
  // The log goes first, so that no look writes the rows again.
  const found = await removeLog(log, id);
  await eraseRows(side, [id]);
  return found;
}

/** The due rows go last, since one of them may be what has an interrupted removal finished. */
export async function eraseRows(side: SideTable, ids: string[]): Promise<void> {
  const rows =
    ids.length > 0 ? (await allDue(side)).filter(({ value }) => ids.includes(String(value.match))) : [];
  for (const id of ids) {
    await dropCheckpoints(side, id);
    for (const { partition } of await readIndex(side, id)) {
      const profile = profileListedIn(partition);
      if (profile) await eraseProgressIn(side, profile, id);
    }
    await eraseLists(side, id);
    await eraseList(side, id);
    await eraseSubscriptions(side, id);
  }
  for (const { partition, key } of rows) await side.delete(partition, key);
}

/**
 * Copies the matches, their subscriptions and the push keys. The lists and checkpoints are left to be made again
 * from the target's log.
 */
export async function copyMatches(
  from: Store,
  to: Store,
  onProgress: CopyOptions["onProgress"],
): Promise<CopyReport & { subscriptions: number }> {
  const subscriptions: Subscription[] = [];
  const keepRow = (row: Row, leftOut: ReadonlySet<string>): boolean => {
    const subscription = row.partition.startsWith(SUBSCRIPTIONS_PREFIX) && parseSubscription(row);
    if (subscription && !leftOut.has(subscription.match)) subscriptions.push(subscription);
    if (isRetryRow(row)) return !leftOut.has(String(row.value.match));
    if (isCarriedMark(row) || isSummaryNote(row))
      return !leftOut.has(row.partition.slice(DELIVERIES_PREFIX.length));
    // With the heartbeat, the time between a backup and its restoring counts as an outage.
    return row.partition === PUSH_KEYS || row.partition === UPTIME;
  };
  const report = await copyStore(from, to, { keepRow, ...(onProgress && { onProgress }) });
  let copied = 0;
  for (const subscription of subscriptions) if (await copySubscription(from, to, subscription)) copied++;
  await eraseRows(to.side, report.removed);
  await dropNotes(to.side);
  return { ...report, subscriptions: copied };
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
  // A backup may hold it from before it was confirmed.
  if (outcome && !isListening(outcome.stored) && isListening(subscription)) {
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

import type { SideTable } from "../../log/store.ts";
import type { Runtime } from "../../machine/index.ts";
import { Refusal } from "../../match/index.ts";
import { dropProgress, endedMark } from "./progress.ts";
import {
  endSubscription,
  type Holder,
  listSubscriptions,
  type Stored,
  subscriptionsOf,
} from "./subscriptions.ts";
import { areTwins } from "./twins.ts";

const ID = /^sub_[0-9a-f]{24}$/;

/** Erases a seat's subscription. One that has already ended is no error: the caller has what it asked for. */
export async function unsubscribe({ store: { side } }: Runtime, holder: Holder, id: string): Promise<void> {
  const { match, player } = holder;
  const refusal = new Refusal("not-found", "You have no such subscription.");
  if (!ID.test(id)) throw refusal;
  const found =
    (await subscriptionsOf(side, holder)).find((held) => held.id === id) ??
    // It may be another seat's, or left from before this seat was reset.
    (await listSubscriptions(side, match)).find((other) => other.id === id);
  if (found && found.player !== player) throw refusal;
  await (found ? endWithTwins(side, found) : dropProgress(side, { id, match }));
}

export async function endWithTwins(side: SideTable, subscription: Stored): Promise<void> {
  const held = subscription.since === undefined ? [] : await subscriptionsOf(side, subscription);
  for (const twin of held.filter((other) => other.id !== subscription.id && areTwins(other, subscription)))
    await endForGood(side, twin);
  await endForGood(side, subscription);
}

/** For an ending that no log shows, as it shows a replaced token. */
export async function endForGood(side: SideTable, subscription: Stored): Promise<void> {
  const { partition, key, value } = endedMark(subscription);
  await side.put(partition, key, value);
  await endSubscription(side, subscription);
}

import type { Runtime } from "../../machine/index.ts";
import { Refusal } from "../../match/index.ts";
import { dropProgress } from "./progress.ts";
import { endSubscription, type Holder, listSubscriptions, subscriptionsOf } from "./subscriptions.ts";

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
  await (found ? endSubscription(side, found) : dropProgress(side, { id, match }));
}

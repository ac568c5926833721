import type { SideTable } from "../../../log/store.ts";
import { type DeliveryFailure, deliveryFailureSchema, NO_SEAT } from "../../../match/index.ts";
import type { StoredProfile } from "../../../profiles/index.ts";
import { DELIVERIES_PREFIX } from "../progress.ts";
import type { Holder, Subscription } from "../subscriptions.ts";

/*
 * A profile's subscriptions are kept as a match's are, under the profile's id. What is noted about one goes among the
 * profile's deliveries, under `<subscription>#<note>`.
 */

/** The hash of its key stands for a token, so that a reset leaves no subscription in force. */
export function profileHolder({ id, key }: StoredProfile): Holder {
  return { match: id, player: NO_SEAT, token: key };
}

export function notePlace({ id, match }: Subscription, note: string): [partition: string, key: string] {
  return [DELIVERIES_PREFIX + match, `${id}#${note}`];
}

/** How its latest delivery failed, whichever match that was of. */
export async function readFailure(
  side: SideTable,
  subscription: Subscription,
): Promise<DeliveryFailure | null> {
  return deliveryFailureSchema.safeParse(await side.get(...notePlace(subscription, "failure"))).data ?? null;
}

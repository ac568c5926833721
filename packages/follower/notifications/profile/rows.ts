import type { Row, SideTable } from "../../../log/store.ts";
import { type DeliveryFailure, deliveryFailureSchema, MATCH_ID, NO_SEAT } from "../../../match/index.ts";
import type { Profiles, StoredProfile } from "../../../profiles/index.ts";
import { DELIVERIES_PREFIX, dropProgress, readProgress, type Subscriber } from "../progress.ts";
import { type Holder, listSubscriptions, type Stored, type Subscription } from "../subscriptions.ts";

/*
 * A profile's subscriptions are kept as a match's are, under the profile's id. What is noted about one goes among the
 * profile's deliveries, under `<subscription>#<note>`.
 */

/** The hash of its key stands for a token, so that a reset leaves no subscription in force. */
export function profileHolder({ id, key }: StoredProfile): Holder {
  return { match: id, player: NO_SEAT, token: key };
}

/** Whether the profile's present key made it, and the profile is neither merged into another nor deleted. */
export function stands({ token }: Subscription, profile: StoredProfile | null): boolean {
  return token === profile?.key && !profile.into && !profile.deleted;
}

/** A profile with none costs one read. */
export async function standingSubscriptions(core: Profiles, id: string): Promise<Stored[]> {
  const held = await listSubscriptions(core.store.side, id);
  const profile = held.length > 0 ? await core.profiles.load(id) : null;
  return held.filter((subscription) => stands(subscription, profile));
}

/** False for mail that has yet to be confirmed. */
export function isListening({ target }: Subscription): boolean {
  return target.format !== "email" || target.confirmed;
}

/** Where a subscription's progress through one match is kept. */
export function cursorIn({ id, match: profile }: Subscription, match: string): Subscriber {
  return { id: `${id}#${match}`, match: profile, from: 1 };
}

export function notePlace({ id, match }: Subscription, note: string): [partition: string, key: string] {
  return [DELIVERIES_PREFIX + match, `${id}#${note}`];
}

/** How its latest delivery failed. A seat's has one feed, whose progress shows that, and a profile's has a note. */
export async function readFailure(
  side: SideTable,
  subscription: Subscription,
): Promise<DeliveryFailure | null> {
  if (subscription.since === undefined) return (await readProgress(side, subscription)).lastFailure ?? null;
  return deliveryFailureSchema.safeParse(await side.get(...notePlace(subscription, "failure"))).data ?? null;
}

export async function noteFailure(
  side: SideTable,
  subscription: Subscription,
  failure: DeliveryFailure | null,
): Promise<void> {
  const place = notePlace(subscription, "failure");
  if (failure) await side.put(...place, failure);
  else if (await side.get(...place)) await side.delete(...place);
}

export function isSummaryNote({ partition, key }: Row): boolean {
  return partition.startsWith(DELIVERIES_PREFIX) && key.endsWith("#summary");
}

/** The matches in which a subscription has made progress. */
export async function matchesFollowed(side: SideTable, subscription: Subscription): Promise<string[]> {
  const [partition, prefix] = notePlace(subscription, "");
  const rows = await side.list(partition, { after: prefix, before: `${prefix}~` });
  return rows.map(({ key }) => key.slice(prefix.length)).filter((note) => MATCH_ID.test(note));
}

export async function eraseProgressIn(side: SideTable, profile: string, match: string): Promise<void> {
  for (const subscription of await listSubscriptions(side, profile))
    await dropProgress(side, cursorIn(subscription, match));
}

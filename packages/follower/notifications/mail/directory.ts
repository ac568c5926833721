import type { Row, SideTable } from "../../../log/store.ts";
import type { Subscription } from "../subscriptions.ts";
import { mailboxOf } from "./address.ts";

// From an address's hash to the profiles that it signs in to. A row only points: the subscription decides.

const PREFIX = "addresses#";

export function signsIn({ target }: Subscription): boolean {
  return target.format === "email" && target.confirmed && !!target.signIn;
}

function placeOf({ id, match: profile, target }: Subscription): [partition: string, key: string] {
  return [PREFIX + mailboxOf(target.url), `${profile}#${id}`];
}

export async function listAddress(side: SideTable, subscription: Subscription): Promise<void> {
  const { id, match: profile } = subscription;
  if (signsIn(subscription)) await side.put(...placeOf(subscription), { profile, subscription: id });
}

export async function unlistAddress(side: SideTable, subscription: Subscription): Promise<void> {
  if (subscription.target.format === "email") await side.delete(...placeOf(subscription));
}

export async function profilesAt(side: SideTable, mailbox: string): Promise<string[]> {
  return (await side.list(PREFIX + mailbox)).map(({ value }) => String(value.profile));
}

export function isAddressRow({ partition }: Row): boolean {
  return partition.startsWith(PREFIX);
}

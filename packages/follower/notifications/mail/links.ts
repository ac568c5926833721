import type { Runtime } from "../../../machine/index.ts";
import { hashText, signText } from "../../../match/index.ts";
import type { Profiles } from "../../../profiles/index.ts";
import { retryAt } from "../../due.ts";
import { standingSubscriptions } from "../profile/rows.ts";
import { replaceSubscription, type Stored, type Subscription } from "../subscriptions.ts";

export type Purpose = "confirm" | "unsubscribe";

/** A profile's id, which finds the subscription, and then a secret that is good for one purpose. */
export const MAIL_CODE = /^([0-9a-f-]{36})-[0-9a-f]{32}$/;

function codeOf({ match: profile, target }: Subscription, purpose: Purpose): string | null {
  return target.format === "email" ? `${profile}-${signText(target.secret, purpose).slice(0, 32)}` : null;
}

/** The code is in the path, since a mail program posts to the link as it stands (RFC 8058). */
export function linkFor(subscription: Subscription, purpose: Purpose): string {
  return `${subscription.origin}/api/v1/mail/${purpose}/${codeOf(subscription, purpose)}`;
}

/** The subscription that a mail's link is for. Null once it has ended. */
export async function findByCode(core: Profiles, purpose: Purpose, code: string): Promise<Stored | null> {
  const profile = MAIL_CODE.exec(code)?.[1];
  const standing = profile ? await standingSubscriptions(core, profile) : [];
  // By their hashes, so that the time taken says nothing of the code.
  return standing.find((one) => hashText(codeOf(one, purpose) ?? "") === hashText(code)) ?? null;
}

/** Mail begins with what happens next. */
export async function confirmMail({ store: { side }, now }: Runtime, subscription: Stored): Promise<void> {
  const { target, match: profile } = subscription;
  if (target.format !== "email" || target.confirmed) return;
  await replaceSubscription(side, { ...subscription, target: { ...target, confirmed: true }, since: now() });
  // On AWS only a new row wakes the follower.
  await retryAt(side, now(), profile);
}

import type { Runtime } from "../../../machine/index.ts";
import { hashText, signText } from "../../../machine/index.ts";
import type { Profiles } from "../../../profiles/index.ts";
import { retryAt } from "../../due.ts";
import { heirOf } from "../profile/inherit.ts";
import { replaceSubscription, type Stored, type Subscription } from "../subscriptions.ts";
import { listAddress } from "./directory.ts";

/** `confirm` is the link of release 0.2, whose mail said nothing of signing in. */
type Purpose = "confirm" | "confirm and sign in" | "unsubscribe";

/** A profile's id, which finds the subscription, and then a secret that is good for one purpose. */
const MAIL_CODE = /^([0-9a-f-]{36})-([0-9a-f]{32})$/;

export function signatureOf({ target }: Subscription, text: string): string {
  return target.format === "email" ? signText(target.secret, text).slice(0, 32) : "";
}

/** By their hashes, so that the time taken says nothing of the signature. */
export function hasSigned(subscription: Subscription, text: string, signature: string): boolean {
  return hashText(signatureOf(subscription, text)) === hashText(signature);
}

export function codeFor(subscription: Subscription, purpose: Purpose): string {
  return `${subscription.match}-${signatureOf(subscription, purpose)}`;
}

export function confirmLink(subscription: Subscription): string {
  return `${subscription.origin}/api/v1/mail/confirm/${codeFor(subscription, "confirm and sign in")}`;
}

/** The subscription that a mail's link is for, after any merges. Null once it has ended. */
export async function findByCode(core: Profiles, purpose: Purpose, code: string): Promise<Stored | null> {
  const [, profile, signature] = MAIL_CODE.exec(code) ?? [];
  if (!profile || !signature) return null;
  return (await heirOf(core, profile))?.standing.find((one) => hasSigned(one, purpose, signature)) ?? null;
}

/** Mail begins with what happens next. */
export async function confirmMail(
  { store: { side }, now }: Runtime,
  before: Stored,
  signIn: boolean,
): Promise<void> {
  const { target, match: profile } = before;
  if (target.format !== "email" || target.signIn || (target.confirmed && !signIn)) return;
  const since = target.confirmed ? before.since : now();
  const confirmed = { ...before, target: { ...target, confirmed: true, signIn }, since };
  await listAddress(side, confirmed);
  await replaceSubscription(side, confirmed);
  // On AWS only a new row wakes the follower.
  await retryAt(side, now(), profile);
}

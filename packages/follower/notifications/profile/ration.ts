import type { Runtime } from "../../../machine/index.ts";
import { retryAt } from "../../due.ts";
import type { Notice } from "../notices.ts";
import { periodEnd, type Quota, takeShare } from "../quota.ts";
import type { Subscription } from "../subscriptions.ts";
import { notePlace } from "./rows.ts";

/** Of all mails, and of challenges by chat or push: a league may bring hundreds at once. */
export const RATION: Quota = { most: 10, periodMs: 60 * 60 * 1000 };

/** False if a person has had enough for now. One summary then stands for all that is left out, when the hour ends. */
export async function withinRation(
  { store: { side }, now }: Runtime,
  subscription: Subscription,
  { type }: Notice,
  ticket: string,
): Promise<boolean> {
  const { id, match: profile, target } = subscription;
  if (target.format === "webhook" || (target.format !== "email" && type !== "challenge")) return true;
  const share = { name: `${profile} ${id}`, ticket, now: now() };
  if (await takeShare(side, RATION, share)) return true;
  const at = periodEnd(RATION, share.now);
  await retryAt(side, at, profile);
  await side.put(...notePlace(subscription, "summary"), { at });
  return false;
}

/** When the latest summary is or was due, or 0. */
export async function summaryDue({ store: { side } }: Runtime, subscription: Subscription): Promise<number> {
  return Number((await side.get(...notePlace(subscription, "summary")))?.at ?? 0);
}

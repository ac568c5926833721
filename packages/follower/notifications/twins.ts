import { signsIn } from "./mail/directory.ts";
import { isListening } from "./profile/rows.ts";
import type { Subscription } from "./subscriptions.ts";

/*
 * A merge, or an address in two cases under release 0.2, can leave a profile with twins: two subscriptions for one
 * receiver. Both rows stay, since each has its own progress and its own links in mails that were sent. They are
 * listed as one and end as one, and only one of them tells of any match.
 */

export function areTwins(a: Subscription, b: Subscription): boolean {
  if (a.target.format === "email") return a.target.url.toLowerCase() === b.target.url.toLowerCase();
  const mergedAt = Math.max(a.moved?.at ?? 0, b.moved?.at ?? 0);
  const metInMerge = a.moved?.from !== b.moved?.from && Math.max(a.since ?? 0, b.since ?? 0) <= mergedAt;
  return a.id === b.id || (metInMerge && a.target.url === b.target.url);
}

/** Of twins it keeps the one of lowest `rank`, by default the one that can do most. */
export function withoutTwins<One extends Subscription>(
  all: One[],
  rank: (one: One) => number = (one) => -Number(isListening(one)) - Number(signsIn(one)),
): One[] {
  const isBefore = (a: One, b: One): boolean => (rank(a) === rank(b) ? a.id < b.id : rank(a) < rank(b));
  return all.filter((one) => !all.some((other) => areTwins(other, one) && isBefore(other, one)));
}

import type { SideTable } from "../../log/store.ts";
import { hashText } from "../../machine/index.ts";
import { timeKey } from "../due.ts";

/** Keys start with the time at which they expire, so whoever takes a share can clear out old ones. */
const QUOTAS = "quotas";
const CLEARED_AT_ONCE = 4;

export const HOUR_MS = 60 * 60 * 1000;
export const DAY_MS = 24 * HOUR_MS;

export interface Quota {
  most: number;
  /** Periods are fixed: a day's quota starts again at midnight UTC. */
  periodMs: number;
}

export function periodEnd({ periodMs }: Quota, now: number): number {
  return (Math.floor(now / periodMs) + 1) * periodMs;
}

/**
 * Takes one share of what `name` may have in this period, on all servers together. False if none is left.
 * Asking again with the same `ticket` takes no second share.
 */
export async function takeShare(
  side: SideTable,
  quota: Quota,
  { name, ticket, now }: { name: string; ticket: string; now: number },
): Promise<boolean> {
  const prefix = `${timeKey(periodEnd(quota, now))}#${hashText(name).slice(0, 32)}#`;
  const taken = await side.list(QUOTAS, { after: prefix, before: `${prefix}~` });
  if (taken.some(({ value }) => value.ticket === ticket)) return true;
  for (let share = taken.length; share < quota.most; share++) {
    if (!(await side.putIfAbsent(QUOTAS, prefix + share, { ticket }))) continue;
    for (const { key } of await side.list(QUOTAS, { before: timeKey(now), limit: CLEARED_AT_ONCE }))
      await side.delete(QUOTAS, key);
    return true;
  }
  return false;
}

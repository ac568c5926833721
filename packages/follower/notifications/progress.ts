import * as z from "zod";
import type { Row, SideTable } from "../../log/store.ts";
import { hashText } from "../../machine/index.ts";
import { deliveryFailureSchema } from "../../match/index.ts";
import { SEND_MS } from "./outgoing.ts";

/** Followed by a match's or a profile's id. Kept apart from the subscriptions, so that a delivery can't revive an ended one. */
export const DELIVERIES_PREFIX = "deliveries#";

const LEASE = "#lease";
export const LEASE_MS = SEND_MS + 5_000;

const progressSchema = z.object({
  /** The last record that needs no more telling. */
  delivered: z.int(),
  greeted: z.boolean(),
  /** How many requests for another confirmation, or to sign in, it has had. */
  asked: z.number().optional(),
  /** The record that gave the last turn that was reminded of. */
  reminded: z.int().optional(),
  /** When the last summary was due. */
  summarized: z.number().optional(),
  /** Failures since the last success. */
  attempts: z.int(),
  nextTry: z.number(),
  /** How many of the latest failures running were a 4xx that is unlikely to pass. */
  refusals: z.int().optional(),
  lastFailure: deliveryFailureSchema.optional(),
  /** Set if the last try was answered late, or not at all. */
  pace: z.enum(["slow", "silent"]).optional(),
});

export type Progress = z.infer<typeof progressSchema>;

/** What has been told, with no trace of how the tries went. */
export function toldSoFar({ refusals, lastFailure, pace, ...progress }: Progress): Progress {
  return { ...progress, attempts: 0, nextTry: 0 };
}

export interface Subscriber {
  id: string;
  match: string;
  from: number;
}

export async function readProgress(side: SideTable, { id, match, from }: Subscriber): Promise<Progress> {
  const stored = progressSchema.safeParse(await side.get(DELIVERIES_PREFIX + match, id)).data;
  return stored ?? { delivered: from - 1, greeted: false, attempts: 0, nextTry: 0 };
}

export function saveProgress(side: SideTable, { id, match }: Subscriber, progress: Progress): Promise<void> {
  return side.put(DELIVERIES_PREFIX + match, id, progress);
}

export function dropProgress(side: SideTable, { id, match }: Omit<Subscriber, "from">): Promise<void> {
  return side.delete(DELIVERIES_PREFIX + match, id);
}

/**
 * Takes the sole right to deliver to a subscription, so that looks which overlap don't each send the same thing.
 * Null means that it is taken by the caller; otherwise the answer is when the holder's time runs out.
 */
export async function takeLease(
  side: SideTable,
  { id, match }: Subscriber,
  now: number,
  until: number,
): Promise<number | null> {
  const [partition, key] = [DELIVERIES_PREFIX + match, id + LEASE];
  if (await side.putIfAbsent(partition, key, { until })) return null;
  const held = await side.get(partition, key);
  // Released just now, by a holder who goes on to take it again if there is more to send.
  if (!held && (await side.putIfAbsent(partition, key, { until }))) return null;
  const heldUntil = Number((held ?? (await side.get(partition, key)))?.until);
  if (heldUntil > now) return heldUntil;
  await side.put(partition, key, { until });
  return null;
}

export function isLease(key: string): boolean {
  return key.endsWith(LEASE);
}

export function releaseLease(side: SideTable, { id, match }: Subscriber): Promise<void> {
  return side.delete(DELIVERIES_PREFIX + match, id + LEASE);
}

/** The row that says that a token's subscriptions have been carried into this rematch. */
export function carriedMark(match: string, tokenHash: string): Row {
  return { partition: DELIVERIES_PREFIX + match, key: `carried#${tokenHash.slice(0, 16)}`, value: {} };
}

export function isCarriedMark({ partition, key }: Row): boolean {
  return partition.startsWith(DELIVERIES_PREFIX) && key.startsWith("carried#");
}

/** The row that says that a subscription has ended, so that no copy of the store keeps it or brings it back. */
export function endedMark({ id, match }: Omit<Subscriber, "from">): Row {
  return { partition: DELIVERIES_PREFIX + match, key: `ended#${hashText(id).slice(0, 32)}`, value: {} };
}

export function isEndedMark({ partition, key }: Row): boolean {
  return partition.startsWith(DELIVERIES_PREFIX) && key.startsWith("ended#");
}

export async function hasEnded(side: SideTable, subscription: Subscriber): Promise<boolean> {
  const { partition, key } = endedMark(subscription);
  return !!(await side.get(partition, key));
}

import * as z from "zod";
import type { Row, SideTable } from "../../log/store.ts";
import { SUBSCRIPTIONS_PREFIX } from "../../log/store.ts";
import type { Fates, Snapshot } from "../../referee/index.ts";
import { tokenInForce } from "../../referee/index.ts";
import { LANGUAGES } from "../../words/index.ts";
import { retryAt } from "../due.ts";
import { listAddress, unlistAddress } from "./mail/directory.ts";
import { DELIVERIES_PREFIX, dropProgress } from "./progress.ts";

export const SUBSCRIPTIONS_PER_SEAT = 5;

const targetSchema = z.discriminatedUnion("format", [
  z.object({ format: z.literal("webhook"), url: z.url(), secret: z.string() }),
  z.object({ format: z.enum(["slack", "teams", "discord", "ntfy"]), url: z.url() }),
  z.object({
    format: z.literal("email"),
    url: z.string(),
    /** The links that confirm it, end it and sign in derive from this. */
    secret: z.string(),
    confirmed: z.boolean(),
    /** Whether its confirmation said that the address can sign in, as those of release 0.2 didn't. */
    signIn: z.boolean().optional(),
  }),
  z.object({
    format: z.literal("push"),
    url: z.url(),
    keys: z.object({ p256dh: z.string(), auth: z.string() }),
    pushKey: z.string(),
  }),
]);

const subscriptionSchema = z.object({
  id: z.string(),
  /** Or the id of the profile that holds it. */
  match: z.string(),
  /** 0 for the host. */
  player: z.int(),
  /** The hash of the token that made it. It counts only while that is the seat's token. */
  token: z.string(),
  target: targetSchema,
  /** One whose catalog has since been removed gets English. */
  language: z.enum(LANGUAGES).catch("en"),
  timeZone: z.string().optional(),
  /** What its links start with. */
  origin: z.string(),
  /** The match's newest record when it was made. */
  from: z.int(),
  /** Only of a profile's: when it was made or confirmed, in epoch milliseconds. Nothing older is told. */
  since: z.number().optional(),
  /** Set once a merge has moved it: the profile that made it, and when the latest merge was. */
  moved: z.object({ from: z.string(), at: z.number() }).optional(),
  /** Whether its first delivery is a greeting. */
  greet: z.boolean(),
  /** The hashes of the request that made it, to know a repeat by. */
  receipt: z.object({ key: z.string().optional(), request: z.string() }),
});

export type Target = z.infer<typeof targetSchema>;
export type Subscription = z.infer<typeof subscriptionSchema>;

/** A subscription and the key of its row. */
export type Stored = Subscription & { slot: string };

export function parseSubscription({ key, value }: Pick<Row, "key" | "value">): Stored | null {
  const subscription = subscriptionSchema.safeParse(value).data;
  return subscription ? { ...subscription, slot: key } : null;
}

/** All of a match's, those of seats since reset included. */
export async function listSubscriptions(side: SideTable, match: string): Promise<Stored[]> {
  return (await side.list(SUBSCRIPTIONS_PREFIX + match)).flatMap((row) => parseSubscription(row) ?? []);
}

/** A seat, by the hash of the token that it holds now. */
export type Holder = Pick<Subscription, "match" | "player" | "token">;

function slotPrefix({ player, token }: Holder): string {
  return `${player}#${token.slice(0, 16)}#`;
}

/** It reads that token's rows alone, however many the match has. */
export async function subscriptionsOf(side: SideTable, holder: Holder): Promise<Stored[]> {
  const range = { after: slotPrefix(holder), before: `${slotPrefix(holder)}~` };
  const rows = await side.list(SUBSCRIPTIONS_PREFIX + holder.match, range);
  return rows.flatMap((row) => parseSubscription(row) ?? []).filter(({ token }) => token === holder.token);
}

export async function readSlot(side: SideTable, match: string, slot: string): Promise<Stored | null> {
  const value = await side.get(SUBSCRIPTIONS_PREFIX + match, slot);
  return value ? parseSubscription({ key: slot, value }) : null;
}

/** The snapshot must be no older than the subscription. */
export async function isInForce(
  fates: Fates,
  { player, token }: Subscription,
  { vault }: Snapshot,
): Promise<boolean> {
  return !!token && (await tokenInForce(fates, vault.seats[player] ?? {})) === token;
}

/**
 * Takes a free one of its token's slots, which is what holds the cap under racing requests. It returns what is
 * stored under its id, which may be an earlier request's, or null if every slot is another's. `admit` is awaited
 * before anything new is stored, and may refuse it.
 */
export async function placeSubscription(
  side: SideTable,
  subscription: Subscription,
  admit?: () => Promise<void>,
): Promise<{ stored: Subscription; placed: boolean } | null> {
  const { id, match } = subscription;
  const held = await subscriptionsOf(side, subscription);
  const earlier = held.find((other) => other.id === id);
  if (earlier) return { stored: earlier, placed: false };
  if (held.length >= SUBSCRIPTIONS_PER_SEAT) return null;
  await admit?.();
  for (let index = 0; index < SUBSCRIPTIONS_PER_SEAT; index++) {
    const slot = slotPrefix(subscription) + index;
    if (held.some((other) => other.slot === slot)) continue;
    if (await side.putIfAbsent(SUBSCRIPTIONS_PREFIX + match, slot, subscriptionSchema.parse(subscription))) {
      return { stored: subscription, placed: true };
    }
    const rival = await readSlot(side, match, slot);
    if (rival?.id === id) return { stored: rival, placed: false };
  }
  return null;
}

/** Stores one that comes from another profile or store, past the cap if need be. It is harmless to repeat. */
export async function takeInSubscription(
  side: SideTable,
  subscription: Subscription,
  slot?: string,
): Promise<void> {
  const [partition, value] = [
    SUBSCRIPTIONS_PREFIX + subscription.match,
    subscriptionSchema.parse(subscription),
  ];
  if (!slot || !(await side.putIfAbsent(partition, slot, value)))
    await side.putIfAbsent(partition, slotPrefix(subscription) + subscription.id, value);
  await listAddress(side, subscription);
}

export function replaceSubscription(side: SideTable, { slot, ...subscription }: Stored): Promise<void> {
  return side.put(SUBSCRIPTIONS_PREFIX + subscription.match, slot, subscription);
}

export async function endSubscription(side: SideTable, subscription: Stored): Promise<void> {
  const { id, match, slot } = subscription;
  await unlistAddress(side, subscription);
  // The slot may have passed to another subscription since this one was read.
  if ((await readSlot(side, match, slot))?.id === id) await side.delete(SUBSCRIPTIONS_PREFIX + match, slot);
  await dropProgress(side, subscription);
  // A profile's has progress in each of its matches, which a look at the profile erases.
  if (subscription.since !== undefined) await retryAt(side, 0, match);
}

/** Erases the subscriptions of a match or a profile, with their progress. */
export async function eraseSubscriptions(side: SideTable, id: string): Promise<void> {
  for (const subscription of await listSubscriptions(side, id)) await unlistAddress(side, subscription);
  for (const prefix of [SUBSCRIPTIONS_PREFIX, DELIVERIES_PREFIX])
    for (const { partition, key } of await side.list(prefix + id)) await side.delete(partition, key);
}

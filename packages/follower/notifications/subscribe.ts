import { isDeepStrictEqual } from "node:util";
import type { Runtime } from "../../machine/index.ts";
import { hashText, signText } from "../../machine/index.ts";
import type { URL_FORMATS } from "../../match/index.ts";
import { NO_SEAT, Refusal } from "../../match/index.ts";
import type { Caller, Fates, Referee, Snapshot } from "../../referee/index.ts";
import {
  actingIn,
  makeReceipt,
  rememberKey,
  repeatAmong,
  repeatIn,
  tokenInForce,
} from "../../referee/index.ts";
import type { Language } from "../../words/index.ts";
import { retryAt } from "../due.ts";
import { owesConfirmation } from "./mail/confirmations.ts";
import { signsIn } from "./mail/directory.ts";
import { isListening } from "./profile/rows.ts";
import { carriedMark, readProgress, saveProgress } from "./progress.ts";
import { currentPushKey } from "./push-keys.ts";
import {
  type Holder,
  listSubscriptions,
  placeSubscription,
  replaceSubscription,
  SUBSCRIPTIONS_PER_SEAT,
  type Subscription,
  subscriptionsOf,
  type Target,
} from "./subscriptions.ts";
import { areTwins, withoutTwins } from "./twins.ts";

const ID_BYTES = 12;
const SECRET_BYTES = 32;

export type SubscriptionRequest = { url: string; language: Language; timeZone?: string } & (
  | { format: (typeof URL_FORMATS)[number] | "email" }
  | { format: "push"; keys: { p256dh: string; auth: string } }
);

/** A key stands for its first seat's token, whoever is to move. */
export async function holderOf(fates: Fates, snapshot: Snapshot, caller: Caller): Promise<Holder> {
  const [player = NO_SEAT] = (await actingIn(fates, snapshot, caller)).seats;
  return {
    match: snapshot.match.id,
    player,
    token: await tokenInForce(fates, snapshot.vault.seats[player] ?? {}),
  };
}

export interface Subscribed {
  subscription: Subscription;
  repeat: boolean;
}

export async function subscribe(
  core: Referee,
  snapshot: Snapshot,
  caller: Caller,
  request: SubscriptionRequest,
  origin: string,
): Promise<Subscribed> {
  const holder = await holderOf(core, snapshot, caller);
  const receipt = makeReceipt(holder.player, caller.key, { action: "subscribe", ...request });
  repeatIn(core, snapshot, receipt);
  const terms = { ...holder, origin, from: snapshot.match.last, receipt };
  const outcome = await storeSubscription(core, await draftSubscription(core, caller, request, terms));
  if (!outcome) {
    const detail = `A seat has at most ${SUBSCRIPTIONS_PER_SEAT} subscriptions. End one of them first.`;
    throw new Refusal("limit-reached", detail);
  }
  if (outcome.subscription.receipt.key === receipt.key) rememberKey(core, holder.match, receipt);
  return outcome;
}

export async function draftSubscription(
  core: Runtime,
  { token, key }: Caller,
  request: SubscriptionRequest,
  terms: Holder & Pick<Subscription, "origin" | "from" | "receipt">,
): Promise<Subscription> {
  // Requests with one key have one id, by which those that race find each other.
  const unique =
    key === undefined ? core.entropy(ID_BYTES) : signText(token, `subscription:${terms.match}:${key}`);
  return {
    ...terms,
    id: `sub_${unique.slice(0, 2 * ID_BYTES)}`,
    target: await targetOf(core, request),
    language: request.language,
    ...(request.timeZone && { timeZone: request.timeZone }),
    greet: request.format !== "webhook" && request.format !== "push",
  };
}

/** Null if its holder has no room for another. */
export async function storeSubscription(
  core: Runtime,
  wanted: Subscription,
  admit?: () => Promise<void>,
): Promise<Subscribed | null> {
  const renewed = await renew(core, wanted, admit);
  if (renewed) return { subscription: renewed, repeat: true };
  const outcome = await placeSubscription(core.store.side, wanted, admit);
  if (!outcome) return null;
  const { stored, placed } = outcome;
  const used = { ...stored.receipt, key: stored.receipt.key ?? "", number: stored.from };
  if (!placed) repeatAmong([used], { ...wanted.receipt, by: wanted.player });
  return { subscription: stored, repeat: !placed };
}

/** A browser or a mailbox that asks again keeps its one subscription, or it would be told everything twice. */
async function renew(
  core: Runtime,
  wanted: Subscription,
  admit?: () => Promise<void>,
): Promise<Subscription | null> {
  const { store } = core;
  const { id, target, language, timeZone } = wanted;
  if (target.format !== "push" && target.format !== "email") return null;
  const held = await subscriptionsOf(store.side, wanted);
  const same = withoutTwins(held).find(
    (other) =>
      other.target.format === target.format && (other.target.url === target.url || areTwins(other, wanted)),
  );
  if (!same || held.some((other) => other.id === id)) return null;
  if (target.format === "email" && !signsIn(same)) await confirmAgain(core, same, admit);
  // Writing it again could bring back one that has just been ended, and with it a confirmation that no limit counts.
  if (!isListening(same)) return same;
  const renewed = {
    ...same,
    language,
    ...(timeZone && { timeZone }),
    ...(target.format === "push" && { target }),
  };
  if (!isDeepStrictEqual(renewed, same)) await replaceSubscription(store.side, renewed);
  return renewed;
}

/** An address that was confirmed for mail alone gets a new confirmation, which lets it sign in. */
async function confirmAgain(
  { store: { side }, now }: Runtime,
  subscription: Subscription,
  admit?: () => Promise<void>,
): Promise<void> {
  const progress = await readProgress(side, subscription);
  if (!owesConfirmation(subscription, progress)) {
    if (!isListening(subscription)) return;
    await admit?.();
    await saveProgress(side, subscription, { ...progress, greeted: false, asked: (progress.asked ?? 0) + 1 });
  }
  await retryAt(side, now(), subscription.match);
}

async function targetOf(core: Runtime, request: SubscriptionRequest): Promise<Target> {
  const { url } = request;
  if (request.format === "push")
    return { format: "push", url, keys: request.keys, pushKey: await currentPushKey(core) };
  if (request.format === "email")
    return { format: "email", url, secret: core.entropy(SECRET_BYTES), confirmed: false };
  if (request.format !== "webhook") return { format: request.format, url };
  const secret = Buffer.from(core.entropy(SECRET_BYTES), "hex").toString("base64");
  return { format: "webhook", url, secret: `whsec_${secret}` };
}

/**
 * Gives a seat in a rematch the subscriptions that it had, with their ids and secrets.
 * A repeat finishes what a crash cut short, and doesn't bring back one that has been ended since.
 */
export async function carrySubscriptions(
  { store: { side } }: Runtime,
  before: { match: string; token: string | undefined },
  { match }: Snapshot,
  token: string,
): Promise<void> {
  const tokenHash = hashText(token);
  const held = (await listSubscriptions(side, before.match)).filter((other) => other.token === before.token);
  const mark = carriedMark(match.id, tokenHash);
  if (held.length === 0 || (await side.get(mark.partition, mark.key))) return;
  for (const subscription of held) {
    await placeSubscription(side, {
      ...subscription,
      token: tokenHash,
      match: match.id,
      from: match.last,
      greet: false,
    });
  }
  await side.put(mark.partition, mark.key, mark.value);
}

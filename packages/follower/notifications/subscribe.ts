import type { URL_FORMATS } from "../../match/index.ts";
import { hashText, Refusal, signText } from "../../match/index.ts";
import type { Caller, Referee, Snapshot } from "../../referee/index.ts";
import {
  credentialOf,
  makeReceipt,
  rememberKey,
  repeatAmong,
  repeatIn,
  requireSeat,
  seatsOf,
} from "../../referee/index.ts";
import { carriedMark } from "./progress.ts";
import { currentPushKey } from "./push-keys.ts";
import {
  type Holder,
  type Language,
  listSubscriptions,
  placeSubscription,
  replaceSubscription,
  SUBSCRIPTIONS_PER_SEAT,
  type Subscription,
  subscriptionsOf,
  type Target,
} from "./subscriptions.ts";

const ID_BYTES = 12;
const SECRET_BYTES = 32;

export type SubscriptionRequest = { url: string; language: Language } & (
  | { format: (typeof URL_FORMATS)[number] }
  | { format: "push"; keys: { p256dh: string; auth: string } }
);

/** A key stands for its first seat's token, whoever is to move. */
export function holderOf(snapshot: Snapshot, caller: Caller): Holder {
  const credential = credentialOf(caller);
  const [player = requireSeat(snapshot, credential)] = seatsOf(snapshot, credential);
  return { match: snapshot.match.id, player, token: snapshot.vault.seats[player]?.token ?? "" };
}

export async function subscribe(
  referee: Referee,
  snapshot: Snapshot,
  caller: Caller,
  request: SubscriptionRequest,
  origin: string,
): Promise<{ subscription: Subscription; repeat: boolean }> {
  const { side } = referee.store;
  const { id: match, last } = snapshot.match;
  const { token, key } = caller;
  const { player, token: tokenHash } = holderOf(snapshot, caller);
  const receipt = makeReceipt(player, key, { action: "subscribe", ...request });
  repeatIn(referee, snapshot, receipt);
  // Requests with one key have one id, by which those that race find each other.
  const unique =
    key === undefined ? referee.entropy(ID_BYTES) : signText(token, `subscription:${match}:${key}`);
  const subscription: Subscription = {
    id: `sub_${unique.slice(0, 2 * ID_BYTES)}`,
    match,
    player,
    token: tokenHash,
    target: await targetOf(referee, request),
    language: request.language,
    origin,
    from: last,
    greet: request.format === "slack" || request.format === "teams",
    receipt,
  };

  const renewed = request.format === "push" && (await renewPush(referee, subscription));
  if (renewed) return { subscription: renewed, repeat: true };
  const outcome = await placeSubscription(side, subscription);
  if (!outcome) {
    const detail = `A seat has at most ${SUBSCRIPTIONS_PER_SEAT} subscriptions. End one of them first.`;
    throw new Refusal("limit-reached", detail);
  }
  const { stored, placed } = outcome;
  if (!placed) repeatAmong([{ ...stored.receipt, key: stored.receipt.key ?? "", number: last }], receipt);
  rememberKey(referee, match, receipt);
  return { subscription: stored, repeat: !placed };
}

/** A browser that asks again keeps its one subscription, or it would be told everything twice. */
async function renewPush({ store }: Referee, wanted: Subscription): Promise<Subscription | null> {
  const { id, target, language } = wanted;
  const held = await subscriptionsOf(store.side, wanted);
  const same = held.find((other) => other.target.format === "push" && other.target.url === target.url);
  if (!same || held.some((other) => other.id === id)) return null;
  const renewed = { ...same, target, language };
  await replaceSubscription(store.side, renewed);
  return renewed;
}

async function targetOf(referee: Referee, request: SubscriptionRequest): Promise<Target> {
  const { url } = request;
  if (request.format === "push")
    return { format: "push", url, keys: request.keys, pushKey: await currentPushKey(referee) };
  if (request.format !== "webhook") return { format: request.format, url };
  const secret = Buffer.from(referee.entropy(SECRET_BYTES), "hex").toString("base64");
  return { format: "webhook", url, secret: `whsec_${secret}` };
}

/**
 * Gives a seat in a rematch the subscriptions that it had, with their ids and secrets.
 * A repeat finishes what a crash cut short, and doesn't bring back one that has been ended since.
 */
export async function carrySubscriptions(
  { store: { side } }: Referee,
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

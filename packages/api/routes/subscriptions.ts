import * as z from "zod";
import type { Core } from "../../core/index.ts";
import * as follower from "../../follower/index.ts";
import { profileSubscriptionsSchema, subscriptionsSchema } from "../../match/index.ts";
import { networkOf } from "../http/limiter.ts";
import { noContent } from "../http/respond.ts";
import { type Call, type Route, route } from "../http/route.ts";
import { callerOf } from "./profiles.ts";
import { profileSubscriptionBody, requestOf, subscriptionBody } from "./subscription-request.ts";

// A seat's subscriptions and a profile's have the same handlers. Only a seat's routes have a match's id.

const { SUBSCRIPTIONS_PER_SEAT } = follower;

async function holderIn(call: Call, core: Core): Promise<follower.Holder> {
  return call.id
    ? follower.holderOf(core, await core.matches.require(call.id), call)
    : follower.profileHolder(callerOf(call));
}

/** Whoever has a chat's URL can post there, and a webhook's may hold a password or a key in its query. */
function shown(target: follower.Target): {
  url: string;
  email?: string;
  confirmed?: boolean;
  signIn?: boolean;
} {
  const { format, url } = target;
  if (format === "email")
    return { url, email: follower.addressIn(url), confirmed: target.confirmed, signIn: !!target.signIn };
  const { origin, pathname } = new URL(url);
  return { url: format === "push" ? url : origin + (format === "webhook" ? pathname : "") };
}

const subscribe = route({
  operationId: "subscribeMe",
  method: "post",
  path: "/me/subscriptions",
  summary: "Subscribe to all your matches",
  description: `It tells of what happens from now on in each of the profile's matches, and of challenges. A profile has at most ${SUBSCRIPTIONS_PER_SEAT} subscriptions.`,
  rate: "subscribe",
  body: profileSubscriptionBody,
  answer: z.object({
    id: z.string(),
    secret: z.string().optional().describe("Of a `webhook`: verifies its Standard Webhooks signatures."),
  }),
  refusals: ["limit-reached"],
  async handle(call, services) {
    const { core, originOf, addressOf, onSubscribe } = services;
    const snapshot = call.id ? await core.matches.require(call.id) : null;
    // A wrong token is reported before a wrong address.
    if (snapshot) await follower.holderOf(core, snapshot, call);
    const [request, origin] = [requestOf(call.body, services), originOf(call.c)];
    const network = networkOf(addressOf(call.c));
    const subscribing = snapshot
      ? follower.subscribe(core, snapshot, call, request, origin)
      : follower.subscribeProfile(core, { ...call, profile: callerOf(call), network }, request, origin);
    // Even a write that failed may have been stored.
    const { subscription, repeat } = await subscribing.finally(() =>
      onSubscribe?.(call.id || callerOf(call).id),
    );
    const { id, target } = subscription;
    return { answer: { id, ...(target.format === "webhook" && { secret: target.secret }) }, repeat };
  },
});

const list = route({
  operationId: "listMySubscriptions",
  method: "get",
  path: "/me/subscriptions",
  summary: "List your profile's subscriptions",
  answer: profileSubscriptionsSchema,
  async handle(call, { core }) {
    const { side } = core.store;
    const listed = (await follower.subscriptionsOf(side, await holderIn(call, core))).map(async (held) => ({
      id: held.id,
      format: held.target.format,
      ...shown(held.target),
      lastFailure: await follower.readFailure(side, held),
    }));
    return { answer: { subscriptions: await Promise.all(listed) } };
  },
});

const unsubscribe = route({
  operationId: "unsubscribeMe",
  method: "delete",
  path: "/me/subscriptions/{sid}",
  summary: "End a subscription of your profile",
  description: "It also succeeds if the subscription has already ended.",
  params: z.object({ sid: z.string().describe("The subscription's id.") }),
  refusals: ["not-found"],
  async handle(call, { core }) {
    await follower.unsubscribe(core, await holderIn(call, core), call.params.sid);
    return noContent();
  },
});

export const PROFILE_SUBSCRIPTION_ROUTES: Route[] = [subscribe, list, unsubscribe];

const path = "/matches/{id}/subscriptions";

export const SEAT_SUBSCRIPTION_ROUTES: Route[] = [
  {
    ...subscribe,
    operationId: "subscribe",
    path,
    summary: "Subscribe to notifications",
    description: `A seat is told of its turn, time running short, the finish, messages, undo requests, offers of a tie and a rematch, and the host of the finish. Each has at most ${SUBSCRIPTIONS_PER_SEAT} subscriptions.`,
    body: subscriptionBody,
  },
  {
    ...list,
    operationId: "listSubscriptions",
    path,
    summary: "List your subscriptions",
    answer: subscriptionsSchema,
  },
  { ...unsubscribe, operationId: "unsubscribe", path: `${path}/{sid}`, summary: "End a subscription" },
];

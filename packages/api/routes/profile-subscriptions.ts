import * as z from "zod";
import {
  addressIn,
  mailUrl,
  profileHolder,
  readFailure,
  SUBSCRIPTIONS_PER_SEAT,
  type SubscriptionRequest,
  subscribeProfile,
  subscriptionsOf,
  unsubscribe,
} from "../../follower/index.ts";
import { invalid, profileSubscriptionsSchema } from "../../match/index.ts";
import { networkOf } from "../http/limiter.ts";
import { noContent } from "../http/respond.ts";
import { route } from "../http/route.ts";
import type { Services } from "../http/services.ts";
import { callerOf, mine } from "./profiles.ts";
import {
  checkedRequest,
  languageOf,
  shownUrl,
  subscribedAnswer,
  subscribedReply,
  subscriptionBody,
  subscriptionParams,
} from "./subscriptions.ts";

const bodySchema = subscriptionBody
  .extend({
    email: z
      .string()
      .max(254)
      .optional()
      .describe(
        "In place of `url` or `push`, where `GET /server` has `mail: true`. It gets one confirmation.",
      ),
  })
  .meta({ examples: [{ email: "ann@example.org" }] });

function requestOf({ email, ...body }: z.output<typeof bodySchema>, services: Services): SubscriptionRequest {
  if (email === undefined) return checkedRequest(body, services);
  const refuse = (message: string): Error => invalid({ path: "email", message });
  if (body.url !== undefined || body.push || body.format)
    throw refuse("Send `email` without `url`, `format` or `push`");
  if (!services.mail) throw refuse("This server sends no mail. Ask whoever runs it to set mail up");
  const url = mailUrl(email);
  if (!url) throw refuse("Give one mail address, such as ann@example.org");
  return { format: "email", url, language: languageOf(body.language) };
}

const subscribeMe = route({
  ...mine,
  operationId: "subscribeMe",
  method: "post",
  path: "/me/subscriptions",
  summary: "Subscribe to all your matches",
  description: `It tells of what happens from now on in each of the profile's matches, and of challenges. A profile has at most ${SUBSCRIPTIONS_PER_SEAT} subscriptions.`,
  rate: "subscribe",
  body: bodySchema,
  answer: subscribedAnswer,
  refusals: ["limit-reached"],
  async handle(call, services) {
    const { core, originOf, addressOf, onSubscribe } = services;
    const { token, key, c } = call;
    const caller = { token, key, profile: callerOf(call), network: networkOf(addressOf(c)) };
    const subscribing = subscribeProfile(core, caller, requestOf(call.body, services), originOf(c));
    return subscribedReply(await subscribing.finally(() => onSubscribe?.(caller.profile.id)));
  },
});

const listMySubscriptions = route({
  ...mine,
  operationId: "listMySubscriptions",
  method: "get",
  path: "/me/subscriptions",
  summary: "List your profile's subscriptions",
  answer: profileSubscriptionsSchema,
  async handle(call, { core }) {
    const { side } = core.store;
    const listed = (await subscriptionsOf(side, profileHolder(callerOf(call)))).map(async (subscription) => {
      const { id, target } = subscription;
      const shown =
        target.format === "email"
          ? { url: target.url, email: addressIn(target.url), confirmed: target.confirmed }
          : { url: shownUrl(target) };
      return { id, format: target.format, ...shown, lastFailure: await readFailure(side, subscription) };
    });
    return { answer: { subscriptions: await Promise.all(listed) } };
  },
});

const unsubscribeMe = route({
  ...mine,
  operationId: "unsubscribeMe",
  method: "delete",
  path: "/me/subscriptions/{sid}",
  summary: "End a subscription of your profile",
  description: "It also succeeds if the subscription has already ended.",
  params: subscriptionParams,
  refusals: ["not-found"],
  async handle(call, { core }) {
    await unsubscribe(core, profileHolder(callerOf(call)), call.params.sid);
    return noContent();
  },
});

export const PROFILE_SUBSCRIPTION_ROUTES = [subscribeMe, listMySubscriptions, unsubscribeMe];

import { ECDH } from "node:crypto";
import * as z from "zod";
import type { Core } from "../../core/index.ts";
import {
  subscribe as addSubscription,
  allowing,
  type Holder,
  holderOf,
  readProgress,
  unsubscribe as removeSubscription,
  SUBSCRIPTIONS_PER_SEAT,
  type Subscribed,
  type SubscriptionRequest,
  subscriptionsOf,
  type Target,
  whyRefused,
} from "../../follower/index.ts";
import { invalid, subscriptionsSchema, URL_FORMATS } from "../../match/index.ts";
import { noContent } from "../http/respond.ts";
import { type Call, type Reply, route } from "../http/route.ts";
import type { Services } from "../http/services.ts";

const AUTH_BYTES = 16;
const POINT_BYTES = 65;

const address = z.string().trim().max(2048);
const base64 = z.string().max(128);

const pushSchema = z
  .object({
    endpoint: address,
    keys: z.object({
      p256dh: base64.refine(isCurvePoint, "Expected a P-256 public key in base64url"),
      auth: base64.refine(
        (key) => Buffer.from(key, "base64url").length === AUTH_BYTES,
        `Expected ${AUTH_BYTES} bytes in base64url`,
      ),
    }),
  })
  .describe("What a browser's `PushSubscription.toJSON()` gives, for the server's `pushKey`.");

export const subscriptionBody = z
  .strictObject({
    url: address.optional().describe("A public HTTPS URL. Send this or `push`."),
    format: z.enum(URL_FORMATS).optional().describe("With `url`. `webhook` by default."),
    push: pushSchema.optional(),
    language: z.string().max(35).optional().describe("Of messages for people: `ru`, or else English."),
  })
  .meta({ examples: [{ url: "https://example.org/turnlog" }] });

function isCurvePoint(key: string): boolean {
  const point = Buffer.from(key, "base64url");
  try {
    return point.length === POINT_BYTES && ECDH.convertKey(point, "prime256v1").length > 0;
  } catch {
    return false;
  }
}

export const subscribedAnswer = z.object({
  id: z.string(),
  secret: z.string().optional().describe("Of a `webhook`: verifies its Standard Webhooks signatures."),
});

export const subscriptionParams = z.object({ sid: z.string().describe("The subscription's id.") });

export function languageOf(tag = ""): SubscriptionRequest["language"] {
  return /^ru\b/i.test(tag) ? "ru" : "en";
}

function requestOf({
  url,
  format,
  push,
  language: tag,
}: z.output<typeof subscriptionBody>): SubscriptionRequest {
  const language = languageOf(tag);
  if (url !== undefined && !push) return { format: format ?? "webhook", url, language };
  if (!push || url !== undefined) throw invalid({ path: "url", message: "Send either `url` or `push`" });
  if (format) throw invalid({ path: "format", message: "A format goes with `url`, not with `push`" });
  const unpadded = (key: string): string => Buffer.from(key, "base64url").toString("base64url");
  const keys = { p256dh: unpadded(push.keys.p256dh), auth: unpadded(push.keys.auth) };
  return { format: "push", url: push.endpoint, keys, language };
}

/** What a body asks for, if this server may send there. */
export function checkedRequest(
  body: z.output<typeof subscriptionBody>,
  services: Services,
): SubscriptionRequest {
  const request = requestOf(body);
  const message = whyRefused(request.url, allowing(services.allowWebhookHosts));
  if (message) throw invalid({ path: request.format === "push" ? "push.endpoint" : "url", message });
  return { ...request, url: new URL(request.url).href };
}

export function subscribedReply({
  subscription,
  repeat,
}: Subscribed): Reply<z.output<typeof subscribedAnswer>> {
  const { id, target } = subscription;
  return { answer: { id, ...(target.format === "webhook" && { secret: target.secret }) }, repeat };
}

async function holderIn(call: Call, { matches }: Core): Promise<Holder> {
  return holderOf(await matches.require(call.id), call);
}

/** Whoever has a chat's URL can post there, and a webhook's may hold a password or a key in its query. */
export function shownUrl({ format, url }: Target): string {
  if (format === "push") return url;
  const { origin, pathname } = new URL(url);
  return format === "webhook" ? origin + pathname : origin;
}

export const subscribe = route({
  operationId: "subscribe",
  method: "post",
  path: "/matches/{id}/subscriptions",
  summary: "Subscribe to notifications",
  description: `A seat is told of its turn, time running short, the finish, messages, undo requests, offers of a tie and a rematch, and the host of the finish. Each has at most ${SUBSCRIPTIONS_PER_SEAT} subscriptions.`,
  token: "required",
  rate: "subscribe",
  body: subscriptionBody,
  answer: subscribedAnswer,
  refusals: ["limit-reached"],
  async handle(call, services) {
    const { core, originOf, onSubscribe } = services;
    const snapshot = await core.matches.require(call.id);
    holderOf(snapshot, call);
    const request = checkedRequest(call.body, services);
    const subscribing = addSubscription(core, snapshot, call, request, originOf(call.c));
    // Even a write that failed may have been stored.
    return subscribedReply(await subscribing.finally(() => onSubscribe?.(call.id)));
  },
});

export const listSubscriptions = route({
  operationId: "listSubscriptions",
  method: "get",
  path: "/matches/{id}/subscriptions",
  summary: "List your subscriptions",
  token: "required",
  answer: subscriptionsSchema,
  async handle(call, { core }) {
    const { side } = core.store;
    const held = await subscriptionsOf(side, await holderIn(call, core));
    const listed = held.map(async (subscription) => {
      const { id, target } = subscription;
      const { lastFailure = null } = await readProgress(side, subscription);
      return target.format === "email"
        ? []
        : [{ id, format: target.format, url: shownUrl(target), lastFailure }];
    });
    return { answer: { subscriptions: (await Promise.all(listed)).flat() } };
  },
});

export const unsubscribe = route({
  operationId: "unsubscribe",
  method: "delete",
  path: "/matches/{id}/subscriptions/{sid}",
  summary: "End a subscription",
  description: "It also succeeds if the subscription has already ended.",
  token: "required",
  params: subscriptionParams,
  async handle(call, { core }) {
    await removeSubscription(core, await holderIn(call, core), call.params.sid);
    return noContent();
  },
});

import { ECDH } from "node:crypto";
import * as z from "zod";
import { allowing, mailUrl, type SubscriptionRequest, whyRefused } from "../../follower/index.ts";
import { invalid, isTimeZone, URL_FORMATS } from "../../match/index.ts";
import { LANGUAGES, type Language } from "../../words/index.ts";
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
    language: z
      .string()
      .max(35)
      .optional()
      .describe("Of messages for people, such as `ru`. One that the server lacks gets English."),
    timeZone: z
      .string()
      .max(64)
      .refine(isTimeZone, "Give an IANA time zone, such as Europe/Berlin, or none for UTC")
      .optional()
      .describe("Of the deadlines in messages for people, such as `Europe/Berlin`. UTC by default."),
  })
  .meta({ examples: [{ url: "https://example.org/turnlog" }] });

export const profileSubscriptionBody = subscriptionBody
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

function isCurvePoint(key: string): boolean {
  const point = Buffer.from(key, "base64url");
  try {
    return point.length === POINT_BYTES && ECDH.convertKey(point, "prime256v1").length > 0;
  } catch {
    return false;
  }
}

type Body = z.output<typeof profileSubscriptionBody>;

/** The catalog for a tag, or for the first in an `Accept-Language`: its own, or else that of its language. */
export function languageOf(asked = ""): Language {
  const [tag, base] = /^([a-z]+)[a-z\d-]*/.exec(asked.toLowerCase()) ?? [];
  const named = (wanted?: string): Language | undefined =>
    LANGUAGES.find((one) => one.toLowerCase() === wanted);
  return named(tag) ?? named(base) ?? "en";
}

/** What a body asks for, if this server may send there. */
export function requestOf(body: Body, services: Services): SubscriptionRequest {
  const reader = { language: languageOf(body.language), ...(body.timeZone && { timeZone: body.timeZone }) };
  if (body.email !== undefined) return { format: "email", url: mailboxIn(body, services), ...reader };
  const { url, format, push } = body;
  if ((url === undefined) === !push) throw invalid({ path: "url", message: "Send either `url` or `push`" });
  if (push && format) throw invalid({ path: "format", message: "A format goes with `url`, not with `push`" });
  const target = push?.endpoint ?? url ?? "";
  const message = whyRefused(target, allowing(services.allowWebhookHosts));
  if (message) throw invalid({ path: push ? "push.endpoint" : "url", message });
  const { href } = new URL(target);
  if (!push) return { format: format ?? "webhook", url: href, ...reader };
  const unpadded = (key: string): string => Buffer.from(key, "base64url").toString("base64url");
  const keys = { p256dh: unpadded(push.keys.p256dh), auth: unpadded(push.keys.auth) };
  return { format: "push", url: href, keys, ...reader };
}

function mailboxIn({ email = "", url, format, push }: Body, services: Services): string {
  if (url === undefined && !push && !format) return requireMailUrl(email, services);
  throw invalid({ path: "email", message: "Send `email` without `url`, `format` or `push`" });
}

export function requireMailUrl(email: string, { mail }: Services): string {
  const refuse = (message: string): Error => invalid({ path: "email", message });
  if (!mail) throw refuse("This server sends no mail. Ask whoever runs it to set mail up");
  const mailbox = mailUrl(email);
  if (mailbox) return mailbox;
  throw refuse("Give one mail address, such as ann@example.org");
}

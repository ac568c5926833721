import { Webhook } from "standardwebhooks";
import type { Core } from "../../core/index.ts";
import { hashText } from "../../machine/index.ts";
import { makeLink } from "../../match/index.ts";
import type { Snapshot } from "../../referee/index.ts";
import { isPublic } from "./address.ts";
import { discordMessage, inert, ntfyMessage, oneLine, slackMessage, teamsMessage } from "./chat.ts";
import { letter } from "./mail/letter.ts";
import type { Notice } from "./notices.ts";
import type { Outgoing } from "./outgoing.ts";
import { pushAuthorization } from "./push-tokens.ts";
import type { Subscription, Target } from "./subscriptions.ts";
import { webhookBody } from "./webhook.ts";
import { type Wording, wordingOf } from "./wording.ts";

const JSON_TYPE = { "Content-Type": "application/json; charset=utf-8" };
/** How long a push service keeps a message for a device that is off: a long weekend. */
const PUSH_TTL_SECONDS = 4 * 24 * 60 * 60;
/** The most that RFC 8030 allows. Apple also decodes it as base64, which suits this length. */
const TOPIC_LENGTH = 32;
/** VAPID wants an https: or mailto: contact, and Apple refuses one whose name can't be on the internet. */
const NO_CONTACT = "mailto:turnlog@example.org";
const UNREGISTERED = /\.(corp|home|intranet|private|test|example|invalid)\.?$|[\d\]]$/;

/** One thing to tell, in no format yet. It is built from public fields alone. */
export interface Message {
  /** The same for every try. */
  id: string;
  link: string;
  /** A newer push replaces one with its tag. */
  tag: string;
  /** Everything that a player wrote goes through `quote`. */
  words(quote: (text: string) => string): Wording;
  /** For a program. What only people are told has none. */
  webhook?: object | undefined;
  /** For the badge of an installed site: how many matches wait for the profile. */
  waiting?: number | undefined;
}

const CHATS = { slack: slackMessage, teams: teamsMessage, discord: discordMessage };

export function messageOf(notice: Notice, snapshot: Snapshot, subscription: Subscription): Message {
  const { match } = snapshot;
  const link = makeLink({ server: subscription.origin, id: match.id });
  const mark =
    notice.type === "greeting" ? 0 : notice.type === "reminder" ? notice.turn : notice.record.number;
  return {
    id: messageId(match.id, subscription, mark, notice.type),
    link,
    // Talk mustn't hide a turn.
    tag: notice.type === "message" ? `${match.id}:message` : match.id,
    words: (quote) => wordingOf(notice, snapshot, subscription, quote),
    webhook: notice.type === "greeting" ? undefined : webhookBody(notice, match, link),
  };
}

export function messageId(subject: string, { id }: Subscription, mark: number, type: string): string {
  return `msg_${hashText(`${subject} ${id} ${mark} ${type}`).slice(0, 32)}`;
}

/** The request that takes a message to a subscriber. */
export async function compose(core: Core, subscription: Subscription, message: Message): Promise<Outgoing> {
  const { target, origin } = subscription;
  const { url } = target;
  const { id, link, tag, words } = message;
  if (target.format === "webhook") {
    const body = JSON.stringify(message.webhook);
    return { url, headers: signed(target.secret, id, new Date(core.now()), body), body };
  }
  if (target.format === "push") {
    const { title, body } = words(oneLine);
    return encrypted(core, target, origin, { title, body, url: link, tag, waiting: message.waiting });
  }
  if (target.format === "email") return letter(core, subscription, message);
  if (target.format === "ntfy") return { url, ...ntfyMessage(words(inert), link) };
  return { url, headers: JSON_TYPE, body: JSON.stringify(CHATS[target.format](words(inert), link)) };
}

function signed(secret: string, id: string, at: Date, body: string): Outgoing["headers"] {
  return {
    ...JSON_TYPE,
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(at.getTime() / 1000)),
    "webhook-signature": new Webhook(secret).sign(id, at, body),
  };
}

function contactAt(origin: string): string {
  const { protocol, hostname } = new URL(origin);
  return protocol === "https:" && isPublic(hostname) && !UNREGISTERED.test(hostname) ? origin : NO_CONTACT;
}

async function encrypted(
  core: Core,
  { url, keys, pushKey }: Extract<Target, { format: "push" }>,
  origin: string,
  message: { title: string; body: string; url: string; tag: string; waiting: number | undefined },
): Promise<Outgoing> {
  const claims = { audience: new URL(url).origin, subject: contactAt(origin), publicKey: pushKey };
  // Loaded on demand, since most looks send no push.
  const { generateRequestDetails } = await import("web-push");
  const { headers, body } = generateRequestDetails({ endpoint: url, keys }, JSON.stringify(message), {
    headers: { Authorization: await pushAuthorization(core, claims) },
    TTL: PUSH_TTL_SECONDS,
    urgency: "high",
    // The push service can read a topic, so it names no match and differs from one browser to the next.
    topic: hashText(`${keys.auth} ${message.tag}`).slice(0, TOPIC_LENGTH),
  });
  return { url, headers, body };
}

import { Webhook } from "standardwebhooks";
import { hashText, makeLink } from "../../match/index.ts";
import type { Referee, Snapshot } from "../../referee/index.ts";
import { discordMessage, inert, ntfyMessage, oneLine, slackMessage, teamsMessage } from "./chat.ts";
import type { News, Notice } from "./notices.ts";
import type { Outgoing } from "./outgoing.ts";
import { pushAuthorization } from "./push-tokens.ts";
import type { Subscription, Target } from "./subscriptions.ts";
import { webhookBody } from "./webhook.ts";
import { wordingOf } from "./wording.ts";

const JSON_TYPE = { "Content-Type": "application/json; charset=utf-8" };
/** How long a push service keeps a message for a device that is off: a long weekend. */
const PUSH_TTL_SECONDS = 4 * 24 * 60 * 60;
/** The most that RFC 8030 allows. Apple also decodes it as base64, which suits this length. */
const TOPIC_LENGTH = 32;
/** VAPID wants an https: or mailto: contact, which a server on a laptop doesn't have. */
const NO_CONTACT = "mailto:turnlog@example.org";

/** The request that tells a subscriber of a notice. It is built from public fields alone. */
export async function compose(
  referee: Referee,
  notice: Notice,
  snapshot: Snapshot,
  subscription: Subscription,
): Promise<Outgoing> {
  const { target, origin, match: id } = subscription;
  const { url } = target;
  const link = makeLink({ server: origin, id });
  if (target.format === "webhook" && notice.type !== "greeting") {
    const body = JSON.stringify(webhookBody(notice, snapshot.match, subscription.player, link));
    const headers = signed(target.secret, deliveryId(notice, subscription), new Date(referee.now()), body);
    return { url, headers, body };
  }
  if (target.format === "push") {
    const { title, body } = wordingOf(notice, snapshot, subscription, oneLine);
    // A newer notification replaces one with its tag, and talk mustn't hide a turn.
    const tag = notice.type === "message" ? `${id}:message` : id;
    return encrypted(referee, target, origin, { title, body, url: link, tag });
  }
  if (target.format === "ntfy")
    return { url, ...ntfyMessage(wordingOf(notice, snapshot, subscription, inert), link) };
  const message = { slack: slackMessage, discord: discordMessage }[target.format as string] ?? teamsMessage;
  const body = JSON.stringify(message(wordingOf(notice, snapshot, subscription, inert), link));
  return { url, headers: JSON_TYPE, body };
}

function deliveryId({ type, record }: News, { id, match }: Subscription): string {
  return `msg_${hashText(`${match} ${id} ${record.number} ${type}`).slice(0, 32)}`;
}

function signed(secret: string, id: string, at: Date, body: string): Outgoing["headers"] {
  return {
    ...JSON_TYPE,
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(at.getTime() / 1000)),
    "webhook-signature": new Webhook(secret).sign(id, at, body),
  };
}

async function encrypted(
  referee: Referee,
  { url, keys, pushKey }: Extract<Target, { format: "push" }>,
  origin: string,
  message: { title: string; body: string; url: string; tag: string },
): Promise<Outgoing> {
  const subject = /^https:\/\/(?!localhost\b)/.test(origin) ? origin : NO_CONTACT;
  const claims = { audience: new URL(url).origin, subject, publicKey: pushKey };
  // Loaded on demand, since most looks send no push.
  const { generateRequestDetails } = await import("web-push");
  const { headers, body } = generateRequestDetails({ endpoint: url, keys }, JSON.stringify(message), {
    headers: { Authorization: await pushAuthorization(referee, claims) },
    TTL: PUSH_TTL_SECONDS,
    urgency: "high",
    // The push service can read a topic, so it names no match and differs from one browser to the next.
    topic: hashText(`${keys.auth} ${message.tag}`).slice(0, TOPIC_LENGTH),
  });
  return { url, headers, body };
}

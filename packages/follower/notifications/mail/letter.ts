import { oneLine, unlinked } from "../chat.ts";
import type { Message } from "../compose.ts";
import type { Outgoing } from "../outgoing.ts";
import type { Subscription } from "../subscriptions.ts";
import { unsubscribeLabel } from "../wording.ts";
import { linkFor } from "./links.ts";

const LONGEST_SUBJECT = 120;

/** A mail in plain text. Its only links are the server's own. */
export function letter(subscription: Subscription, { id, link, words }: Message): Outgoing {
  const { target, origin, language } = subscription;
  const {
    title,
    body,
    open,
    items = [],
    subject = `${title} · ${body}`,
  } = words((text) => unlinked(oneLine(text)));
  const signs = [...subject];
  const unsubscribe = linkFor(subscription, "unsubscribe");
  const headers = {
    Subject: signs.length > LONGEST_SUBJECT ? `${signs.slice(0, LONGEST_SUBJECT - 1).join("")}…` : subject,
    // The same for every try, by which a mailbox drops a repeat.
    "Message-ID": `<${id}@${new URL(origin).hostname}>`,
    "List-Unsubscribe": `<${unsubscribe}>`,
    "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    "Auto-Submitted": "auto-generated",
  };
  const paragraphs = [
    `${title}\n${body}`,
    ...items.map((item) => `${item.text}\n${item.link}`),
    ...(link ? [`${open}:\n${link}`] : []),
    `${unsubscribeLabel(language)}:\n${unsubscribe}`,
  ];
  return { url: target.url, headers, body: `${paragraphs.join("\n\n")}\n` };
}

import type { Runtime } from "../../../machine/index.ts";
import { oneLine, unlinked } from "../chat.ts";
import type { Message } from "../compose.ts";
import type { Outgoing } from "../outgoing.ts";
import type { Subscription } from "../subscriptions.ts";
import { unsubscribeLabel } from "../wording.ts";
import { stopCode } from "./stop-links.ts";

const LONGEST_SUBJECT = 120;

/** A mail in plain text. Its only links are the server's own. */
export async function letter(
  core: Runtime,
  subscription: Subscription,
  { id, link, words }: Message,
): Promise<Outgoing> {
  const { target, origin, language } = subscription;
  const {
    title,
    body,
    open,
    items = [],
    subject = `${title} · ${body}`,
  } = words((text) => unlinked(oneLine(text)));
  const signs = [...subject];
  // The code is in the path, since a mail program posts to the link as it stands (RFC 8058).
  const unsubscribe = `${origin}/api/v1/mail/unsubscribe/${await stopCode(core, subscription)}`;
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

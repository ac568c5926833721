import type { Outgoing } from "./outgoing.ts";
import type { Wording } from "./wording.ts";

/** Slack, Mattermost and Teams share no escape, so each sign that starts markup becomes one that looks like it. */
const LOOKALIKES: Record<string, string> = {
  "@": "＠",
  "#": "＃",
  "~": "～",
  "<": "‹",
  ">": "›",
  "[": "［",
  "]": "］",
  "{": "｛",
  "}": "｝",
  "*": "∗",
  _: "＿",
  "`": "ˋ",
  "\\": "⧵",
  "/": "∕",
  "&": "＆",
};

/** On one line, and with nothing that reverses the text around it. */
export function oneLine(text: string): string {
  return text
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** A player's text as it may go into a chat: it reads the same, and can't be a mention, a link or markup. */
export function inert(text: string): string {
  return unlinked(oneLine(text).replace(/[@#~<>[\]{}*_`\\/&]/g, (sign) => LOOKALIKES[sign] ?? ""));
}

/** Chats and mail programs make links of bare addresses too, such as example.org and tel:123. */
export function unlinked(text: string): string {
  return text.replace(/\.(?=[^\s.])|[。．｡](?=[a-z\d])/gi, "․").replace(/:(?=\S)/g, "꞉");
}

/** The body of a Slack or Mattermost incoming webhook. Both read `<url|label>` as a link. */
export function slackMessage({ title, body, open }: Wording, link: string): object {
  return { text: `${title}\n${body} <${link.replaceAll("&", "&amp;")}|${open}>` };
}

/** The body of a Discord webhook. It may mention nobody, and the angle brackets keep the link from unfolding. */
export function discordMessage({ title, body, open }: Wording, link: string): object {
  // On one line, since a name that began one could make it a list. Bars would hide what is between them.
  const content = `**${title}** · ${body}`.replaceAll("|", "∣");
  return { content: `${content} [${open}](<${link}>)`, allowed_mentions: { parse: [] } };
}

/** A message to an ntfy topic, which is plain text. It reads a header in any script as RFC 2047 encodes it. */
export function ntfyMessage({ title, body }: Wording, link: string): Omit<Outgoing, "url"> {
  const headers = {
    "Content-Type": "text/plain; charset=utf-8",
    "X-Title": `=?UTF-8?B?${Buffer.from(title).toString("base64")}?=`,
    "X-Click": link,
  };
  return { headers, body };
}

/** The body of a Teams workflow's webhook. A TextRun, unlike a TextBlock, isn't read as Markdown. */
export function teamsMessage({ title, body, open }: Wording, link: string): object {
  const paragraph = (text: string, weight: string): object => ({
    type: "RichTextBlock",
    inlines: [{ type: "TextRun", text, weight }],
  });
  const content = {
    $schema: "http://adaptivecards.io/schemas/adaptive-card.json",
    type: "AdaptiveCard",
    version: "1.2",
    body: [paragraph(title, "Bolder"), paragraph(body, "Default")],
    actions: [{ type: "Action.OpenUrl", title: open, url: link }],
  };
  return {
    type: "message",
    attachments: [{ contentType: "application/vnd.microsoft.card.adaptive", contentUrl: null, content }],
  };
}

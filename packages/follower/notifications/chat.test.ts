import { expect, test } from "vitest";
import { NIM } from "../../api/testing/matches.ts";
import { rig } from "../testing/rig.ts";
import { inert } from "./chat.ts";

const NAMED = {
  ...NIM,
  seats: [
    { seat: "me", name: "Ada" },
    { seat: "invite", name: "Борис" },
  ],
};

const runsOf = ({ attachments }) => attachments[0].content.body.map(({ inlines }) => inlines[0].text);

test("Slack gets {text}: a greeting, then the turn with its deadline and link", async () => {
  const api = rig();
  const match = await api.start({ ...NAMED, clock: { secondsPerMove: 3600 } });
  await api.subscribe(match, 1, { format: "slack" });
  await api.look(match.id);
  const link = `<https://games.example/m/${match.id}|Open the match>`;
  expect(api.sent.map(({ json }) => json)).toEqual([
    { text: `Nim: Ada – Борис\nThis channel will be told when it is Ada's turn. ${link}` },
    { text: `Nim: Ada – Борис\nAda, it's your turn. The deadline is 2027-01-04 10:00 UTC. ${link}` },
  ]);
});

test("Teams gets a message with one Adaptive Card, whose text isn't Markdown", async () => {
  const api = rig();
  const match = await api.start(NAMED);
  await api.subscribe(match, 0, { format: "teams", language: "ru-RU" });
  await match.post(1, "resign");
  await api.look(match.id);
  const run = (text) => ({ type: "RichTextBlock", inlines: [{ type: "TextRun", text }] });
  const card = (text) => ({
    type: "message",
    attachments: [
      {
        contentType: "application/vnd.microsoft.card.adaptive",
        content: {
          type: "AdaptiveCard",
          version: "1.2",
          body: [run("Ним: Ada – Борис"), run(text)],
          actions: [{ type: "Action.OpenUrl", url: `https://games.example/m/${match.id}` }],
        },
      },
    ],
  });
  expect(api.sent.map(({ json }) => json)).toMatchObject([
    card("Сюда придёт сообщение, когда партия закончится."),
    card("Ada сдаётся. Побеждает Борис."),
  ]);
});

test("Discord gets one line that may mention nobody, and ntfy plain text with a title and a link", async () => {
  const api = rig();
  const match = await api.start({ ...NIM, name: "Ада" });
  for (const format of ["discord", "ntfy"]) await api.subscribe(match, 2, { format });
  await api.look(match.id);
  expect(api.sent.splice(0)).toHaveLength(2);
  await match.post(1, "messages", { text: "@everyone\n||<@&1>||" });
  await api.look(match.id);
  const [link, title] = [`https://games.example/m/${match.id}`, "Nim: Ада – Player 2"];
  expect(api.sent.find(({ json }) => json).json).toEqual({
    content: `**${title}** · Ада: ＠everyone ∣∣‹＠＆1›∣∣ [Open the match](<${link}>)`,
    allowed_mentions: { parse: [] },
  });
  expect(api.sent.find(({ json }) => !json)).toMatchObject({
    headers: { "X-Title": `=?UTF-8?B?${Buffer.from(title).toString("base64")}?=`, "X-Click": link },
    body: "Ада: ＠everyone ||‹＠＆1›||",
  });
});

test.each([
  "<!channel> <@U123> <#C1|general>",
  "@channel @here ~town-square #tag",
  "<at>Ada</at> &lt;b&gt; &#64;all",
  "[a](https://evil.example) ![b](//c)",
  "<https://evil.example|safe>",
  "www.evil.example пример.рф evil。com",
  "ada@evil.example mailto:x tel:1",
  "{{DATE(2027)}} *a* _b_ `c` \\",
])("a name or message of %s becomes no mention, link or markup", async (text) => {
  const api = rig();
  const match = await api.start({ ...NIM, name: text });
  await api.subscribe(match, 2, { format: "slack" });
  await api.subscribe(match, 2, { format: "teams" });
  await match.post(1, "messages", { text: `first\n# ${text}` });
  await api.look(match.id);
  const ownLink = ` <https://games.example/m/${match.id}|Open the match>`;
  const lines = api.sent.flatMap(({ json }) => json.text?.replace(ownLink, "").split("\n") ?? runsOf(json));
  expect(lines).toHaveLength(8);
  expect(lines.filter((line) => line.includes(inert(text)))).toHaveLength(6);
  for (const line of lines) expect(line).not.toMatch(/[<>@#~&[\]{}*_`\\/\n]|[.:。]\S/);
});

test.each(["Good game. Again?", "Ну что, ещё партию: в 5 часов...", "你好。再见", "O'Brien (QA) 👍"])(
  "%s is left as it is",
  (text) => {
    expect(inert(text)).toBe(text);
  },
);

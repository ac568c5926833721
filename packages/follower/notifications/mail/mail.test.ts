import { describe, expect, it, vi } from "vitest";
import { bareApi } from "../../../api/testing/caller.ts";
import { refusalOf, TAKE_ONE } from "../../../api/testing/matches.ts";
import { memoryStore } from "../../../log/memory.ts";
import { sideRows } from "../../testing/rig.ts";
import { copyMatches } from "../../upkeep/copy.ts";
import { NoAnswer } from "../outgoing.ts";
import { asked, EMAIL } from "../testing/mail.ts";
import { mailbox } from "../testing/mailbox.ts";
import { people } from "../testing/people.ts";
import { mailUrl } from "./address.ts";
import { sendMail } from "./send.ts";
import { checkMailSettings } from "./settings.ts";

describe("mail", () => {
  it("sends one confirmation and nothing more, until the page's button is pressed", async () => {
    const { ann, play, time, mails, open, confirmation, confirm, listed } = await asked();
    expect(confirmation).toMatchObject({
      rcpt: [EMAIL],
      from: { name: "Turnlog", address: "games@example.org" },
    });
    expect(confirmation.text).not.toContain("Ann");
    const page = await open("GET", confirmation.links[0]);
    expect([page.headers.get("content-type"), page.text]).toEqual([
      "text/html; charset=utf-8",
      expect.stringContaining('<form method="post">'),
    ]);
    expect((await ann.post("/me/subscriptions", { email: " Ann <ann@EXAMPLE.org> " })).status).toBe(200);
    const match = await play();
    await match.post(1, "messages", { text: "Too early" });
    expect(await mails()).toEqual([]);
    expect(await listed()).toMatchObject([
      { format: "email", email: EMAIL, confirmed: false, lastFailure: null },
    ]);

    time.pass(1);
    for (const _ of ["once", "twice"]) expect((await confirm()).text).toContain("is confirmed");
    await match.move(1, TAKE_ONE);
    const [turn, ...others] = await mails();
    expect([turn.subject, turn.links[0], others]).toEqual([
      "Nim: Bob – Ann · Ann, it's your turn.",
      `http://localhost/m/${match.id}`,
      [],
    ]);
    expect(await listed()).toMatchObject([{ confirmed: true }]);
    expect(confirmation.text + turn.text + turn.raw).not.toContain(ann.key.slice(-32));
  });

  it("stops by one click, and not by a look at the link", async () => {
    const { challenge, mails, open, confirm, listed } = await asked({ language: "ru-RU" });
    await confirm();
    await challenge();
    const [{ header, subject, raw }] = await mails();
    expect(subject).toContain("Bob вызывает вас");
    expect(header("list-unsubscribe-post")).toBe("List-Unsubscribe=One-Click");
    const [, link] = /^List-Unsubscribe: <(\S+)>\r$/m.exec(raw);
    expect((await open("GET", link)).text).toContain("<button>Отписаться");
    expect((await open("POST", link.replace("unsubscribe", "confirm"))).status).toBe(404);
    expect((await open("POST", link.slice(0, -1))).status).toBe(404);
    expect(await listed()).toHaveLength(1);
    for (const _ of ["once", "twice"])
      expect((await open("POST", link, { body: "List-Unsubscribe=One-Click" })).status).toBe(200);
    await challenge();
    expect([await mails(), await listed(), (await confirm()).status]).toEqual([[], [], 404]);
  });

  it("can't be confirmed once the key is replaced", async () => {
    const { ann, open, confirmation, confirm } = await asked();
    await ann.post("/me/reset");
    const page = await open("GET", confirmation.links[0], {
      headers: { Accept: "text/html", "Accept-Language": "ru" },
    });
    expect([page.status, page.text]).toEqual([404, expect.stringContaining("<h1>Ссылка не работает")]);
    expect((await confirm()).status).toBe(404);
  });

  it("keeps a name and a message as text, in a header, a body and the page", async () => {
    const { api, ann, bob, play, mails, open, confirmation, confirm } = await asked();
    await api.request("PATCH", "/me", { token: ann.key, body: { name: "<b>Ann</b>" } });
    await api.request("PATCH", "/me", { token: bob.key, body: { name: "=?utf-8?B?SGk=?=" } });
    expect((await open("GET", confirmation.links[0])).text).toContain("&lt;b&gt;Ann&lt;/b&gt;");
    await confirm();
    await (await play()).post(1, "messages", {
      text: "Hi\r\nBcc: eve@example.org\r\n.\r\nhttps://example.org/x",
    });
    const [{ subject, text, html, rcpt, header, links }] = await mails();
    for (const shown of [subject, text])
      expect(shown).toContain("=?utf-8?B?SGk=?=: Hi Bcc: eve@example․org . https");
    expect([rcpt, header("bcc"), html, links.length]).toEqual([[EMAIL], undefined, undefined, 2]);
  });

  it("brings ten of many challenges at once, and one summary when the hour ends", async () => {
    const { store, follower, challenge, time, mails, confirm } = await asked();
    await confirm();
    const ids = [];
    for (let count = 0; count < 60; count++) ids.push((await challenge()).id);
    await Promise.all(ids.map(follower.look));
    expect(await mails()).toHaveLength(10);
    time.pass(3600);
    expect((await mails()).map(({ subject }) => subject)).toEqual(["More news of your matches"]);
    for (const id of ids.slice(0, 3)) await follower.look(id);
    for (const _ of [1, 2, 3]) await challenge();
    expect(await mails()).toHaveLength(3);
    // The day's three of the confirmation, and this hour's three.
    expect(await sideRows(store, ({ partition }) => partition === "quotas")).toHaveLength(6);
  });

  it.each([
    [451, "didn't take the mail"],
    [550, "refused the address"],
  ])("shows an answer of %i as a failure, and tries again", async (code, detail) => {
    const { smtp, challenge, time, mails, confirm, listed, logged } = await asked();
    await confirm();
    smtp.refuse = code;
    await challenge();
    await mails();
    expect(await listed()).toMatchObject([
      { lastFailure: { status: null, detail: `The mail server ${detail}.` } },
    ]);
    expect(logged[0]).toMatch(/^Notifying by mail failed [^@]+$/);
    smtp.refuse = 0;
    time.pass(60);
    expect(await mails()).toHaveLength(1);
    expect(await listed()).toMatchObject([{ lastFailure: null }]);
  });

  it("is confirmed in a backup that is topped up", async () => {
    const { ann, store, confirm } = await asked();
    const copy = memoryStore();
    await copyMatches(store, copy, undefined);
    await confirm();
    await copyMatches(store, copy, undefined);
    const { body } = await bareApi({ store: copy }).get("/me/subscriptions", { token: ann.key });
    expect(body.subscriptions).toMatchObject([{ confirmed: true }]);
  });

  it("gives up on a mail server that says nothing, and when it is cut short", async () => {
    const { settings } = await mailbox({ onConnect: () => {} });
    const mail = { url: `mailto:${EMAIL}`, headers: {}, body: "Hello" };
    await expect(sendMail(mail, settings, new AbortController().signal, 100)).rejects.toThrow(NoAnswer);
    await expect(sendMail(mail, settings, AbortSignal.timeout(100))).rejects.toThrow("closed");
  });
});

describe("confirmations", () => {
  async function asking() {
    const rig = await people();
    /** Asks and ends it again, with one idempotency key throughout. */
    async function ask({ key }, email, api = rig.api) {
      const answer = await api.post("/me/subscriptions", { email }, { token: key, key: email });
      if (answer.status !== 201) return `${refusalOf(answer)} ${answer.body.detail}`;
      await api.request("DELETE", `/me/subscriptions/${answer.body.id}`, { token: key });
      return "sent";
    }
    return { ...rig, ask };
  }

  it("are three a day to a mailbox, whoever asks, on any server and however it is spelled", async () => {
    const { ann, bob, other, time, ask } = await asking();
    for (const email of [EMAIL, EMAIL, "A.nn+1@example.org"]) expect(await ask(ann, email)).toBe("sent");
    expect(await ask(bob, EMAIL, other)).toMatch(/^429 rate-limited .* to one mail address/);
    time.pass(86_400);
    expect(await ask(bob, EMAIL)).toBe("sent");
  });

  it("are ten a day for a profile, and 200 from a network address", async () => {
    const { ann, person, ask } = await asking();
    for (let count = 0, who = ann; count < 200; count++) {
      if (count % 10 === 0 && count > 0) who = await person();
      expect(await ask(who, `n${count}@example.org`)).toBe("sent");
    }
    expect(await ask(ann, EMAIL)).toMatch(/^429 .* for one profile/);
    expect(await ask(await person(), EMAIL)).toMatch(/^429 .* from one network address/);
  });

  it.each([1, 2])(
    "are counted when the last one's subscription ends during read %i of the request",
    async (read) => {
      const send = vi.fn(async () => ({ status: 250 }));
      const { api, ann, store, follow } = await people({ mail: { publicUrl: "http://localhost" }, send });
      const { list } = store.side;
      for (let tries = 0; tries < 6; tries++) {
        const { id } = (await ann.post("/me/subscriptions", { email: EMAIL })).body;
        if (!id) break;
        await follow();
        const end = () => api.request("DELETE", `/me/subscriptions/${id}`, { token: ann.key });
        let reads = 0;
        const spy = vi.spyOn(store.side, "list");
        spy.mockImplementation((...range) => list(...range).finally(() => ++reads === read && end()));
        await ann.post("/me/subscriptions", { email: EMAIL, language: tries % 2 ? "en" : "ru" });
        spy.mockRestore();
        await follow();
        if (reads < read) await end();
      }
      expect(send).toHaveBeenCalledTimes(3);
    },
  );

  it("are refused by a server that has no mail", async () => {
    const { ann, store, ask } = await asking();
    expect(await ask(ann, EMAIL, bareApi({ store }))).toMatch(/^400 .*sends no mail/);
  });
});

it.each([
  ["mailto:o'neil+games@Example.org", "mailto:o'neil+games@example.org"],
  ["ann@почта.example", "mailto:ann@xn--80a1acny.example"],
  ["ann@example.org, bob@example.org", null],
  ["ann@example.org\r\nBcc: bob", null],
  ["ann@exam\nple.org", null],
  ["ann bob@example.org", null],
  ["ann@example", null],
  ["ann@127.0.0.1", null],
  ["ann", null],
])("the address %j is %j", (text, url) => expect(mailUrl(text)).toBe(url));

it.each([
  "smtp.example.org",
  "https://user:hunter2@smtp.example.org",
  "smtps://user:hunter2/x@smtp.example.org",
])("the SMTP URL %s is refused without its password", (smtpUrl) =>
  expect(() => checkMailSettings({ smtpUrl, from: EMAIL })).toThrow(/^The SMTP URL(?!.*hunter2)/),
);

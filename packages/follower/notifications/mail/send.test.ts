import { setImmediate } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { bareApi } from "../../../api/testing/caller.ts";
import { NIM } from "../../../api/testing/matches.ts";
import { createFollower } from "../../follower.ts";
import { MOST_ATTEMPTS } from "../failures.ts";
import { confirmed, EMAIL } from "../testing/mail.ts";
import { mailbox } from "../testing/mailbox.ts";
import { sendMail } from "./send.ts";
import { guardedUrl } from "./settings.ts";

const send = (settings, smtpUrl) =>
  sendMail(
    { url: `mailto:${EMAIL}`, headers: {}, body: "Hi" },
    { ...settings, smtpUrl },
    new AbortController().signal,
  );

it.each([
  ["550 5.1.1", 0],
  ["554 5.7.1", 1],
  ["553 5.1.8", 1],
  ["550", 1],
])("after days of the reply %s, %i subscriptions are left", async (reply, left) => {
  const { smtp, challenge, time, mails, listed, logged } = await confirmed();
  smtp.refuse = reply;
  const match = await challenge();
  await match.post(1, "messages", { text: "Hi" });
  for (let tries = 0; tries < 10; tries++) await mails().then(() => time.pass(100_000));
  expect(await listed()).toHaveLength(left);
  expect(logged[0]).toContain(`EENVELOPE at RCPT TO: ${reply})`);
  expect(logged.join()).not.toContain("@");
});

it("keeps a subscription through any number of refused logins", async () => {
  const { smtp, store, challenge, time, mails, listed, logged } = await confirmed();
  const { smtpUrl } = smtp.settings;
  smtp.settings.smtpUrl = smtpUrl.replace("word", "wrong");
  await challenge();
  await mails();
  for await (const { partition, key, value } of store.side.rows())
    if (value.attempts) await store.side.put(partition, key, { ...value, attempts: MOST_ATTEMPTS });
  time.pass(60);
  await mails();
  expect([logged[1], await listed()]).toMatchObject([
    expect.stringContaining("EAUTH at AUTH PLAIN: 535"),
    [{}],
  ]);
  smtp.settings.smtpUrl = smtpUrl;
  time.pass(4000);
  expect(await mails()).toHaveLength(1);
});

it("sends a password in clear to this machine alone, and says why TLS failed", async () => {
  const onAuth = vi.fn();
  const { settings } = await mailbox({ onAuth });
  const { host } = new URL(settings.smtpUrl);
  for (const query of ["", "?requireTLS=false", "?ignoreTLS=true"]) {
    // The terms that another host would get, tried on this one.
    const url = guardedUrl(`smtp://user:password@127.0.0.1.example${query}`).replace(
      "127.0.0.1.example",
      host,
    );
    await expect(send(settings, url)).rejects.toThrow(/^ETLS at STARTTLS: 5\d\d$/);
  }
  expect(onAuth).not.toHaveBeenCalled();
  for (const url of ["smtp://relay.example", "smtp://a:b@localhost", "smtp://a:b@[::1]"])
    expect(guardedUrl(url)).toBe(url);
  const unproven = (await mailbox({ disabledCommands: [] })).settings;
  await expect(send(unproven, unproven.smtpUrl)).rejects.toThrow(/certificate/);
});

it.each([1, 5])(
  "opens two connections at once for 40 people, from %i processes",
  async (processes) => {
    const { smtp, store, time, bob, person, mails, open } = await confirmed();
    const players = [];
    for (let count = 0; count < 40; count++) {
      players.push(await person());
      await players[count].post("/me/subscriptions", { email: `n${count}@example.org` });
    }
    const options = { mail: smtp.settings, sleep: () => setImmediate() };
    const followers = Array.from({ length: processes }, () =>
      createFollower(bareApi({ store, now: time.now }).core, options),
    );
    async function deliver(ids) {
      await Promise.all(ids.map((id, index) => followers[index % processes].look(id)));
      for (let round = 0; round < 40 && smtp.mails.length < 40; round++) {
        time.pass(2);
        await Promise.all(followers.map(({ sweep }) => sweep()));
      }
      return mails();
    }
    for (const { links } of await deliver(players.map(({ id }) => id))) await open("POST", links[0]);
    const ids = [];
    for (const { id } of players)
      ids.push((await bob.create({ ...NIM, seats: ["me", { seat: "invite", profile: id }] })).id);
    expect([(await deliver(ids)).length, smtp.mostAtOnce]).toEqual([40, 2]);
  },
  60_000,
);

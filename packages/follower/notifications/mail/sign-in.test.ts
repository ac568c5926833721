import { expect, it, vi } from "vitest";
import { bareApi } from "../../../api/testing/caller.ts";
import { testApi } from "../../../api/testing/harness.ts";
import { refusalOf } from "../../../api/testing/matches.ts";
import { memoryStore } from "../../../log/memory.ts";
import { createFollower } from "../../follower.ts";
import { sideRows, watchingSide } from "../../testing/rig.ts";
import { copyMatches } from "../../upkeep/copy.ts";
import { rebuildLists } from "../../upkeep/reindex.ts";
import { removeMatch } from "../../upkeep/remove.ts";
import { listSubscriptions } from "../subscriptions.ts";
import { asked, confirmed, EMAIL } from "../testing/mail.ts";
import { mailbox } from "../testing/mailbox.ts";
import { eventually } from "../testing/receiver.ts";
import { mailboxOf } from "./address.ts";
import { isAddressRow } from "./directory.ts";
import { signatureOf } from "./links.ts";

const WRONG = "403 token-invalid";
const ONCE = "6f1c0b5e-5a3f-4c53-9a55-0d6c1f7d2b11";
const traces = (store) => sideRows(store, ({ partition }) => partition.includes("mailbox-"));

it("gives one more key for a mailed code, once", async () => {
  const { api, ann, store, confirmation, open, confirm, codes, use, listed } = await asked();
  for (const text of [confirmation.text, (await open("GET", confirmation.links[0])).text])
    expect(text).toMatch(/can (also )?sign in/);
  expect(await codes()).toEqual([]);
  await confirm();
  expect(await listed()).toMatchObject([{ signIn: true }]);
  const [[code]] = await codes(" Ann <ANN@example.org>");
  expect([code, await store.log.last(ann.id)]).toEqual([expect.stringMatching(/^[\w-]+$/), 1]);
  const [first, repeat] = [await use(code, { key: ONCE }), await use(code, { key: ONCE })];
  expect([first.status, repeat.status, repeat.body]).toEqual([201, 200, first.body]);
  expect(first.body).toMatchObject({
    profile: { id: ann.id },
    link: expect.stringContaining(first.body.key),
  });
  for (const token of [ann.key, first.body.key]) expect((await api.get("/me", { token })).status).toBe(200);
  expect([refusalOf(await use(code)), await store.log.last(ann.id)]).toEqual([WRONG, 2]);
});

it("refuses a code that is altered, another profile's or late, and changes nothing", async () => {
  const { ann, bob, store, time, addAddress, codes, use } = await confirmed();
  await addAddress(bob, "bob@example.org");
  const [[code]] = await codes();
  const later = code.replace(/-(\d{13})-/, (_, until) => `-${Number(until) + 1}-`);
  for (const wrong of [
    "",
    "none",
    code.slice(0, -1),
    later,
    code.replace(ann.id, bob.id),
    code.toUpperCase(),
  ])
    expect(refusalOf(await use(wrong))).toBe(WRONG);
  time.pass(30 * 60);
  expect(refusalOf(await use(code))).toBe(WRONG);
  expect([await store.log.last(ann.id), await store.log.last(bob.id)]).toEqual([1, 1]);
});

it("names each of an address's profiles in one mail, as text", async () => {
  const { api, ann, smtp, person, addAddress, requests, use } = await confirmed({ language: "ru" });
  const twin = await person("see evil.example/x");
  await addAddress(twin, "Ann@example.org");
  await api.post("/sign-ins", { email: EMAIL });
  await requests();
  const [{ text, links }, ...others] = smtp.mails;
  const named = {};
  for (const [, name, code] of text.matchAll(/[«“](.+)[»”]:\n\S+#sign-in=(\S+)/g))
    named[name] = (await use(code)).body.profile.id;
  expect([named, links.length, others]).toEqual([{ Ann: ann.id, "see evil․example/x": twin.id }, 3, []]);
});

it("answers and works alike for any address, and keeps nothing of an unknown one", async () => {
  const { store, follower, codes } = await confirmed();
  const calls = [];
  const read = vi.spyOn(store.log, "read");
  const api = bareApi({ store: watchingSide(store, (method) => calls.push(method)) }, { mail: true });
  for (const email of [EMAIL, "nobody@example.org"])
    expect(await api.post("/sign-ins", { email })).toMatchObject({ status: 202, text: "{}" });
  expect([calls, read.mock.calls]).toEqual([["put", "put"], []]);
  await follower.look(mailboxOf("mailto:nobody@example.org"));
  await codes();
  expect((await traces(store)).map(isAddressRow)).toEqual([true]);
  expect(refusalOf(await api.post("/sign-ins", { email: "ann" }))).toBe("400 invalid-request");
  expect((await bareApi({ store }).post("/sign-ins", { email: EMAIL })).body.detail).toMatch("sends no mail");
});

it("lets a stranger neither flood a mailbox nor lock its owner out", async () => {
  const { time, codes, use } = await confirmed();
  time.pass(86_400 - ((time.now() / 1000) % 86_400));
  let sent = 0;
  for (let count = 0; count < 40; count++) sent += (await codes()).length;
  expect(sent).toBe(6);
  time.pass(3600);
  const [[code]] = await codes();
  expect(await codes()).toEqual([]);
  expect((await use(code)).status).toBe(201);
});

it("sends the mail once a failing mail server is back", async () => {
  const { smtp, time, codes, mails } = await confirmed();
  smtp.refuse = 451;
  expect(await codes()).toEqual([]);
  smtp.refuse = 0;
  time.pass(60);
  expect(await mails()).toMatchObject([{ subject: "Sign in to Turnlog" }]);
});

it.each(["reset", "stop", "unsubscribing", "deletion", "removal"])("ends with a %s", async (how) => {
  const { api, ann, id, store, confirmation, open, codes, use } = await confirmed();
  const [[code]] = await codes();
  if (how === "reset") await ann.post("/me/reset");
  else if (how === "stop") await open("POST", confirmation.links[1]);
  else if (how === "removal") await removeMatch(store, ann.id);
  else
    await api.request("DELETE", how === "deletion" ? "/me" : `/me/subscriptions/${id}`, { token: ann.key });
  expect([refusalOf(await use(code)), await codes(), await traces(store)]).toEqual([WRONG, [], []]);
});

it("counts an address that was confirmed for mail alone only once it is confirmed again", async () => {
  const { ann, store, open, mails, codes, listed, challenge } = await asked();
  const [stored] = await listSubscriptions(store.side, ann.id);
  const old = `/api/v1/mail/confirm/${ann.id}-${signatureOf(stored, "confirm")}`;
  expect((await open("GET", old)).text).not.toContain("sign in");
  for (const _ of ["once", "twice"]) await open("POST", old);
  expect([await codes(), await listed()]).toMatchObject([[], [{ confirmed: true, signIn: false }]]);
  expect((await ann.post("/me/subscriptions", { email: EMAIL })).status).toBe(200);
  await challenge();
  const [again, ...others] = (await mails()).sort((a, b) => a.subject.localeCompare(b.subject));
  expect([again.subject, others.length]).toEqual(["Confirm your address for Turnlog", 1]);
  await open("POST", again.links[0]);
  expect([await codes(), await listed()]).toMatchObject([[[expect.any(String)]], [{ signIn: true }]]);
});

it("finds the address after a top-up and a reindex, by rows that don't hold it", async () => {
  const { store, smtp, time, confirm } = await asked();
  const copy = memoryStore();
  await copyMatches(store, copy, undefined);
  await confirm();
  await copyMatches(store, copy, undefined);
  const rows = await sideRows(copy, isAddressRow);
  expect([rows.length, JSON.stringify(rows).includes("ann")]).toEqual([1, false]);
  await copy.side.delete(rows[0].partition, rows[0].key);
  await copy.side.put(rows[0].partition, "stray", { profile: "none", subscription: "none" });
  await rebuildLists(copy);
  expect(await sideRows(copy, isAddressRow)).toEqual(rows);
  const api = bareApi({ store: copy, now: time.now }, { mail: true });
  await api.post("/sign-ins", { email: EMAIL });
  await createFollower(api.core, { mail: smtp.settings }).look(mailboxOf(`mailto:${EMAIL}`));
  expect((await api.post("/sign-ins/use", { code: smtp.mails[0].links[0].split("=")[1] })).status).toBe(201);
});

it("takes no link from the origin that a subscription stored", async () => {
  const { api, rewrite, challenge, mails } = await confirmed();
  await rewrite((stored) => ({ ...stored, origin: "https://evil.example" }));
  await api.post("/sign-ins", { email: EMAIL });
  await challenge();
  expect((await mails()).map(({ raw }) => raw.includes("evil"))).toEqual([false, false]);
});

it("needs a fixed address in an app, and takes none from a request", async () => {
  const { mails, settings } = await mailbox();
  const mail = { ...settings, publicUrl: undefined };
  for (const publicUrl of [undefined, (c) => c.req.header("host")])
    expect(() => testApi({ mail, publicUrl })).toThrow("Mail needs a fixed address");
  const api = testApi({ mail, publicUrl: "https://games.example/" });
  const { key: token } = (await api.post("/profiles")).body;
  await api.post("/me/subscriptions", { email: EMAIL }, { token });
  await eventually(() => expect(mails).toHaveLength(1));
  await api.post(mails[0].links[0].split("/api/v1")[1]);
  await api.post("/sign-ins", { email: EMAIL });
  await eventually(() => expect(mails[1].links[0]).toMatch("https://games.example/me#sign-in="));
});

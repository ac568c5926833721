import { expect, it } from "vitest";
import { bareApi } from "../../../api/testing/caller.ts";
import { memoryStore } from "../../../log/memory.ts";
import { createFollower } from "../../follower.ts";
import { copyMatches } from "../../upkeep/copy.ts";
import { listSubscriptions } from "../subscriptions.ts";
import { asked, confirmed, EMAIL } from "../testing/mail.ts";

/** Where a page's button posts. */
const buttonOf = ({ text }) => `/api/v1/mail/unsubscribe/${/action="([^"]+)"/.exec(text)[1]}`;

it("holds against anyone's confirmations, even if the subscription was gone first, until its owner takes it back", async () => {
  const { api, ann, bob, id, time, confirmation, open, mails } = await asked();
  const stop = confirmation.links[1];
  await api.request("DELETE", `/me/subscriptions/${id}`, { token: ann.key });
  await open("POST", buttonOf(await open("GET", stop)));
  time.pass(86_400);
  expect((await ann.post("/me/subscriptions", { email: "Ann+1@example.org" })).status).toBe(201);
  await bob.post("/me/subscriptions", { email: EMAIL });
  await open("POST", `${stop.slice(0, -32)}${"0".repeat(32)}?resume=true`);
  await bob.post("/me/subscriptions", { email: EMAIL });
  expect(await mails()).toEqual([]);
  expect((await open("POST", buttonOf(await open("GET", stop)))).text).toContain("may come again");
  await bob.post("/me/subscriptions", { email: EMAIL });
  expect(await mails()).toHaveLength(1);
});

it("lets only the profile that was confirmed ask again, until that is stopped too", async () => {
  const { ann, bob, time, confirmation, open, mails } = await confirmed();
  // As release 0.2 sent it.
  const stop = confirmation.links[1].slice(0, -65);
  expect((await open("GET", stop)).text).toContain("can no longer sign in");
  for (const link of [stop, confirmation.links[1]]) await open("POST", link);
  for (const who of [bob, ann]) await who.post("/me/subscriptions", { email: EMAIL });
  const [again, ...others] = await mails();
  expect([again.links[0].includes(ann.id), others]).toEqual([true, []]);
  await open("POST", again.links[1]);
  time.pass(86_400);
  await ann.post("/me/subscriptions", { email: EMAIL });
  expect(await mails()).toEqual([]);
});

it("is carried by a top-up, and isn't undone by an older backup", async () => {
  const { ann, bob, smtp, store, time, confirmation, open, listed } = await confirmed();
  const [old, topped] = [memoryStore(), memoryStore()];
  for (const copy of [old, topped]) await copyMatches(store, copy, undefined);
  await open("POST", confirmation.links[1]);
  await copyMatches(store, topped, undefined);
  await copyMatches(old, store, undefined);
  expect([await listSubscriptions(topped.side, ann.id), await listed()]).toEqual([[], []]);
  const there = bareApi({ store: topped, now: time.now }, { mail: true });
  async function ask() {
    await there.post("/me/subscriptions", { email: EMAIL }, { token: bob.key });
    await createFollower(there.core, { mail: smtp.settings }).look(bob.id);
    return smtp.mails.length;
  }
  expect(await ask()).toBe(0);
  await open("POST", `${confirmation.links[1]}?resume=true`);
  await copyMatches(store, topped, undefined);
  expect(await ask()).toBe(1);
});

it("takes an address in two cases for one, as release 0.2 stored it too", async () => {
  const { ann, challenge, rewrite, confirmation, open, mails, listed } = await confirmed();
  expect((await ann.post("/me/subscriptions", { email: "Ann@example.org" })).status).toBe(200);
  await rewrite(({ slot, target, ...stored }) => ({
    ...stored,
    id: `sub_${"0".repeat(24)}`,
    slot: slot.replace(/0$/, "1"),
    target: { format: "email", url: "mailto:Ann@example.org", secret: "other", confirmed: true },
  }));
  await challenge();
  expect([(await mails()).length, await listed()]).toMatchObject([1, [{ signIn: true }]]);
  await open("POST", confirmation.links[1]);
  await challenge();
  expect([await mails(), await listed()]).toEqual([[], []]);
});

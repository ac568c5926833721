import { expect, test } from "vitest";
import { bareApi } from "../../api/testing/caller.ts";
import { NIM, TAKE_ONE } from "../../api/testing/matches.ts";
import { rig } from "../testing/rig.ts";
import { browser } from "./testing/receiver.ts";

const HOUR = 60 * 60;

async function subscribed(api, endpoint) {
  const match = await api.start(NIM);
  await api.subscribe(match, 1, { push: browser(endpoint).push });
  return match;
}

test("news of a match shares a topic that names no match, and talk has another", async () => {
  const api = rig();
  const match = await subscribed(api, "https://push.example/1");
  await match.post(2, "messages", { text: "Hi" });
  await api.look(match.id);
  for (const seat of [1, 2]) await match.move(seat, TAKE_ONE);
  await api.look(match.id);
  const [turn, message, nextTurn] = api.sent.map(({ headers }) => headers.Topic);
  expect(turn).toMatch(/^[\w-]{32}$/);
  expect([nextTurn === turn, message === turn]).toEqual([true, false]);
  expect(turn).not.toContain(match.id.slice(0, 8));
});

test("every process sends a push service the same token, until it is half spent", async () => {
  const api = rig();
  const other = rig({ store: api.store, clock: api.clock });
  async function tokenFrom(sender, endpoint) {
    const { id } = await subscribed(api, endpoint);
    await sender.look(id);
    return sender.sent.findLast(({ url }) => url === endpoint).headers.Authorization;
  }
  const first = await Promise.all(
    [api, api, other].map((sender, n) => tokenFrom(sender, `https://push.example/${n}`)),
  );
  api.clock.pass(5 * HOUR);
  const cold = await tokenFrom(rig({ store: api.store, clock: api.clock }), "https://push.example/3");
  expect(new Set([...first, cold]).size).toBe(1);

  api.clock.pass(HOUR);
  const renewed = await tokenFrom(api, "https://push.example/4");
  expect(renewed).not.toBe(cold);
  expect(await tokenFrom(other, "https://push.example/5")).toBe(renewed);
  const [, claims] = (await tokenFrom(api, "https://elsewhere.example/1")).split(".");
  expect(JSON.parse(Buffer.from(claims, "base64url")).aud).toBe("https://elsewhere.example");
});

test.each([
  ["https://games.example.org", "https://games.example.org"],
  ...["games.corp.local", "games.corp", "games", "localhost:8443", "10.0.0.5", "[2001:db8::1]"].map(
    (host) => [`https://${host}`, "mailto:turnlog@example.org"],
  ),
])("a site at %s gives push services the contact %s", async (origin, contact) => {
  const api = rig();
  const match = await bareApi({ store: api.store, now: api.clock.now }, { originOf: () => origin }).start(
    NIM,
  );
  await match.post(1, "subscriptions", { push: browser("https://push.example/1").push });
  await api.look(match.id);
  const [, claims] = api.sent[0].headers.Authorization.split(".");
  expect(JSON.parse(Buffer.from(claims, "base64url")).sub).toBe(contact);
});

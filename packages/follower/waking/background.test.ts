import { createPublicKey, verify } from "node:crypto";
import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { testApi } from "../../api/testing/harness.ts";
import { manualClock, NIM, playOut, TAKE_ONE } from "../../api/testing/matches.ts";
import { StoreUnavailable } from "../../log/errors.ts";
import { memoryStore } from "../../log/memory.ts";
import { allDue } from "../due.ts";
import { browser, eventually, receiver } from "../notifications/testing/receiver.ts";
import { rig, SOLO, watchingSide } from "../testing/rig.ts";

const serving = (options = {}) => testApi({ allowWebhookHosts: ["127.0.0.1"], ...options });
const idsOf = ({ requests }) => new Set(requests.map(({ headers }) => headers["webhook-id"]));

test.each([true, false])("a webhook arrives and verifies, where exclusive is %s", async (exclusive) => {
  const [api, hook] = [serving({ store: { ...memoryStore(), exclusive } }), await receiver()];
  const match = await api.start(NIM);
  const { secret } = (await match.post(2, "subscriptions", { url: `${hook.url}/in?key=1` })).body;
  await match.move(1, TAKE_ONE);
  await eventually(() => expect(hook.types()).toEqual(["match.turn"]));
  await match.post(1, "messages", { text: "Ваш ход 🙂" });
  await eventually(() => expect(hook.types()).toEqual(["match.turn", "match.message"]));
  const { text, headers, path } = hook.requests[1];
  expect(new Webhook(secret).verify(text, headers).data.text).toBe("Ваш ход 🙂");
  expect(() => new Webhook(secret).verify(`${text} `, headers)).toThrow();
  expect([path, api.errors]).toEqual(["/in?key=1", []]);
});

test("the longest push fits, is signed with the server's key, and decrypts", async () => {
  const [api, service] = [serving(), await receiver((response) => response.writeHead(201).end())];
  const match = await api.start({ ...NIM, name: "🙂".repeat(40) });
  const phone = browser(`${service.url}/device`);
  await match.post(2, "subscriptions", { push: phone.push });
  await match.post(1, "messages", { text: "🎲".repeat(500) });
  await eventually(() => expect(service.requests).toHaveLength(1));
  const [{ bytes, headers }] = service.requests;
  expect(bytes.length).toBeLessThanOrEqual(4096);
  expect(phone.decrypt(bytes)).toEqual({
    title: `Nim: ${"🙂".repeat(40)} – Player 2`,
    body: `${"🙂".repeat(40)}: ${"🎲".repeat(500)}`,
    url: `http://localhost/m/${match.id}`,
    tag: `${match.id}:message`,
  });

  const [, signed, signature, pushKey] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(headers.authorization);
  expect(pushKey).toBe((await api.get("/server")).body.pushKey);
  const point = Buffer.from(pushKey, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const proof = Buffer.from(signature, "base64url");
  expect(verify("sha256", Buffer.from(signed), { key, dsaEncoding: "ieee-p1363" }, proof)).toBe(true);
});

test("a receiver that is down is tried again, and one that answers 410 no more", async () => {
  const [api, hook] = [serving(), await receiver((response) => response.destroy())];
  const match = await api.start(NIM);
  await match.post(1, "subscriptions", { url: hook.url });
  await eventually(() => expect(hook.requests).toHaveLength(1));
  hook.answer = (response) => response.writeHead(410).end();
  const held = async () => (await api.get(`${match.path}/subscriptions`, { token: match.tokens[0] })).body;
  await eventually(async () => expect(await held()).toEqual({ subscriptions: [] }));
  expect([hook.requests.length, idsOf(hook).size]).toEqual([2, 1]);
});

test("a receiver that hangs delays no move, deadline or close, and is served after a restart", async () => {
  const clock = manualClock();
  const [api, slow, quick] = [serving({ now: clock.now }), await receiver(() => {}), await receiver()];
  const match = await api.start({ ...NIM, clock: { secondsPerMove: 60 } });
  await match.post(1, "subscriptions", { url: slow.url });
  await match.post(2, "subscriptions", { url: quick.url });
  await eventually(() => expect(slow.requests).toHaveLength(1));
  await match.move(1, TAKE_ONE);
  await eventually(() => expect(quick.types()).toEqual(["match.turn"]));
  await match.move(2, TAKE_ONE);
  await eventually(async () => expect((await allDue(api.store.side)).at(-1).key).toMatch(/#deadline$/));
  clock.pass(60);
  await eventually(() => expect(quick.types()).toEqual(["match.turn", "match.finished"]));
  await eventually(() => expect(slow.types()).toContain("match.finished"));
  await api.app.close();

  const cutShort = slow.requests.splice(0).at(-1);
  slow.answer = (response) => response.end();
  clock.pass(60);
  serving({ store: api.store, now: clock.now });
  await eventually(() => expect([...idsOf(slow)]).toEqual([cutShort.headers["webhook-id"]]));
});

test("a start catches up on wake-ups that a kill lost", async () => {
  const killed = rig();
  const match = await killed.start(SOLO);
  await playOut(match, 1);
  await match.post(1, "resign");
  const api = serving({ store: killed.store });
  await eventually(async () => expect((await api.get("/scores/2048?size=3")).body.scores).toHaveLength(1));
});

test("a look that fails is reported and tried again", async () => {
  let failures = 0;
  const store = watchingSide(memoryStore(), (method, [partition]) => {
    if (method === "put" && partition.startsWith("index#") && failures++ < 3)
      throw new StoreUnavailable("The disk is full.");
  });
  const api = serving({ store });
  await Promise.all([1, 2, 3].map(() => api.start({ ...NIM, seats: ["me", "open"] })));
  await eventually(async () => expect((await api.get("/lobby")).body.matches).toHaveLength(3));
  expect(api.errors.length).toBeGreaterThan(0);
});

test("moves in a match with no clock, open seat or subscriber cost the side table one read in all", async () => {
  const calls = [];
  const store = {
    ...watchingSide(memoryStore(), (_method, [partition]) => calls.push(partition)),
    exclusive: true,
  };
  const played = await rig({ store }).start(NIM);
  // With nothing to catch up on, every call is one that the moves brought about.
  const api = serving({ store: { ...store, log: { ...store.log, async *names() {} } } });
  const match = api.at(played.id, played.tokens);
  const readsOfMatch = () => calls.filter((partition) => /^(subscriptions|index)#/.test(partition));
  await playOut(match, 1);
  await eventually(() => expect(readsOfMatch()).toHaveLength(1));
  await playOut(match, 3);
  await api.app.close();
  expect(readsOfMatch()).toEqual([`subscriptions#${match.id}`]);
});

test("a close makes the looks that were waiting", async () => {
  const api = serving();
  const match = await api.start(SOLO);
  await playOut(match, 2);
  await match.post(1, "resign");
  await api.app.close();
  expect((await api.get("/scores/2048?size=3")).body.scores).toMatchObject([{ match: match.id }]);
});

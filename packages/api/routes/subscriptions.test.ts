import { describe, expect, test } from "vitest";
import { browser } from "../../follower/notifications/testing/receiver.ts";
import { dyingAfter, ENDED, rig, sideRows } from "../../follower/testing/rig.ts";
import { memoryStore } from "../../log/memory.ts";
import { NIM, refusalOf } from "../testing/matches.ts";

const HOOK = { url: "https://hooks.example/in" };
const { push } = browser("https://push.example/1");

async function started() {
  const api = rig();
  const match = await api.start(NIM);
  const held = async (seat, { path } = match) =>
    (await api.get(`${path}/subscriptions`, { token: match.tokens[seat - 1] })).body.subscriptions;
  const end = (seat, id, { path } = match) =>
    api.request("DELETE", `${path}/subscriptions/${id}`, { token: match.tokens[seat - 1] });
  return { api, match, held, end };
}

test("a seat lists and ends its own subscriptions, and the list shows no secret", async () => {
  const { api, match, held, end } = await started();
  const hook = await api.subscribe(match, 1, { url: " https://ada:pw@hooks.example/in?key=k " });
  const chat = await api.subscribe(match, 1, { url: "https://chat.example/services/T/B/k", format: "slack" });
  const phone = await api.subscribe(match, 1, { push });
  expect([hook.secret, chat.secret, phone.secret]).toEqual([
    expect.stringMatching(/^whsec_/),
    undefined,
    undefined,
  ]);
  expect(await held(1)).toEqual([
    { id: hook.id, format: "webhook", url: "https://hooks.example/in", lastFailure: null },
    { id: chat.id, format: "slack", url: "https://chat.example", lastFailure: null },
    { id: phone.id, format: "push", url: push.endpoint, lastFailure: null },
  ]);
  expect(await held(2)).toEqual([]);
  expect(refusalOf(await end(2, hook.id))).toBe("404 not-found");
  expect((await end(1, hook.id)).status).toBe(204);
  expect(await held(1)).toHaveLength(2);
});

test.each([
  ["whose match has finished", (_api, match) => match.post(1, "resign")],
  [
    "that its receiver ended",
    (api, match) => {
      api.network.answer = async () => ({ status: 410 });
      return api.look(match.id);
    },
  ],
  [
    "that a reset ended",
    async (_api, match) => {
      match.tokens[0] = (await match.post(1, "seats/1/reset")).body.token;
    },
  ],
])("removing a subscription %s succeeds, twice, and leaves only its mark", async (_case, change) => {
  const { api, match, end } = await started();
  const { id } = await api.subscribe(match, 1);
  await api.look(match.id);
  await match.post(2, "messages", { text: "Hi" });
  await change(api, match);
  expect([(await end(1, id)).status, (await end(1, id)).status]).toEqual([204, 204]);
  expect(await sideRows(api.store)).toEqual(ENDED);
  expect(refusalOf(await end(1, "mistyped"))).toBe("404 not-found");
});

test("a seat's requests read its own subscriptions alone, however many the match has", async () => {
  const store = memoryStore();
  const { list } = store.side;
  const api = rig({ store });
  const match = await api.start({ type: "x-crowd", seats: Array(12).fill("me") });
  for (let seat = 2; seat <= 12; seat++)
    for (let made = 0; made < 5; made++) await api.subscribe(match, seat);
  let rowsRead = 0;
  store.side.list = async (...args) => {
    const rows = await list(...args);
    rowsRead += rows.length;
    return rows;
  };
  const { id } = await api.subscribe(match, 1, { push });
  const token = match.tokens[0];
  await api.get(`${match.path}/subscriptions`, { token });
  await api.request("DELETE", `${match.path}/subscriptions/${id}`, { token });
  expect(rowsRead).toBe(2);
});

test("every route needs a seat's token, which is checked first", async () => {
  const { api, match } = await started();
  const path = `${match.path}/subscriptions`;
  for (const [method, at, body] of [
    ["POST", path, { url: "nowhere" }],
    ["GET", path],
    ["DELETE", `${path}/x`],
  ]) {
    expect(refusalOf(await api.request(method, at, { body }))).toBe("401 token-required");
    expect(refusalOf(await api.request(method, at, { body, token: "seat_0" }))).toBe("403 token-invalid");
  }
});

test.each([
  [{}, "url"],
  [{ ...HOOK, push }, "url"],
  [{ url: "http://hooks.example" }, "url"],
  [{ url: "https://10.0.0.1" }, "url"],
  [{ ...HOOK, format: "irc" }, "format"],
  [{ push, format: "slack" }, "format"],
  [{ push: { ...push, endpoint: "https://localhost/1" } }, "push.endpoint"],
  [{ push: { ...push, keys: { ...push.keys, auth: "short" } } }, "push.keys.auth"],
  [{ push: { ...push, keys: { ...push.keys, p256dh: `B${"A".repeat(86)}` } } }, "push.keys.p256dh"],
])("a bad request (%#) names its field and stores nothing", async (body, path) => {
  const { api, match } = await started();
  const answer = await match.post(1, "subscriptions", body);
  expect([refusalOf(answer), answer.body.errors[0].path]).toEqual(["400 invalid-request", path]);
  expect(await sideRows(api.store)).toEqual([]);
});

test("of 20 racing requests five succeed, and ending one frees its place", async () => {
  const { match, held, end } = await started();
  const answers = await Promise.all(Array.from({ length: 20 }, () => match.post(1, "subscriptions", HOOK)));
  const made = answers.filter(({ status }) => status === 201).map(({ body }) => body.id);
  expect(answers.filter((answer) => refusalOf(answer) === "409 limit-reached")).toHaveLength(15);
  expect((await held(1)).map(({ id }) => id).sort()).toEqual(made.sort());
  expect((await match.post(2, "subscriptions", HOOK)).status).toBe(201);
  await end(1, made[0]);
  expect((await match.post(1, "subscriptions", HOOK)).status).toBe(201);
});

test("a key makes one subscription, from any server and under a race, and takes no other body", async () => {
  const { api, match, held } = await started();
  const send = (body, key = "k") =>
    rig({ store: api.store }).at(match.id, match.tokens).post(1, "subscriptions", body, { key });
  const answers = [...(await Promise.all([send(HOOK), send(HOOK), send(HOOK)])), await send(HOOK)];
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 201]);
  expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
  expect(refusalOf(await send({ url: "https://hooks.example/other" }))).toBe("422 key-reused");
  await match.post(1, "messages", { text: "Hi" }, { key: "used" });
  expect(refusalOf(await send(HOOK, "used"))).toBe("422 key-reused");
  expect(await held(1)).toHaveLength(1);
});

test("a browser that subscribes again keeps one subscription, in its new language", async () => {
  const { api, match } = await started();
  const phone = browser("https://push.example/2");
  const { id } = await api.subscribe(match, 1, { push: phone.push });
  const again = await match.post(1, "subscriptions", { push: phone.push, language: "ru" });
  expect([again.status, again.body]).toEqual([200, { id }]);
  await api.look(match.id);
  expect(api.sent.map(({ body }) => phone.decrypt(body).body)).toEqual(["Игрок 1, ваш ход."]);
});

test("servers that race to make the push keys agree on one pair", async () => {
  const store = memoryStore();
  const answers = await Promise.all([1, 2, 3].map(() => rig({ store }).get("/server")));
  const keys = [...new Set(answers.map(({ body }) => body.pushKey))];
  expect(keys).toEqual([expect.stringMatching(/^B[\w-]{86}$/)]);
  expect((await sideRows(store)).map(({ key }) => key).sort()).toEqual([keys[0], "current"]);
});

test.each(["seat", "host"])(
  "a reset by the %s ends the seat's subscriptions and frees their places",
  async (by) => {
    const { api, match, held } = await started();
    for (let made = 0; made < 5; made++) await api.subscribe(match, 1);
    const { body } = await match.post(1, "seats/1/reset", {}, by === "host" ? { token: match.host } : {});
    match.tokens[0] =
      body.token ?? (await api.post(`${match.path}/join`, { invite: body.invite })).body.token;
    expect(await held(1)).toEqual([]);
    await api.subscribe(match, 1);
    expect(await api.told(match)).toEqual(["1 turn"]);
    expect(await api.store.side.list(`subscriptions#${match.id}`)).toHaveLength(1);
  },
);

describe("a rematch", () => {
  test("carries a seat's subscriptions when it asks, with no second greeting", async () => {
    const { api, match, held } = await started();
    await api.subscribe(match, 1, { format: "slack" });
    await api.subscribe(match, 2);
    await match.post(1, "resign");
    const next = api.at((await match.post(1, "rematch")).body.match.id, match.tokens);
    expect(await held(1, next)).toEqual(await held(1));
    await api.look(next.id);
    expect(api.sent).toEqual([]);
    await match.post(2, "rematch");
    expect(await api.told(next)).toEqual(["2 turn"]);
    expect(api.sent[0].json.data.id).toBe(next.id);
  });

  test.each([0, 1, 2])("that died after %i writes is finished by its repeat, once", async (writes) => {
    const { api, match, held, end } = await started();
    const [first] = [await api.subscribe(match, 1), await api.subscribe(match, 1)];
    await match.post(1, "resign");
    const dying = rig({ store: dyingAfter(api.store, writes) }).at(match.id, match.tokens);
    expect((await dying.post(1, "rematch")).status).toBe(503);
    const next = api.at((await match.post(1, "rematch")).body.match.id, match.tokens);
    expect(await held(1, next)).toEqual(await held(1));
    await end(1, first.id, next);
    await match.post(1, "rematch");
    expect(await held(1, next)).toHaveLength(1);
  });
});

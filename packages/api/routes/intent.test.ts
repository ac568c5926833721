import { randomUUID } from "node:crypto";
import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { describe, expect, it, vi } from "vitest";
import { verify } from "../../archive/index.ts";
import { makeCatalog } from "../../referee/index.ts";
import { testApi } from "../testing/harness.ts";
import { NIM, refusalOf, TAKE_ONE } from "../testing/matches.ts";

it("a cancel can't become a resignation, nor the reverse", async () => {
  const api = testApi();
  const [waiting, playing] = [await api.start(NIM, { join: false }), await api.start(NIM)];
  expect(refusalOf(await playing.post(1, "resign", { only: "cancel" }))).toBe("409 wrong-phase");
  expect(refusalOf(await waiting.post(1, "resign", { only: "resign" }))).toBe("409 wrong-phase");
  expect((await waiting.post(1, "resign", { only: "cancel" })).body.match.result.reason).toBe("cancelled");
  expect((await playing.post(1, "resign", { only: "resign" })).body.match.result.reason).toBe("resign");
});

it("an invitation can be checked without being used", async () => {
  const api = testApi();
  const match = await api.start({ type: "nineteen", seats: ["me", "invite", "invite"] }, { join: false });
  const check = (token) => api.get(`${match.path}/invitation`, { token });
  const [second, third] = [match.seats[1].invite, match.seats[2].invite];
  expect((await check(second)).body).toEqual({ player: 2 });
  expect(refusalOf(await check(second.slice(0, -3)))).toBe("403 invite-invalid");
  expect((await match.post(0, "join", { invite: second })).status).toBe(201);
  expect(refusalOf(await check(second))).toBe("409 seat-taken");
  await match.post(1, "resign");
  expect(refusalOf(await check(third))).toBe("409 wrong-phase");
});

it("a seat can say that it is a bot, and keeps its token", async () => {
  const match = await testApi().start({ ...NIM, name: "Ann" });
  expect(refusalOf(await match.post(1, "label"))).toBe("400 invalid-request");
  const { body } = await match.post(1, "label", { kind: "bot" });
  expect(body.match.players[0]).toEqual({ player: 1, name: "Ann", kind: "bot" });
  expect((await match.move(1, TAKE_ONE)).status).toBe(201);
  expect(verify(await match.log(), makeCatalog())).toMatchObject({ ok: true });
});

describe("a wait for the turn", () => {
  async function asked() {
    const api = testApi();
    const match = await api.start(NIM);
    await match.move(1, TAKE_ONE);
    const read = (query) => api.get(`${match.path}?${query}`, { token: match.tokens[1] });
    return { match, read };
  }

  it("ends when an undo request needs an answer", async () => {
    const { match } = await asked();
    const held = match.post(2, "moves?wait=20", { move: TAKE_ONE });
    await vi.waitFor(async () => expect((await match.read()).ply).toBe(2), 20_000);
    await match.post(1, "undo");
    expect((await held).body.events).toMatchObject([{ status: "undo-request" }]);
  });

  it("ends at once only for a request newer than `after`, so that a bot which ignores it doesn't spin", async () => {
    const { match, read } = await asked();
    const { event } = (await match.move(2, TAKE_ONE)).body;
    await match.post(1, "undo");
    const ignoring = read("wait=20");
    expect((await read(`wait=20&after=${event.number}`)).body.undoRequest.awaiting).toEqual([2]);
    await match.move(1, TAKE_ONE);
    expect((await ignoring).body.turn).toEqual([2]);
  });
});

describe("an idempotency key", () => {
  const routes = {
    message: (match, key) => match.post(1, "messages", { text: "Hi" }, { key }),
    move: (match, key) => match.post(1, "moves", { move: TAKE_ONE }, { key }),
    subscribe: (match, key) => match.post(1, "subscriptions", { url: "http://127.0.0.1:9/" }, { key }),
    reset: async (match, key) => {
      const answer = await match.post(1, `seats/${(await match.read(1)).you.player}/reset`, {}, { key });
      match.tokens[0] = answer.body.token;
      return answer;
    },
  };
  const newApi = () => testApi({ allowWebhookHosts: ["127.0.0.1:9"] });
  const names = Object.keys(routes);

  it.each(names.flatMap((a) => names.flatMap((b) => (a === b ? [] : [[a, b]]))))(
    "of a %s is refused for a %s",
    async (first, second) => {
      const [match, key] = [await newApi().start(NIM), randomUUID()];
      expect((await routes[first](match, key)).status).toBe(201);
      expect(refusalOf(await routes[second](match, key))).toBe("422 key-reused");
    },
  );

  it.each(names)("of the create, or of a join, is refused for a %s", async (name) => {
    const [api, createKey, joinKey] = [newApi(), randomUUID(), randomUUID()];
    const { body } = await api.post("/matches", { ...NIM, seats: ["open", "me"] }, { key: createKey });
    const joined = await api.post(`/matches/${body.match.id}/join`, {}, { key: joinKey });
    for (const [token, key] of [
      [body.seats[1].token, createKey],
      [joined.body.token, joinKey],
    ])
      expect(refusalOf(await routes[name](api.at(body.match.id, [token]), key))).toBe("422 key-reused");
  });

  it("of a message is refused for a join, and that of a rematch for a message", async () => {
    const [match, key] = [await newApi().start({ ...NIM, seats: ["me", "open"] }), randomUUID()];
    await routes.message(match, key);
    expect(refusalOf(await match.post(0, "join", {}, { key }))).toBe("422 key-reused");
    match.tokens[1] = (await match.post(0, "join")).body.token;
    await match.post(1, "resign");
    await match.post(2, "rematch");
    expect((await match.post(1, "rematch", {}, { key: "again" })).status).toBe(201);
    expect(refusalOf(await routes.message(match, "again"))).toBe("422 key-reused");
  });
});

it.each(["\u3164", "\u200b", "\u{1d159}", "\u2800 \u2060", "\uffa0\ufe0f", "\u115f\u1160"])(
  "%j is blank",
  async (blank) => {
    const match = await testApi().start({ ...NIM, name: blank });
    expect((await match.read()).players[0].name).toBe("Player 1");
    expect(refusalOf(await match.post(1, "messages", { text: blank }))).toBe("400 invalid-request");
  },
);

describe("a compressed body", () => {
  const send = (body, coding) =>
    testApi().post("/matches", body, { headers: { "Content-Encoding": coding } });

  it.each([
    ["gzip", gzipSync],
    ["deflate", deflateSync],
    ["br", brotliCompressSync],
  ])("is read as %s, within the limit once unpacked", async (coding, pack) => {
    expect((await send(pack(JSON.stringify(NIM)), coding)).status).toBe(201);
    expect(refusalOf(await send(pack(" ".repeat(5_000_000)), coding))).toBe("413 too-large");
    expect((await send(JSON.stringify(NIM), coding)).body.detail).toContain(`isn't ${coding}`);
  });

  it("is refused in a coding that the server lacks", async () => {
    expect(refusalOf(await send("x", "zstd"))).toBe("415 encoding-unsupported");
  });
});

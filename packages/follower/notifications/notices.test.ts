import { expect, test, vi } from "vitest";
import { NIM, ONLY_FORWARD, TAKE_ONE } from "../../api/testing/matches.ts";
import { rig } from "../testing/rig.ts";
import { browser } from "./testing/receiver.ts";
import { webhookSchema } from "./webhook.ts";

async function subscribed(body = NIM) {
  const api = rig();
  const match = await api.start(body);
  for (const seat of [0, 1, 2]) await api.subscribe(match, seat);
  return { api, match, told: () => api.told(match) };
}

test("each seat hears what concerns it, once, and the host only the finish", async () => {
  const { api, match, told } = await subscribed({ ...NIM, name: "Ada", clock: { secondsPerMove: 60 } });
  expect(await told()).toEqual(["1 turn"]);
  expect(await told()).toEqual([]);
  await match.move(1, TAKE_ONE);
  expect(await told()).toEqual(["2 turn"]);
  expect(api.sent.at(-1).json).toEqual({
    type: "match.turn",
    timestamp: "2027-01-04T09:00:00.000Z",
    data: {
      id: match.id,
      game: "nim",
      link: `https://games.example/m/${match.id}`,
      last: 5,
      deadline: "2027-01-04T09:01:00.000Z",
      result: null,
      player: 2,
    },
  });
  await match.post(1, "messages", { text: "Oops" });
  expect(await told()).toEqual(["2 message"]);
  expect(api.sent.at(-1).json.data).toMatchObject({ from: { player: 1, name: "Ada" }, text: "Oops" });
  await match.post(1, "undo");
  expect(await told()).toEqual(["2 undo-request"]);
  await match.post(2, "undo/answer", { accept: true });
  expect(await told()).toEqual(["1 turn"]);
  await match.post(2, "resign");
  expect(await told()).toEqual(["0 finished", "1 finished", "2 finished"]);
  const { body } = await match.post(2, "rematch");
  expect(await told()).toEqual(["1 rematch"]);
  expect(api.sent.at(-1).json.data.rematch).toBe(body.match.id);

  for (const { json } of api.sent) expect(webhookSchema.parse(json)).toEqual(json);
  expect(new Set(api.sent.map(({ headers }) => headers["webhook-id"])).size).toBe(api.sent.length);
});

test("a backlog comes in order, without the turns and undo requests that have passed", async () => {
  const { match, told } = await subscribed();
  await match.move(1, TAKE_ONE);
  await match.post(1, "undo");
  await match.post(1, "messages", { text: "Please?" });
  await match.move(2, TAKE_ONE);
  await match.move(1, TAKE_ONE);
  await match.post(1, "messages", { text: "Fine" });
  expect(await told()).toEqual(["2 message", "2 turn", "2 message"]);
});

test("the last join asks for the setups, and the deal for the first move", async () => {
  const api = rig();
  const match = await api.start(ONLY_FORWARD, { join: false });
  await api.subscribe(match, 1);
  expect(await api.told(match)).toEqual([]);
  match.tokens[1] = (await api.post(`${match.path}/join`, { invite: match.seats[1].invite })).body.token;
  expect(await api.told(match)).toEqual(["1 turn"]);
  await match.post(1, "prepare", { setup: { rows: [0, 0] } });
  expect(await api.told(match)).toEqual([]);
  await match.post(2, "prepare", { setup: { rows: [0, 0] } });
  expect(await api.told(match)).toEqual(["1 turn"]);
});

test("a late subscriber is told of its turn or the finish, and of no earlier message", async () => {
  const api = rig();
  const match = await api.start(NIM);
  await match.post(2, "messages", { text: "Hello" });
  await api.subscribe(match, 1);
  expect(await api.told(match)).toEqual(["1 turn"]);
  await match.post(1, "resign");
  await match.post(1, "messages", { text: "Bye" });
  await api.subscribe(match, 2);
  expect(await api.told(match)).toEqual(["1 finished", "2 finished"]);
});

test("a look reads a bounded tail for a seat that has long had nothing to hear", async () => {
  const api = rig();
  const match = await api.start(NIM);
  await api.subscribe(match, 2);
  for (let said = 0; said < 100; said++) await match.post(2, "messages", { text: "Well?" });
  expect(await api.told(match)).toEqual([]);
  const { read } = api.store.log;
  const froms = new Set();
  api.store.log.read = (id, from, limit) => froms.add(from) && read(id, from, limit);
  await api.look(match.id);
  expect([...froms]).toEqual([104]);
});

test("no notification of any format holds a credential, a hidden setup or the seed", async () => {
  const api = rig();
  const match = await api.start({ type: "x-fleet", options: { prepare: "finish" } });
  const phone = browser("https://push.example/1");
  const secrets = [match.host, ...match.tokens, match.seats[1].invite, "hidden-harbour"];
  for (const seat of [0, 1, 2]) {
    for (const body of [{}, { format: "slack" }, { format: "teams" }, { push: phone.push }]) {
      secrets.push((await api.subscribe(match, seat, body)).secret ?? "whsec_");
    }
  }
  const setup = { ship: "hidden-harbour" };
  const steps = [
    [1, "prepare", { setup }],
    [2, "prepare", { setup }],
    [1, "moves", { move: {} }],
    [1, "messages", { text: "Hi" }],
    [1, "undo"],
    [2, "resign"],
    [2, "rematch"],
  ];
  for (const [seat, action, body] of steps) {
    expect((await match.post(seat, action, body)).status).toBe(201);
    await api.look(match.id);
  }
  const [{ secret }] = await api.store.log.read(match.id, 1, 1);
  secrets.push(secret.seed, secret.host, secret.seats[0].token);
  const said = JSON.stringify(
    api.sent.map(({ headers, body, json }) => [headers, json ?? phone.decrypt(body)]),
  );
  expect(api.sent.length).toBeGreaterThan(36);
  expect(secrets.filter((text) => said.includes(text))).toEqual([]);
});

test("a look reads the log no more for 50 subscribers than for one", async () => {
  async function readsFor(subscribers) {
    const api = rig();
    const match = await api.start({ type: "x-crowd", seats: Array(11).fill("me") });
    for (let made = 0; made < subscribers; made++) await api.subscribe(match, 2 + (made % 10));
    for (let ply = 0; ply < 20; ply++) expect((await match.move(1, {}, { next: 1 })).status).toBe(201);
    const reads = vi.spyOn(api.store.log, "read");
    await api.look(match.id);
    return reads.mock.calls.length;
  }
  expect(await readsFor(50)).toBe(await readsFor(1));
});

import { expect, test } from "vitest";
import { NIM, TAKE_ONE } from "../../api/testing/matches.ts";
import { allDue } from "../due.ts";
import { dyingAfter, ENDED, rig, sideRows } from "../testing/rig.ts";
import { MOST_ATTEMPTS, MOST_REFUSALS } from "./failures.ts";
import { NoAnswer } from "./outgoing.ts";
import { browser, eventually } from "./testing/receiver.ts";

async function onTurn(body = {}) {
  const api = rig();
  const match = await api.start(NIM);
  const { id } = await api.subscribe(match, 1, body);
  const path = `${match.path}/subscriptions`;
  const token = match.tokens[0];
  return {
    api,
    match,
    held: async () => (await api.get(path, { token })).body.subscriptions,
    end: () => api.request("DELETE", `${path}/${id}`, { token }),
    async sweepAfter(seconds) {
      api.clock.pass(seconds);
      await api.sweep();
      return api.sent.length;
    },
  };
}

/** Has the next delivery wait until it is let go. */
function holdNext({ network }) {
  let letGo = () => {};
  const answered = new Promise((resolve) => {
    letGo = () => resolve({ status: 200 });
  });
  network.answer = () => answered;
  return letGo;
}

test("a failure is retried after a pause that doubles, with the same id, before anything later", async () => {
  const { api, match, sweepAfter } = await onTurn();
  api.network.answer = () => Promise.reject(new Error("Down"));
  await api.look(match.id);
  await match.post(2, "messages", { text: "Well?" });
  expect(await api.told(match)).toEqual([]);
  expect([await sweepAfter(0.9), await sweepAfter(0.3)]).toEqual([1, 2]);
  expect([await sweepAfter(1.9), await sweepAfter(0.4)]).toEqual([2, 3]);

  api.network.answer = async () => ({ status: 204 });
  await sweepAfter(5);
  expect(api.sent.map(({ json }) => json.type)).toEqual([...Array(4).fill("match.turn"), "match.message"]);
  expect(new Set(api.sent.map(({ headers }) => headers["webhook-id"])).size).toBe(2);
  expect([await allDue(api.store.side), api.errors]).toEqual([[], []]);
});

test("Retry-After lengthens the pause", async () => {
  const { api, match, sweepAfter } = await onTurn();
  api.network.answer = async () => ({ status: 429, retryAfterSeconds: 100 });
  await api.look(match.id);
  expect([await sweepAfter(99), await sweepAfter(12)]).toEqual([1, 2]);
});

test("three days of failures end a subscription and leave no row", async () => {
  const { api, match, sweepAfter } = await onTurn();
  api.network.answer = async () => ({ status: 500 });
  await api.look(match.id);
  for (let hour = 0; hour < 90; hour++) await sweepAfter(4000);
  expect([api.sent.length, await sideRows(api.store)]).toEqual([MOST_ATTEMPTS, ENDED]);
});

test.each([
  [404, MOST_REFUSALS],
  [401, MOST_REFUSALS],
  [429, MOST_ATTEMPTS],
  [408, MOST_ATTEMPTS],
])("a receiver that always answers %i gets %i tries", async (status, tries) => {
  const { api, match, sweepAfter } = await onTurn();
  api.network.answer = async () => ({ status });
  await api.look(match.id);
  for (let hour = 0; hour < 90; hour++) await sweepAfter(4000);
  expect([api.sent.length, api.logged.length, await sideRows(api.store)]).toEqual([tries, tries, ENDED]);
  expect(api.logged.at(-1)).toMatch(/The subscription has ended\.$/);
});

const SECRET_URL = "https://ada:hush@hooks.example/hush?key=hush";

test.each([
  [async () => ({ status: 404 }), 404, "The receiver answered 404."],
  [async () => ({ status: 500 }), 500, "The receiver answered 500."],
  [() => Promise.reject(new NoAnswer()), null, "The receiver didn't answer within 15 seconds."],
  [() => Promise.reject(new Error(`No way to ${SECRET_URL}`)), null, "The receiver couldn't be reached."],
])(
  "a failure (%#) is logged without secrets, and listed until a delivery works",
  async (answer, status, detail) => {
    const { api, match, held, sweepAfter } = await onTurn({ url: SECRET_URL });
    api.network.answer = answer;
    await api.look(match.id);
    const [{ id, lastFailure }] = await held();
    expect(lastFailure).toEqual({ date: new Date(api.clock.now()).toISOString(), status, detail });
    const start = `Notifying hooks.example failed (${id} of match ${match.id}). ${detail} The next try`;
    expect(api.logged).toEqual([expect.stringContaining(start)]);
    expect(api.logged[0]).not.toContain("hush");

    api.network.answer = async () => ({ status: 200 });
    await sweepAfter(2);
    expect(await held()).toMatchObject([{ lastFailure: null }]);
  },
);

test.each([
  ["webhook", 410, 0],
  ["webhook", 404, 1],
  ["push", 404, 0],
])("a %s that is answered %i leaves %i subscriptions", async (format, status, left) => {
  const { push } = browser("https://push.example/1");
  const { api, match, held } = await onTurn(format === "push" ? { push } : {});
  api.network.answer = async () => ({ status });
  await api.look(match.id);
  expect(await held()).toHaveLength(left);
});

test("looks from several processes at once send each notification once, in order", async () => {
  const { api, match } = await onTurn();
  for (const text of ["a", "b", "c"]) await match.post(2, "messages", { text });
  const others = Array.from({ length: 6 }, () =>
    rig({
      store: api.store,
      clock: api.clock,
      send: async ({ body }) => api.sent.push(body) && { status: 200 },
    }),
  );
  await Promise.all(others.map((other) => other.look(match.id)));
  expect(api.sent.map((body) => JSON.parse(body).data.text)).toEqual([undefined, "a", "b", "c"]);
});

test("what happens during a delivery follows it without another look", async () => {
  const { api, match } = await onTurn();
  const letGo = holdNext(api);
  const first = api.look(match.id);
  await eventually(() => expect(api.sent).toHaveLength(1));
  await match.move(1, TAKE_ONE);
  await match.move(2, TAKE_ONE);
  expect(await api.told(match)).toEqual([]);
  letGo();
  await first;
  expect(api.sent.map(({ json }) => json.data.last)).toEqual([4, 6]);
});

test("a delivery under way doesn't revive a subscription that is ended meanwhile", async () => {
  const { api, match, end } = await onTurn();
  await match.post(2, "messages", { text: "Never sent" });
  const letGo = holdNext(api);
  const look = api.look(match.id);
  await eventually(() => expect(api.sent).toHaveLength(1));
  expect((await end()).status).toBe(204);
  letGo();
  await look;
  expect([api.sent.length, await sideRows(api.store)]).toEqual([1, ENDED]);
});

test.each([200, 500])("a death between any two writes around a %i loses nothing", async (status) => {
  for (let writes = 0; writes < 5; writes++) {
    const { api, match, sweepAfter } = await onTurn();
    const dying = rig({ store: dyingAfter(api.store, writes), clock: api.clock });
    dying.network.answer = async () => ({ status });
    // A look that fails is repeated.
    await dying.look(match.id).catch(() => api.look(match.id));
    await sweepAfter(60);
    const accepted = [...api.sent, ...(status === 200 ? dying.sent : [])];
    expect(new Set(accepted.map(({ headers }) => headers["webhook-id"])).size).toBe(1);
  }
});

test("a backlog that outlasts the budget is left to the sweep", async () => {
  const { api, match, sweepAfter } = await onTurn();
  for (const text of ["a", "b", "c"]) await match.post(2, "messages", { text });
  api.network.answer = async () => api.clock.pass(9) ?? { status: 200 };
  expect(await api.told(match)).toHaveLength(3);
  expect(await sweepAfter(1)).toBe(4);
});

test("a host that hangs takes a bounded share, and holds up no other host and no deadline", async () => {
  const api = rig();
  const letGo = holdNext(api);
  const hang = api.network.answer;
  api.network.answer = async ({ url }) => (url.includes("slow") ? hang() : { status: 200 });
  const timed = { ...NIM, clock: { secondsPerMove: 60 } };
  const quick = await api.start({ ...NIM, clock: { secondsPerMove: 61 } });
  await api.subscribe(quick, 2);
  await api.look(quick.id);
  for (let made = 0; made < 70; made++) {
    const match = await api.start(timed);
    await api.subscribe(match, 2, { url: "https://slow.example" });
    await api.look(match.id);
  }
  api.clock.pass(61);
  const sweep = api.sweep();
  await eventually(() => expect(api.sent.map(({ json }) => json.data.id)).toContain(quick.id));
  expect(api.sent).toHaveLength(64 + 1);
  letGo();
  await sweep;
  api.clock.pass(1);
  await api.sweep();
  expect(api.sent).toHaveLength(70 + 1);
});

import { setImmediate } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { NIM, TAKE_ONE } from "../../api/testing/matches.ts";
import { memoryStore } from "../../log/memory.ts";
import { manualTimers, rig, watchingSide } from "../testing/rig.ts";
import { PATIENCE_MS } from "./courier.ts";
import { NoAnswer } from "./outgoing.ts";
import { FAILING, HEALTHY, OVERDUE_MS, Queue } from "./queue.ts";

const never = () => new Promise(() => {});
const always = () => true;
const sentTo = ({ sent }, part) => sent.filter(({ url }) => url.includes(part)).length;

/** Matches whose first seat is to move, with five subscriptions each. */
async function crowd(api, subscriptions) {
  const matches = [];
  for (let made = 0; made < subscriptions; made++) {
    if (made % 5 === 0) matches.push(await api.start(NIM));
    await api.subscribe(matches.at(-1), 1, { url: `https://hooks.example/bad/${made}` });
  }
  return matches;
}

/** Starts looks that may never end, and lets them get as far as they can. */
async function begin(...looks) {
  for (const look of looks) look.catch(() => {});
  await setImmediate();
}

async function healthy(api) {
  const match = await api.start(NIM);
  await api.subscribe(match, 1, { url: "https://hooks.example/good" });
  return match;
}

test("behind 200 paths that hang, a new path of that host waits a second, and a proven one not at all", async () => {
  const api = rig();
  api.network.answer = async ({ url }) => (url.includes("bad") ? never() : { status: 200 });
  await begin(...(await crowd(api, 200)).map(({ id }) => api.look(id)));
  expect(sentTo(api, "bad")).toBe(64);
  const match = await healthy(api);
  await begin(api.look(match.id));
  await api.elapse(OVERDUE_MS);
  expect(sentTo(api, "good")).toBe(1);
  await match.post(2, "messages", { text: "Hi" });
  await api.look(match.id);
  expect(sentTo(api, "good")).toBe(2);
});

test("receivers that timed out get four places a host, cost the store nothing meanwhile, and delay no other", async () => {
  let writes = 0;
  const store = watchingSide(memoryStore(), (method) => {
    if (method !== "get" && method !== "list") writes++;
  });
  const api = rig({ store });
  api.network.answer = () => Promise.reject(new NoAnswer());
  for (const { id } of await crowd(api, 100)) await api.look(id);
  const blip = await healthy(api);
  api.network.answer = async () => ({ status: 503 });
  await api.look(blip.id);

  api.sent.length = 0;
  api.network.answer = async ({ url }) => (url.includes("bad") ? never() : { status: 200 });
  api.clock.pass(2);
  await begin(api.sweep());
  expect([sentTo(api, "bad"), sentTo(api, "good")]).toEqual([4, 1]);
  writes = 0;
  api.clock.pass(1);
  await begin(api.sweep());
  expect(writes).toBe(0);
});

test("every delivery that was turned away is made in the end", async () => {
  const api = rig();
  api.network.answer = () => Promise.reject(new NoAnswer());
  for (const { id } of await crowd(api, 100)) await api.look(id);
  api.sent.length = 0;
  api.network.answer = () => setImmediate({ status: 200 });
  for (let minute = 0; minute < 4; minute++) {
    api.clock.pass(60);
    await api.sweep();
  }
  expect([api.sent.length, new Set(api.sent.map(({ url }) => url)).size]).toEqual([100, 100]);
});

test("a turn that passes while its notice is in line isn't sent", async () => {
  const api = rig();
  api.network.answer = never;
  await begin(...(await crowd(api, 64)).map(({ id }) => api.look(id)));
  const match = await healthy(api);
  const look = api.look(match.id);
  await setImmediate();
  await match.move(1, TAKE_ONE);
  await api.elapse(OVERDUE_MS);
  await look;
  expect(sentTo(api, "good")).toBe(0);
});

test("overdue deliveries are bounded: the oldest is cut short", async () => {
  const { sleep, elapse } = manualTimers();
  const queue = new Queue(HEALTHY, sleep);
  const places = [];
  while (places.length < HEALTHY.places.all + 2) {
    places.push(await queue.enter({ host: "hooks.example", answers: false }, always));
    if (places.length % 43 === 0) await elapse(OVERDUE_MS);
  }
  expect(places.flatMap(({ cut }, index) => (cut.signal.aborted ? [index] : []))).toEqual([0, 1]);
});

test("a crowd of quick failures is tried at a set pace", async () => {
  const { sleep, elapse } = manualTimers();
  const queue = new Queue(FAILING, sleep);
  let tried = 0;
  const attempt = async () => {
    const place = await queue.enter({ host: "hooks.example", answers: true }, always);
    place.failed = true;
    place.leave();
    tried++;
  };
  await begin(...Array.from({ length: 100 }, attempt));
  await elapse(250);
  expect(tried).toBe(8);
  await elapse(250);
  expect(tried).toBe(16);
});

test.each([HEALTHY, FAILING])(
  "receivers that hang on many hosts leave room for one that answers",
  async (terms) => {
    const queue = new Queue(terms, manualTimers().sleep);
    let placed = 0;
    for (let n = 0; n < 3_000; n++)
      queue.enter({ host: `${n % 50}.example`, answers: false }, always).then((place) => place && placed++);
    expect(await queue.enter({ host: "0.example", answers: true }, always)).toMatchObject({ waited: false });
    expect(placed).toBe(terms.places.all / 2);
  },
);

describe("a hurried follower", () => {
  async function onLambda() {
    const stream = rig({ hurried: true });
    return {
      stream,
      sweeper: rig({ store: stream.store, clock: stream.clock }),
      match: await healthy(stream),
    };
  }

  test("gives up on a silent receiver early, counts no failure, and leaves it to the sweep", async () => {
    const { stream, sweeper, match } = await onLambda();
    stream.network.answer = never;
    const look = stream.look(match.id);
    await setImmediate();
    await stream.elapse(PATIENCE_MS);
    await look;
    stream.clock.pass(60);
    await stream.look(match.id);
    expect([stream.sent.length, stream.logged]).toEqual([1, []]);

    await sweeper.sweep();
    expect(sweeper.sent[0].headers["webhook-id"]).toBe(stream.sent[0].headers["webhook-id"]);
    stream.network.answer = async () => ({ status: 200 });
    await match.post(2, "messages", { text: "Prompt again" });
    expect(await stream.told(match)).toEqual(["1 message"]);
  });

  test.each([
    ["fails", () => ({ status: 500 })],
    ["is slow", (clock) => clock.pass(4) ?? { status: 200 }],
  ])("never calls a receiver that %s", async (_case, answer) => {
    const { stream, sweeper, match } = await onLambda();
    sweeper.network.answer = async () => answer(sweeper.clock);
    await sweeper.look(match.id);
    await match.post(2, "messages", { text: "Hi" });
    stream.clock.pass(30);
    expect(await stream.told(match)).toEqual([]);
    stream.clock.pass(30);
    await sweeper.sweep();
    expect(sweeper.sent).toHaveLength(2);
  });
});

test("a failing receiver that answered last time gives up its place when it hangs, and is booked back soon", async () => {
  const { sleep, elapse } = manualTimers();
  const [queue, receiver] = [new Queue(FAILING, sleep), { host: "hooks.example", answers: true }];
  let placed = 0;
  for (let n = 0; n < 20; n++) queue.enter(receiver, always).then(() => placed++);
  await elapse(OVERDUE_MS);
  expect(placed).toBe(16);
  expect(Array.from({ length: 1_000 }, () => queue.bookReturn(receiver, 0)).at(-1)).toBe(101_000);
});

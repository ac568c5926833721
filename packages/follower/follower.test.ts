import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { NIM, playOut, statusesOf, TAKE_ONE } from "../api/testing/matches.ts";
import { nim } from "../games/nim/game.ts";
import { StoreUnavailable } from "../log/errors.ts";
import { memoryStore } from "../log/memory.ts";
import { removeLog } from "../log/remove.ts";
import { Refusal } from "../match/index.ts";
import { allDue } from "./due.ts";
import { dyingAfter, listRows, rig, SOLO, sideRows, watchingSide } from "./testing/rig.ts";
import { rebuildLists } from "./upkeep/reindex.ts";

const TIMED = { ...NIM, clock: { secondsPerMove: 60 } };
const ownNim = { ...nim, rules: { ...nim.rules, type: "acme.nim" } };

const storedStatuses = async ({ store }, { id }) =>
  statusesOf((await store.log.read(id, 1, 100)).map(({ record }) => record));

async function damage({ store }, { id }) {
  const last = await store.log.last(id);
  const [entry] = await store.log.read(id, last, 1);
  await store.log.append({ ...entry, record: { ...entry.record, number: last + 1, status: "move" } });
}

/** The lists that a rebuild makes from the logs alone. */
async function rebuilt({ store, clock }) {
  const fresh = { ...store, side: memoryStore().side };
  await rebuildLists(fresh, { now: clock.now });
  return listRows(fresh);
}

describe("a sweep", () => {
  test("ends a match at its deadline and tells both sides and the host, with nobody polling", async () => {
    const api = rig();
    const match = await api.start(TIMED);
    for (const seat of [0, 1, 2]) await api.subscribe(match, seat);
    await api.look(match.id);
    api.clock.pass(59);
    await api.sweep();
    expect(await storedStatuses(api, match)).toBe("start join join deal");

    api.clock.pass(1);
    const other = rig({ store: api.store, clock: api.clock });
    await other.sweep();
    const result = { winner: 2, reason: "timeout", by: 1 };
    expect(other.sent.map(({ json }) => json).sort((a, b) => a.data.player - b.data.player)).toMatchObject(
      [0, 1, 2].map((player) => ({ type: "match.finished", data: { player, result } })),
    );
    expect(await storedStatuses(api, match)).toBe("start join join deal finish");
    expect(await listRows(api.store)).toEqual([]);
  });

  test("follows the deadline from move to move, with one row", async () => {
    const api = rig();
    const match = await api.start(TIMED);
    await api.look(match.id);
    api.clock.pass(50);
    await match.move(1, TAKE_ONE);
    // That wake-up is lost, and the old deadline's row leads to the new one.
    api.clock.pass(10);
    await api.sweep();
    expect(await allDue(api.store.side)).toHaveLength(1);
    api.clock.pass(50);
    await api.sweep();
    expect(await storedStatuses(api, match)).toBe("start join join deal move finish");
  });

  test("spreads its rows over partitions, and still acts on one that release 0.1 left", async () => {
    const api = rig();
    const { side } = api.store;
    for (let made = 0; made < 40; made++) await api.look((await api.start(TIMED)).id);
    const [{ partition, key, value }, ...others] = await allDue(side);
    expect(new Set(others.map((row) => row.partition)).size).toBeGreaterThan(4);
    await side.delete(partition, key);
    await side.put("due", key, value);
    api.clock.pass(60);
    await api.sweep();
    expect([await storedStatuses(api, { id: value.match }), await allDue(side)]).toEqual([
      "start join join deal finish",
      [],
    ]);
  });

  test("gets past pages of matches that it can't referee, and leaves their rows to a server that can", async () => {
    const able = rig({ games: [ownNim] });
    const start = async (body) => {
      const match = await able.start({ ...TIMED, ...body });
      await able.look(match.id);
      return match;
    };
    const foreign = [];
    for (let made = 0; made < 105; made++) foreign.push(await start({ type: "acme.nim" }));
    await damage(able, await start());
    await removeLog(able.store.log, (await start()).id);
    able.clock.pass(1);
    const sound = await start();
    able.clock.pass(60);

    const unable = rig({ store: able.store, clock: able.clock });
    await unable.sweep();
    expect(await storedStatuses(able, sound)).toMatch(/finish$/);
    expect(await allDue(able.store.side)).toHaveLength(106);
    await able.sweep();
    expect(await storedStatuses(able, foreign[104])).toMatch(/finish$/);
    expect([...able.errors, ...unable.errors]).toEqual([]);
  });

  test("begins nothing after its budget, and the next one carries on", async () => {
    const api = rig();
    for (let made = 0; made < 30; made++) await api.look((await api.start(TIMED)).id);
    api.clock.pass(60);
    const slow = watchingSide(api.store, (method) => method === "delete" && api.clock.pass(5));
    await rig({ store: slow, clock: api.clock }).sweep();
    const left = (await allDue(api.store.side)).length;
    expect(left).toBeGreaterThan(0);
    expect(left).toBeLessThan(30);
    await api.sweep();
    expect(await listRows(api.store)).toEqual([]);
  });
});

describe("a look", () => {
  test("is quietly done for a match that is missing, removed, damaged or of another server's game", async () => {
    const owner = rig({ games: [ownNim] });
    const [removed, damaged] = [await owner.start(NIM), await owner.start(NIM)];
    const foreign = await owner.start({ type: "acme.nim" });
    await removeLog(owner.store.log, removed.id);
    await damage(owner, damaged);
    const api = rig({ store: owner.store });
    for (const id of [crypto.randomUUID(), removed.id, damaged.id, foreign.id]) await api.look(id);
    expect([api.errors, await sideRows(api.store)]).toEqual([[], []]);
  });

  test("never plays on a match of computers", async () => {
    const api = rig();
    const match = await api.start({ ...NIM, seats: ["computer:easy", "computer:easy"] });
    await api.look(match.id);
    expect(await storedStatuses(api, match)).toBe("start join join deal");
  });

  test("reports a game's fault once, and still tells subscribers", async () => {
    const move = () => {
      throw new Error("No idea");
    };
    const api = rig({ games: [{ ...ownNim, computer: { move } }] });
    const match = await api.start({ type: "acme.nim", seats: ["me", "computer:easy"] });
    await api.subscribe(match, 1, { format: "slack" });
    await match.move(1, TAKE_ONE);
    api.errors.length = 0;
    await api.look(match.id);
    await api.look(match.id);
    expect([api.errors.length, api.sent.length]).toEqual([1, 1]);
  });

  test("waits for no other match's search, and comes back for a computer's move that found no room", async () => {
    const api = rig();
    const { run } = api.core.searches;
    const busy = () => Promise.reject(new Refusal("rate-limited", "Busy."));
    api.core.searches.run = busy;
    const waiting = [];
    while (waiting.length < 10) {
      waiting.push(await api.start({ ...NIM, seats: ["me", "computer:easy"] }));
      await waiting.at(-1).move(1, TAKE_ONE);
    }
    const line = [];
    api.core.searches.run = () => new Promise((admit) => line.push(admit)).then(busy);
    const looks = waiting.map(({ id }) => api.look(id));
    const other = await api.start(NIM);
    await api.subscribe(other, 1);
    expect(await api.told(other)).toEqual(["1 turn"]);

    await setImmediate();
    for (const admit of line) admit();
    await Promise.all(looks);
    api.core.searches.run = run;
    api.clock.pass(10);
    await api.sweep();
    for (const match of waiting) expect(await storedStatuses(api, match)).toMatch(/move move$/);
    expect(api.errors).toEqual([]);
  });

  test("writes nothing when nothing has changed", async () => {
    const calls = new Set();
    const api = rig({ store: watchingSide(memoryStore(), (method) => calls.add(method)) });
    const match = await api.start(TIMED);
    await api.subscribe(match, 1);
    await api.look(match.id);
    calls.clear();
    await api.look(match.id);
    expect([...calls].sort()).toEqual(["get", "list"]);
  });

  test("that dies between any two writes leaves a deadline that is kept and no stray row", async () => {
    let deaths = 0;
    for (let finished = false; !finished; deaths++) {
      const api = rig();
      const match = await api.start({ ...TIMED, seats: ["me", "open"] });
      await api.look(match.id);
      await api.post(`${match.path}/join`);
      const dying = rig({ store: dyingAfter(api.store, deaths), clock: api.clock });
      const outcome = await dying.look(match.id).catch((error) => error);
      finished = outcome === undefined;
      if (!finished) expect(outcome).toBeInstanceOf(StoreUnavailable);

      api.clock.pass(24 * 60 * 60);
      await api.sweep();
      expect(await storedStatuses(api, match)).toMatch(/finish$/);
      expect(await sideRows(api.store)).toEqual([]);
    }
    expect(deaths).toBe(8);
  });
});

test("looks that are doubled, late and interleaved leave the lists equal to a rebuild", async () => {
  const interleaved = fc.asyncProperty(fc.scheduler(), async (scheduler) => {
    const api = rig();
    const timed = await api.start({ ...TIMED, seats: ["me", "open"] });
    const solo = await api.start({ ...SOLO, clock: TIMED.clock });
    const store = watchingSide(api.store, () => scheduler.schedule(Promise.resolve()));
    const steps = [
      [timed, async () => {}],
      [solo, () => playOut(solo, 1)],
      [timed, async () => timed.tokens.splice(1, 1, (await api.post(`${timed.path}/join`)).body.token)],
      [timed, () => timed.move(1, TAKE_ONE)],
      [solo, () => solo.post(1, "resign")],
      [timed, () => timed.move(2, TAKE_ONE)],
    ];
    const looks = [];
    const play = async () => {
      for (const [match, step] of steps) {
        for (let wait = 0; wait < 4; wait++) await scheduler.schedule(Promise.resolve());
        api.clock.pass(1);
        await step();
        for (const _twice of [1, 2]) looks.push(rig({ store, clock: api.clock }).look(match.id));
      }
      await Promise.all(looks);
    };
    await scheduler.waitFor(play());
    const rows = await listRows(api.store);
    expect(rows).toEqual(await rebuilt(api));
    expect(rows.map(({ partition }) => partition.split("#")[0])).toEqual(["due", "index", "scores"]);
  });
  await fc.assert(interleaved, { seed: 7, numRuns: 20 });
});

test("a slow look that a match outruns leaves no stale row in a profile's list", async () => {
  const api = rig();
  const { key } = (await api.post("/profiles", {})).body;
  const created = await api.post(
    "/matches",
    { type: "nim", options: { heaps: [9] }, seats: ["me", "me"] },
    { token: key },
  );
  const { id } = created.body.match;
  // Each of its writes lands only after another move, and after that move's own look.
  const store = watchingSide(api.store, async (method, [partition]) => {
    if (method !== "put" || !partition.startsWith("profile#")) return;
    await api.post(`/matches/${id}/moves`, { move: TAKE_ONE }, { token: key });
    await api.look(id);
  });
  await rig({ store, clock: api.clock }).look(id);
  api.clock.pass(2);
  await api.sweep();
  expect(await listRows(api.store)).toEqual(await rebuilt(api));
});

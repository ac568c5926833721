import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { testApi } from "../../api/testing/harness.ts";
import { NIM, playOut, refusalOf, TAKE_ONE } from "../../api/testing/matches.ts";
import { nim } from "../../games/nim/game.ts";
import { copyStore } from "../../log/copy.ts";
import { StoreUnavailable } from "../../log/errors.ts";
import { memoryStore } from "../../log/memory.ts";
import { NOTES } from "../../log/notes.ts";
import { eventually } from "../notifications/testing/receiver.ts";
import { rig, SOLO, watchingSide } from "../testing/rig.ts";
import { copyMatches } from "../upkeep/copy.ts";
import { rebuildLists } from "../upkeep/reindex.ts";
import { JOURNAL } from "./journal.ts";

const OPEN = { ...NIM, seats: ["me", "open"] };
const ownNim = { ...nim, rules: { ...nim.rules, type: "acme.nim" } };

async function caughtUp(store, options = {}) {
  const api = testApi({ store, ...options });
  await eventually(async () => expect(await store.side.list(NOTES)).toHaveLength(2));
  return api;
}

/** Starts and stops a server, and returns the matches that it looked at. */
async function lookedAt(store) {
  const ids = new Set();
  const watched = watchingSide(store, (_method, [partition]) => {
    if (partition.startsWith("index#")) ids.add(partition.slice("index#".length));
  });
  const api = testApi({ store: watched });
  await setImmediate();
  await api.app.close();
  return [...ids];
}

const lobbyOf = async (api) => (await api.get("/lobby")).body.matches.map(({ id }) => id);

test("after a clean stop a start looks at nothing, and after a kill at what was being written", async () => {
  const store = memoryStore();
  const first = await caughtUp(store);
  for (let made = 0; made < 10; made++) await first.start(OPEN);
  await first.app.close();
  expect([await store.side.list(JOURNAL), await lookedAt(store)]).toEqual([[], []]);

  let dead = false;
  const killed = testApi({
    store: watchingSide(store, (_method, [partition]) => {
      if (dead || partition.startsWith("index#")) throw new StoreUnavailable("The process has died.");
    }),
  });
  const match = await killed.start(SOLO);
  await playOut(match, 2);
  await match.post(1, "resign");
  dead = true;
  expect(await lookedAt(store)).toEqual([match.id]);
  expect((await rig({ store }).get("/scores/2048?size=3")).body.scores).toMatchObject([{ match: match.id }]);
});

test("a run of moves costs the journal one write, and a move that it can't take is refused", async () => {
  let [writes, full] = [0, false];
  const store = watchingSide(memoryStore(), (method, [partition]) => {
    if (partition !== JOURNAL || method !== "putIfAbsent") return;
    if (full) throw new StoreUnavailable("The disk is full.");
    writes++;
  });
  const played = await rig({ store }).start(NIM);
  const match = testApi({ store, now: rig().clock.now }).at(played.id, played.tokens);
  full = true;
  expect(refusalOf(await match.move(1, TAKE_ONE))).toBe("503 store-unavailable");
  full = false;
  await playOut(match, 6);
  expect([writes, (await match.read()).ply]).toEqual([1, 6]);
});

test.each([
  ["copyStore", (from, to) => copyStore(from, to)],
  ["copy", (from, to) => copyMatches(from, to)],
  [
    "a writer with no journal, and then reindex",
    async (from, to) => {
      for await (const id of from.log.names())
        for (const entry of await from.log.read(id, 1, 9)) await to.log.append(entry);
      await rebuildLists(to);
    },
  ],
])("a store that was caught up is caught up again after %s", async (_case, fill) => {
  const [from, to] = [memoryStore(), memoryStore()];
  for (const store of [from, to]) await (await caughtUp(store)).app.close();
  const { id } = await rig({ store: from, clock: { now: Date.now } }).start(OPEN);
  await fill(from, to);
  expect(await to.side.list(NOTES)).toEqual([]);
  expect(await lobbyOf(await caughtUp(to))).toEqual([id]);
});

test("a start with a game that the last pass lacked looks at every match again", async () => {
  const store = memoryStore();
  const writer = rig({ store, games: [ownNim], clock: { now: Date.now } });
  const { id } = await writer.start({ ...OPEN, type: "acme.nim" });
  await (await caughtUp(store)).app.close();
  const api = testApi({ store, games: [ownNim] });
  await eventually(async () => expect(await lobbyOf(api)).toEqual([id]));
});

test("a pass that a stop cuts short doesn't count", async () => {
  const store = memoryStore();
  const writer = rig({ store, clock: { now: Date.now } });
  for (let made = 0; made < 5; made++) await writer.start(OPEN);
  await testApi({ store }).app.close();
  expect(await lobbyOf(await caughtUp(store))).toHaveLength(5);
});

test("a start says how many unfinished matches lack their game, and only the first has to count them", async () => {
  const store = memoryStore();
  const next = { ...ownNim, version: 2 };
  const writer = rig({ store, games: [ownNim], clock: { now: Date.now } });
  for (let made = 0; made < 2; made++) await writer.start({ type: "acme.nim" });
  await (await writer.start({ type: "acme.nim" })).post(1, "resign");
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  await (await caughtUp(store, { games: [ownNim, next] })).app.close();
  expect(warn).not.toHaveBeenCalled();

  const names = vi.spyOn(store.log, "names");
  for (const starts of [1, 2]) {
    const { app } = testApi({ store, games: [next] });
    await eventually(async () => expect(warn).toHaveBeenCalledTimes(starts));
    await app.close();
    expect(warn.mock.lastCall[0]).toMatch(/^2 unfinished matches .*: acme.nim version 1 \(2\)\./);
  }
  expect(names).toHaveBeenCalledTimes(1);
});

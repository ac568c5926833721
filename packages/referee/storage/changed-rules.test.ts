import { describe, expect, it } from "vitest";
import { playOut, refusalOf, TAKE_ONE } from "../../api/testing/matches.ts";
import { sideRows } from "../../follower/testing/rig.ts";
import { rebuildLists } from "../../follower/upkeep/reindex.ts";
import { game2048 } from "../../games/2048/game.ts";
import { nim } from "../../games/nim/game.ts";
import { bids, walk } from "../../games/testing/format-2.ts";
import { memoryStore } from "../../log/memory.ts";
import { ownNim, servers } from "../testing/servers.ts";

const OWN = { type: "acme.nim", options: { heaps: [9] } };
const edited = (game, rules) => ({ ...game, rules: { ...game.rules, ...rules } });
const endsAt = (stones) => ({ outcome: ({ state }) => (state.heaps[0] <= stones ? { winner: 1 } : null) });

async function played(moves, body = OWN) {
  const all = servers();
  const server = all.boot([ownNim()]);
  await server.sweep();
  const match = await server.start(body);
  for (let made = 0; made < moves; made++) await match.move((made % 2) + 1, TAKE_ONE);
  return { ...all, server, match };
}

/** The match in another store, as release 0.2 kept it: with no note of any position. */
async function asReleased(entries) {
  const store = memoryStore();
  for (const entry of entries) {
    const { position: _position, final: _final, ...secret } = entry.secret;
    await store.log.append({ ...entry, secret });
  }
  return servers({ store });
}

async function expectRefused({ boot, entries }, match, game) {
  const before = await entries(match);
  const server = boot([game]);
  await server.look(match.id);
  for (const answer of [await server.get(match.path), await server.at(match).post(1, "resign")]) {
    expect(refusalOf(answer)).toBe("409 game-unavailable");
    expect(answer.body.detail).toContain("`version`");
  }
  expect(await server.at(match).log()).toHaveLength(before.length);
  expect(await entries(match)).toEqual(before);
  expect(server.errors).toHaveLength(1);
}

describe("rules that changed under one version", () => {
  it.each([
    ["end a running match", 3, endsAt(6)],
    ["end it before its last move", 3, endsAt(7)],
    ["forbid a stored move", 3, { illegalMove: () => "No." }],
    ["open otherwise", 0, { open: () => ({ heaps: [8] }) }],
    ["pass the turn otherwise", 3, { next: () => 1 }],
    ["end a finished match sooner", 9, endsAt(2)],
    ["don't end a finished match", 9, { outcome: () => null }],
    ["name another winner", 9, { outcome: ({ state }) => (state.heaps[0] ? null : { winner: 2 }) }],
  ])("are refused if they %s", async (_, moves, rules) => {
    const { match, ...all } = await played(moves);
    await expectRefused(all, match, ownNim(rules));
    const released = await asReleased(await all.entries(match));
    await expectRefused(released, match, ownNim(rules));
    expect(await released.boot([ownNim()]).at(match).read()).toEqual(await match.read());
  });

  it("are refused if they lead to another state, which no record of format 1 shows", async () => {
    const { match, ...all } = await played(2);
    await expectRefused(all, match, ownNim({ apply: ({ state }) => ({ heaps: [state.heaps[0] - 2] }) }));
  });

  it.each([
    ["a game that had ended", endsAt(6)],
    ["other scores", { standing: () => ({ winner: null, scores: [1, 2] }) }],
  ])("are refused if a resignation would have found %s", async (_, rules) => {
    const { match, entries } = await played(3);
    await match.post(1, "resign");
    await expectRefused(await asReleased(await entries(match)), match, ownNim(rules));
  });

  it.each([
    ["state", walk, { apply: ({ state }) => state }],
    ["ending", walk, { outcome: ({ state }) => (state.steps[0] ? { winner: 1 } : null) }],
    ["view", bids, { view: (...given) => ({ ...bids.rules.view(...given), knocked: [9] }) }],
  ])("are refused in format 2 for another %s", async (_, game, rules) => {
    const { boot, entries } = servers();
    const match = await boot([game]).start({ type: game.rules.type, seats: ["me", "me"] });
    await playOut(match, 1);
    await expectRefused(await asReleased(await entries(match)), match, edited(game, rules));
  });

  describe.each([60, 70])("with a checkpoint, after %i moves", (moves) => {
    const LONG = { ...OWN, options: { heaps: [99] } };

    it.each([
      ["an ending", endsAt(50)],
      ["an early move", { illegalMove: ({ state }) => (state.heaps[0] === 99 ? "No." : null) }],
    ])("are refused for %s before it", async (_, rules) => {
      const { match, ...all } = await played(moves, LONG);
      await expectRefused(all, match, ownNim(rules));
    });

    it("cost unchanged rules no more than the tail", async () => {
      const { match, boot } = await played(moves, LONG);
      const seen = new Set();
      const { core } = boot([ownNim()]);
      const { log } = core.store;
      const read = log.read.bind(log);
      log.read = (id, from, limit) => seen.add(from) && read(id, from, limit);
      await core.matches.require(match.id);
      expect([...seen]).toEqual([64]);
    });
  });

  it("play on if they agree with all that is stored", async () => {
    const { match, boot } = await played(3);
    const changed = boot([ownNim(endsAt(1))]).at(match);
    expect((await changed.move(2, TAKE_ONE)).status).toBe(201);
  });

  it.each([40, 400])("cost no time when they are put back after %i seconds", async (seconds) => {
    const all = await played(3, { ...OWN, clock: { secondsPerMove: 100 } });
    const { boot, serve, server, match, given, left, store } = all;
    await serve(20, server);
    const changed = boot([ownNim(endsAt(6))]);
    await serve(10, changed);
    expect(refusalOf(await changed.at(match).move(2, TAKE_ONE))).toBe("409 game-unavailable");
    await serve(seconds - 10, changed);
    const back = boot([ownNim()]);
    await serve(10, back, boot([ownNim()]));
    expect([await given(match), left(await back.at(match).read())]).toEqual([[seconds], 70]);
    expect(await sideRows(store, ({ key }) => key.startsWith("stall"))).toEqual([]);
  });
});

describe("a finished match whose version is gone", () => {
  it.each([
    ["in format 1", ownNim(), { options: { heaps: [2, 3] } }],
    ["past a checkpoint", ownNim(), { options: { heaps: Array(10).fill(99) } }],
    ["in format 2", walk, {}],
    ["of a private game", bids, {}],
  ])("is served as it was, %s", async (_, game, terms) => {
    const { boot } = servers();
    const clock = { secondsPerMove: 60, secondsInReserve: 60 };
    const match = await boot([game]).start({
      type: game.rules.type,
      seats: ["me", "invite"],
      clock,
      ...terms,
    });
    const { result } = await playOut(match, game === bids ? 2 : 70);
    if (!result) await match.post(1, "resign");
    for (const games of [[], [{ ...game, version: 2 }]]) {
      const later = boot(games).at(match);
      for (const seat of [0, 1, 2])
        expect(await later.read(seat)).toEqual({ ...(await match.read(seat)), descriptions: undefined });
      expect(refusalOf(await later.post(1, "rematch"))).toBe("409 game-unavailable");
      expect((await later.post(1, "messages", { text: "Well played" })).status).toBe(201);
    }
  });

  it("from release 0.2 has its last position only if a server has looked at it with its game", async () => {
    const { match, entries } = await played(9);
    const { boot } = await asReleased(await entries(match));
    const read = () => boot().at(match).read();
    expect(await read()).toEqual({ ...(await match.read()), state: null, descriptions: undefined });
    await boot([ownNim()]).look(match.id);
    expect(await read()).toEqual({ ...(await match.read()), descriptions: undefined });
  });

  it("stays in its profile's list and among the high scores through a rebuild", async () => {
    const { boot, store } = servers();
    const server = boot([edited(game2048, { type: "acme.tiles" })]);
    const { key } = (await server.post("/profiles", { name: "Ann" })).body;
    const { match } = (await server.post("/matches", { type: "acme.tiles" }, { token: key })).body;
    const table = server.at({ id: match.id, tokens: [key] });
    await playOut(table, 3);
    await table.post(1, "resign");
    await server.look(match.id);
    const rows = await sideRows(store);
    expect(rows.some(({ partition }) => partition.startsWith("scores#"))).toBe(true);
    expect(await rebuildLists(store)).toMatchObject({ matches: 1, skipped: [] });
    expect(await sideRows(store)).toEqual(rows);
  });
});

it("a built-in game's log that doesn't follow is damaged", async () => {
  const { boot, entries } = servers();
  const match = await boot().start({ type: nim.rules.type });
  await match.move(1, TAKE_ONE);
  const stored = await entries(match);
  stored[4].record.payload.move.take = 50;
  expect(refusalOf(await (await asReleased(stored)).boot().get(match.path))).toBe("500 record-damaged");
});

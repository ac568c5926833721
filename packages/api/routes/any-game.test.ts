import { describe, expect, it } from "vitest";
import { importMatch, verify } from "../../archive/index.ts";
import { nim } from "../../games/nim/game.ts";
import { bids, FORMAT_2_GAMES as games, walk } from "../../games/testing/format-2.ts";
import { memoryStore } from "../../log/memory.ts";
import { evolve } from "../../match/index.ts";
import { makeCatalog } from "../../referee/index.ts";
import { bareApi } from "../testing/caller.ts";
import { manualClock, NIM, playOut, refusalOf, statusesOf, TAKE_ONE } from "../testing/matches.ts";
import { profileRig } from "../testing/profiles.ts";

const catalog = makeCatalog(games);
const ORGANISED = ["invite", "invite", "invite"];
const THREE = ["me", "invite", "invite"];
const BIDS = { type: "acme.bids", seats: THREE };
const WALK = { type: "acme.walk", seats: THREE };

async function table(body, more = {}) {
  const time = manualClock("2027-01-04T09:00:00.123Z");
  const options = { store: memoryStore(), games, now: time.now, ...more };
  const api = bareApi(options);
  const match = await api.start(body);
  const bid = async (seat, extra) => match.move(seat, (await match.read(seat)).moves[0], extra);
  const position = (ply, seat) =>
    api.get(`${match.path}/positions/${ply}`, { token: match.tokens[seat - 1] });
  const history = async (seat, query = "") =>
    (await api.get(`${match.path}/history${query}`, { token: match.tokens[seat - 1] })).body.moves;
  /** Another process, which must fold the match again. */
  const afresh = () => bareApi(options).at(match.id, match.tokens);
  const verdict = async () => verify(await match.log(), catalog);
  return { api, match, time, bid, position, history, afresh, verdict };
}

describe("a private game", () => {
  it("shows a seat its own view and moves, and anyone else the watcher's", async () => {
    const { api, match, bid, afresh } = await table(BIDS);
    const [one, two] = [await match.read(1), await match.read(2)];
    expect(one.state.hand).toHaveLength(3);
    expect(one.moves).toEqual([...one.state.hand.map((card) => ({ bid: card })), { knock: true }]);
    expect(one.descriptions).toEqual([...one.state.hand.map((card) => `Bid ${card}`), "Knock"]);
    expect(two.state.hand).not.toEqual(one.state.hand);
    const host = (await api.get(match.path, { token: match.host })).body;
    for (const other of [host, await match.read()])
      expect([other.state.hand, other.moves]).toEqual([null, []]);

    const { body } = await bid(1);
    expect(body.match).toMatchObject({ turn: [2, 3], moves: [], state: { hand: one.state.hand.slice(1) } });
    expect(await afresh().read(1)).toEqual(body.match);
  });

  it("seals a concealed move to one length, leaves others open, and records no draw", async () => {
    const { match, bid, history } = await table(BIDS);
    const [card] = (await match.read(1)).state.hand;
    const sealed = (await bid(1)).body.event.payload;
    expect(Object.keys(sealed)).toEqual(["sealed", "turn", "state"]);
    expect(Buffer.from(sealed.sealed, "base64")).toHaveLength(12 + 256 + 16);
    const open = (await match.move(2, { knock: true })).body.event.payload;
    expect(open).toEqual({ move: { knock: true }, turn: [2, 3], state: (await match.read()).state });

    const descriptions = async (seat) => (await history(seat)).map(({ description }) => description);
    expect(await descriptions(1)).toEqual([`Bid ${card}`, "Knock"]);
    expect((await history(2))[0]).toEqual({ ply: 1, number: 6, player: 1 });
    for (const seat of [1, 2]) await match.post(seat, "resign");
    expect(await descriptions(0)).toEqual([`Bid ${card}`, "Knock"]);
  });

  it("opens with its setups, which only the finish reveals, and imports whole", async () => {
    const { match, verdict } = await table({ ...BIDS, options: { bonus: true } });
    for (const seat of [1, 2, 3]) await match.post(seat, "prepare", { setup: { bonus: seat } });
    await playOut(match, 2);
    expect(JSON.stringify(await match.log())).not.toContain('"setup"');
    expect((await verdict()).unchecked).toContain(
      "The moves and the views: only `finish` reveals what the game hides.",
    );
    const { result, state } = await playOut(match);
    expect(result).toMatchObject({ reason: "rules", places: expect.arrayContaining([1]) });
    expect(await verdict()).toMatchObject({ ok: true, unchecked: [] });

    const store = memoryStore();
    await importMatch(store.log, await match.log(), catalog);
    const imported = bareApi({ store, games });
    expect(await imported.at(match.id, []).read()).toMatchObject({ result, state: { scores: state.scores } });
    expect((await imported.get(`${match.path}/history`)).body.moves.at(-1).description).toMatch(/^Bid/);
  });

  it("has no undo, hints, batches, open seed or strong computer", async () => {
    const { api, match } = await table({ type: "acme.bids", seats: ["me"] });
    await match.move(1, { knock: true });
    for (const [action, body] of [["undo"], ["hint"], ["moves/batch", { moves: [{ bid: 1 }] }]])
      expect(refusalOf(await match.post(1, action, body))).toBe("403 not-allowed");
    for (const [terms, path] of [
      [{ seats: ["me"], openSeed: true }, "openSeed"],
      [{ seats: ["me", "computer:expert"] }, "seats.1"],
      [{ seats: ["me", "computer:easy"], options: { bonus: true } }, "seats.1"],
    ])
      expect((await api.post("/matches", { type: "acme.bids", ...terms })).body.errors[0].path).toBe(path);
    const listed = (await api.get("/games")).body.games.find(({ type }) => type === "acme.bids");
    expect(listed).toMatchObject({ private: true, hints: false, levels: ["easy"] });
    expect(Object.keys(listed.state.properties)).toContain("hand");
  });

  it("lets the host reset only a seat with nothing to hide", async () => {
    const { api, match } = await table({ ...BIDS, seats: ORGANISED, options: { bonus: true } });
    const reset = (seat) => api.post(`${match.path}/seats/${seat}/reset`, {}, { token: match.host });
    await match.post(2, "prepare", { setup: { bonus: 1 } });
    expect([(await reset(2)).status, (await reset(3)).status]).toEqual([403, 201]);
    const dealt = await table({ ...BIDS, seats: ORGANISED });
    const path = `${dealt.match.path}/seats/2/reset`;
    expect(refusalOf(await dealt.api.post(path, {}, { token: dealt.match.host }))).toBe("403 not-allowed");
    expect((await dealt.api.post(path, {}, { token: dealt.match.tokens[1] })).status).toBe(201);
  });

  it("gives each computer only its own view, moves and plan", async () => {
    const asked = [];
    const move = ({ state, turn }, { moves, plan }) => {
      asked.push({ state, turn, plan });
      return { move: moves[0], plan: `of seat ${turn}` };
    };
    const seats = ["me", "computer:easy", "computer:expert"];
    const { match } = await table({ ...BIDS, seats }, { games: [{ ...bids, computer: { move } }] });
    await playOut(match);
    expect(asked).toHaveLength(6);
    for (const { state, turn, plan } of asked) {
      expect(Object.keys(state)).toEqual(["hand", "held", "knocked", "scores"]);
      expect(plan).toBe(state.hand.length === 3 ? undefined : `of seat ${turn}`);
    }
  });
});

describe("moving at once", () => {
  it("another seat's move makes nothing stale until the turn has been away", async () => {
    const { match, bid } = await table(BIDS);
    const after = (await match.read()).last;
    const [first] = (await match.read(1)).moves;
    for (const seat of [2, 1, 3]) expect((await bid(seat, { after })).status).toBe(201);
    expect((await match.move(1, first, { after })).status).toBe(200);
    for (const seat of [1, 3]) expect(refusalOf(await bid(seat, { after }))).toBe("409 stale");
  });

  it("each seat has its own clock, reserve and moves", async () => {
    const clock = { secondsPerMove: 60, secondsInReserve: 30 };
    const { api, match, time, verdict } = await table({ type: "acme.taps", seats: ORGANISED, clock });
    const start = time.now();
    const secondsLeft = ({ active }) => active.map(({ deadline }) => (Date.parse(deadline) - start) / 1000);
    expect([(await match.read(2)).moves, (await match.read()).moves]).toEqual([[{ by: 2 }], []]);
    time.pass(10);
    await match.move(1, { by: 1 });
    time.pass(60);
    const { match: view } = (await match.move(2, { by: 2 })).body;
    expect([secondsLeft(view), view.reserves, view.deadline]).toEqual([
      [100, 150, 90],
      [30, 20, 30],
      view.active[2].deadline,
    ]);
    const extended = await api.post(`${match.path}/extend`, { seconds: 5 }, { token: match.host });
    expect(secondsLeft(extended.body.match)).toEqual([105, 155, 95]);
    time.pass(500);
    expect((await match.read()).result).toEqual({
      winner: null,
      reason: "timeout",
      by: 3,
      places: [1, 1, 3],
    });
    expect((await verdict()).ok).toBe(true);
  });

  it("cut dates let nobody win where both were late on one clock", async () => {
    const clock = { secondsPerMove: 60 };
    const { match, time } = await table({ type: "acme.taps", seats: ["me", "invite"], clock });
    time.pass(70);
    const cut = (await match.log()).map((record) => ({
      ...record,
      date: `${record.date.slice(0, 19)}.000Z`,
    }));
    const finish = cut.pop();
    const payload = { ...finish.payload, result: { winner: 2, reason: "timeout", by: 1 } };
    expect(verify([...cut, finish], catalog).ok).toBe(true);
    expect(verify([...cut, { ...finish, player: 2, payload }], catalog).ok).toBe(false);
  });

  it("a computer that is always active costs a command one settling", async () => {
    const { match } = await table({
      type: "acme.taps",
      seats: ["me", "computer:easy"],
      options: { taps: 1e6 },
    });
    const before = (await match.read()).ply;
    expect(refusalOf(await match.move(1, { by: 1 }))).toBe("429 rate-limited");
    expect((await match.read()).ply).toBe(before + 2 * 256);
  });

  it("verifies with its dates cut to seconds, though two clocks then agree", async () => {
    const clock = { secondsPerMove: 60 };
    const { match, time } = await table({ type: "acme.taps", seats: ["me", "invite"], clock });
    for (const seat of [1, 2]) {
      await match.move(seat, { by: seat });
      time.pass(0.3);
    }
    time.pass(70);
    const cut = (await match.log()).map((record) => ({
      ...record,
      date: `${record.date.slice(0, 19)}.000Z`,
    }));
    expect(verify(cut, catalog)).toMatchObject({ ok: true, match: { result: { winner: 2, by: 1 } } });
  });

  it("late seats leave, unless every seat is late", async () => {
    const clock = { secondsPerMove: 60 };
    const [some, all] = [await table({ ...BIDS, clock }), await table({ ...BIDS, clock })];
    await some.bid(2);
    for (const { time } of [some, all]) time.pass(61);
    expect((await some.match.read()).result).toMatchObject({
      winner: 2,
      reason: "timeout",
      places: [2, 1, 2],
    });
    expect(statusesOf((await some.match.log()).slice(-3))).toBe("leave leave finish");
    expect((await all.match.read()).result).toEqual({ winner: null, reason: "timeout" });
    for (const { verdict } of [some, all]) expect(await verdict()).toMatchObject({ ok: true, unchecked: [] });
  });
});

describe("leaving", () => {
  it("passes over the seat for good, and doesn't advance the ply", async () => {
    const { match, position, afresh, verdict } = await table(WALK);
    await match.move(1, { roll: false });
    const { body } = await match.post(2, "resign");
    const state = { steps: [1, 0, 0], gone: [false, true, false] };
    expect(body.event).toMatchObject({
      status: "leave",
      player: 2,
      payload: { reason: "resign", turn: [3], state },
    });
    expect(body.match).toMatchObject({ ply: 1, left: [2], result: null });
    expect((await position(1)).body).toEqual({ ply: 1, state, turn: [3] });
    for (const action of ["resign", "tie"])
      expect(refusalOf(await match.post(2, action))).toBe("409 wrong-phase");
    for (const seat of [3, 1, 3]) expect((await afresh().move(seat, { roll: false })).status).toBe(201);
    expect((await verdict()).ok).toBe(true);
    await match.post(1, "tie");
    expect((await match.post(3, "tie")).body.match.result.reason).toBe("agreed");
    expect(await verdict()).toMatchObject({ ok: true, unchecked: [] });
  });

  it("leaves computers to play on only as they are watched", async () => {
    const { match } = await table({ ...WALK, seats: ["me", "computer:easy", "computer:easy"] });
    expect((await match.post(1, "resign")).body.match.ply).toBe(0);
    expect([(await match.read()).ply, (await match.read()).ply]).toEqual([1, 2]);
  });

  it("does so too when it was the clock that took the last person away", async () => {
    const seats = ["me", "computer:easy", "computer:easy"];
    const { match, time } = await table({ ...WALK, seats, clock: { secondsPerMove: 60 } });
    time.pass(61);
    expect(await match.read()).toMatchObject({ left: [1], ply: 1 });
  });

  it("still verifies after commands that came between the computers' moves", async () => {
    const { api, match, verdict } = await table({ ...WALK, seats: ["me", "computer:easy", "computer:easy"] });
    await match.post(1, "resign");
    await match.post(1, "messages", { text: "Carry on." });
    await api.post(`${match.path}/host/reset`, {}, { token: match.host });
    while (!(await match.read()).result);
    expect(statusesOf(await match.log())).toContain("leave message reseat move");
    expect(await verdict()).toMatchObject({ ok: true, unchecked: [] });
  });

  it("ends a seat's say over the others' time", async () => {
    const { match } = await table({ ...WALK, clock: { secondsPerMove: 60 } });
    await match.post(2, "resign");
    expect(refusalOf(await match.post(2, "extend", { seconds: 9000 }))).toBe("409 wrong-phase");
    expect((await match.post(3, "extend", { seconds: 9000 })).status).toBe(201);
  });

  it("wins nothing when the seat that played on alone gives up too", async () => {
    const alone = { ...walk, rules: { ...walk.rules, outcome: () => null } };
    const { match } = await table({ ...WALK, seats: ["me", "invite"] }, { games: [alone] });
    for (const seat of [1, 2]) await match.post(seat, "resign");
    expect((await match.read()).result).toEqual({ winner: null, reason: "resign", by: 2, places: [2, 1] });
  });
});

it.each(games)("a client follows $title with no rules", async ({ rules: { type } }) => {
  const { match } = await table({ type, seats: THREE, clock: { secondsPerMove: 60 } });
  await playOut(match, 2);
  await match.post(3, "resign");
  await playOut(match);
  const { moves: _moves, descriptions: _descriptions, ...served } = await match.read();
  expect((await match.log()).reduce((folded, record) => evolve(folded, record), null)).toEqual(served);
  expect(served).toMatchObject({ format: 2, phase: "finished" });
});

describe("earlier positions", () => {
  it("are each reader's own view", async () => {
    const { match, bid, position } = await table(BIDS);
    const seen = [];
    for (const seat of [3, 1, 2, 2]) {
      seen.push(await Promise.all([0, 1, 2].map((reader) => match.read(reader))));
      await bid(seat);
    }
    for (const [ply, views] of seen.entries())
      for (const [reader, { state, turn }] of views.entries())
        expect((await position(ply, reader)).body).toEqual({ ply, state, turn });
    expect(refusalOf(await position(5))).toBe("404 not-found");
  });

  it.each([
    ["format 2", { type: "acme.taps", options: { taps: 150 }, seats: ["me", "me"] }],
    ["format 1, past undos", { type: "nim", options: { heaps: [99, 99] }, seats: ["me", "me"] }],
  ])("are found across checkpoints in %s", async (_, terms) => {
    const { match, position, history } = await table(terms);
    const line = [await match.read(1)];
    for (let step = 1; line.length <= 140; step++) {
      const [seat] = line.at(-1).turn;
      if (step % 7 === 0) await match.post(1, "messages", { text: "Hm." });
      if (step % 45 === 0 && terms.type === "nim") {
        line.length -= 20;
        await match.post(1, "undo", { to: line.length - 1 });
      } else line.push((await match.move(seat, line.at(-1).moves[0])).body.match);
    }
    await match.post(1, "resign");
    for (const { ply, state, turn } of line) expect((await position(ply)).body).toEqual({ ply, state, turn });
    const listed = await history(0);
    while (listed[0].ply > 1) listed.unshift(...(await history(0, `?to=${listed[0].ply - 1}`)));
    expect(listed.map(({ ply }) => ply)).toEqual(line.slice(1).map(({ ply }) => ply));
  });

  it("exist from the deal, in refereed games", async () => {
    const { api, match, position } = await table({ ...NIM, options: { heaps: [3], first: 2 } });
    await match.post(1, "resign");
    expect((await position(0)).body).toEqual({ ply: 0, state: { heaps: [3] }, turn: [2] });
    const [waiting, freeform] = [await api.start(NIM, { join: false }), await api.start({ type: "x-go" })];
    expect(refusalOf(await api.get(`${waiting.path}/positions/0`))).toBe("404 not-found");
    expect(refusalOf(await api.get(`${freeform.path}/positions/0`))).toBe("403 not-allowed");
  });
});

it("a game with no computer gets one that gives hints, and stays in format 1", async () => {
  const plain = { ...nim, computer: undefined, rules: { ...nim.rules, type: "acme.nim" } };
  const terms = { type: "acme.nim", options: { heaps: [2, 3] }, seats: ["me", "computer:expert"] };
  const { match } = await table(terms, { games: [plain] });
  expect((await match.post(1, "hint")).body.event.payload.move).toEqual({ heap: 1, take: 1 });
  expect((await match.move(1, TAKE_ONE)).body.match).toMatchObject({ format: 1, state: { heaps: [1, 1] } });
});

it("an outcome with fields of the game's own still verifies", async () => {
  const outcome = (position) => walk.rules.outcome(position) && { winner: 1, line: [1, 2] };
  const own = [{ ...walk, rules: { ...walk.rules, outcome } }];
  const { match } = await table(WALK, { games: own });
  expect((await playOut(match)).result.line).toEqual([1, 2]);
  expect(verify(await match.log(), makeCatalog(own)).ok).toBe(true);
});

it("a game may be a class, with getters and private fields", async () => {
  class Walk {
    #game = walk;
    version = 1;
    players = walk.players;
    schemas = walk.schemas;
    get title() {
      return this.#game.title;
    }
    get rules() {
      return this.#game.rules;
    }
    describe() {
      return `On with the ${this.#game.title}`;
    }
  }
  const { api, match } = await table({ ...WALK, seats: ["me", "computer:easy"] }, { games: [new Walk()] });
  expect((await match.read()).descriptions[0]).toBe("On with the Walk");
  expect((await playOut(match)).result.reason).toBe("rules");
  expect((await api.get("/games")).body.games.at(-1).title).toBe("Walk");
});

it.each([
  ["with setups that it can't make", { ...walk, rules: { ...walk.rules, reveal: () => "deal" } }],
  ["whose author wants none", { ...walk, computer: { levels: [] } }],
])("no computer is offered in a game %s", async (_, game) => {
  const api = bareApi({ store: memoryStore(), games: [game] });
  expect((await api.get("/games")).body.games.at(-1)).toMatchObject({ computer: false, levels: [] });
  const refused = await api.post("/matches", { ...WALK, seats: ["me", "computer:easy"] });
  expect(refused.body.detail).toContain("Walk has no computer player");
});

it("a profile's list gives its own seat's deadline", async () => {
  const { person, time, follow } = profileRig({}, games);
  const [ann, start] = [await person("Ann"), time.now()];
  const match = await ann.create({ type: "acme.taps", seats: ["me", "open"], clock: { secondsPerMove: 60 } });
  await (await person("Bob")).post(`${match.path}/join`);
  time.pass(10);
  await match.move(1, { by: 1 });
  await follow();
  expect(Date.parse((await ann.list()).matches[0].deadline) - start).toBe(70_000);
});

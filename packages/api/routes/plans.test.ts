import { describe, expect, it } from "vitest";
import { verify } from "../../archive/index.ts";
import { people } from "../../follower/notifications/testing/people.ts";
import { rig, sideRows, watchingSide } from "../../follower/testing/rig.ts";
import { copyMatches } from "../../follower/upkeep/copy.ts";
import { removeMatch } from "../../follower/upkeep/remove.ts";
import { FORMAT_2_GAMES, walk } from "../../games/testing/format-2.ts";
import { StoreUnavailable } from "../../log/errors.ts";
import { memoryStore } from "../../log/memory.ts";
import { makeCatalog } from "../../referee/index.ts";
import { testApi } from "../testing/harness.ts";
import { manualClock, NIM, refusalOf } from "../testing/matches.ts";

/** Walk with no die, in which a roll is followed by another move of the same seat. */
const stroll = {
  ...walk,
  schemas: { ...walk.schemas, draw: undefined },
  rules: {
    ...walk.rules,
    type: "acme.stroll",
    draw: undefined,
    next: ({ turn }, { roll }) => (roll ? turn : 3 - turn),
  },
};
const games = [...FORMAT_2_GAMES, stroll];

/** "a1 b2" takes one from the first heap, and then two from the second. */
const moves = (text) =>
  text.match(/\w\d+/g)?.map((one) => ({ heap: "abc".indexOf(one[0]), take: Number(one.slice(1)) })) ?? [];
const written = (line) => line.map(({ heap, take }) => `${"abc"[heap]}${take}`).join(" ");
const isPlan = ({ partition }) => partition.startsWith("plan#");

/** Seat 1 is to move, and seat 2 plans. `on` gives the same match on another server. */
async function table(body = NIM) {
  const [store, clock] = [memoryStore(), manualClock()];
  const first = await rig({ store, clock, games }).start(body);
  function on(through = store) {
    const server = rig({ store: through, clock, games });
    const match = server.at(first.id, first.tokens);
    return {
      ...match,
      server,
      plan: (lines, more = {}, key?) => match.post(2, "plan", { lines: lines.map(moves), ...more }, { key }),
      play: (seat, move) => match.move(seat, moves(move)[0]),
      left: async () =>
        (await server.get(`${match.path}/plan`, { token: first.tokens[1] })).body.lines.map(written),
    };
  }
  /** From the store itself, so that looking plays nothing. */
  const records = async (from = store) =>
    (await from.log.read(first.id, 1, 1000)).map(({ record }) => record);
  const played = async (from?) => written((await records(from)).flatMap(({ payload }) => payload.move ?? []));
  return { ...on(), on, store, clock, records, played, host: first.host };
}

/** A store on which the next call to the plans' rows waits for `meanwhile`, or fails with it. */
function interrupted(store, wanted, meanwhile) {
  let pending = meanwhile;
  return watchingSide(store, async (method, [partition]) => {
    const now = method === wanted && isPlan({ partition }) && pending;
    if (now) pending = null;
    if (now) await now();
  });
}

/** The opponent's move is stored, and its server dies before it looks for a plan. */
async function movesAndDies({ on, store }, move) {
  const dying = on(interrupted(store, "list", () => Promise.reject(new StoreUnavailable("Killed."))));
  expect((await dying.play(1, move)).status).toBe(201);
}

describe("a plan", () => {
  it("replies in the answer to each move that it foresaw, and ends with the first that it didn't", async () => {
    const { plan, play, left, played, records } = await table();
    const lines = ["a1 b1 a2 b2 a3 b3", "a1 b1 c1 c2", "b5 a5"];
    expect(await plan(lines, { after: 4 })).toMatchObject({ status: 201, body: { lines: lines.map(moves) } });
    const { events, match } = (await play(1, "a1")).body;
    expect(events).toMatchObject([{ status: "move", player: 2, payload: { move: moves("b1")[0] } }]);
    expect([match.turn, await left()]).toEqual([[1], ["a2 b2 a3 b3", "c1 c2"]]);
    await play(1, "a2");
    await play(1, "c1");
    expect(await left()).toEqual([]);
    await play(2, "c1");
    await play(1, "a3");
    expect(await played()).toBe("a1 b1 a2 b2 c1 c1 a3");
    expect(verify(await records(), makeCatalog()).ok).toBe(true);
  });

  it("is replaced by the next, cleared by none, and not brought back by a late copy", async () => {
    const { plan, on, left, play, played } = await table();
    await plan(["a1 b1"], {}, "first");
    await plan(["a1 b2"], {}, "second");
    expect(await on().plan(["a1 b1"], {}, "first")).toMatchObject({
      status: 200,
      body: { lines: [moves("a1 b2")] },
    });
    expect(refusalOf(await plan(["a1 b3"], {}, "first"))).toBe("422 key-reused");
    expect((await plan([])).status).toBe(201);
    await plan(["a1 b2"], {}, "second");
    await play(1, "a1");
    expect([await left(), await played()]).toEqual([[], "a1"]);
  });

  it("isn't brought back by a write that lands late, and two at once go in turn", async () => {
    const { plan, on, store, play, played } = await table();
    const retriedAndCleared = () => plan(["a1 b1"], {}, "first").then(() => plan([], {}, "second"));
    await on(interrupted(store, "putIfAbsent", retriedAndCleared)).plan(["a1 b1"], {}, "first");
    await play(1, "a1");
    expect(await played()).toBe("a1");
    await play(2, "a1");
    await Promise.all([on().plan(["a1 b1"]), on().plan(["a1 b2"])]);
    expect((await sideRows(store, isPlan)).at(-1).value.number).toBe(4);
  });

  it("costs no read in a store that one process has to itself, until there is one", async () => {
    const { on, store, played } = await table();
    const calls = [];
    const match = on({
      ...watchingSide(store, (_, [partition]) => isPlan({ partition }) && calls.push(partition)),
      exclusive: true,
    });
    for (const seat of [1, 2, 1, 2]) await match.play(seat, "a1");
    expect(calls).toHaveLength(2);
    await match.plan(["b1 b2"]);
    await match.play(1, "b1");
    expect(await played()).toBe("a1 a1 a1 a1 b1 b2");
  });

  it("matches a chess move however either side wrote it", async () => {
    const { post, move } = await table({ type: "chess" });
    await post(2, "plan", {
      lines: [
        [
          { from: "e2", to: "e4", promotion: "q" },
          { to: "c5", from: "c7" },
        ],
      ],
    });
    expect((await move(1, { from: "e2", to: "e4" })).body.events[0].payload.move).toEqual({
      from: "c7",
      to: "c5",
    });
  });

  it("can win the match, and its row then goes", async () => {
    const { plan, play, server, id, store } = await table({ type: "nim", options: { heaps: [1, 1] } });
    await plan(["a1 b1"]);
    expect((await play(1, "a1")).body.match.result).toMatchObject({ winner: 2 });
    await server.look(id);
    expect(await sideRows(store, isPlan)).toEqual([]);
  });

  it("works in a public game that seats can leave", async () => {
    const { post, move } = await table({ type: "acme.stroll" });
    await post(2, "plan", { lines: [[{ roll: false }, { roll: true }]] });
    expect((await move(1, { roll: false })).body.match).toMatchObject({ ply: 2, turn: [2] });
  });

  it("costs a match without one no write, and one read a move", async () => {
    const { on, store } = await table();
    const calls = [];
    const match = on(
      watchingSide(store, (method, [partition]) => isPlan({ partition }) && calls.push(method)),
    );
    for (const seat of [1, 2, 1]) await match.play(seat, "a1").then(() => match.read());
    expect(calls).toEqual(["list", "list", "list"]);
    expect(await sideRows(store)).toEqual([]);
  });
});

describe("is refused", () => {
  it.each([
    [["a1 b1", "a2 b1 a1 a9"], "lines.1.3", "has only"],
    [["a1 b1 c1 c1", "a2 b1", "a1 b1 c1 c2"], "lines.2.3", "second reply to the position that lines.0.3"],
    [["a1 b1 a1"], "lines.0.3", "ends with your reply"],
    [[""], "lines.0.0", "ends with your reply"],
    [["a9 b9 c9 a1"], "lines.0.3", "over by then"],
  ])("%j, at %s", async (lines, path, words) => {
    const { plan, left } = await table();
    await plan(["c1 c1"]);
    const answer = await plan(lines);
    expect([refusalOf(answer), answer.body.errors[0].path]).toEqual(["422 illegal-move", path]);
    expect(answer.body.detail).toContain(words);
    expect(await left()).toEqual(["c1 c1"]);
  });

  it("where turns don't alternate", async () => {
    const { post } = await table({ type: "acme.stroll" });
    const { body } = await post(2, "plan", { lines: [[{ roll: true }, { roll: false }]] });
    expect(body.detail).toContain("lines.0.1: Turns must alternate");
  });

  it("past 30 lines of 30 moves, or for a move's shape", async () => {
    const { plan, post } = await table({ type: "nim", options: { heaps: [99, 99] } });
    const lines = Array.from({ length: 30 }, (_, at) => `a${at + 1} ${"b1 ".repeat(29)}`);
    expect((await plan(lines)).status).toBe(201);
    for (const more of [[...lines, "b1 b1"], [`${lines[0]} a1 a1`]])
      expect(refusalOf(await plan(more))).toBe("400 invalid-request");
    expect((await post(2, "plan", { lines: [[{ heap: 0 }, {}]] })).body.errors[0].path).toBe(
      "lines.0.0.take",
    );
  });

  it.each([
    { type: "acme.walk" },
    { type: "acme.taps" },
    { type: "acme.bids", seats: ["me", "invite"] },
    { type: "x-go" },
    { type: "only-forward" },
    { type: "nineteen", seats: ["me", "invite", "invite"] },
  ])("in %j", async (body) => {
    expect(refusalOf(await (await table(body)).plan([]))).toBe("403 not-allowed");
  });

  it("on one's own turn, after a move that it hadn't seen, and after the end", async () => {
    const { plan, play, post } = await table();
    await play(1, "a1");
    expect(refusalOf(await plan(["a1 b1"], { after: 4 }))).toBe("409 stale");
    expect(refusalOf(await plan(["a1 b1"], { after: 5 }))).toBe("403 not-allowed");
    await post(1, "resign");
    expect(refusalOf(await plan([]))).toBe("403 not-allowed");
  });
});

describe("ends with", () => {
  it("an undo, even one that leads back to its position", async () => {
    const { plan, play, post, played } = await table();
    await plan(["a1 b1 a2 b2"]);
    await play(1, "a1");
    await post(1, "undo");
    await post(2, "undo/answer", { accept: true });
    await play(1, "a1");
    expect(await played()).toBe("a1 b1 a1");
  });

  it("a reset of the seat, by its holder or the host, but not a new name", async () => {
    const afterwards = async (change) => {
      const match = await table({ ...NIM, seats: ["invite", "invite"] });
      await match.plan(["a1 b1"]);
      expect((await change(match)).status).toBe(201);
      await match.play(1, "a1");
      return match.played();
    };
    expect(await afterwards(({ post }) => post(2, "seats/2/reset"))).toBe("a1");
    expect(await afterwards(({ post, host }) => post(0, "seats/2/reset", {}, { token: host }))).toBe("a1");
    expect(await afterwards(({ post }) => post(2, "label", { name: "Bob" }))).toBe("a1 b1");
  });

  it("a new key to its profile", async () => {
    const { play, ann } = await people();
    const match = await play();
    await match.post(2, "plan", { lines: [moves("a1 b1")] });
    await ann.post("/me/reset");
    expect((await match.move(1, moves("a1")[0])).body.match.ply).toBe(1);
  });

  it("a restore that lost the position it was made in", async () => {
    const { on, store, play, plan, played } = await table();
    const backup = memoryStore();
    await copyMatches(store, backup);
    await play(1, "a1");
    await play(2, "a1");
    await plan(["b1 b1"]);
    const restored = on({ ...backup, side: store.side });
    for (const [at, move] of ["c1", "c1", "b1"].entries()) await restored.play(1 + (at % 2), move);
    expect(await played(backup)).toBe("c1 c1 b1");
  });

  it("the removal of its match", async () => {
    const { plan, store, id } = await table();
    await plan(["a1 b1"]);
    await removeMatch(store, id);
    expect(await sideRows(store, isPlan)).toEqual([]);
  });
});

it("a backup has the newest plan, and an older backup doesn't bring one back", async () => {
  const { plan, store, on, played } = await table();
  const [older, backup] = [memoryStore(), memoryStore()];
  await plan(["a1 b1"]);
  for (const target of [older, backup]) await copyMatches(store, target);
  await plan(["a1 b2"]);
  for (const source of [store, older]) await copyMatches(source, backup);
  await on(backup).play(1, "a1");
  expect(await played(backup)).toBe("a1 b2");
});

describe("a move that comes while a plan is being stored", () => {
  it.each([
    ["a1", 201, "a1 b1"],
    ["a2", 409, "a2"],
    ["a3", 409, "a3 c3"],
  ])("such as %s, is answered %i, and so is a retry", async (move, status, log) => {
    const { on, store, play, plan, played } = await table();
    await plan(["a3 c3"]);
    const slow = on(interrupted(store, "putIfAbsent", () => play(1, move)));
    const send = async () => (await slow.plan(["a1 b1", "a3 b3"], { after: 4 }, "key")).status;
    expect([await send(), await send()]).toEqual([status, status === 201 ? 200 : status]);
    expect(await played()).toBe(log);
  });
});

describe("after a kill between the move and the reply", () => {
  const TIMED = { ...NIM, clock: { secondsPerMove: 60 } };

  it("any number of looks play it once, and tell the planner of no turn", async () => {
    const match = await table();
    for (const seat of [1, 2]) await match.server.subscribe(match, seat);
    await match.server.told(match);
    await match.plan(["a1 b1"]);
    await movesAndDies(match, "a1");
    expect(await match.played()).toBe("a1");
    const told = await Promise.all([1, 2, 3].map(() => match.on().server.told(match)));
    expect([await match.played(), told.flat()]).toEqual(["a1 b1", ["1 turn"]]);
  });

  it("it comes before the timeout", async () => {
    const match = await table(TIMED);
    await match.plan(["a1 b1"]);
    await movesAndDies(match, "a1");
    match.clock.pass(90);
    expect(await match.on().read()).toMatchObject({ ply: 2, result: null });
    expect(verify(await match.records(), makeCatalog()).ok).toBe(true);
  });

  it("a server whose store only faltered plays it with nobody looking", async () => {
    const fault = () => Promise.reject(new StoreUnavailable("Busy."));
    const { start, store } = testApi();
    const match = await start(NIM);
    await match.post(2, "plan", { lines: [moves("a1 b1")] });
    const { list } = store.side;
    store.side.list = (partition, range) => {
      if (!isPlan({ partition })) return list(partition, range);
      store.side.list = list;
      return fault();
    };
    expect((await match.move(1, moves("a1")[0])).body.match.ply).toBe(1);
    await expect.poll(() => store.log.last(match.id), { timeout: 60_000 }).toBe(6);
  });

  it("the planner's list doesn't show the turn", async () => {
    const { play, ann, store, follow } = await people();
    const match = await play();
    await match.post(2, "plan", { lines: [moves("a1 b1")] });
    await follow();
    const { list } = store.side;
    store.side.list = () => Promise.reject(new StoreUnavailable("Killed."));
    await match.move(1, moves("a1")[0]);
    store.side.list = list;
    expect((await ann.list("turn=mine")).matches).toEqual([]);
  });
});

describe("while an offer awaits the planner", () => {
  async function offered() {
    const match = await table({ ...NIM, clock: { secondsPerMove: 60 } });
    await match.plan(["a1 b1 a2 b2"]);
    await match.post(1, "tie");
    await match.play(1, "a1");
    expect([await match.played(), await match.left()]).toEqual(["a1", ["a1 b1 a2 b2"]]);
    return match;
  }

  it.each([1, 2])("the reply waits until seat %i has ended it", async (seat) => {
    const { post, played } = await offered();
    await post(seat, "tie", { accept: false });
    expect(await played()).toBe("a1 b1");
  });

  it("the planner can accept it", async () => {
    expect((await (await offered()).post(2, "tie")).body.match).toMatchObject({
      ply: 1,
      result: { reason: "agreed" },
    });
  });

  it("the planner can withdraw the reply, but not plan another", async () => {
    const { plan, post, played } = await offered();
    expect([(await plan(["a1 b2"])).status, (await plan([])).status]).toEqual([403, 201]);
    await post(2, "tie", { accept: false });
    expect(await played()).toBe("a1");
  });

  it("a reply that is written long after its date leaves the other seat its whole time", async () => {
    const { clock, read, on, records } = await offered();
    clock.pass(600);
    expect((await read()).result).toBeNull();
    expect(Math.round((Date.parse((await on().read()).deadline) - clock.now()) / 1000)).toBe(61);
    expect(verify(await records(), makeCatalog())).toMatchObject({
      ok: true,
      match: { counts: { extend: 1 } },
    });
  });

  it("an offer can't make the planner lose on time", async () => {
    const { clock, read } = await offered();
    clock.pass(60);
    expect(await read()).toMatchObject({ ply: 2, result: null, tieOffer: null });
  });
});

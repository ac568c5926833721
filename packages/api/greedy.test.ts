import { describe, expect, it, vi } from "vitest";
import { nim } from "../games/nim/game.ts";
import { memoryStore } from "../log/memory.ts";
import { SEARCHES } from "../referee/index.ts";
import { LARGE_ANSWERS, Limiter, LONG_READS, RATES } from "./http/limiter.ts";
import { bareApi } from "./testing/caller.ts";
import { manualClock, NIM, refusalOf, TAKE_ONE } from "./testing/matches.ts";

const from = (address) => ({ headers: { "x-address": address } });
const addressOf = (c) => c.req.header("x-address") ?? "";
const until = (check) => vi.waitFor(check, 60_000);
const SOLO = { ...NIM, type: "acme.slow", seats: ["me", "me"] };

/** A game whose searches go on until they are released. */
function slowApi() {
  const searches = { begun: 0, steps: 0, released: false };
  const computer = {
    *move() {
      searches.begun++;
      for (; !searches.released; searches.steps++) yield;
      return { move: TAKE_ONE };
    },
  };
  const games = [{ ...nim, rules: { ...nim.rules, type: "acme.slow" }, computer }];
  const errors = [];
  const api = bareApi({ store: memoryStore(), games, onError: (error) => errors.push(error) }, { addressOf });
  const hintsOnNewMatches = async (count) => {
    const matches = await Promise.all(Array.from({ length: count }, () => api.start(SOLO)));
    return matches.map((match) => match.post(1, "hint", {}, from("greedy")));
  };
  return { ...api, searches, errors, hintsOnNewMatches };
}

const SHARE = SEARCHES.runningPerCaller + SEARCHES.waitingPerCaller;

describe("searches", () => {
  it("are refused past a caller's share, while another caller's begins at once", async () => {
    const { start, searches, hintsOnNewMatches } = slowApi();
    const hints = await hintsOnNewMatches(SHARE + 1);
    const refused = await Promise.race(hints);
    expect([refusalOf(refused), refused.headers.get("retry-after")]).toEqual(["429 rate-limited", "2"]);
    const others = (await start(SOLO)).post(1, "hint", {}, from("modest"));
    await until(() => expect(searches.begun).toBe(SEARCHES.runningPerCaller + 1));
    searches.released = true;
    const statuses = (await Promise.all([others, ...hints])).map(({ status }) => status);
    expect(statuses.filter((status) => status === 201)).toHaveLength(SHARE + 1);
  });

  it("leave a computer's move owed when there is no room, and a later read makes it", async () => {
    const { start, searches, errors, hintsOnNewMatches } = slowApi();
    const match = await start({ ...SOLO, seats: ["me", "computer:easy"] });
    const hints = await hintsOnNewMatches(SHARE + 1);
    await Promise.race(hints);
    const moved = await match.post(1, "moves", { move: TAKE_ONE }, from("greedy"));
    expect([moved.status, moved.body.match.turn]).toEqual([201, [2]]);
    expect(refusalOf(await match.post(1, "resign", {}, from("greedy")))).toBe("429 rate-limited");
    searches.released = true;
    await Promise.all(hints);
    expect([(await match.read()).ply, errors]).toEqual([2, []]);
  });

  it("run once for a position, however many ask", async () => {
    const { start, searches } = slowApi();
    const match = await start(SOLO);
    const hints = Array.from({ length: 240 }, () => match.post(1, "hint"));
    await until(() => expect(searches.steps).toBeGreaterThan(100));
    searches.released = true;
    expect(new Set((await Promise.all(hints)).map(({ status }) => status))).toEqual(new Set([201]));
    await match.post(1, "hint");
    expect(searches.begun).toBe(1);
  });

  it("stop when the last caller has left, and not before", async () => {
    const { start, app, searches, errors } = slowApi();
    const match = await start(SOLO);
    const callers = [new AbortController(), new AbortController()];
    const headers = { Authorization: `Bearer ${match.tokens[0]}` };
    const hints = callers.map(({ signal }) =>
      app.request(`/api/v1${match.path}/hint`, { method: "POST", headers, signal }),
    );
    await until(() => expect(searches.steps).toBeGreaterThan(100));
    callers[0].abort();
    const { steps } = searches;
    await until(() => expect(searches.steps).toBeGreaterThan(steps + 10_000));
    callers[1].abort();
    await Promise.all(hints);
    expect([searches.released, (await match.read()).counts.hint, errors]).toEqual([false, undefined, []]);
  });
});

it("batches are judged between other requests, and refused past a caller's share", async () => {
  const api = bareApi({ store: memoryStore() }, { addressOf });
  const [solo, other] = [
    await api.start({ type: "nineteen", options: { cells: Array(400).fill(5) } }),
    await api.start(NIM),
  ];
  const moves = Array.from({ length: 100 }, (_, pair) => ({
    pair: pair < 99 ? [2 * pair, 2 * pair + 1] : [0, 1],
  }));
  const answered = [];
  const batches = Array.from({ length: SHARE + 1 }, async () =>
    answered.push(refusalOf(await solo.post(1, "moves/batch", { moves }))),
  );
  await Promise.race(batches);
  await other.move(1, TAKE_ONE);
  expect(answered).toEqual(["429 rate-limited"]);
  await Promise.all(batches);
  expect(new Set(answered.slice(1))).toEqual(new Set(["422 illegal-move"]));
});

describe("reads", () => {
  function limitedApi() {
    const { now } = manualClock();
    const limiter = new Limiter(true, now);
    return { ...bareApi({ store: memoryStore(), now }, { limiter, addressOf }), limiter };
  }

  it("stop moving a match between computers once an address has had its share", async () => {
    const { start, get, limiter } = limitedApi();
    const { path } = await start({ ...NIM, seats: ["computer:easy", "computer:easy"] });
    for (let left = RATES.exhibition.address; left > 1; left--) limiter.allows("exhibition", "greedy");
    const plies = [];
    for (const address of ["greedy", "greedy", "modest"])
      plies.push((await get(path, from(address))).body.ply);
    expect(plies).toEqual([1, 1, 2]);
  });

  it("are refused large answers past an address's megabytes, while it can still play", async () => {
    const { start, get, limiter } = limitedApi();
    const match = await start({ type: "x-notes", seats: ["me", "me"] });
    for (const seat of [1, 2]) await match.post(seat, "prepare", { setup: {} });
    for (let ply = 0; ply < 10; ply++) await match.move((ply % 2) + 1, { text: "x".repeat(60_000) });
    limiter.spendBytes("greedy", (LARGE_ANSWERS.megabytesPerMinute - 1.5) * 1e6);
    const read = (path, address = "greedy") => get(`${match.path}/${path}`, from(address));
    expect((await read("export")).status).toBe(200);
    for (const path of ["export", "events"]) expect(refusalOf(await read(path))).toBe("429 rate-limited");
    expect((await read("events", "modest")).status).toBe(200);
    const { body } = await match.post(1, "moves", { move: {} }, from("greedy"));
    expect((await read(`events?after=${body.event.number - 1}`)).body.events).toHaveLength(1);
  });

  it("of whole logs run a few at a time", async () => {
    const { start, get, core } = limitedApi();
    const { path } = await start(NIM);
    const { log } = core.store;
    const read = log.read.bind(log);
    let [open, most] = [0, 0];
    log.read = async (...args) => {
      most = Math.max(most, ++open);
      await new Promise(setImmediate);
      open--;
      return read(...args);
    };
    const answers = await Promise.all(Array.from({ length: 40 }, () => get(`${path}/export`)));
    expect([most, answers.every(({ status }) => status === 200)]).toEqual([
      LONG_READS.runningPerCaller,
      true,
    ]);
  });
});

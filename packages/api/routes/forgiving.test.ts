import { describe, expect, it } from "vitest";
import { verify } from "../../archive/index.ts";
import { createFollower } from "../../follower/index.ts";
import { memoryStore } from "../../log/memory.ts";
import { makeCatalog } from "../../referee/index.ts";
import { bareApi } from "../testing/caller.ts";
import { testApi } from "../testing/harness.ts";
import { manualClock, NIM, ONLY_FORWARD, refusalOf, statusesOf, TAKE_ONE } from "../testing/matches.ts";

const verdictOn = async (match) => verify(await match.log(), makeCatalog());

async function timed(clock, body = NIM) {
  const time = manualClock();
  const options = { store: memoryStore(), now: time.now, outageSeconds: 30 };
  const api = bareApi(options);
  const match = await api.start({ ...body, clock });
  const { sweep } = createFollower(api.core);
  const left = async () => (Date.parse((await match.read()).deadline) - time.now()) / 1000;
  /** Lets time pass with a server running. */
  async function serve(seconds) {
    await sweep();
    for (let passed = 0; passed < seconds; passed += 10) {
      time.pass(10);
      await sweep();
    }
  }
  return { time, match, left, serve, another: () => bareApi(options).at(match.id, match.tokens) };
}

describe("a reserve", () => {
  const clock = { secondsPerMove: 60, secondsInReserve: 100 };

  it("is each seat's own, and is spent only when a move runs over", async () => {
    const { time, match, left } = await timed(clock);
    const moveAfter = async (seconds, seat) => {
      time.pass(seconds);
      return [(await match.move(seat, TAKE_ONE)).body.match.reserves, await left()];
    };
    expect(await moveAfter(59, 1)).toEqual([[100, 100], 160]);
    expect(await moveAfter(90.5, 2)).toEqual([[100, 69.5], 160]);
    expect(await moveAfter(159, 1)).toEqual([[1, 69.5], 129.5]);
    time.pass(129.5);
    expect((await match.read()).result).toEqual({ winner: 1, reason: "timeout", by: 2 });
    expect(await verdictOn(match)).toMatchObject({ ok: true });
  });

  it("covers a late setup, and isn't spent on time that was given", async () => {
    const { time, match } = await timed(clock, ONLY_FORWARD);
    await match.post(1, "prepare", { setup: { rows: [0, 0] } });
    await match.post(1, "extend", { seconds: 1000 });
    time.pass(1070);
    expect((await match.post(2, "prepare", { setup: { rows: [0, 0] } })).body.match.reserves).toEqual([
      100, 90,
    ]);
  });

  it("still verifies when a spreadsheet has dropped the milliseconds", async () => {
    const { time, match } = await timed(clock);
    for (let ply = 0; ply < 8; ply++) {
      time.pass(ply % 2 ? 0.1 : 60.9);
      await match.move((ply % 2) + 1, TAKE_ONE);
    }
    time.pass(1000);
    const rounded = (await match.log()).map((record) => ({
      ...record,
      date: record.date.replace(/\.\d+/, ".000"),
    }));
    expect(verify(rounded, makeCatalog())).toMatchObject({
      ok: true,
      match: { result: { reason: "timeout" } },
    });
  });
});

describe("giving time", () => {
  it("is for the host and the seats that aren't on the clock, once for each key", async () => {
    const { match, left } = await timed({ secondsPerMove: 60 });
    expect(refusalOf(await match.post(1, "extend", { seconds: 5 }))).toBe("403 not-allowed");
    expect(refusalOf(await match.post(2, "extend", { seconds: 31 * 86_400 }))).toBe("400 invalid-request");
    for (const status of [201, 200])
      expect(await match.post(2, "extend", { seconds: 5 }, { key: "k" })).toMatchObject({
        status,
        body: { event: { player: 2, payload: { seconds: 5, by: "seat" } } },
      });
    const asHost = () => match.post(0, "extend", { seconds: 10 }, { token: match.host });
    expect([refusalOf(await asHost()), await left()]).toEqual(["403 not-allowed", 65]);
    await match.move(1, TAKE_ONE);
    const { event } = (await asHost()).body;
    expect([event.player, event.payload.by, await left()]).toEqual([0, "host", 70]);
    const log = await match.log();
    expect(verify(log, makeCatalog()).ok).toBe(true);
    log[4].player = 1;
    expect(verify(log, makeCatalog())).toMatchObject({ ok: false, number: 5 });
  });

  it("comes too late after the deadline, and needs a clock", async () => {
    const { time, match } = await timed({ secondsPerMove: 60 });
    time.pass(60);
    for (const refusing of [match, await testApi().start(NIM)])
      expect(refusalOf(await refusing.post(2, "extend", { seconds: 5 }))).toBe("409 wrong-phase");
  });
});

describe("an outage", () => {
  it("gives back the time that the seat had when it began, once, and spends no reserve", async () => {
    const { time, match, left, serve, another } = await timed({ secondsPerMove: 60, secondsInReserve: 100 });
    await serve(20);
    time.pass(8 * 3600);
    await Promise.all([another().read(), another().read(), serve(0)]);
    expect(await left()).toBe(140);
    expect((await match.move(1, TAKE_ONE)).body.match.reserves).toEqual([100, 100]);
    expect(statusesOf((await match.log()).slice(4))).toBe("extend move");
    expect((await verdictOn(match)).unchecked.join()).toContain("outage that gave time in record 5");
  });

  it("gives no more than a whole turn to one that began after the last heartbeat", async () => {
    const { time, match, left, serve } = await timed({ secondsPerMove: 60 });
    await serve(0);
    time.pass(4);
    await match.move(1, TAKE_ONE);
    time.pass(3600);
    expect(await left()).toBe(60);
    await serve(60);
    expect((await match.read()).result).toMatchObject({ reason: "timeout", by: 2 });
  });

  it.each([
    ["is shorter than 30 seconds", 40, 29],
    ["began after the deadline", 60, 3600],
  ])("excuses nothing if it %s", async (_, up, down) => {
    const { time, match, serve } = await timed({ secondsPerMove: 60 });
    await serve(up);
    time.pass(down);
    expect((await match.read()).result.reason).toBe("timeout");
  });

  it("is seen after a server that had only just started", async () => {
    const time = manualClock();
    const options = { store: memoryStore(), now: time.now, outageSeconds: 30 };
    const { id } = await testApi(options).start({ ...NIM, clock: { secondsPerMove: 60 } });
    time.pass(3600);
    expect(await bareApi(options).at(id, []).read()).toMatchObject({ result: null, counts: { extend: 1 } });
  });

  it("isn't seen in a store with no heartbeat", async () => {
    const { time, match } = await timed({ secondsPerMove: 60 });
    time.pass(3600);
    expect((await match.read()).result.reason).toBe("timeout");
  });
});

describe("a tie", () => {
  const THREE = { type: "nineteen", options: { deal: "classic" }, seats: ["me", "invite", "invite"] };

  it("ends the match once everyone has agreed", async () => {
    const match = await testApi().start(THREE);
    expect((await match.post(2, "tie")).body.match.tieOffer).toEqual({ player: 2, awaiting: [1, 3] });
    expect(refusalOf(await match.post(2, "tie"))).toBe("409 wrong-phase");
    expect((await match.post(1, "tie", { accept: true })).body.match.result).toBeNull();
    const { result, tieOffer } = (await match.post(3, "tie")).body.match;
    expect([result, tieOffer]).toEqual([{ winner: null, reason: "agreed", scores: [0, 0, 0] }, null]);
    const log = await match.log();
    expect(verify(log, makeCatalog()).ok).toBe(true);
    log.at(-2).payload.accept = false;
    expect(verify(log, makeCatalog()).reason).toContain("Not every seat had agreed");
  });

  it.each([
    ["a no", (match) => match.post(1, "tie", { accept: false })],
    ["its withdrawal", (match) => match.post(2, "tie", { accept: false })],
    ["the next move", (match) => match.move(1, TAKE_ONE)],
  ])("offer ends with %s", async (_, decline) => {
    const match = await testApi().start(NIM);
    await match.post(2, "tie");
    expect((await decline(match)).body.match).toMatchObject({ tieOffer: null, result: null });
  });

  it("wakes a seat that waits, and isn't for the host or against a computer", async () => {
    const api = testApi();
    const match = await api.start(NIM);
    await match.post(1, "tie");
    const woken = await api.get(`${match.path}?wait=20&after=4`, { token: match.tokens[1] });
    expect(woken.body.tieOffer.awaiting).toEqual([2]);
    expect(refusalOf(await match.post(0, "tie", {}, { token: match.host }))).toBe("403 not-allowed");
    const alone = await api.start({ ...NIM, seats: ["me", "computer:easy"] });
    expect(refusalOf(await alone.post(1, "tie"))).toBe("403 not-allowed");
  });
});

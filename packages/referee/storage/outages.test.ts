import { describe, expect, it } from "vitest";
import { NIM, refusalOf, TAKE_ONE } from "../../api/testing/matches.ts";
import { verify } from "../../archive/index.ts";
import { bids } from "../../games/testing/format-2.ts";
import { makeCatalog } from "../catalog.ts";
import { ownNim, servers } from "../testing/servers.ts";

const YEAR = 365 * 86_400;

async function timed(clock, body = NIM, games = []) {
  const all = servers();
  const server = all.boot(games);
  await server.sweep();
  const match = await server.start({ ...body, clock });
  await server.look(match.id);
  return { ...all, server, match };
}

describe("an outage that ends before the deadline", () => {
  it("is given back by the next sweep, once, whoever else sweeps", async () => {
    const { time, boot, serve, server, match, given, left } = await timed({ secondsPerMove: 58 });
    await serve(20, server);
    time.pass(33);
    await Promise.all([boot().sweep(), boot().sweep(), server.sweep()]);
    expect(await given(match)).toEqual([33]);
    await serve(10, boot(), server);
    expect([await given(match), left(await match.read())]).toEqual([[33], 28]);
    await serve(30, server);
    expect((await match.read()).result.reason).toBe("timeout");
    expect(verify(await match.log(), makeCatalog()).ok).toBe(true);
  });

  it("is given back with the others of its turn, if nothing looked at the match between them", async () => {
    const { time, boot, match, left } = await timed({ secondsPerMove: 100 });
    for (const seconds of [40, 20, 50, 20, 3600, 20, 20, 10]) {
      time.pass(seconds);
      await boot().core.outages.beat();
    }
    expect(left(await boot().at(match).read())).toBe(10);
  });

  it("is given back to a time to join", async () => {
    const { time, boot, given } = servers();
    const server = boot();
    await server.sweep();
    const clock = { secondsPerMove: 5, secondsToJoin: 600 };
    const match = await server.start({ ...NIM, clock }, { join: false });
    await server.look(match.id);
    time.pass(100);
    await server.sweep();
    expect(await given(match)).toEqual([100]);
  });

  it("is given back to a challenge", async () => {
    const { time, boot, given } = servers();
    const server = boot();
    await server.sweep();
    const profile = async (name) => (await server.post("/profiles", { name })).body;
    const [ann, bob] = [await profile("Ann"), await profile("Bob")];
    const body = { ...NIM, seats: ["me", { seat: "invite", profile: bob.profile.id }] };
    const { match } = (await server.post("/matches", body, { token: ann.key })).body;
    await server.look(match.id);
    time.pass(100);
    await server.sweep();
    expect(await given(match)).toEqual([100]);
  });

  it("costs no reserve, though the move comes before any sweep", async () => {
    const { time, boot, match } = await timed({ secondsPerMove: 60, secondsInReserve: 600 });
    time.pass(300);
    expect((await boot().at(match).move(1, TAKE_ONE)).body.match.reserves).toEqual([600, 600]);
  });

  it("goes only to the seats whose clocks ran in it", async () => {
    const body = { type: "acme.bids", seats: ["me", "invite"] };
    const { time, boot, server, match, left } = await timed({ secondsPerMove: 100 }, body, [bids]);
    time.pass(40);
    await boot([bids]).at(match).move(2, { knock: true });
    await server.sweep();
    const view = await match.read();
    expect([left(view), ...view.active.map(left)]).toEqual([100, 100, 100]);
    expect(verify(await match.log(), makeCatalog([bids])).ok).toBe(true);
  });

  it("puts off a reminder", async () => {
    const { time, boot, server, match } = await timed({ secondsPerMove: 3600 });
    const sent = [];
    const send = async ({ body }) => ({ status: sent.push(JSON.parse(body).type) && 200 });
    await match.post(1, "subscriptions", { url: "https://hooks.example/1" });
    await boot([], { send }).look(match.id);
    await server.sweep();
    time.pass(3000);
    await boot([], { send }).look(match.id);
    expect(sent).not.toContain("match.reminder");
  });

  it("reaches every match, though no one sweep has the time", async () => {
    const { time, boot, server, given } = await timed({ secondsPerMove: 9000 });
    const matches = [];
    while (matches.length < 250)
      matches.push(await server.start({ ...NIM, clock: { secondsPerMove: 9000 } }));
    for (const { id } of matches) await server.look(id);
    time.pass(60);
    for (let sweeps = 0; sweeps < 3; sweeps++) {
      let asked = 0;
      const signal = {
        get aborted() {
          return ++asked > 2;
        },
      };
      await boot([], { signal, sleep: async () => {} }).sweep();
    }
    expect(await Promise.all(matches.map(given))).toEqual(matches.map(() => [60]));
  });
});

it("an ordinary move asks nothing about outages, nor does one from the reserve on a running server", async () => {
  const { boot, serve, server, match } = await timed({ secondsPerMove: 60, secondsInReserve: 600 });
  await serve(40, server);
  const cold = boot();
  await cold.at(match).move(1, TAKE_ONE);
  expect(cold.sideCalls).toEqual(["list checkpoint", "list plan"]);
  await serve(100, server);
  await match.read();
  server.sideCalls.length = 0;
  expect((await match.move(2, TAKE_ONE)).body.match.reserves).toEqual([600, 560]);
  expect(server.sideCalls).toEqual(["list plan"]);
});

describe("a clock that jumps a year ahead for five seconds", () => {
  async function jumped() {
    const all = await timed({ secondsPerMove: 600 });
    all.time.pass(YEAR);
    await all.server.sweep();
    all.time.pass(5);
    await all.server.sweep();
    all.time.pass(-YEAR);
    return all;
  }

  it.each([false, true])("gives a new match nothing (restarted: %s)", async (restarted) => {
    const { boot, serve, server: first, given } = await jumped();
    const server = restarted ? boot() : first;
    const match = await server.start({ ...NIM, clock: { secondsPerMove: 60 } });
    await serve(70, server);
    expect([(await match.read()).result?.reason, await given(match)]).toEqual(["timeout", []]);
  });

  it("leaves alone a running match that nobody asked for", async () => {
    const { serve, server, match, given } = await jumped();
    await serve(20, server);
    expect(await given(match)).toEqual([]);
  });

  it("hides no outage that follows at once", async () => {
    const { time, boot, match, left } = await jumped();
    time.pass(3600);
    expect(left(await boot().at(match).read())).toBe(600);
  });
});

describe("time without a match's game", () => {
  const OWN = { ...NIM, type: "acme.nim" };

  it.each([30, 300])("is given back after %i seconds", async (seconds) => {
    const { boot, serve, server, match, left, given } = await timed({ secondsPerMove: 100 }, OWN, [ownNim()]);
    const other = await server.start({ ...NIM, clock: { secondsPerMove: 1000 } });
    await serve(20, server);
    const without = boot([ownNim({}, 2)]);
    expect(refusalOf(await without.at(match).move(1, TAKE_ONE))).toBe("409 game-unavailable");
    await serve(seconds, without);
    const back = boot([ownNim(), ownNim({}, 2)]);
    await back.sweep();
    expect([await given(match), left(await back.at(match).read())]).toEqual([[seconds], 80]);
    expect([(await back.at(other).read()).counts.extend]).toEqual([undefined]);
  });

  it("isn't given back if another server had the game", async () => {
    const { boot, serve, server, match, given } = await timed({ secondsPerMove: 100 }, OWN, [ownNim()]);
    await serve(110, boot(), server);
    expect([(await match.read()).result.reason, await given(match)]).toEqual(["timeout", []]);
  });

  it("is given back in a store whose heartbeat named no games", async () => {
    const { store, time, boot, serve, left } = servers();
    const match = await boot([ownNim()]).start({ ...OWN, clock: { secondsPerMove: 100 } });
    await store.side.put("uptime", "heartbeat", { at: time.now() });
    await serve(200, boot());
    expect(left(await boot([ownNim()]).at(match).read())).toBe(100);
  });
});

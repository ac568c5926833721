import { randomUUID } from "node:crypto";
import { describe, expect, it, vi } from "vitest";
import { verify } from "../../archive/index.ts";
import { StoreUnavailable } from "../../log/errors.ts";
import { makeCatalog } from "../../referee/index.ts";
import { testApi } from "../testing/harness.ts";
import { manualClock, NIM, refusalOf, TAKE_ONE } from "../testing/matches.ts";

const verdictOn = async (match) => verify(await match.log(), makeCatalog());

/** Three matches, each the rematch of the one before. The last is in play. */
async function chain(seats?) {
  const api = testApi();
  const first = await api.start({ ...NIM, seats });
  const matches = [first];
  while (matches.length < 3) {
    const last = matches.at(-1);
    await last.post(1, "resign");
    await last.post(1, "rematch");
    matches.push({ ...first, ...api.at((await last.post(2, "rematch")).body.match.id, first.tokens) });
  }
  const seatsOf = (token) =>
    Promise.all(matches.map(async ({ path }) => (await api.get(path, { token })).body.you?.player ?? null));
  return { api, matches, seatsOf, host: first.host, tokens: first.tokens };
}

describe("a reset in a chain of rematches", () => {
  it("holds for one match if told to", async () => {
    const { matches, seatsOf, tokens } = await chain();
    await matches[1].post(1, "seats/1/reset", { chain: false });
    expect(await seatsOf(tokens[0])).toEqual([1, null, 1]);
  });

  it.each([0, 1, 2])("by default, sent to match %i, replaces the link in all", async (index) => {
    const { matches, seatsOf, tokens } = await chain();
    const { token } = (await matches[index].post(1, "seats/1/reset")).body;
    expect(await seatsOf(tokens[0])).toEqual([null, null, null]);
    expect(await seatsOf(token)).toEqual([1, 1, 1]);
    expect((await matches[0].post(0, "rematch", {}, { token })).body.match.id).toBe(matches[1].id);
    for (const match of matches) expect(await verdictOn(match)).toMatchObject({ ok: true });
  });

  it("is finished by its repeat when the store failed part-way", async () => {
    const { api, matches, seatsOf, tokens } = await chain();
    const { append } = api.store.log;
    const spy = vi.spyOn(api.store.log, "append").mockImplementation(async (entry) => {
      if (entry.record.name === matches[2].id) throw new StoreUnavailable("down");
      return append.call(api.store.log, entry);
    });
    const reset = (
      (key) => () =>
        matches[0].post(1, "seats/1/reset", { chain: true }, { key })
    )(randomUUID());
    expect(refusalOf(await reset())).toBe("503 store-unavailable");
    spy.mockRestore();
    expect(await seatsOf((await reset()).body.token)).toEqual([1, 1, 1]);
    expect(await seatsOf(tokens[0])).toEqual([null, null, null]);
  });

  it("gives the host one invitation, which is used up everywhere at once", async () => {
    const { matches, seatsOf, tokens, host } = await chain(["invite", "invite"]);
    const { invite } = (await matches[2].post(0, "seats/2/reset", { chain: true }, { token: host })).body;
    expect(await seatsOf(tokens[1])).toEqual([null, null, null]);
    expect(await seatsOf((await matches[2].post(0, "join", { invite })).body.token)).toEqual([2, 2, 2]);
    expect(refusalOf(await matches[0].post(0, "join", { invite }))).toBe("409 seat-taken");
  });

  it("replaces the host's link, and the rematch stays one match", async () => {
    const { matches, seatsOf, host } = await chain();
    const reset = (
      (key) => () =>
        matches[1].post(0, "host/reset", { chain: true }, { token: host, key })
    )(randomUUID());
    const { body } = await reset();
    expect(body.link).toBe(`http://localhost${matches[1].path.replace("/matches", "/m")}#host=${body.host}`);
    expect(await reset()).toMatchObject({ status: 200, body });
    expect([await seatsOf(host), await seatsOf(body.host)]).toEqual([
      [null, null, null],
      [0, 0, 0],
    ]);
    expect((await matches[0].post(1, "rematch")).body.match.id).toBe(matches[1].id);
    expect(refusalOf(await matches[2].post(1, "host/reset"))).toBe("403 not-allowed");
    expect((await matches[2].read()).vacant).toEqual([]);
    expect(await verdictOn(matches[2])).toMatchObject({ ok: true });
  });
});

describe("a rematch that nobody accepted", () => {
  async function offered() {
    const clock = manualClock();
    const api = testApi({ now: clock.now });
    const match = await api.start({ ...NIM, name: "Ann", clock: { secondsPerMove: 60, secondsToJoin: 60 } });
    await match.post(1, "resign");
    const offer = api.at((await match.post(1, "rematch")).body.match.id, match.tokens);
    return { api, clock, match, offer };
  }

  it("is cancelled at its deadline, and nobody wins", async () => {
    const { clock, offer } = await offered();
    clock.pass(61);
    expect((await offer.read()).result).toEqual({ winner: null, reason: "cancelled" });
    expect(await verdictOn(offer)).toMatchObject({ ok: true });
  });

  it("still verifies where a log has it as a timeout", async () => {
    const { clock, offer } = await offered();
    clock.pass(61);
    const log = await offer.log();
    const finish = log.at(-1);
    finish.player = 1;
    finish.payload.result = { winner: 1, reason: "timeout", by: 2 };
    expect(verify(log, makeCatalog())).toMatchObject({ ok: true });
  });

  it.each([1, 2])("can be offered again by seat %i, and accepted from either match", async (seat) => {
    const { api, match, offer } = await offered();
    await offer.post(1, "resign");
    const again = await offer.post(seat, "rematch");
    expect(again.status).toBe(201);
    const next = api.at(again.body.match.id, match.tokens);
    expect((await match.post(3 - seat, "rematch")).body.match.id).toBe(next.id);
    expect((await offer.post(3 - seat, "rematch")).body.match.id).toBe(next.id);
    expect(await next.read()).toMatchObject({ players: [{ name: "Ann" }, { name: "Player 2" }], turn: [2] });
    expect((await next.move(2, TAKE_ONE)).status).toBe(201);
    for (const each of [offer, next]) expect(await verdictOn(each)).toMatchObject({ ok: true });
  });

  it("isn't offered again by a link that was replaced", async () => {
    const { match, offer } = await offered();
    await match.post(2, "seats/2/reset", { chain: false });
    await offer.post(1, "seats/1/reset", { chain: false });
    await offer.post(0, "resign", {}, { token: match.host });
    expect(refusalOf(await offer.post(2, "rematch"))).toBe("403 token-invalid");
    expect(refusalOf(await offer.post(1, "rematch"))).toBe("409 seat-taken");
  });
});

import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { testApi } from "../testing/harness.ts";
import { NIM, ONLY_FORWARD, refusalOf, statusesOf, TAKE_ONE } from "../testing/matches.ts";

describe("resetting a seat", () => {
  it("gives its holder a new token and ends the old, which can only repeat that reset", async () => {
    const [match, key] = [await testApi().start(NIM), randomUUID()];
    const { token } = (await match.post(1, "seats/1/reset", {}, { key })).body;
    expect(await match.post(1, "seats/1/reset", {}, { key })).toMatchObject({ status: 200, body: { token } });
    expect(refusalOf(await match.post(1, "seats/1/reset", {}, { key: randomUUID() }))).toBe(
      "403 token-invalid",
    );
    expect(refusalOf(await match.move(1, TAKE_ONE))).toBe("403 token-invalid");
    expect((await match.post(0, "moves", { move: TAKE_ONE }, { token })).status).toBe(201);
    expect((await match.log())[4]).toMatchObject({ status: "reseat", player: 1, payload: { by: "seat" } });
  });

  it("is for its holder or the host alone", async () => {
    const match = await testApi().start({ type: "nineteen", seats: ["me", "invite", "computer:easy"] });
    expect(refusalOf(await match.post(1, "seats/2/reset"))).toBe("403 not-allowed");
    expect(refusalOf(await match.post(0, "seats/3/reset", {}, { token: match.host }))).toBe(
      "403 not-allowed",
    );
    expect(refusalOf(await match.post(0, "seats/4/reset", {}, { token: match.host }))).toBe("404 not-found");
  });

  it("gives the host an invitation that doesn't show the seat's setup", async () => {
    const [api, key] = [testApi(), randomUUID()];
    const match = await api.start({ ...ONLY_FORWARD, seats: ["invite", "invite"] }, { join: false });
    const join = (invite, more = {}) => match.post(0, "join", { invite }, more);
    match.tokens[0] = (await join(match.seats[0].invite)).body.token;
    match.tokens[1] = (await join(match.seats[1].invite, { key })).body.token;
    await match.post(2, "prepare", { setup: { rows: [1, 2] } });

    const { invite } = (await match.post(0, "seats/2/reset", {}, { token: match.host })).body;
    expect((await match.read()).vacant).toEqual([2]);
    expect(refusalOf(await match.post(2, "resign"))).toBe("403 token-invalid");
    expect(refusalOf(await join(match.seats[1].invite))).toBe("403 invite-invalid");
    expect((await join(match.seats[1].invite, { key })).body.match.you).toBeUndefined();
    const { body } = await join(invite);
    expect([body.match.you, body.match.vacant]).toEqual([{ player: 2 }, []]);
    expect(refusalOf(await join(invite))).toBe("409 seat-taken");
    expect((await match.post(1, "prepare", { setup: { rows: [0, 0] } })).body.match.state.pieces[1]).toEqual([
      1, 2,
    ]);
  });

  it("keeps an open seat that was taken for its new invitation", async () => {
    const match = await testApi().start({ type: "nineteen", seats: ["invite", "open", "open"] });
    await match.post(0, "join");
    const { invite } = (await match.post(0, "seats/2/reset", {}, { token: match.host })).body;
    expect((await match.post(0, "join")).body.player).toBe(3);
    expect((await match.post(0, "join", { invite })).body.player).toBe(2);
  });

  it("gives two seats different tokens for one key", async () => {
    const [api, key] = [testApi(), randomUUID()];
    const match = await api.start(NIM);
    for (const seat of [1, 2])
      match.tokens[seat - 1] = (await match.post(seat, `seats/${seat}/reset`, {}, { key })).body.token;
    expect([(await match.read(1)).you, (await match.read(2)).you]).toEqual([{ player: 1 }, { player: 2 }]);
  });

  it("replaces an invitation that was never used", async () => {
    const match = await testApi().start(NIM, { join: false });
    const { invite } = (await match.post(0, "seats/2/reset", {}, { token: match.host })).body;
    expect((await match.post(0, "join", { invite })).body.match.phase).toBe("playing");
  });
});

describe("a rematch", () => {
  async function finished(body) {
    const api = testApi();
    const match = await api.start(body);
    expect(refusalOf(await match.post(1, "rematch"))).toBe("409 wrong-phase");
    await match.post(1, "resign");
    return { api, match };
  }

  it("is one match however many ask, with the first move passed on", async () => {
    const { api, match } = await finished({ ...NIM, name: "Ann", clock: { secondsPerMove: 600 } });
    const elsewhere = testApi({ store: api.store }).at(match.id, match.tokens);
    const answers = await Promise.all([
      match.post(1, "rematch"),
      elsewhere.post(2, "rematch"),
      elsewhere.post(1, "rematch"),
    ]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 201, 201]);
    const { rematch, counts } = await match.read();
    expect(answers.map(({ body }) => body.match.id)).toEqual([rematch, rematch, rematch]);
    expect(counts.rematch).toBe(1);

    const next = api.at(rematch, match.tokens);
    expect(await next.read(1)).toMatchObject({
      options: { ...NIM.options, first: 2 },
      clock: { secondsPerMove: 600 },
      players: [{ name: "Ann" }, {}],
      turn: [2],
      rematchOf: match.id,
    });
    expect((await next.log())[0].payload.commitment).not.toBe((await match.log())[0].payload.commitment);
  });

  it("seats only those who ask", async () => {
    const { api, match } = await finished({ type: "only-forward" });
    const next = api.at((await match.post(2, "rematch")).body.match.id, match.tokens);
    expect(await next.read()).toMatchObject({ phase: "joining", vacant: [1], options: { first: "random" } });
    expect(refusalOf(await next.post(1, "resign"))).toBe("403 token-invalid");
    expect(refusalOf(await next.post(0, "join", { invite: match.seats[1].invite }))).toBe(
      "403 invite-invalid",
    );
    expect(refusalOf(await match.post(0, "rematch", {}, { token: match.host }))).toBe("403 not-allowed");
  });

  it("says so when it was cancelled", async () => {
    const { api, match } = await finished(NIM);
    await api.at((await match.post(1, "rematch")).body.match.id, match.tokens).post(1, "resign");
    expect((await match.post(2, "rematch")).body.detail).toMatch(/rematch was cancelled/);
  });

  it("opens at once against the computer", async () => {
    const { api, match } = await finished({ ...NIM, seats: ["me", "computer:easy"] });
    const { id } = (await match.post(1, "rematch")).body.match;
    expect(statusesOf(await api.at(id, []).log())).toBe("start join join deal move");
  });
});

import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { verify } from "../../archive/index.ts";
import { makeCatalog } from "../../referee/index.ts";
import { testApi } from "../testing/harness.ts";
import { LEAGUE, leagueRig } from "../testing/leagues.ts";
import { NIM, ONLY_FORWARD, refusalOf } from "../testing/matches.ts";
import { profileRig } from "../testing/profiles.ts";

const ORGANISED = { ...NIM, seats: ["invite", "invite"] };
const CLOCK = { clock: { secondsPerMove: 60 } };

const verifies = async (match) => verify(await match.log(), makeCatalog()).ok;
const asHost = (match, action, body = {}) => match.post(0, action, body, { token: match.host });

/** The host reissues a seat, and someone takes it. */
async function handOver(match, seat, body = {}, key?) {
  const { invite } = (await asHost(match, `seats/${seat}/reset`)).body;
  const joined = await match.post(0, "join", { invite, ...body }, { token: key });
  match.tokens[seat - 1] = joined.body.token;
  return joined.body.match;
}

async function rematchOf(api, match) {
  await match.post(1, "resign");
  const { id } = (await match.post(1, "rematch")).body.match;
  return { ...api.at(id, match.tokens), host: match.host };
}

describe("a host who plays", () => {
  it("can't reset the opponent's seat: in play, after the finish or in a rematch", async () => {
    const api = testApi();
    const match = await api.start(NIM);
    expect(refusalOf(await asHost(match, "seats/2/reset"))).toBe("403 not-allowed");
    const next = await rematchOf(api, match);
    for (const one of [match, next])
      expect(refusalOf(await asHost(one, "seats/2/reset"))).toBe("403 not-allowed");
    expect((await match.post(2, "rematch")).status).toBe(201);
  });

  it("can't by giving up her own seat first, or by inviting herself", async () => {
    const { api, person } = profileRig();
    const match = await api.start({ ...NIM, ...CLOCK });
    await handOver(match, 1);
    expect(refusalOf(await asHost(match, "seats/2/reset"))).toBe("403 not-allowed");
    expect(refusalOf(await asHost(match, "extend", { seconds: 5 }))).toBe("403 not-allowed");

    const ann = await person("Ann");
    const own = await ann.create({ ...ORGANISED, ...CLOCK });
    await ann.post(`${own.path}/join`, { invite: own.seats[0].invite });
    await own.post(0, "join", { invite: own.seats[1].invite });
    for (const _stage of ["seated", "stepped out"]) {
      expect(refusalOf(await asHost(own, "seats/2/reset"))).toBe("403 not-allowed");
      expect(refusalOf(await asHost(own, "extend", { seconds: 5 }))).toBe("403 not-allowed");
      expect((await asHost(own, "seats/1/reset")).status).toBe(201);
    }
  });

  it("resets her own seat by key without losing it in a rematch that is on offer", async () => {
    const ann = await profileRig().person("Ann");
    const match = await ann.create(NIM);
    match.tokens[1] = (await match.post(0, "join", { invite: match.seats[1].invite })).body.token;
    await match.post(1, "resign");
    await match.post(2, "rematch");
    match.tokens[0] = (await ann.post(`${match.path}/seats/1/reset`)).body.token;
    expect((await match.post(1, "rematch")).body.match.phase).toBe("playing");
  });

  it("can't give time to one of her seats from another", async () => {
    const match = await testApi().start({ type: "nineteen", seats: ["me", "me", "invite"], ...CLOCK });
    expect(refusalOf(await match.post(2, "extend", { seconds: 5 }))).toBe("403 not-allowed");
    expect((await match.post(3, "extend", { seconds: 5 })).status).toBe(201);
  });

  it("makes another person of whoever takes her second seat, in the rematch too", async () => {
    const api = testApi();
    const match = await api.start({ ...NIM, seats: ["me", "me"] });
    expect((await handOver(match, 2, { name: "Bob" })).players[1]).toMatchObject({
      name: "Bob",
      handedOver: true,
    });
    const areTwo = async (one) => {
      expect(refusalOf(await one.post((await one.read()).turn[0], "hint"))).toBe("403 not-allowed");
      expect((await one.post(1, "tie")).body.match.tieOffer).toEqual({ player: 1, awaiting: [2] });
      expect(refusalOf(await asHost(one, "seats/2/reset"))).toBe("403 not-allowed");
      expect(await verifies(one)).toBe(true);
    };
    await areTwo(match);
    const next = await rematchOf(api, match);
    expect(refusalOf(await asHost(next, "seats/2/reset"))).toBe("403 not-allowed");
    await match.post(2, "rematch");
    await areTwo(next);
  });

  it("is found out by `verify` in a new match, though not in one from before the rule", async () => {
    const match = await testApi().start(ORGANISED);
    await handOver(match, 2);
    const log = await match.log();
    log[0].payload.seats[0] = "me";
    expect(verify(log, makeCatalog())).toMatchObject({ ok: false, number: 5 });
    log[0].payload.edition = undefined;
    expect(verify(JSON.parse(JSON.stringify(log)), makeCatalog()).ok).toBe(true);
  });
});

describe("an organiser's handover", () => {
  it("shows, and stays in the list of whoever lost the seat", async () => {
    const { api, person, follow } = profileRig();
    const [bob, match] = [await person("Bob"), await api.start(ORGANISED, { join: false })];
    await bob.post(`${match.path}/join`, { invite: match.seats[0].invite });
    await match.post(0, "join", { invite: match.seats[1].invite });
    expect((await handOver(match, 1, {}, bob.key)).players[0]).toEqual({
      player: 1,
      name: "Bob",
      kind: "human",
    });
    expect((await handOver(match, 1)).players.map(({ handedOver }) => handedOver)).toEqual([true, undefined]);
    await follow();
    expect((await bob.list()).matches).toMatchObject([
      { id: match.id, player: 1, handedOver: true, awaited: false },
    ]);
    expect((await bob.list("turn=mine")).matches).toEqual([]);
    expect(await verifies(match)).toBe(true);
  });

  it("changes no player after the finish, and shows in the rematch instead", async () => {
    const api = testApi();
    const match = await api.start(ORGANISED);
    const { players } = (await match.post(1, "resign")).body.match;
    expect((await handOver(match, 2, { name: "Eve", kind: "bot" })).players).toEqual(players);
    const next = (await match.post(2, "rematch")).body.match;
    expect(next.players).toMatchObject([{ player: 2, handedOver: true }]);
    expect([await verifies(match), await verifies(api.at(next.id, []))]).toEqual([true, true]);
  });

  it("doesn't let the new holder guess the old one's setup by retrying it", async () => {
    const match = await testApi().start({ ...ONLY_FORWARD, seats: ["invite", "invite"] });
    const guess = (rows) => match.post(2, "prepare", { setup: { rows }, after: 3 });
    expect([(await guess([1, 2])).status, (await guess([1, 2])).status]).toEqual([201, 200]);
    await handOver(match, 2);
    expect((await guess([1, 2])).body).toEqual((await guess([0, 0])).body);
  });
});

describe("an open seat that is left before play", () => {
  const TABLE = { type: "x-cards", options: { prepare: "deal" }, seats: ["me", "open", "open"] };

  it("reopens without its setup, token, profile or subscriptions, and a retry is known", async () => {
    const sent = [];
    const { api, person, follow } = profileRig({
      send: async ({ url }) => sent.push(url) && { status: 200 },
    });
    const [bob, match, key] = [await person("Bob"), await api.start(TABLE), randomUUID()];
    const { token } = (await bob.post(`${match.path}/join`)).body;
    await bob.post(`${match.path}/prepare`, { setup: { hand: "queens" } });
    await bob.post(`${match.path}/subscriptions`, { url: "https://hooks.example.org/bob" }).then(follow);
    const leave = () => match.post(0, "resign", { only: "cancel" }, { token, key });
    expect(await leave()).toMatchObject({
      status: 201,
      body: { event: { status: "vacate" }, match: { phase: "joining", vacant: [2, 3], prepared: [] } },
    });
    match.tokens[1] = (await match.post(0, "join", { name: "Cid" })).body.token;
    expect((await match.read(2)).you).toEqual({ player: 2 });
    await match.post(2, "prepare", { setup: { hand: "kings" } });
    const again = await leave();
    expect([again.status, again.body.match.you, again.body.match.vacant]).toEqual([200, undefined, [3]]);
    for (const bearer of [token, bob.key])
      expect(refusalOf(await match.post(0, "resign", {}, { token: bearer }))).toBe("403 token-invalid");
    await follow();
    expect([(await bob.list()).matches, (await api.get("/lobby")).body.matches.length]).toEqual([[], 1]);

    match.tokens[2] = (await match.post(0, "join")).body.token;
    for (const seat of [1, 3]) await match.post(seat, "prepare", { setup: {} });
    await match.post(2, "resign").then(follow);
    expect([sent, JSON.stringify(await match.log()).includes("queens"), await verifies(match)]).toEqual([
      [],
      false,
      true,
    ]);
  });

  it("on two devices of its host doesn't cancel the match, if they only leave", async () => {
    const ann = await profileRig().person("Ann");
    const { path } = await ann.create({ ...NIM, seats: ["open", "open"] });
    await ann.post(`${path}/join`);
    const leave = async () => (await ann.post(`${path}/resign`, { only: "leave" })).status;
    expect([await leave(), await leave(), (await ann.get(path)).body.phase]).toEqual([201, 409, "joining"]);
  });

  it("does so 200 times, and then can't be used to cancel the match", async () => {
    const match = await testApi().start(TABLE);
    const visit = async () =>
      match.post(0, "resign", {}, { token: (await match.post(0, "join")).body.token });
    for (let count = 0; count < 200; count++) expect((await visit()).status).toBe(201);
    expect([refusalOf(await visit()), (await match.read()).phase]).toEqual(["409 limit-reached", "joining"]);
  });
});

describe("a league's host", () => {
  it("is its maker's key too, and a new host link replaces only the unused invitations", async () => {
    const { api, other, person } = leagueRig();
    const [ann, bob, key] = [await person("Ann"), await person("Bob"), randomUUID()];
    const terms = { ...LEAGUE, entrants: [{ name: "Bob" }, { name: "Cid" }], signUp: true };
    const { league, host, entrants, signUp } = (await ann.post("/leagues", terms)).body;
    const path = `/leagues/${league.id}`;
    expect((await ann.get(`${path}/invitations`)).body).toEqual({ entrants, signUp });
    await bob.post(`${path}/join`, { invite: entrants[0].invite });

    const replaced = await api.post(`${path}/host/reset`, {}, { token: host, key });
    expect(replaced.body.hostLink).toBe(`http://localhost/l/${league.id}#host=${replaced.body.host}`);
    expect(await other.post(`${path}/host/reset`, {}, { token: host, key })).toMatchObject({
      status: 200,
      body: replaced.body,
    });
    const fresh = (await other.get(`${path}/invitations`, { token: replaced.body.host })).body;
    const check = async ({ invite }) => (await other.get(`${path}/invitation`, { token: invite })).status;
    const statuses = await Promise.all([...entrants, signUp, ...fresh.entrants, fresh.signUp].map(check));
    expect(statuses).toEqual([409, 403, 403, 200, 200]);
    expect(
      (await (await person("Cid")).post(`${path}/join`, { invite: fresh.entrants[0].invite })).status,
    ).toBe(201);
    expect([await check(fresh.entrants[0]), (await ann.post(`${path}/start`)).status]).toEqual([409, 201]);
  });

  it("learns no new invitation by repeating a request with an ended token", async () => {
    const { api, league } = leagueRig();
    const [cup, key] = [await league(["Ann", "Bob"]), randomUUID()];
    await cup.asHost("entrants/1/reset", {}, { key });
    await api.post(`${cup.path}/host/reset`, {}, { token: cup.host });
    expect(refusalOf(await cup.asHost("entrants/1/reset", {}, { key }))).toBe("403 token-invalid");
  });

  it("hands an entrant over in plain sight, between fixtures too", async () => {
    const { api, league, person } = leagueRig();
    const cup = await league(["Ann", "Bob", "Cid"], {}, { start: false });
    const file = async (table) =>
      (await api.get(`${cup.path}/export?table=${table}`)).text.trim().split("\r\n");
    const takeOver = async (who) =>
      who.post(`${cup.path}/join`, { invite: (await cup.asHost("entrants/2/reset")).body.invite });
    await takeOver(cup.people[2]);
    expect((await file("standings"))[0]).toMatch(/lost$/);
    cup.people[2] = await person("Eve");
    await takeOver(cup.people[2]);
    await cup.asHost("start");
    const end = await cup.playOut();
    expect(end.entrants.map(({ handedOver }) => handedOver)).toEqual([undefined, true, undefined]);
    expect((await file("standings")).map((line) => line.split(",").at(-1))).toEqual([
      "handedOver",
      "",
      "yes",
      "",
    ]);
    expect((await file("results")).filter((line) => line.includes("yes"))).toHaveLength(2);
  });
});

it("a create key keeps outsiders from the lobby, the scores and open seats, but not from an invitation", async () => {
  const api = testApi({ createKey: "sesame" });
  const headers = { "Turnlog-Create-Key": "sesame" };
  const { profile, key } = (await api.post("/profiles")).body;
  const seats = ["invite", { seat: "invite", profile: profile.id }, "open"];
  const made = (await api.post("/matches", { type: "nineteen", seats }, { headers })).body;
  const join = `/matches/${made.match.id}/join`;
  for (const ask of [
    (more) => api.get("/lobby", more),
    (more) => api.get("/scores/2048", more),
    (more) => api.post(join, {}, more),
  ]) {
    expect(refusalOf(await ask({}))).toBe("403 create-key-required");
    expect((await ask({ headers })).status).toBeLessThan(300);
  }
  expect((await api.post(join, { invite: made.seats[0].invite })).status).toBe(201);
  expect((await api.post(join, {}, { token: key })).status).toBe(201);
});

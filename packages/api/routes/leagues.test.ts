import { randomUUID } from "node:crypto";
import { describe, expect, test, vi } from "vitest";
import { verify } from "../../archive/index.ts";
import { allDue } from "../../follower/due.ts";
import { createFollower } from "../../follower/index.ts";
import { copyMatches } from "../../follower/upkeep/copy.ts";
import { rebuildLists } from "../../follower/upkeep/reindex.ts";
import { removeMatch } from "../../follower/upkeep/remove.ts";
import { FORMAT_2_GAMES } from "../../games/testing/format-2.ts";
import { memoryStore } from "../../log/memory.ts";
import { makeCatalog } from "../../referee/index.ts";
import { Limiter, RATES } from "../http/limiter.ts";
import { bareApi } from "../testing/caller.ts";
import { LEAGUE, leagueRig } from "../testing/leagues.ts";
import { refusalOf, statusesOf, TAKE_ONE } from "../testing/matches.ts";

const FOUR = ["Ann", "Bob", "Cid", "Dee"];
const TWO = [{ name: "Ann" }, { name: "Bob" }];
const table = ({ standings }) => standings.map(({ place, name, points }) => `${place} ${name} ${points}`);
const verified = async (api, { match }) => {
  const log = await api.at(match, []).log();
  expect(verify(log, makeCatalog(FORMAT_2_GAMES))).toMatchObject({ ok: true });
  return log;
};

describe("a league", () => {
  test("goes from names to a table, a round at a time", async () => {
    const { api, league } = leagueRig();
    const cup = await league(FOUR);
    const opening = await cup.read();
    expect(opening).toMatchObject({ phase: "playing", round: 1, rounds: 3, clock: { secondsToJoin: 3600 } });
    expect(opening.fixtures).toHaveLength(2);
    expect((await cup.people[1].list()).matches).toMatchObject([{ invited: true, league: cup.id }]);

    const end = await cup.playOut();
    expect(end).toMatchObject({ phase: "finished", round: 3 });
    expect(table(end)).toEqual(["1 Ann 3", "2 Bob 2", "3 Cid 1", "4 Dee 0"]);
    const [fixture] = end.fixtures;
    await verified(api, fixture);
    const match = await api.at(fixture.match, []).read();
    expect(match.league).toBe(cup.id);
    expect(match.players.map(({ name }) => name)).toEqual(
      fixture.entrants.map((entrant) => FOUR[entrant - 1]),
    );
    const { leagues } = (await cup.people[2].get("/me/leagues")).body;
    expect(leagues).toMatchObject([{ id: cup.id, phase: "finished", entrant: 2, made: false }]);
  });

  test("of teams totals them, and with `atOnce` opens both legs at the start", async () => {
    const { league } = leagueRig();
    const cup = await league(["Ann/Sales", "Bob/Support", "Cid/sales"], {
      system: "teams",
      legs: 2,
      atOnce: true,
    });
    expect((await cup.open()).map(({ entrants }) => entrants.join("")).sort()).toEqual([
      "12",
      "21",
      "23",
      "32",
    ]);
    await cup.play(
      (await cup.open()).find(({ entrants }) => entrants[0] === 3),
      null,
    );
    expect((await cup.playOut()).teams).toEqual([
      { place: 1, team: "Sales", points: 2.5, played: 4 },
      { place: 2, team: "Support", points: 1.5, played: 4 },
    ]);
  });

  test("has one team however its accents are encoded", async () => {
    const cup = await leagueRig().league(["Ann/Caf\u00e9", "Bob/cafe\u0301"]);
    expect((await cup.read()).teams).toEqual([{ place: 1, team: "Caf\u00e9", points: 0, played: 0 }]);
  });

  test("of Swiss gives byes, and repeats a pairing when no other is left", async () => {
    const { league } = leagueRig();
    const cup = await league([...FOUR, "Eve"], { system: "swiss", rounds: 4 });
    const [kept, , bye] = (await cup.read()).fixtures;
    expect(bye).toEqual({
      round: 1,
      match: null,
      entrants: [expect.any(Number)],
      result: { winner: bye.entrants[0], reason: "bye" },
    });
    for (const entrant of [1, 2, 3, 4, 5])
      if (!kept.entrants.includes(entrant)) await cup.asHost(`entrants/${entrant}/withdraw`);
    const end = await cup.playOut();
    expect(end).toMatchObject({ phase: "finished", round: 4, rounds: 4 });
    expect(end.fixtures.slice(3)).toMatchObject([2, 3, 4].map((round) => ({ round, repeat: true })));
  });

  test("with nobody looking, ends by its clocks", async () => {
    const { league, time, follow, follower } = leagueRig();
    const cup = await league(["Ann", "Bob"], { legs: 2 });
    await cup.send(1, (await cup.open())[0], "join");
    for (const _round of [1, 2]) {
      time.pass(3601);
      await follower.sweep().then(follow);
    }
    const end = await cup.read();
    expect(end.fixtures.map(({ result }) => result)).toEqual([
      { winner: 1, reason: "timeout" },
      { winner: null, reason: "timeout" },
    ]);
    expect([end.phase, ...table(end)]).toEqual(["finished", "1 Ann 1", "2 Bob 0"]);
  });

  test("goes on from a due row when a look's time runs out", async () => {
    const { league, store, time, follower } = leagueRig({ budgetMs: 0 });
    const cup = await league(FOUR, { atOnce: true }, { start: false });
    const hurried = bareApi({ store, now: () => time.pass(1) ?? time.now() });
    expect((await hurried.post(`${cup.path}/start`, {}, { token: cup.host })).body.league.round).toBe(0);
    await follower.look(cup.id);
    expect((await cup.read()).round).toBe(1);
    time.pass(2);
    await createFollower(bareApi({ store, now: time.now }).core).sweep();
    expect((await cup.read()).fixtures).toHaveLength(6);
  });

  test("isn't a match, nor a match a league", async () => {
    const { api, league } = leagueRig();
    const cup = await league(["Ann", "Bob"]);
    const [{ match }] = await cup.open();
    const paths = ["", "/events", "/events?after=2", "/export"].map((rest) => `/matches/${cup.id}${rest}`);
    for (const path of [
      ...paths,
      `/profiles/${cup.id}`,
      `/leagues/${match}`,
      `/leagues/${cup.people[1].id}`,
      "/leagues/x",
    ])
      expect(refusalOf(await api.get(path)), path).toBe("404 not-found");
  });

  test("is polled with one read, and held until it changes", async () => {
    const { api, league, store } = leagueRig();
    const cup = await league(FOUR);
    const { last } = (await api.get(cup.path)).body;
    const read = vi.spyOn(store.log, "read");
    expect((await api.get(`${cup.path}?after=${last}`)).status).toBe(204);
    expect(read).toHaveBeenCalledTimes(1);
    await bareApi({ store }).get(cup.path);
    expect(new Set(read.mock.calls.map(([name]) => name))).toEqual(new Set([cup.id]));
    const held = api.get(`${cup.path}?after=${last}&wait=20`);
    await cup.asHost("entrants/1/withdraw");
    expect((await held).body.entrants[0].withdrawn).toBe(true);
  });

  test("answers a poll whose read overlapped a change", async () => {
    const { api, league, store } = leagueRig();
    const cup = await league(FOUR);
    const { last } = (await api.get(cup.path)).body;
    const { read } = store.log;
    vi.spyOn(store.log, "read").mockImplementationOnce((...range) =>
      read(...range).finally(() => cup.asHost("entrants/1/reset")),
    );
    expect((await api.get(`${cup.path}?after=${last}`)).body.last).toBe(last + 1);
  });

  test("exports names as text", async () => {
    const { api, league } = leagueRig();
    const cup = await league(["=1+1/007", 'Lee, "Ann";@x/Отдел']);
    const [fixture] = await cup.open();
    await cup.asHost("rulings", { match: fixture.match, winner: null, note: "-rain" });
    expect((await api.get(`${cup.path}/export?separator=semicolon`)).text.split("\r\n")).toEqual([
      "place;entrant;name;team;points;tieBreak;played;won;tied;lost",
      "1;1;'=1+1;'007;0,5;0,25;1;0;1;0",
      `1;2;"Lee, ""Ann"";'@x";Отдел;0,5;0,25;1;0;1;0`,
      "",
    ]);
    expect((await api.get(`${cup.path}/export?table=results`)).text).toContain(
      `1,'=1+1,'007,0.5,"Lee, ""Ann"";'@x",Отдел,0.5,ruling,'-rain,http://localhost/m/${fixture.match}\r\n`,
    );
  });

  const many = (count) => Array.from({ length: count }, (_, index) => ({ name: `P${index}` }));
  test.each([
    [{ type: "2048" }, "type"],
    [{ type: "none" }, "type"],
    [{ options: { first: 3 } }, "options.first"],
    [{ type: "x-big", options: { board: "я".repeat(1024) } }, "options"],
    [{ title: " " }, "title"],
    [{ clock: undefined }, "clock"],
    [{ entrants: [{ name: "Ann" }] }, "entrants"],
    [{ entrants: many(101) }, "entrants"],
    [{ system: "swiss", entrants: many(257) }, "entrants"],
    [{ system: "swiss", rounds: 2 }, "rounds"],
    [{ system: "swiss", atOnce: true }, "atOnce"],
    [{ system: "swiss", legs: 2 }, "legs"],
    [{ rounds: 1 }, "rounds"],
    [{ system: "teams" }, "entrants.0.team"],
    [{ system: "teams", entrants: TWO.map((one) => ({ ...one, team: "A" })) }, "entrants"],
  ])("that could never start is refused (%#)", async (terms, path) => {
    const { body } = await leagueRig().api.post("/leagues", { ...LEAGUE, entrants: TWO, ...terms });
    expect(body.errors).toMatchObject([{ path }]);
  });
});

describe("entering", () => {
  test("takes an invitation once, and a profile once, and leaves out whoever is late", async () => {
    const { api, person } = leagueRig();
    const [ann, bob, cid] = [await person("Anna"), await person("Bob"), await person("Cid")];
    const { league, host, entrants, signUp } = (
      await ann.post("/leagues", { ...LEAGUE, entrants: TWO, signUp: true })
    ).body;
    const path = `/leagues/${league.id}`;
    const join = (who, invite, more = {}) => who.post(`${path}/join`, { invite, ...more });
    expect((await api.get(`${path}/invitation`, { token: entrants[1].invite })).body).toEqual({ entrant: 2 });
    expect((await join(ann, `See ${entrants[0].link}.`)).body).toMatchObject({
      entrant: 1,
      league: { you: { entrant: 1 } },
    });
    expect(refusalOf(await join(bob, entrants[0].invite))).toBe("409 seat-taken");
    expect(refusalOf(await join(ann, signUp.invite))).toBe("409 seat-taken");
    expect(refusalOf(await join(bob, "entrant2_wrong"))).toBe("403 invite-invalid");
    expect(refusalOf(await api.post(`${path}/start`, {}, { token: host }))).toBe("409 wrong-phase");
    await join(cid, signUp.invite, { team: "Guests" });
    expect((await api.get(`${path}/invitations`, { token: host })).body).toEqual({
      entrants: [entrants[1]],
      signUp,
    });

    expect(refusalOf(await cid.post(`${path}/start`))).toBe("403 token-invalid");
    const started = (await api.post(`${path}/start`, {}, { token: host })).body.league;
    expect(started.entrants.map(({ name, joined }) => `${name} ${joined}`)).toEqual([
      "Ann true",
      "Bob false",
      "Cid true",
    ]);
    expect(started.fixtures.map(({ entrants }) => entrants.toSorted())).toEqual([[1, 3]]);
    for (const { invite } of [entrants[1], signUp])
      expect(refusalOf(await join(bob, invite))).toBe("409 wrong-phase");
    expect((await api.get(`${path}/invitations`, { token: host })).body).toEqual({ entrants: [] });
    expect((await ann.get("/me/leagues")).body.leagues).toMatchObject([{ entrant: 1, made: true }]);
    expect((await bob.get("/me/leagues")).body.leagues).toEqual([]);
  });

  test("by too few for the Swiss rounds, the host can start with fewer", async () => {
    const cup = await leagueRig().league(
      ["Ann", "Bob"],
      { system: "swiss", rounds: 5, signUp: true },
      { start: false },
    );
    expect(refusalOf(await cup.asHost("start"))).toBe("409 wrong-phase");
    expect((await cup.asHost("start", { rounds: 1 })).body.league).toMatchObject({ round: 1, rounds: 1 });
  });

  test("stops at the limit on fixtures, which don't count as challenges", async () => {
    const { league, person } = leagueRig();
    const names = Array.from({ length: 101 }, (_, index) => `P${index}/Many`);
    const cup = await league(["Ann/One", ...names], { system: "teams", atOnce: true });
    const bob = await person("Bob");
    const challenge = { type: "nim", seats: ["me", { seat: "invite", profile: cup.people[1].id }] };
    expect([(await cup.open()).length, (await bob.post("/matches", challenge)).status]).toEqual([101, 201]);
    const full = await league(names.slice(1), { signUp: true }, { start: false });
    expect(refusalOf(await bob.post(`${full.path}/join`, { invite: full.signUp.invite }))).toBe(
      "409 limit-reached",
    );
  });

  test("by the sign-up link isn't shut out by those who came and left", async () => {
    const { api, person } = leagueRig();
    const entrants = Array.from({ length: 255 }, (_, index) => ({ name: `P${index}` }));
    const terms = { ...LEAGUE, system: "swiss", entrants, signUp: true };
    const { league, host, signUp } = (await api.post("/leagues", terms)).body;
    const [path, ann, bob, cid] = [
      `/leagues/${league.id}`,
      await person(),
      await person("Bob"),
      await person(),
    ];
    const join = (who) => who.post(`${path}/join`, { invite: signUp.invite });
    const leave = () => ann.post(`${path}/entrants/256/withdraw`);
    await join(ann);
    expect([(await leave()).status, (await leave()).status]).toEqual([201, 200]);
    expect((await join(bob)).body.league.entrants.slice(255)).toEqual([
      { entrant: 256, name: "Bob", team: null, joined: true, withdrawn: false },
    ]);
    expect(refusalOf(await leave())).toBe("403 not-allowed");
    for (const action of ["withdraw", "reset"])
      await api.post(`${path}/entrants/1/${action}`, {}, { token: host });
    expect(refusalOf(await join(cid))).toBe("409 limit-reached");
  });

  test("and starting counts a league's fixtures against the address, once", async () => {
    const { league, store, time } = leagueRig();
    const limiter = new Limiter(true, time.now);
    const api = bareApi({ store, now: time.now }, { limiter });
    const start = ({ path, host }) => api.post(`${path}/start`, {}, { token: host, key: path });
    const [first, second] = [
      await league(FOUR, {}, { start: false }),
      await league(FOUR, {}, { start: false }),
    ];
    limiter.spendFixtures("", RATES.fixture.address - 6);
    expect([(await start(first)).status, (await start(first)).status]).toEqual([201, 200]);
    expect([refusalOf(await start(second)), (await second.read()).phase]).toEqual([
      "429 rate-limited",
      "entering",
    ]);
    time.pass(1);
    expect((await start(second)).status).toBe(201);
  });

  test("and every other command can be repeated on another server, by the same caller alone", async () => {
    const { api, other, person } = leagueRig();
    async function twice(path, body, token) {
      const more = { token, key: randomUUID() };
      const [first, second] = [await api.post(path, body, more), await other.post(path, body, more)];
      expect([first.status, second.status, second.body], path).toEqual([201, 200, first.body]);
      return { ...first.body, more };
    }
    const { league, host, signUp, more } = await twice("/leagues", { ...LEAGUE, signUp: true }, undefined);
    expect(refusalOf(await api.post("/leagues", { ...LEAGUE, entrants: TWO }, more))).toBe("422 key-reused");
    const path = `/leagues/${league.id}`;
    for (const name of FOUR) await twice(`${path}/join`, { invite: signUp.invite }, (await person(name)).key);
    const { fixtures } = (await twice(`${path}/start`, {}, host)).league;
    const { key } = (await twice(`${path}/entrants/1/reset`, {}, host)).more;
    expect(refusalOf(await api.post(`${path}/entrants/1/reset`, {}, { token: "host_x", key }))).toBe(
      "403 token-invalid",
    );
    await twice(`${path}/rulings`, { match: fixtures[0].match, winner: null, note: "Agreed" }, host);
    await twice(`${path}/entrants/2/withdraw`, {}, host);
  });
});

describe("a fixture", () => {
  test("that is declined is forfeited, and a rematch of one is outside the league", async () => {
    const { league, follow } = leagueRig();
    const cup = await league(["Ann", "Bob"], { legs: 2, atOnce: true });
    const [first, second] = await cup.open();
    await cup.send(1, first, "resign");
    await cup.play(second);
    await follow();
    expect((await cup.read()).fixtures[0].result).toEqual({ winner: 2, reason: "forfeit" });
    const { match } = (await cup.send(1, second, "rematch")).body;
    expect([match.rematchOf, match.league]).toEqual([second.match, undefined]);
  });

  test("that was accepted on another device says so, whether or not the opponent has come", async () => {
    const cup = await leagueRig().league(["Ann", "Bob"]);
    const [fixture] = await cup.open();
    for (const entrant of [1, 2]) {
      await cup.send(entrant, fixture, "join");
      expect((await cup.send(entrant, fixture, "join")).body).toMatchObject({
        code: "seat-taken",
        detail: expect.stringContaining("has taken its seat already"),
      });
    }
  });

  test("is cancelled by a ruling, which can also put a result right afterwards", async () => {
    const { api, league, follow } = leagueRig();
    const cup = await league(["Ann", "Bob"]);
    const [fixture] = await cup.open();
    await cup.begin(fixture);
    const rule = (winner) => cup.asHost("rulings", { match: fixture.match, winner, note: "Played on paper" });
    expect(refusalOf(await rule(3))).toBe("400 invalid-request");
    expect(table((await rule(2)).body.league)).toEqual(["1 Bob 1", "2 Ann 0"]);
    expect((await rule(2)).status).toBe(200);
    const log = await verified(api, fixture);
    expect(log.at(-1).payload.result).toEqual({ winner: null, reason: "cancelled" });
    const { league: _league, ...payload } = log[0].payload;
    expect(verify(log.with(0, { ...log[0], payload }), makeCatalog())).toMatchObject({
      ok: false,
      number: log.length,
    });
    await follow();
    await rule(null).then(follow);
    expect(table(await cup.read())).toEqual(["1 Ann 0.5", "1 Bob 0.5"]);
  });

  test("is forfeited by a withdrawal, unless its match had just ended", async () => {
    const { api, league } = leagueRig();
    const cup = await league(FOUR);
    const [won, running] = [1, 2].map(async (entrant) =>
      (await cup.open()).find(({ entrants }) => entrants.includes(entrant)),
    );
    await cup.play(await won, 1);
    await cup.begin(await running);
    expect(refusalOf(await cup.people[3].post(`${cup.path}/entrants/1/withdraw`))).toBe("403 not-allowed");
    await cup.people[1].post(`${cup.path}/entrants/1/withdraw`);
    await cup.asHost("entrants/2/withdraw");
    await verified(api, await running);
    const { fixtures } = await cup.playOut();
    const outcomes = fixtures.map(
      ({ entrants, match, result }) =>
        `${entrants.toSorted().join("")} ${!!match} ${result.winner} ${result.reason}`,
    );
    expect(outcomes.sort()).toEqual([
      "12 false null withdrawn",
      "13 false 3 withdrawn",
      "14 true 1 resign",
      "23 true 3 withdrawn",
      "24 false 4 withdrawn",
      "34 true 3 resign",
    ]);
  });

  test("passes to whoever takes over its entrant, begun or not", async () => {
    const { api, league, person, follow } = leagueRig();
    const cup = await league(["Ann", "Bob"], { legs: 2, atOnce: true });
    const [begun, waiting] = await cup.open();
    const { token } = (await cup.send(1, begun, "join")).body;
    await cup.send(2, begun, "join");
    const [stale, { invite }] = [
      await cup.asHost("entrants/1/reset"),
      (await cup.asHost("entrants/1/reset")).body,
    ];
    const [old, heir] = [cup.people[1], await person("Heir")];
    expect(refusalOf(await heir.post(`${cup.path}/join`, { invite: stale.body.invite }))).toBe(
      "403 invite-invalid",
    );
    await heir.post(`${cup.path}/join`, { invite, name: "Anya" }).then(follow);

    expect(refusalOf(await cup.send(1, begun, "moves", { move: TAKE_ONE }))).toBe("403 token-invalid");
    expect(refusalOf(await api.at(begun.match, [token]).move(1, TAKE_ONE))).toBe("403 token-invalid");
    expect((await cup.send(1, waiting, "join")).status).toBe(403);
    const lost = { handedOver: true, awaited: false, invited: false };
    expect((await old.list()).matches).toMatchObject([lost, lost]);
    expect((await old.get("/me/leagues")).body.leagues).toMatchObject([{ entrant: null, handedOver: true }]);
    expect((await heir.list("turn=mine")).matches).toHaveLength(2);
    cup.people[1] = heir;
    expect((await cup.send(1, begun, "moves", { move: TAKE_ONE })).status).toBe(201);
    expect(table(await cup.playOut())).toEqual(["1 Anya 2", "2 Bob 0"]);
    expect(statusesOf(await verified(api, begun))).toBe("start join join deal reseat reseat move finish");
    expect(statusesOf(await verified(api, waiting))).toBe("start reseat join join deal finish");
    for (const { match, entrants } of [begun, waiting])
      expect((await api.at(match, []).read()).players[entrants.indexOf(1)]).toMatchObject({
        name: "Anya",
        handedOver: true,
      });
  });

  test("of a private game that has begun is left out of a takeover, and can still be ruled on", async () => {
    const { api, league, person, follow, store } = leagueRig();
    const cup = await league(["Ann", "Bob"], {
      type: FORMAT_2_GAMES[0].rules.type,
      options: {},
      legs: 2,
      atOnce: true,
    });
    const [begun, waiting] = await cup.open();
    await cup.begin(begun);
    const heir = await person("Heir");
    await heir
      .post(`${cup.path}/join`, { invite: (await cup.asHost("entrants/1/reset")).body.invite })
      .then(follow);
    expect((await heir.list()).matches).toMatchObject([{ id: waiting.match }]);
    expect((await cup.people[1].list()).matches).toMatchObject([
      { id: begun.match, phase: "playing", awaited: true },
      { id: waiting.match, handedOver: true },
    ]);
    expect((await allDue(store.side)).filter(({ key }) => key.endsWith("retry"))).toEqual([]);
    await cup.asHost("rulings", { match: begun.match, winner: null, note: "Ann left" });
    expect(statusesOf(await verified(api, begun))).toBe("start join join deal finish");
  });

  test("is told to a subscribed profile, in each round and after a takeover", async () => {
    const sent = [];
    const send = async ({ url, body }) =>
      sent.push(`${url.split("/").at(-1)} ${JSON.parse(body).type}`) && { status: 200 };
    const { league, person, follow } = leagueRig({ send, sleep: async () => {} });
    const cup = await league(["Ann", "Bob"], { legs: 2 }, { start: false });
    const heir = await person("Heir");
    for (const [name, who] of Object.entries({ ann: cup.people[1], heir }))
      await who.post("/me/subscriptions", { url: `https://hooks.example/${name}` });
    await follow()
      .then(() => cup.asHost("start"))
      .then(follow);
    await cup.send(2, (await cup.open())[0], "resign").then(follow);
    await heir
      .post(`${cup.path}/join`, { invite: (await cup.asHost("entrants/1/reset")).body.invite })
      .then(follow);
    expect(sent).toEqual([
      "ann match.challenge",
      "ann match.challenge",
      "ann league.displaced",
      "heir match.challenge",
    ]);
  });
});

describe("upkeep", () => {
  test("a copy has the lists, and the results that its source hadn't yet heard of", async () => {
    const { league, store, time } = leagueRig();
    const cup = await league(["Ann", "Bob"]);
    await cup.play((await cup.open())[0]);
    const to = memoryStore();
    await copyMatches(store, to, undefined);
    await rebuildLists(to, { now: time.now });
    const copy = bareApi({ store: to, now: time.now });
    await createFollower(copy.core).sweep();
    expect(table((await copy.get(cup.path)).body)).toEqual(["1 Ann 1", "2 Bob 0"]);
    expect((await copy.get("/me/leagues", { token: cup.people[1].key })).body.leagues).toHaveLength(1);
  });

  test("a removed fixture holds nothing up, and a removed league leaves only its matches", async () => {
    const { api, league, store, follower, follow } = leagueRig();
    const cup = await league(["Ann", "Bob"], { legs: 2 });
    await removeMatch(store, (await cup.open())[0].match);
    await follower.look(cup.id);
    const [removed, next] = (await cup.read()).fixtures;
    expect(removed.result).toEqual({ winner: null, reason: "cancelled" });
    expect(await removeMatch(store, cup.id)).toBe(true);
    await cup.play(next).then(follow);
    expect(refusalOf(await api.get(cup.path))).toBe("404 not-found");
    for await (const { partition } of store.side.rows()) expect(partition).not.toMatch(/^leagues#/);
    expect((await api.at(next.match, []).read()).result.reason).toBe("resign");
  });
});

import { describe, expect, test } from "vitest";
import { verify } from "../../archive/index.ts";
import { makeCatalog } from "../../referee/index.ts";
import { LEAGUE, leagueRig } from "../testing/leagues.ts";
import { refusalOf, TAKE_ONE } from "../testing/matches.ts";

const FOUR = ["Ann", "Bob", "Cid", "Dee"];
const points = ({ standings }) => Object.fromEntries(standings.map(({ name, points }) => [name, points]));

/** A refusal must leave the league as it was. */
async function refused(cup, request) {
  const before = await cup.read();
  const answer = await request();
  expect(await cup.read()).toEqual(before);
  return refusalOf(answer);
}

describe("a league's terms", () => {
  test("can all change before the start, and its links stay good", async () => {
    const { api, league, follow } = leagueRig();
    const cup = await league(FOUR, { legs: 2, atOnce: true }, { start: false });
    const changes = {
      title: "Cup",
      type: "chess",
      system: "swiss",
      rounds: 3,
      clock: { secondsPerMove: 600 },
    };
    const { status, body } = await cup.patch("", changes);
    expect([status, body.league]).toMatchObject([
      200,
      { ...changes, legs: 1, atOnce: false, clock: { secondsToJoin: 600 } },
    ]);
    expect(body.league.options).not.toHaveProperty("heaps");
    expect((await cup.patch("", changes)).body.league.last).toBe(body.league.last);
    expect((await cup.patch("", { rounds: 0 })).body.league.rounds).toBe(2);
    await cup.asHost("start").then(follow);
    expect(await api.at((await cup.open())[0].match, []).read()).toMatchObject({
      type: "chess",
      clock: { secondsPerMove: 600 },
    });

    for (const change of [
      { type: "nim" },
      { legs: 2 },
      { signUp: true },
      { title: "New", clock: { secondsPerMove: 60 } },
    ])
      expect(await refused(cup, () => cup.patch("", change))).toBe("409 wrong-phase");
    const { rounds: _, ...same } = changes;
    expect((await cup.patch("", { ...same, title: "New" })).body.league.title).toBe("New");
  });

  test.each([
    [{ system: "teams" }, "409 wrong-phase"],
    [{ system: "swiss", rounds: 4 }, "409 wrong-phase"],
    [{ system: "knockout", legs: 2 }, "400 invalid-request"],
    [{ type: "2048" }, "400 invalid-request"],
    [{ entrants: [] }, "400 invalid-request"],
  ])("can't become %j", async (change, refusal) => {
    const cup = await leagueRig().league(FOUR, {}, { start: false });
    expect(await refused(cup, () => cup.patch("", change))).toBe(refusal);
  });

  test("gain and lose a sign-up link, and one that was ended stays so", async () => {
    const { api, league, person } = leagueRig();
    const cup = await league(["Ann"], { signUp: true }, { start: false });
    const join = async ({ invite }) =>
      (await (await person("Eve")).post(`${cup.path}/join`, { invite })).status;
    await cup.patch("", { signUp: false });
    expect(await join(cup.signUp)).toBe(403);
    await cup.patch("", { signUp: true });
    const { signUp } = (await api.get(`${cup.path}/invitations`, { token: cup.host })).body;
    expect([await join(cup.signUp), await join(signUp)]).toEqual([403, 201]);
  });
});

describe("an entrant", () => {
  test("is added once before the start, and afterwards only to a Swiss, with no points", async () => {
    const { league, person, follow } = leagueRig();
    const robin = await league(["Ann/Sales", "Bob/Support"], { system: "teams" }, { start: false });
    const add = (cup, body) => cup.asHost("entrants", body, { key: body.name });
    expect(await refused(robin, () => add(robin, { name: "Cid" }))).toBe("400 invalid-request");
    const [first, again] = [
      await add(robin, { name: "Cid", team: "sales" }),
      await add(robin, { name: "Cid", team: "sales" }),
    ];
    expect([first.status, again.status, again.body]).toEqual([201, 200, first.body]);
    expect(first.body.league.entrants[2]).toEqual({
      entrant: 3,
      name: "Cid",
      team: "Sales",
      joined: false,
      withdrawn: false,
    });
    await robin.asHost("start");
    expect(await refused(robin, () => add(robin, { name: "Dee", team: "Sales" }))).toBe("409 wrong-phase");
    expect(await refused(robin, () => robin.asHost("entrants/3/reset"))).toBe("409 wrong-phase");

    const swiss = await league(["Ann", "Bob", "Cid"], { system: "swiss", rounds: 2 });
    const { entrant, link } = (await add(swiss, { name: "Dee" })).body;
    swiss.people[entrant] = await person();
    await swiss.people[entrant].post(`${swiss.path}/join`, { invite: link }).then(follow);
    expect((await swiss.read()).standings.at(-1)).toMatchObject({ name: "Dee", points: 0 });
    const end = await swiss.playOut();
    expect(end.fixtures.filter(({ entrants }) => entrants.includes(4))).toMatchObject([
      { round: 2, result: { reason: "resign" } },
    ]);
    expect(await refused(swiss, () => add(swiss, { name: "Eve" }))).toBe("409 wrong-phase");
  });

  test("is renamed at any time, and changes team only before the start", async () => {
    const { api, league, follow } = leagueRig();
    const cup = await league(["Ann/Suport", "Bbo/Support", "Cid/Sales"], { legs: 2 }, { start: false });
    await cup.patch("/entrants/1", { team: "support" });
    expect(
      (await cup.patch("/entrants/3", { team: " " })).body.league.entrants.map(({ team }) => team),
    ).toEqual(["Support", "Support", null]);
    await cup.asHost("start").then(follow);
    expect(await refused(cup, () => cup.patch("/entrants/2", { name: "Bob", team: "Sales" }))).toBe(
      "409 wrong-phase",
    );
    expect(await refused(cup, () => cup.patch("/entrants/9", { name: "Bob" }))).toBe("404 not-found");
    expect((await cup.patch("/entrants/2", { name: "Bob", team: "Support" })).status).toBe(200);
    const { match, entrants } = (await cup.playOut()).fixtures.findLast((one) => one.entrants.includes(2));
    expect((await api.at(match, []).read()).players[entrants.indexOf(2)].name).toBe("Bob");
    expect(points((await cup.patch("/entrants/1", { name: "Anna" })).body.league)).toEqual({
      Anna: 4,
      Bob: 2,
      Cid: 0,
    });
  });

  test("is claimed by the sign-up link, and its own invitation takes it back", async () => {
    const { api, person } = leagueRig();
    const { league, entrants, signUp } = (
      await api.post("/leagues", { ...LEAGUE, entrants: [{ name: "Ann", team: "Sales" }], signUp: true })
    ).body;
    const people = [];
    async function join(invite) {
      people.push(await person("Eve"));
      const name = invite === signUp.invite ? "Rude" : undefined;
      return people.at(-1).post(`/leagues/${league.id}/join`, { invite, entrant: 1, name });
    }
    expect((await join(signUp.invite)).body.league.entrants).toEqual([
      { entrant: 1, name: "Ann", team: "Sales", joined: true, withdrawn: false },
    ]);
    expect(refusalOf(await join(signUp.invite))).toBe("409 seat-taken");
    await people[0].post(`/leagues/${league.id}/entrants/1/withdraw`);
    expect((await join(signUp.invite)).status).toBe(201);
    expect((await join(entrants[0].invite)).body.league).toMatchObject({
      you: { entrant: 1 },
      entrants: [{ name: "Ann", joined: true }],
    });
    expect((await people[2].get("/me/leagues")).body.leagues).toMatchObject([
      { entrant: null, handedOver: true },
    ]);
  });

  test("who is reinstated plays the rounds to come, and what it forfeited can be ruled on", async () => {
    const { league, follow } = leagueRig();
    const cup = await league(FOUR);
    await cup.asHost("entrants/1/withdraw");
    await cup.play((await cup.open())[0]).then(follow);
    expect((await cup.read()).standings.at(-1)).toMatchObject({ name: "Ann", annulled: true });
    expect([
      (await cup.asHost("entrants/1/reinstate")).status,
      (await cup.asHost("entrants/1/reinstate")).status,
    ]).toEqual([201, 200]);
    const own = (await cup.playOut()).fixtures.filter(({ entrants }) => entrants.includes(1));
    expect(own.map(({ match, result }) => [!!match, result.reason])).toEqual([
      [true, "withdrawn"],
      [false, "withdrawn"],
      [true, "resign"],
    ]);

    const { round, entrants } = own[1];
    const rule = (body) =>
      cup.asHost("rulings", { round, entrants: entrants.toReversed(), note: "On paper", ...body });
    expect(points((await rule({ winner: 1 })).body.league).Ann).toBe(2);
    const { league: ruled } = (await rule({ bothLose: true })).body;
    expect(Object.values(points(ruled)).reduce((a, b) => a + b)).toBe(5);
    expect(ruled.fixtures).toContainEqual({
      ...own[1],
      result: { winner: null, reason: "ruling", bothLose: true, note: "On paper" },
    });
    expect(await refused(cup, () => rule({ round: 3 }))).toBe("404 not-found");
    for (const body of [{ winner: 1, bothLose: true }, { match: own[0].match }, { round: undefined }])
      expect(await refused(cup, () => rule(body))).toBe("400 invalid-request");
  });

  test("is reinstated before the start with its profile, unless that has entered again or is gone", async () => {
    const { api, league } = leagueRig();
    const cup = await league([...FOUR, "Eve"], { signUp: true }, { start: false });
    for (const entrant of [1, 2, 3, 4]) await cup.asHost(`entrants/${entrant}/withdraw`);
    await cup.people[2].post(`${cup.path}/join`, { invite: cup.signUp.invite });
    await api.request("DELETE", "/me", { token: cup.people[3].key });
    const reinstate = (entrant) => () => cup.asHost(`entrants/${entrant}/reinstate`);
    await reinstate(1)();
    expect((await cup.people[1].get(cup.path)).body.you.entrant).toBe(1);
    expect([await refused(cup, reinstate(2)), await refused(cup, reinstate(3))]).toEqual([
      "409 seat-taken",
      "409 wrong-phase",
    ]);
    await cup.asHost("start");
    expect(await refused(cup, reinstate(4))).toBe("409 wrong-phase");
  });
});

test("a cancelled league ends its matches, which count for nobody, and opens no more", async () => {
  const { api, league, follow } = leagueRig();
  const cup = await league(FOUR);
  const [done, running] = await cup.open();
  await cup.play(done).then(follow);
  await cup.begin(running);
  const { status, body } = await cup.asHost("cancel");
  expect([status, body.league]).toMatchObject([201, { phase: "finished", cancelled: true, round: 1 }]);
  await follow();
  const log = await api.at(running.match, []).log();
  expect([log.at(-1).payload.result.reason, verify(log, makeCatalog()).ok]).toEqual(["cancelled", true]);
  expect((await cup.read()).standings.map(({ played }) => played).sort()).toEqual([0, 0, 1, 1]);
  expect((await cup.asHost("cancel")).status).toBe(200);
  for (const [action, sent] of [
    ["start"],
    ["entrants", { name: "Eve" }],
    ["entrants/1/withdraw"],
    ["rulings", { match: done.match, note: "No" }],
  ])
    expect(await refused(cup, () => cup.asHost(action, sent))).toBe("409 wrong-phase");
  const finished = await league(["Ann", "Bob"]);
  await finished.playOut();
  expect(await refused(finished, () => finished.asHost("cancel"))).toBe("409 wrong-phase");
});

test("a league's host gives time, but not while their own entrant is on the clock", async () => {
  const { api, league, person, running, follow } = leagueRig();
  const [ann, bob] = [await person("Ann"), await person("Bob")];
  const made = (await ann.post("/leagues", { ...LEAGUE, entrants: [{ name: "Ann" }, { name: "Bob" }] })).body;
  const cup = running(made, [undefined, ann, bob]);
  for (const { entrant, invite } of made.entrants)
    await cup.people[entrant].post(`${cup.path}/join`, { invite });
  await cup.asHost("start").then(follow);
  const [fixture] = await cup.open();
  const waiting = async () => (await api.get(`${cup.path}/running?round=1`)).body.fixtures;
  const extend = (token, seconds = 60) =>
    api.post(`/matches/${fixture.match}/extend`, { seconds }, { token });
  const byHost = async () => [(await extend(cup.host)).status, (await extend(ann.key)).status];

  expect(await byHost()).toEqual([403, 403]);
  await cup.send(1, fixture, "join");
  const [{ deadline, ...before }] = await waiting();
  expect(before).toEqual({ match: fixture.match, absent: [2], turn: [] });
  expect(await byHost()).toEqual([201, 201]);
  expect(Date.parse((await waiting())[0].deadline) - Date.parse(deadline)).toBe(120_000);
  await cup.send(2, fixture, "join");
  for (const mover of fixture.entrants) {
    expect(await waiting()).toMatchObject([{ absent: [], turn: [mover] }]);
    expect(await byHost()).toEqual(mover === 1 ? [403, 403] : [201, 201]);
    await cup.send(mover, fixture, "moves", { move: TAKE_ONE });
  }
  expect(refusalOf(await extend(cup.host, 0))).toBe("400 invalid-request");
  expect(refusalOf(await extend((await league(["Cid", "Dee"])).host))).toBe("403 token-invalid");
  expect(refusalOf(await api.post(`/matches/${fixture.match}/resign`, {}, { token: cup.host }))).toBe(
    "403 token-invalid",
  );
  await cup.asHost("host/reset");
  expect(refusalOf(await extend(cup.host))).toBe("403 token-invalid");
  expect(verify(await api.at(fixture.match, []).log(), makeCatalog()).ok).toBe(true);
});

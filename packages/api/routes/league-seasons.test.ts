import { describe, expect, test, vi } from "vitest";
import { StoreUnavailable } from "../../log/errors.ts";
import { LEAGUE, leagueRig } from "../testing/leagues.ts";
import { refusalOf, TAKE_ONE } from "../testing/matches.ts";

const FOUR = ["Ann", "Bob", "Cid", "Dee"];
const places = ({ standings }) => standings.map(({ place, name }) => `${place} ${name}`).join(", ");
const pairs = (fixtures) => fixtures.map(({ round, entrants }) => `${round}:${entrants.toSorted().join("")}`);

/** A rig whose people's webhooks about leagues are gathered in `told`. */
function listeningRig() {
  const told = [];
  async function send({ url, body }) {
    const { type } = JSON.parse(body);
    if (type.startsWith("league.")) told.push(`${url.split("/").at(-1)} ${type}`);
    return { status: 200 };
  }
  const rig = leagueRig({ send, sleep: async () => {} });
  async function listen({ people }) {
    for (const [index, name] of FOUR.entries())
      await people[index + 1]?.post("/me/subscriptions", { url: `https://hooks.example/${name}` });
    await rig.follow();
  }
  return { ...rig, told, listen };
}

describe("a knockout", () => {
  const KNOCKOUT = { system: "knockout" };

  test("opens each fixture when its two are known, and replays a tie twice", async () => {
    const { league, follow } = leagueRig();
    const cup = await league([...FOUR, "Eve"], KNOCKOUT);
    expect(pairs((await cup.read()).fixtures)).toEqual(["1:1", "1:45", "1:2", "1:3", "2:23"]);
    const seats = [];
    for (const _match of [1, 2, 3]) {
      const fixture = (await cup.open()).find(({ round }) => round === 1);
      seats.push(fixture.entrants.join(""));
      await cup.play(fixture, null).then(follow);
    }
    expect([seats, pairs(await cup.open())]).toEqual([
      ["45", "54", "45"],
      ["2:23", "2:14"],
    ]);
    const end = await cup.playOut();
    expect([end.phase, end.round, places(end)]).toEqual(["finished", 3, "1 Ann, 2 Bob, 3 Cid, 3 Dee, 5 Eve"]);
  });

  test("calls off the next match for a ruling, until that has a move", async () => {
    const { api, league, follow } = leagueRig();
    const cup = await league(FOUR, KNOCKOUT);
    const [semi, other] = await cup.open();
    for (const fixture of [semi, other]) await cup.play(fixture).then(follow);
    const [stale] = await cup.open();
    await cup.begin(stale);
    const rule = (winner, note = "Wrong seat") => cup.asHost("rulings", { match: semi.match, winner, note });
    expect(pairs((await rule(4)).body.league.fixtures)).toEqual(["1:14", "1:23", "2:24"]);
    expect((await api.at(stale.match, []).read()).result.reason).toBe("cancelled");
    expect(refusalOf(await cup.asHost("rulings", { match: stale.match, note: "So" }))).toBe("404 not-found");

    const [final] = await cup.open();
    await cup.begin(final);
    await cup.send(final.entrants[0], final, "moves", { move: TAKE_ONE });
    const { last } = await cup.read();
    for (const winner of [1, null])
      expect((await rule(winner)).body).toMatchObject({
        code: "wrong-phase",
        detail: expect.stringContaining(final.match),
      });
    expect((await cup.read()).last).toBe(last);
    expect((await rule(4, "A better note")).status).toBe(201);
    expect(places(await cup.playOut())).toBe("1 Bob, 2 Dee, 3 Ann, 3 Cid");
  });

  test("that has finished is reopened by a ruling that needs another match, unless it has a next season", async () => {
    const { league } = leagueRig();
    const cup = await league(["Ann", "Bob"], KNOCKOUT);
    const tie = async () =>
      cup.asHost("rulings", { round: 1, entrants: [1, 2], note: `Tie ${(await cup.read()).last}` });
    await cup.playOut();
    expect((await tie()).body.league).toMatchObject({
      phase: "playing",
      fixtures: [{}, { entrants: [2, 1], result: null }],
    });
    expect((await cup.playOut()).phase).toBe("finished");
    await cup.asHost("next");
    expect(refusalOf(await tie())).toBe("409 wrong-phase");
  });

  test("goes on past those who withdraw or never come", async () => {
    const { league, waitOut } = leagueRig();
    const cup = await league(FOUR, KNOCKOUT);
    await cup.asHost("entrants/1/withdraw");
    await cup.asHost("entrants/4/withdraw");
    await waitOut();
    const end = await cup.read();
    expect([end.phase, places(end)]).toEqual(["finished", "1 Bob, 2 Dee, 3 Ann, 3 Cid"]);
  });
});

test.each([{ legs: 2, atOnce: true }, { system: "knockout" }])(
  "a first move by lot changes sides when two meet again: %j",
  async (terms) => {
    const { api, league, follow } = leagueRig();
    const firsts = new Set();
    for (let tries = 0; tries < 12; tries++) {
      const cup = await league(["Ann", "Bob"], { ...terms, options: { first: "random" } });
      const movers = [];
      for (const _match of [1, 2]) {
        const [fixture] = await cup.open();
        await cup.play(fixture, null).then(follow);
        movers.push(fixture.entrants[(await api.at(fixture.match, []).read()).first - 1]);
      }
      firsts.add(movers.join(""));
    }
    expect([...firsts].filter((movers) => movers !== "12" && movers !== "21")).toEqual([]);
  },
);

test("a Swiss withdraws whoever misses two rounds running, and tells them", async () => {
  const { league, listen, told, follow, waitOut } = listeningRig();
  const cup = await league([...FOUR, "Eve", "Fay"], { system: "swiss", rounds: 5 }, { start: false });
  await listen(cup);
  await cup.asHost("start").then(follow);
  async function roundWithout(...absent) {
    for (const fixture of await cup.open()) {
      if (!fixture.entrants.some((one) => absent.includes(one))) await cup.play(fixture);
      else
        for (const one of fixture.entrants) if (!absent.includes(one)) await cup.send(one, fixture, "join");
    }
    await waitOut();
    return (await cup.read()).entrants.flatMap(({ name, withdrawn, absent }) =>
      withdrawn && absent ? name : [],
    );
  }
  expect([await roundWithout(1, 2), await roundWithout(1)]).toEqual([[], ["Ann"]]);
  expect((await cup.read()).fixtures.find(({ entrants }) => entrants.includes(1)).absent).toContain(1);
  expect((await cup.open()).flatMap(({ entrants }) => entrants)).not.toContain(1);
  await cup.asHost("entrants/1/reinstate").then(follow);
  expect([await roundWithout(2), await roundWithout(1)]).toEqual([[], []]);
  expect(told).toEqual(["Ann league.withdrawn", "Ann league.entered"]);
});

describe("the next season", () => {
  test("has the old terms, and whoever stayed in the order of the table", async () => {
    const { api, other, league, listen, told, follow, running } = listeningRig();
    const cup = await league([...FOUR, "Eve"], { atOnce: true, options: { heaps: [2, 2] } });
    await listen(cup);
    expect(refusalOf(await cup.asHost("next"))).toBe("409 wrong-phase");
    await cup.asHost("entrants/2/withdraw");
    for (const fixture of await cup.open()) await cup.play(fixture, Math.max(...fixture.entrants));
    await follow();
    await api.request("DELETE", "/me", { token: cup.people[5].key });
    expect(refusalOf(await cup.asHost("next", { system: "teams" }))).toBe("400 invalid-request");

    const { status, body } = await cup.asHost("next", {
      title: "Autumn",
      system: "knockout",
      entrants: [{ name: "Fay" }],
    });
    const { id, entrants } = body.league;
    expect([status, body.league]).toMatchObject([
      201,
      { title: "Autumn", phase: "entering", previous: cup.id, atOnce: false, options: { heaps: [2, 2] } },
    ]);
    expect(entrants.map(({ name, joined }) => `${name} ${joined}`)).toEqual([
      "Dee true",
      "Cid true",
      "Ann true",
      "Fay false",
    ]);
    expect(body.entrants).toMatchObject([{ entrant: 4, name: "Fay" }]);
    const again = await other.post(`${cup.path}/next`, { title: "Other" }, { token: cup.host });
    expect([again.status, again.body, (await cup.read()).next]).toEqual([200, body, id]);
    await follow();
    expect(told.sort()).toEqual(["Ann league.entered", "Cid league.entered", "Dee league.entered"]);
    expect((await cup.people[1].get("/me/leagues")).body.leagues).toContainEqual(
      expect.objectContaining({ id, entrant: 3 }),
    );

    const next = running(body, [undefined, cup.people[4], cup.people[3], cup.people[1]]);
    expect(refusalOf(await api.post(`${next.path}/start`, {}, { token: cup.host }))).toBe(
      "403 token-invalid",
    );
    expect((await cup.people[3].post(`${next.path}/entrants/2/withdraw`)).status).toBe(201);
    await next.asHost("start");
    expect(places(await next.playOut())).toBe("1 Dee, 2 Ann");
  });

  test.each([false, true])("withdraws whoever never comes (all at once: %s)", async (atOnce) => {
    const { league, running, waitOut, follow } = leagueRig();
    const cup = await league(FOUR, { atOnce });
    await cup.playOut();
    const next = running((await cup.asHost("next")).body, cup.people);
    await next.asHost("start").then(follow);
    for (const fixture of await next.open())
      await (fixture.entrants.includes(4)
        ? next.send(Math.min(...fixture.entrants), fixture, "join")
        : next.play(fixture));
    await waitOut();
    if (!atOnce) await waitOut();
    const { entrants, standings } = await next.read();
    expect(entrants.filter(({ withdrawn }) => withdrawn)).toMatchObject([{ name: "Dee", absent: true }]);
    expect(standings.at(-1)).toMatchObject({ name: "Dee", annulled: true });
  });

  test("keeps the rounds that the start chose, and whoever was brought back after staying away", async () => {
    const { league, waitOut } = leagueRig();
    const cup = await league(FOUR, { system: "swiss" }, { start: false });
    await cup.asHost("start", { rounds: 3 });
    await waitOut();
    const [{ match, entrants }] = (await cup.read()).fixtures;
    await cup.asHost("rulings", { match, winner: entrants[0], note: "Only one came" });
    await waitOut().then(waitOut);
    const end = await cup.read();
    expect([end.phase, end.entrants.flatMap(({ entrant, withdrawn }) => (withdrawn ? [] : entrant))]).toEqual(
      ["finished", [entrants[0]]],
    );
    for (const entrant of [1, 2, 3, 4]) await cup.asHost(`entrants/${entrant}/reinstate`);
    expect((await cup.asHost("next")).body.league).toMatchObject({ rounds: 3, standings: { length: 4 } });
  });

  test("doesn't take one who played and was brought back for one who never came", async () => {
    const { league, running, waitOut, follow } = leagueRig();
    const cup = await league(FOUR);
    await cup.playOut();
    const next = running((await cup.asHost("next")).body, cup.people);
    await next.asHost("start").then(follow);
    const [first, second] = await next.open();
    await next.play(first).then(follow);
    for (const action of ["withdraw", "reinstate"])
      await next.asHost(`entrants/${first.entrants[0]}/${action}`);
    await next.play(second).then(follow);
    await waitOut();
    expect((await next.read()).entrants.filter(({ withdrawn }) => withdrawn)).toEqual([]);
  });

  test("is one for two who ask at once, and is hosted by the key that made the first", async () => {
    const { api, other, person } = leagueRig();
    const ann = await person("Ann");
    const { league, host } = (await ann.post("/leagues", { ...LEAGUE, signUp: true })).body;
    const path = `/leagues/${league.id}`;
    await ann.post(`${path}/cancel`);
    const answers = await Promise.all(
      [api, other].map((server) => server.post(`${path}/next`, {}, { token: host })),
    );
    expect([answers.map(({ status }) => status).sort(), answers[0].body]).toEqual([
      [200, 201],
      answers[1].body,
    ]);
    const next = `/leagues/${answers[0].body.league.id}`;
    expect((await ann.get(next)).body).toMatchObject({ signUp: true, you: { host: true } });
    await ann.post("/me/reset");
    expect(refusalOf(await api.post(`${next}/cancel`, {}, { token: answers[0].body.host }))).toBe(
      "403 token-invalid",
    );
  });

  test("whose request was cut short is linked and listed by a look", async () => {
    const { league, store, follow } = leagueRig();
    const cup = await league(["Ann", "Bob"]);
    await cup.playOut();
    const put = vi.spyOn(store.side, "put").mockRejectedValue(new StoreUnavailable("Down."));
    expect((await cup.asHost("next")).status).toBe(503);
    put.mockRestore();
    await follow();
    const { next } = await cup.read();
    expect((await cup.people[1].get("/me/leagues")).body.leagues.map(({ id }) => id).sort()).toEqual(
      [cup.id, next].sort(),
    );
  });
});

test("a profile's list of leagues has the rulings on its own fixtures, and the teams have a table", async () => {
  const { api, league } = leagueRig();
  const cup = await league(["Ann/Sales", "Bob/Support", "Cid/Support"], { system: "teams" });
  const { match } = (await cup.playOut()).fixtures.find(({ entrants }) => entrants.includes(2));
  await cup.asHost("rulings", { match, winner: 2, note: "Engine" });
  const rulingsOf = async (entrant) => (await cup.people[entrant].get("/me/leagues")).body.leagues[0].rulings;
  expect([await rulingsOf(1), await rulingsOf(3)]).toMatchObject([
    [{ match, result: { winner: 2, note: "Engine" } }],
    undefined,
  ]);
  expect((await api.get(`${cup.path}/export?table=teams`)).text).toBe(
    "place,team,points,played\r\n1,Support,1,2\r\n1,Sales,1,2\r\n",
  );
});

test("a league that recorded no edition keeps its rules, and its next season has the new ones", async () => {
  const { api, league, waitOut } = leagueRig();
  const { create } = api.core.leagues;
  vi.spyOn(api.core.leagues, "create").mockImplementationOnce(
    (id, type, { payload: { edition: _, ...payload }, ...entry }) =>
      create.call(api.core.leagues, id, type, { ...entry, payload }),
  );
  const cup = await league(["Ann/A", "Bob/A", "Cid/B", "Dee/B", "Eve/B"], { system: "swiss", rounds: 3 });
  expect(pairs((await cup.read()).fixtures)).toEqual(["1:12", "1:34", "1:5"]);
  for (const _round of [1, 2, 3]) await waitOut();
  const { phase, entrants, teams } = await cup.read();
  expect([phase, entrants.some(({ withdrawn }) => withdrawn), Object.keys(teams[0])]).toEqual([
    "finished",
    false,
    ["place", "team", "points"],
  ]);
  expect((await cup.asHost("next")).body.league.teams[0]).toHaveProperty("played");
});

import { describe, expect, it } from "vitest";
import { Client, LeagueClient } from "../../client/index.ts";
import { nim } from "../../games/nim/game.ts";
import { seven, wordedBids } from "../../games/testing/worded.ts";
import { testApi } from "../testing/harness.ts";
import { leagueRig } from "../testing/leagues.ts";
import { playOut, refusalOf } from "../testing/matches.ts";

const SEVEN = {
  type: "acme.seven",
  seats: [
    { seat: "me", name: "Ann" },
    { seat: "me", name: "Bob" },
  ],
};

async function started(game, terms, write = (played) => JSON.stringify(played)) {
  const api = testApi({ games: [{ ...game, exports: { own: write } }] });
  const match = await api.start(terms);
  const get = (query = "format=own") => api.get(`${match.path}/export?${query}`, { token: match.tokens[0] });
  return { api, match, get, played: async () => JSON.parse((await get()).text) };
}

it("a game is given the moves in effect, and its text is a download", async () => {
  const { api, match, get, played } = await started(seven, { ...SEVEN, options: { first: 2 } });
  const at = (count, turn) => ({ options: { first: 2 }, players: 2, state: { count, red: 2 }, turn });
  expect(await played()).toMatchObject({ opening: at(0, 2), moves: [], result: null, finished: null });
  await match.move(2, { add: 2 });
  await match.move(1, { add: 2 });
  await match.post(1, "undo");
  await match.move(1, { add: 1 });
  await match.post(2, "resign");
  const { created, updated } = await match.read();
  expect(await played()).toEqual({
    id: match.id,
    link: `http://localhost/m/${match.id}`,
    created,
    finished: updated,
    names: ["Ann", "Bob"],
    sides: ["Blue", "Red"],
    options: { first: 2 },
    opening: at(0, 2),
    moves: [
      { player: 2, move: { add: 2 }, before: at(0, 2), description: "Say 2", date: expect.any(String) },
      { player: 1, move: { add: 1 }, before: at(2, 1), description: "Say 3", date: expect.any(String) },
    ],
    state: { count: 3, red: 2 },
    result: { winner: 1, reason: "resign", by: 2 },
    league: null,
  });
  const { headers, text } = await get("format=OWN");
  expect(headers.get("content-type")).toBe("text/plain; charset=utf-8");
  expect(headers.get("content-disposition")).toBe(`attachment; filename="turnlog-${match.id}.own"`);
  const client = new Client("http://localhost", { fetch: api.app.request });
  expect(await client.match(match.id).export({ format: "own" })).toBe(text);
  expect(await client.match(match.id).export()).toBe((await get("")).text);
  expect((await client.games()).at(-1).exports).toEqual(["own"]);
});

it("a match that spans checkpoints and undos comes out whole and in order", async () => {
  const game = { ...nim, rules: { ...nim.rules, type: "acme.nim" } };
  const { match, played } = await started(game, {
    ...SEVEN,
    type: "acme.nim",
    options: { heaps: Array(8).fill(20) },
  });
  const take = (ply) => match.move((ply % 2) + 1, { heap: ply % 8, take: 1 });
  for (let ply = 0; ply < 100; ply++) await take(ply);
  await match.post(1, "undo", { to: 40 });
  for (let ply = 40; ply < 150; ply++) await take(ply);
  const left = (await played()).moves.map(({ before }) =>
    before.state.heaps.reduce((sum, heap) => sum + heap),
  );
  expect(left).toEqual(Array.from({ length: 150 }, (_, ply) => 160 - ply));
});

it("a private game is given only what a watcher sees, whoever asks", async () => {
  const { match, get, played } = await started(wordedBids, { type: "acme.bids", seats: ["me", "me"] });
  const [bid] = (await match.read(1)).state.hand;
  await match.move(1, { bid });
  await match.move(2, { knock: true });
  expect((await get()).text.replaceAll(match.id, "")).not.toMatch(/71\d\d|"die"/);
  expect((await played()).moves).toMatchObject([{ move: null, description: null }, { description: "Knock" }]);
  await playOut(match);
  const { moves, result } = await played();
  expect([moves[0].move, moves[0].before.state.hand, result.why]).toEqual([{ bid }, null, "played-out"]);
});

it("a fixture names its league and round", async () => {
  const { api, league } = leagueRig({}, [
    { ...seven, exports: { own: ({ league }) => JSON.stringify(league) } },
  ]);
  const cup = await league(["Ann", "Bob"], { type: "acme.seven", options: {} });
  const [fixture] = await cup.open();
  await cup.begin(fixture);
  const { text } = await api.get(`/matches/${fixture.match}/export?format=own`);
  expect(JSON.parse(text)).toEqual({ title: "Spring cup", round: 1 });
});

it("what can't be written says why", async () => {
  const { api, match, get } = await started(seven, SEVEN);
  for (const format of ["pgn", "constructor"])
    expect((await get(`format=${format}`)).body.detail).toBe(
      "format: Unknown format. Use one of jsonl, csv, own",
    );
  expect(refusalOf(await get("format=own&dialect=1c"))).toBe("400 invalid-request");
  const waiting = await api.start({ type: "acme.seven" }, { join: false });
  expect(refusalOf(await api.get(`${waiting.path}/export?format=own`))).toBe("409 wrong-phase");
  await playOut(match);
  const without = testApi({ store: api.store });
  expect(refusalOf(await without.get(`${match.path}/export?format=own`))).toBe("409 game-unavailable");
});

it.each([
  ({ state, opening }) => {
    state.count = opening.state.count = 5;
    throw new Error("No.");
  },
  async () => "*",
])("a fault in a format is named, and changes nothing (%#)", async (write) => {
  const { match, get } = await started(seven, SEVEN, write);
  const { status, body } = await get();
  expect([status, body.detail]).toEqual([500, expect.stringContaining("has a bug: `exports.own`")]);
  expect((await match.read()).state.count).toBe(0);
});

describe("a league in its game's own format", () => {
  const game = { ...seven, exports: { own: ({ names, league }) => `${league.round} ${names}` } };
  const TERMS = { type: "acme.seven", options: {}, atOnce: true };

  it("has each match whose play has opened, in the order of the fixtures", async () => {
    const { api, league } = leagueRig({}, [game]);
    const cup = await league(["Ann", "Bob", "Cy"], TERMS);
    const get = (query) => api.get(`${cup.path}/export?${query}`);
    expect((await get("format=own")).text).toBe("");
    const [first, , third] = await cup.open();
    await cup.play(third);
    await cup.begin(first);
    const line = ({ round, entrants }) =>
      `${round} ${entrants.map((one) => ["Ann", "Bob", "Cy"][one - 1])}\n`;
    expect((await get("format=OWN")).text).toBe(line(first) + line(third));
    expect((await get("format=own&from=1&limit=2")).text).toBe(line(third));
    expect((await get("format=pgn")).body.detail).toBe("format: Unknown format. Use one of jsonl, csv, own");
  });

  it("is refused at once if it is too large, and the client then fetches it in parts", async () => {
    const { api, league } = leagueRig({}, [game]);
    const cup = await league(
      Array.from({ length: 21 }, (_, index) => `P${index}`),
      TERMS,
    );
    const fixtures = await cup.open();
    for (const index of [0, 39, 40, 209]) await cup.begin(fixtures[index]);
    expect(refusalOf(await api.get(`${cup.path}/export?format=own`))).toBe("413 too-large");
    const client = new LeagueClient("http://localhost", cup.id, undefined, { fetch: api.app.request });
    expect((await client.exportMatches("own")).match(/\n/g)).toHaveLength(4);
  });
});

describe("a league's matches as records", () => {
  it("are every fixture's log, in parts that join into one file", async () => {
    const { api, league } = leagueRig();
    const cup = await league(["Ann", "Bob", "Cy"], { atOnce: true });
    const fixtures = await cup.open();
    await cup.play(fixtures[1]);
    const get = async (query) => (await api.get(`${cup.path}/export?table=matches${query}`)).text;
    const own = await Promise.all(fixtures.map(({ match }) => api.get(`/matches/${match}/export`)));
    expect(await get("")).toBe(own.map(({ text }) => text).join(""));
    const csv = await get("&format=csv");
    expect(csv.match(/^type,/gm)).toHaveLength(1);
    expect((await get("&format=csv&limit=1")) + (await get("&format=csv&from=1"))).toBe(csv);
  });

  it("come to the client in smaller parts when one is too large", async () => {
    const { api, league } = leagueRig();
    const cup = await league(["Ann", "Bob", "Cy", "Di", "Ed"], { atOnce: true });
    await cup.open();
    const fetch = async (url, init) =>
      Number(new URL(url).searchParams.get("limit")) > 3
        ? Response.json({ code: "too-large", detail: "Over 5 MB." }, { status: 413 })
        : api.app.request(url, init);
    const file = await new LeagueClient("http://localhost", cup.id, undefined, { fetch }).exportMatches();
    expect([file, file.match(/"start"/g).length]).toEqual([
      (await api.get(`${cup.path}/export?table=matches`)).text,
      10,
    ]);
  });
});

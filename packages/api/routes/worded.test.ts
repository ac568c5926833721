import { inspect } from "node:util";
import { describe, expect, it } from "vitest";
import { Client } from "../../client/index.ts";
import { seven, wordedBids } from "../../games/testing/worded.ts";
import { memoryStore } from "../../log/memory.ts";
import { hashText } from "../../machine/index.ts";
import { evolve } from "../../match/index.ts";
import { keepLastPosition } from "../../referee/index.ts";
import { CHECKPOINT_PREFIX } from "../../referee/storage/checkpoints.ts";
import { bareApi } from "../testing/caller.ts";
import { testApi } from "../testing/harness.ts";
import { playOut, refusalOf } from "../testing/matches.ts";

const SEVEN = { type: "acme.seven", seats: ["me", "me"] };
const fail = () => {
  throw new Error("The ace of spades.");
};

async function started(game = seven, terms = SEVEN) {
  const api = testApi({ games: [game] });
  const match = await api.start(terms);
  const read = (query, token) => api.get(`${match.path}?${query}`, { token });
  return { api, match, read };
}

describe("a language", () => {
  it.each([
    ["ru", "Сказать 1"],
    ["RU-ru", "Сказать 1"],
    ["ru_RU", "Сказать 1"],
    ["de", "Say 1"],
    ["constructor", "Say 1"],
    ["!".repeat(99), "Say 1"],
    ["", "Say 1"],
  ])("%s gives %s", async (language, words) => {
    const { api, match, read } = await started();
    expect((await read(`language=${language}`)).body.descriptions[0]).toBe(words);
    await match.move(1, { add: 1 });
    const { body } = await api.get(`${match.path}/history?language=${language}`);
    expect(body.moves[0].description).toBe(words);
    expect((await api.get(`/games?language=${language}`)).status).toBe(200);
  });

  it("reaches a `describe` that has no translations, and English stands in where that knows none", async () => {
    const words = { en: { add: "Add" }, fr: { add: "Ajouter" } };
    const game = { ...seven, translations: undefined, describe: (_at, _move, tag) => words[tag].add };
    const { api, read } = await started(game);
    expect((await read("language=fr")).body.descriptions[0]).toBe("Ajouter");
    expect((await read("language=de")).body.descriptions[0]).toBe("Add");
    expect(api.errors).toEqual([]);
  });

  it("that the game has and fails in gives English, and the log names the fault", async () => {
    const { api, match } = await started({
      ...seven,
      describe: (_at, _move, tag) => (tag === "ru" ? fail() : "Add"),
    });
    const { status, body } = await match.post(1, "moves?language=ru", { move: { add: 1 } });
    expect([status, body.match.descriptions[0]]).toEqual([201, "Add"]);
    expect(inspect(api.errors)).toContain("`describe` threw");
  });

  it("is no part of a command, so a retry may ask for another", async () => {
    const { api, match } = await started();
    const key = crypto.randomUUID();
    const answers = [];
    for (const query of ["", "?language=ru"]) {
      answers.push(await match.post(1, `moves${query}`, { move: { add: 1 } }, { key }));
      answers.push(await api.post(`/matches${query}`, SEVEN, { key }));
    }
    expect(answers.map(({ status, body }) => `${status} ${body.match.descriptions[0]}`)).toEqual([
      "201 Say 2",
      "201 Say 1",
      "200 Сказать 2",
      "200 Сказать 1",
    ]);
  });

  it("goes with just those of a client's requests whose answers have words", async () => {
    const { app } = testApi({ games: [seven] });
    const asked = [];
    const fetch = (url, init) =>
      asked.push(url.replace(/.*v1(\/matches\/[^/?]+)?/, "")) && app.request(url, init);
    const client = new Client("http://localhost", { fetch, language: "ru" });
    const { match, seats } = await client.create({ type: "acme.seven" });
    const joined = await client.match(match.id).join({ invite: seats[1].invite });
    const seat = client.match(match.id, seats[0].token);
    const answers = [joined, await seat.move({ add: 1 }), await seat.message("Hi"), await seat.resign()];
    expect(answers.map(({ match }) => match.sides[0])).toEqual(Array(4).fill("Красные"));
    expect((await seat.history())[0].description).toBe("Сказать 1");
    expect((await seat.read({ language: "en", text: true })).text).toBe("1 for seat 1");
    expect((await client.games()).at(-1).title).toBe("Семь");
    expect(asked.splice(0).filter((path) => !path.includes("language="))).toEqual([]);
    await Promise.all([seat.events(), seat.position(0), seat.subscriptions(), client.server()]);
    await new Client("http://localhost", { fetch }).match(match.id).read();
    expect(asked).toEqual(["/events", "/positions/0", "/subscriptions", "/server", ""]);
  });
});

describe("sides and text", () => {
  it("are there from the deal on, translated, and `evolve` keeps only the sides", async () => {
    const api = testApi({ games: [seven] });
    const waiting = await api.start({ type: "acme.seven" }, { join: false });
    const { body: early } = await api.get(`${waiting.path}?text=true`);
    expect([early.sides, early.text, early.first]).toEqual([undefined, undefined, undefined]);

    const { match, read } = await started(seven, { ...SEVEN, options: { first: 2 } });
    expect(await match.read()).not.toHaveProperty("text");
    const { body } = await read("text=true&language=ru", match.tokens[1]);
    expect(body).toMatchObject({ first: 2, sides: ["Blue", "Красные"], text: "0 для места 2" });
    const next = evolve(body, (await match.move(2, { add: 1 })).body.event, seven.rules);
    expect([next.sides, "text" in next, "descriptions" in next]).toEqual([body.sides, false, false]);
    expect((await playOut(match)).sides).toEqual(["Blue", "Red"]);
  });

  it("are made from the reader's own view of a private game", async () => {
    const { match, read } = await started(wordedBids, { type: "acme.bids", seats: ["me", "invite"] });
    for (const [token, seat] of [
      [match.tokens[1], 2],
      [match.host, null],
      [undefined, null],
    ]) {
      const { state, options, text, sides } = (await read("text=true", token)).body;
      expect(JSON.parse(text)).toEqual({ position: { state, options, players: 2, turn: seat ?? 1 }, seat });
      expect(sides[0]).toBe(seat ? "Sees 3" : "Sees 0");
    }
  });

  it.each([fail, () => ["Red"], () => ["Red", 2]])(
    "a move that leads to bad sides is refused (%#)",
    async (bad) => {
      const { match } = await started({
        ...seven,
        sides: (at) => (at.state.count ? bad() : seven.sides(at)),
      });
      const answer = await match.move(1, { add: 1 });
      expect([refusalOf(answer), answer.body.detail]).toEqual([
        "500 internal-error",
        expect.stringContaining("`sides`"),
      ]);
      expect(await match.read()).toMatchObject({ ply: 0, sides: ["Red", "Blue"] });
    },
  );

  it("a stored match still reads once its game has gained bad sides", async () => {
    const { api, match } = await started({ ...seven, sides: undefined });
    const later = testApi({ store: api.store, games: [{ ...seven, sides: fail }] });
    expect(await later.at(match.id, []).read()).toEqual(await match.read());
    expect(inspect(later.errors)).toContain("`sides` threw");
  });

  it.each([fail, () => ["a line"]])("a bad text fails only those who ask for it (%#)", async (text) => {
    const { match, read } = await started({ ...seven, text });
    const { status, body } = await read("text=true");
    expect([status, body.detail]).toEqual([500, expect.stringContaining("has a bug: `text`")]);
    expect((await match.move(1, { add: 1 })).status).toBe(201);
  });
});

it("a checkpoint that has no `first` gives the seat that was drawn, with or without its game", async () => {
  const store = memoryStore();
  const api = bareApi({ store, games: [seven] });
  for (let tried = 0; tried < 8; tried++) {
    const match = await api.start({ ...SEVEN, options: { first: "random" } });
    const { first, state } = await playOut(match);
    const snapshot = await api.core.matches.require(match.id);
    await keepLastPosition(store.side, { ...snapshot, vault: { ...snapshot.vault, hasFinal: false } });
    const [{ partition, key, value }] = await store.side.list(CHECKPOINT_PREFIX + match.id);
    const saved = JSON.parse(value.text);
    const text = JSON.stringify({ ...saved, match: { ...saved.match, first: undefined } });
    await store.side.put(partition, key, { text, hash: hashText(text) });
    for (const games of [[seven], []]) {
      const read = await bareApi({ store, games }).at(match.id, []).read();
      expect([read.first, read.state, "sides" in read]).toEqual([first, state, games.length > 0]);
    }
  }
});

import { expect, test, vi } from "vitest";
import * as z from "zod";
import { playOut, refusalOf } from "../../api/testing/matches.ts";
import { game2048 } from "../../games/2048/game.ts";
import { memoryStore } from "../../log/memory.ts";
import { removeLog } from "../../log/remove.ts";
import { hashText } from "../../machine/index.ts";
import { listRows, rig, SOLO } from "../testing/rig.ts";

async function resignAfter(api, moves, body = {}) {
  const match = await api.start({ ...SOLO, ...body });
  const { state, result } = await playOut(match, moves);
  if (!result) await match.post(1, "resign");
  await api.look(match.id);
  api.clock.pass(1);
  return { ...match, score: state.score };
}

const table = async (api, path = "2048?size=3") => (await api.get(`/scores/${path}`)).body.scores;

test("ranks 2048 by score, the earlier of two equals first, and shows the best 20", async () => {
  const api = rig();
  const played = [];
  for (let made = 0; made < 24; made++) played.push(await resignAfter(api, 1 + (made % 12)));
  const best = played.toSorted((a, b) => b.score - a.score).slice(0, 20);
  expect((await table(api)).map(({ match, score }) => [match, score])).toEqual(
    best.map(({ id, score }) => [id, score]),
  );
});

test("gives the name, the kind and the date of the finish, whatever follows it", async () => {
  const api = rig();
  const match = await resignAfter(api, 6, { name: "Ада", kind: "bot" });
  const { date } = (await match.log()).at(-1);
  for (let said = 0; said < 6; said++) await match.post(1, "messages", { text: "gg" });
  await rig({ store: api.store }).look(match.id);
  expect(await table(api)).toEqual([{ name: "Ада", kind: "bot", score: match.score, match: match.id, date }]);
});

test("keeps a table for each size, and 4 is the default", async () => {
  const api = rig();
  const [small, usual] = [await resignAfter(api, 2), await resignAfter(api, 2, { options: {} })];
  expect(await table(api)).toMatchObject([{ match: small.id }]);
  expect(await table(api, "2048")).toMatchObject([{ match: usual.id }]);
  expect(await table(api, "2048?size=5")).toEqual([]);
});

test.each(["undo", "hint"])("leaves out a match with an %s record", async (action) => {
  const api = rig();
  const match = await api.start(SOLO);
  await playOut(match, 2);
  expect((await match.post(1, action)).status).toBe(201);
  await match.post(1, "resign");
  await api.look(match.id);
  expect(await table(api)).toEqual([]);
});

test("leaves out a match from a given position, one in play and an imported one", async () => {
  const api = rig();
  await resignAfter(api, 1, { options: { cells: [2, 2, 0, 0, 0, 0, 0, 0, 0], score: 99_999 } });
  await api.look((await api.start(SOLO)).id);
  expect(await listRows(api.store)).toEqual([]);

  const { id } = await resignAfter(api, 2);
  const other = rig({ store: memoryStore() });
  for (const entry of await api.store.log.read(id, 1, 100)) {
    await other.store.log.append({ ...entry, secret: { ...entry.secret, imported: true } });
  }
  await other.look(id);
  expect([(await table(api)).length, (await table(other)).length]).toEqual([1, 0]);
});

test("ranks cleared Nineteen boards by fewest pairs, in the table of their options", async () => {
  const api = rig();
  const options = { width: 4, level: "easy", sum: 4 };
  const cleared = [];
  for (let tries = 0; new Set(cleared.map(({ pairs }) => pairs)).size < 2 && tries < 300; tries++) {
    const match = await api.start({ type: "nineteen", options });
    const { result } = await playOut(match, 30);
    if (!result) await match.post(1, "resign");
    const pairs = (await match.log()).filter(({ payload }) => payload.move?.pair).length;
    if (result?.winner) cleared.push({ id: match.id, pairs });
    await api.look(match.id);
    api.clock.pass(1);
  }
  const scores = await table(api, "nineteen?width=4&level=easy&sum=4&first=1");
  expect(new Set(cleared.map(({ pairs }) => pairs)).size).toBe(2);
  expect(scores.map(({ match, score }) => ({ id: match, pairs: score }))).toEqual(
    cleared.toSorted((a, b) => a.pairs - b.pairs).slice(0, 20),
  );
  expect(await table(api, "nineteen")).toEqual([]);
});

/** Moves a match's row, or one made up for it, to where release 0.1 kept it. */
async function asReleased({ store: { side } }, match, changes = {}) {
  for (const { partition, key, value } of await side.list(`index#${match.id}`)) {
    await side.delete(value.partition, value.key);
    await side.delete(partition, key);
  }
  const { players, state } = await match.read();
  const { number, date } = (await match.log()).find(({ status }) => status === "finish");
  const { name, kind, score } = { ...players[0], score: state.score, ...changes };
  const time = String(Date.parse(date)).padStart(15, "0");
  const place = {
    partition: "scores#2048#size=3",
    key: `${Number.MAX_SAFE_INTEGER - score}#${time}#${match.id}`,
  };
  await side.put(place.partition, place.key, { name, kind, score, match: match.id, date, number });
  await side.put(`index#${match.id}`, hashText(`${place.partition} ${place.key}`).slice(0, 32), place);
}

async function takeOver(api, match, name) {
  const { body } = await api.post(`${match.path}/seats/1/reset`, undefined, { token: match.host });
  match.tokens[0] = (await api.post(`${match.path}/join`, { invite: body.invite, name })).body.token;
}

const matchesIn = async (api, query = "") =>
  (await table(api, `2048?size=3${query}`)).map(({ match }) => match);

test.each(["this release", "release 0.1"])(
  "no kind crowds out another among the rows of %s",
  async (writer) => {
    const api = rig();
    const bots = [];
    while (bots.length < 65) {
      const bot = await resignAfter(api, 7, { kind: "bot" });
      if (bot.score > 4) bots.push(bot);
    }
    const computer = await api.start({ ...SOLO, seats: ["computer:easy"] });
    while (!(await computer.read()).result) api.clock.pass(1);
    await api.look(computer.id);
    let person = await resignAfter(api, 1);
    while (person.score > 4) {
      await removeLog(api.store.log, person.id);
      person = await resignAfter(api, 1);
    }
    if (writer === "release 0.1")
      for (const match of [...bots, computer, person]) await asReleased(api, match);

    const all = [{ id: computer.id, score: (await computer.read()).state.score }, ...bots];
    const best = (matches) => matches.toSorted((a, b) => b.score - a.score).slice(0, 20);
    expect(await matchesIn(api, "&kind=human")).toEqual([person.id]);
    expect(await matchesIn(api, "&kind=computer")).toEqual([computer.id]);
    expect(await matchesIn(api, "&kind=bot")).toEqual(best(bots).map(({ id }) => id));
    expect((await table(api)).map(({ score }) => score)).toEqual(best(all).map(({ score }) => score));
  },
);

test("a look moves a row of release 0.1, which shows once on the way", async () => {
  const api = rig();
  const match = await resignAfter(api, 3);
  const rows = await listRows(api.store);
  await asReleased(api, match);
  const { partition, key, value } = rows.at(-1);
  await api.store.side.put(partition, key, value);
  expect(await matchesIn(api)).toEqual([match.id]);
  await api.look(match.id);
  expect(await listRows(api.store)).toEqual(rows);
});

test("leaves out a match resigned before any move, and one that changed hands, whoever listed them", async () => {
  const api = rig();
  const [unplayed, taken] = [await resignAfter(api, 0), await api.start({ ...SOLO, name: "Ada" })];
  await playOut(taken, 3);
  await takeOver(api, taken, "Host");
  expect((await taken.post(1, "resign")).status).toBe(201);
  await api.look(taken.id);
  expect(await listRows(api.store)).toEqual([]);
  for (const match of [unplayed, taken]) await asReleased(api, match);
  expect(await table(api)).toEqual([]);
});

test("a score stays its player's when they renew their link, or lose the seat after the finish", async () => {
  const api = rig();
  const match = await api.start({ ...SOLO, name: "Ada", seats: ["invite"] });
  const { name } = (await playOut(match, 3)).players[0];
  match.tokens[0] = (await match.post(1, "seats/1/reset")).body.token;
  await match.post(1, "resign");
  await takeOver(api, match, "Host");
  await api.look(match.id);
  expect(await table(api)).toMatchObject([{ name, match: match.id }]);
  await asReleased(api, match, { name: "Host" });
  expect(await table(api)).toMatchObject([{ name, match: match.id }]);
});

test("a game's own option named kind still chooses the table", async () => {
  const options = z.strictObject({
    size: z.int().default(3),
    kind: z.enum(["plain", "bot"]).default("plain"),
  });
  const game = {
    ...game2048,
    rules: { ...game2048.rules, type: "acme.tiles" },
    schemas: { ...game2048.schemas, options },
    ranking: { ...game2048.ranking, table: ({ kind }) => kind },
  };
  const api = rig({ games: [game] });
  const plain = await resignAfter(api, 2, { type: "acme.tiles", options: {} });
  const other = await resignAfter(api, 2, { type: "acme.tiles", options: { kind: "bot" } });
  const found = async (query) => (await table(api, `acme.tiles?${query}`)).map(({ match }) => match);
  expect(await found("kind=bot")).toEqual([other.id]);
  expect(await found("kind=human")).toEqual([plain.id]);
  expect(await found("options.kind=bot&kind=human")).toEqual([other.id]);
  expect(await found("options.kind=bot&kind=bot")).toEqual([]);
});

test("a request reads a bounded number of rows and records, however many are stale", async () => {
  const api = rig();
  const { side, log } = api.store;
  const value = { name: "Gone", kind: "bot", score: 8, date: "2027-01-01T00:00:00.000Z", number: 9 };
  for (let n = 0; n < 1_100; n++) {
    for (const table of ["scores#2048#size=3", "scores#2048:bot#size=3"])
      await side.put(table, `${n}${table.length}`, { ...value, match: crypto.randomUUID() });
  }
  const [lists, reads] = [vi.spyOn(side, "list"), vi.spyOn(log, "read")];
  expect(await matchesIn(api, "&kind=bot")).toEqual([]);
  expect(lists.mock.settledResults.map(({ value: rows }) => rows.length)).toEqual([1_000, 60]);
  expect(reads).toHaveBeenCalledTimes(60);
});

test("passes over a row that the log doesn't bear out", async () => {
  const api = rig();
  const [gone, kept] = [await resignAfter(api, 8), await resignAfter(api, 1)];
  await removeLog(api.store.log, gone.id);
  expect(await table(api)).toMatchObject([{ match: kept.id }]);
});

test.each(["nim", "nim?heaps=1,2&misere=true", "nim?heaps=[1,2]&first=random", "x-chess?anything=goes"])(
  "has an empty table for %s",
  async (path) => {
    expect(await table(rig(), path)).toEqual([]);
  },
);

test.each([
  ["go", "404 not-found", undefined],
  ["2048?size=9", "400 invalid-request", "size"],
  ["2048?size=big", "400 invalid-request", "size"],
  ["2048?kind=robot", "400 invalid-request", "kind"],
  ["2048?options.kind=bot", "400 invalid-request", "kind"],
  ["2048?sise=3", "400 invalid-request", "sise"],
  ["2048?constructor=3", "400 invalid-request", "constructor"],
])("refuses %s", async (path, refusal, field) => {
  const answer = await rig().get(`/scores/${path}`);
  expect([refusalOf(answer), answer.body.errors?.[0].path]).toEqual([refusal, field]);
});

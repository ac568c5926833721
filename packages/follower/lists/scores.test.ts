import { expect, test } from "vitest";
import { playOut, refusalOf } from "../../api/testing/matches.ts";
import { memoryStore } from "../../log/memory.ts";
import { removeLog } from "../../log/remove.ts";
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
  for (let made = 0; made < 24; made++) played.push(await resignAfter(api, made % 12));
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

test("passes over a row that the log doesn't bear out", async () => {
  const api = rig();
  const [gone, kept] = [await resignAfter(api, 8), await resignAfter(api, 0)];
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
  ["chess", "404 not-found", undefined],
  ["2048?size=9", "400 invalid-request", "size"],
  ["2048?size=big", "400 invalid-request", "size"],
  ["2048?sise=3", "400 invalid-request", "sise"],
  ["2048?constructor=3", "400 invalid-request", "constructor"],
])("refuses %s", async (path, refusal, field) => {
  const answer = await rig().get(`/scores/${path}`);
  expect([refusalOf(answer), answer.body.errors?.[0].path]).toEqual([refusal, field]);
});

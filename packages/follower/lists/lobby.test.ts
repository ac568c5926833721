import { expect, test } from "vitest";
import { NIM, refusalOf } from "../../api/testing/matches.ts";
import { removeLog } from "../../log/remove.ts";
import { listRows, rig } from "../testing/rig.ts";

const DAY = 24 * 60 * 60;

async function open(api, body = {}) {
  const match = await api.start({ ...NIM, seats: ["me", "open"], ...body });
  await api.look(match.id);
  api.clock.pass(1);
  return match;
}

const listed = async (api, query = "") => (await api.get(`/lobby${query}`)).body.matches.map(({ id }) => id);

test("lists the matches with an open seat as a watcher sees them, newest first", async () => {
  const api = rig();
  const [first, second] = [await open(api), await open(api, { name: "Ada" })];
  await open(api, { seats: ["me", "invite"] });
  expect((await api.get("/lobby")).body).toEqual({
    matches: [await second.read(), await first.read()],
    cursor: null,
  });
});

test("filters by a type in any script", async () => {
  const api = rig();
  const [nim, chess] = [await open(api), await open(api, { type: "x-Шахматы" })];
  expect(await listed(api, "?type=nim")).toEqual([nim.id]);
  expect(await listed(api, `?type=${encodeURIComponent("x-Шахматы")}`)).toEqual([chess.id]);
  expect(await listed(api, "?type=unknown")).toEqual([]);
});

test.each([
  ["filled", (api, match) => api.post(`${match.path}/join`)],
  ["cancelled", (_api, match) => match.post(1, "resign")],
  ["removed", (api, match) => removeLog(api.store.log, match.id)],
  ["past its time to join", (api) => api.clock.pass(60)],
])("passes over a match that is %s, and a look drops its rows", async (_case, change) => {
  const api = rig();
  const match = await open(api, { clock: { secondsPerMove: 60, secondsToJoin: 60 } });
  await change(api, match);
  expect(await listed(api)).toEqual([]);
  await api.look(match.id);
  expect(JSON.stringify(await listRows(api.store))).not.toContain("lobby");
});

test("lists a match for a day, after which the sweep drops its rows and it can still be joined", async () => {
  const api = rig();
  const match = await open(api);
  api.clock.pass(DAY - 2);
  expect(await listed(api)).toEqual([match.id]);
  api.clock.pass(1);
  expect(await listed(api)).toEqual([]);
  await api.sweep();
  expect(await listRows(api.store)).toEqual([]);
  expect((await api.post(`${match.path}/join`)).status).toBe(201);
});

test("pages past stale rows, loading a bounded number a request, and misses no match", async () => {
  const api = rig();
  const wanted = [];
  for (let made = 0; made < 110; made++) {
    const match = await open(api);
    if (made < 40) wanted.unshift(match.id);
    else await match.post(1, "resign");
  }
  const pages = [];
  for (let cursor = ""; cursor !== null; ) {
    const { body } = await api.get(`/lobby?cursor=${cursor}`);
    pages.push(body.matches.map(({ id }) => id));
    cursor = body.cursor;
  }
  expect(pages).toEqual([[], wanted.slice(0, 20), wanted.slice(20)]);
});

test("refuses a cursor that it didn't give", async () => {
  expect(refusalOf(await rig().get("/lobby?cursor=page2"))).toBe("400 invalid-request");
});

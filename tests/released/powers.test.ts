import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { bareApi } from "../../packages/api/testing/caller.ts";
import { refusalOf } from "../../packages/api/testing/matches.ts";
import { verify } from "../../packages/archive/index.ts";
import { memoryStore } from "../../packages/log/memory.ts";
import { makeCatalog } from "../../packages/referee/index.ts";

// What release 0.2 stored when its hosts could do more and its keys less. make-powers.ts wrote it.
const { entries, rows, finished, running, hosted, rematch, cup, key } = JSON.parse(
  readFileSync(new URL("samples-0.2/powers.json", import.meta.url), "utf8"),
);

async function upgraded() {
  const store = memoryStore();
  for (const entry of entries) await store.log.append(entry);
  for (const { partition, key, value } of rows) await store.side.put(partition, key, value);
  return bareApi({ store });
}

it("a host's old reseats, and a match that an open seat cancelled, fold and verify as they did", async () => {
  const api = await upgraded();
  expect(finished.map(({ result }) => result.reason)).toEqual(["resign", "agreed", "cancelled"]);
  for (const view of finished) {
    const match = api.at(view.id, []);
    const first = (await match.log()).find(({ status }) => status === "deal")?.payload.first;
    const { descriptions = [], ...read } = await match.read();
    expect([read, descriptions]).toEqual([{ ...view, first }, []]);
    expect(verify(await match.log(), makeCatalog()).ok).toBe(true);
  }
});

it("a host who plays can no longer take a seat in a match that was running", async () => {
  const answer = await (await upgraded()).post(`${running.path}/seats/2/reset`, {}, { token: running.host });
  expect(refusalOf(answer)).toBe("403 not-allowed");
});

it("host tokens and invitations last until the key is next replaced, and the key hosts", async () => {
  const api = await upgraded();
  const [match, league] = [`/matches/${hosted.id}`, `/leagues/${cup.league.id}`];
  const invitations = async (token) => (await api.get(`${league}/invitations`, { token })).body;
  const statuses = (...asked) =>
    Promise.all(asked.map(async ([path, token]) => (await api.get(path, { token })).status));
  const codesIn = ({ entrants, signUp }) =>
    [...entrants, signUp].map(({ invite }) => [`${league}/invitation`, invite]);
  const old = [
    [match, hosted.host],
    [`/matches/${rematch.id}`, rematch.host],
    [league, cup.host],
    ...codesIn(cup),
  ];

  expect(await invitations(cup.host)).toEqual({ entrants: cup.entrants, signUp: cup.signUp });
  expect(await statuses(...old, ...codesIn(await invitations(key)))).toEqual(Array(9).fill(200));
  const { key: next } = (await api.post("/me/reset", {}, { token: key })).body;
  expect(await statuses(...old)).toEqual(Array(6).fill(403));
  expect(await statuses(...codesIn(await invitations(next)))).toEqual(Array(3).fill(200));
  expect((await api.post(`${match}/seats/2/reset`, {}, { token: next })).body).toHaveProperty("invite");
});

import { expect, it } from "vitest";
import { memoryStore } from "../../packages/log/memory.ts";
import { simulateLeague } from "./leagues.ts";

const RUNS = 32;
const seeds = Array.from({ length: RUNS }, (_, index) => index + 1);

it(`a league finishes with each round and result once, over ${RUNS} storms`, async () => {
  const seen = new Set();
  for (const seed of seeds)
    for (const what of Object.keys((await simulateLeague(seed)).tally)) seen.add(what);
  const reasons = ["resign", "agreed", "timeout", "forfeit", "withdrawn", "ruling", "bye"];
  const due = [
    "death",
    "lost race",
    "reseat",
    "reseated",
    "void",
    "amend",
    "add",
    "rename",
    "reinstate",
    "cancel",
    "next",
    ...reasons.map((reason) => `fixture: ${reason}`),
  ];
  expect(due.filter((what) => !seen.has(what))).toEqual([]);
}, 120_000);

it("fails on a store that repeats a league's results", async () => {
  const store = memoryStore();
  const { append } = store.log;
  store.log.append = (entry) => {
    const { results } = entry.record.payload;
    const payload = results ? { results: [...results, ...results] } : entry.record.payload;
    return append({ ...entry, record: { ...entry.record, payload } });
  };
  await expect(simulateLeague(1, store)).rejects.toThrow("counted twice");
});

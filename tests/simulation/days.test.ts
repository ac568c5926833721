import { expect, it } from "vitest";
import { memoryStore } from "../../packages/log/memory.ts";
import { simulateDays } from "./days.ts";

const RUNS = 40;
const seeds = Array.from({ length: RUNS }, (_, index) => index + 1);

it(`a planned reply is played once and in its own position, and days off cost no time, over ${RUNS} storms`, async () => {
  const seen = new Set();
  for (const seed of seeds) for (const what of Object.keys((await simulateDays(seed)).tally)) seen.add(what);
  const due = ["death", "lost race", "stale", "undo", "finish: timeout"];
  due.push("planned reply", "offer before a reply", "turn over a day off");
  expect(due.filter((what) => !seen.has(what))).toEqual([]);
}, 120_000);

it.each([
  [
    "swaps a plan's first moves",
    (line) => line.with(0, { heap: 1 - line[0].heap, take: 1 }),
    "wasn't meant|no reply",
  ],
  ["changes its replies", (line) => line.with(1, { heap: 2, take: 4 }), "wasn't meant"],
  ["loses its later replies", (line) => line.slice(0, 2), "no reply"],
])("fails on a store that %s", async (_, spoil, complaint) => {
  const storms = async () => {
    for (const seed of seeds) {
      const store = memoryStore();
      const { putIfAbsent } = store.side;
      store.side.putIfAbsent = (partition, key, value) =>
        putIfAbsent(partition, key, value.lines ? { ...value, lines: value.lines.map(spoil) } : value);
      await simulateDays(seed, store);
    }
  };
  await expect(storms()).rejects.toThrow(new RegExp(complaint));
});

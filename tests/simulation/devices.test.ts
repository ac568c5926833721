import { expect, it } from "vitest";
import { memoryStore } from "../../packages/log/memory.ts";
import { simulateDevices } from "./devices.ts";

const RUNS = 40;
const seeds = Array.from({ length: RUNS }, (_, index) => index + 1);

it(`merges, sign-ins and resets lose nothing and revive nothing, over ${RUNS} storms`, async () => {
  const seen = new Set();
  for (const seed of seeds)
    for (const what of Object.keys((await simulateDevices(seed)).tally)) seen.add(what);
  const due = [
    "death",
    "lost race",
    "merge",
    "stale",
    "sign-in",
    "replaced key",
    "replaced host",
    "token-invalid",
  ];
  expect(due.filter((what) => !seen.has(what))).toEqual([]);
}, 120_000);

it.each([
  ["that a merged profile's key has ended", { into: undefined }],
  ["which codes are spent", { spent: undefined }],
  ["how often a key was replaced", { generation: 0 }],
])("fails on a store that forgets %s", async (_, forgotten) => {
  const storms = async () => {
    for (const seed of seeds) {
      const store = memoryStore();
      const { append } = store.log;
      store.log.append = (entry) =>
        append(
          entry.record.status === "profile" ? { ...entry, secret: { ...entry.secret, ...forgotten } } : entry,
        );
      await simulateDevices(seed, store);
    }
  };
  await expect(storms()).rejects.toThrow(/^Seed \d+ failed/);
});

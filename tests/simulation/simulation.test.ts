import { expect, it } from "vitest";
import { memoryStore } from "../../packages/log/memory.ts";
import { payloadSchemas } from "../../packages/match/index.ts";
import { simulate } from "./simulate.ts";

const RUNS = 300;
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

it(`keeps every promise over ${RUNS} storms that between them hold every fault and status`, async () => {
  const seen = new Set();
  for (const seed of seeds(RUNS))
    for (const what of Object.keys((await simulate(seed)).tally)) seen.add(what);
  const statuses = Object.keys(payloadSchemas).filter((status) => status !== "finish");
  const endings = ["rules", "resign", "timeout", "cancelled", "agreed"].map((reason) => `finish: ${reason}`);
  const faults = [
    "death",
    "failed write",
    "write reported as failed",
    "write that lands after its failure",
    "lost answer",
    "outage",
    "batch",
    "sealed move",
    "leave: resign",
    "leave: timeout",
    "replaced key",
  ];
  const races = [
    "lost race",
    "stale",
    "seat-taken",
    "repeat",
    "lost wake-up",
    "late wake-up",
    "doubled wake-up",
  ];
  expect([...statuses, ...endings, ...faults, ...races].filter((what) => !seen.has(what))).toEqual([]);
}, 400_000);

it("repeats a run exactly from its seed", async () => {
  for (const seed of seeds(5)) expect(await simulate(seed)).toEqual(await simulate(seed));
  expect((await simulate(1)).digest).not.toBe((await simulate(2)).digest);
});

it.each([
  [
    "says yes to an append that lost its race",
    (append) => async (entry) => (await append(entry)) || entry.record.number > 1,
  ],
  [
    "drops what tells a retry from a new command",
    (append) => (entry) => append({ ...entry, secret: { ...entry.secret, receipt: undefined } }),
  ],
])("fails, naming the seed, on a store that %s", async (_, spoil) => {
  const storms = async () => {
    for (const seed of seeds(20)) {
      const store = memoryStore();
      store.log.append = spoil(store.log.append);
      await simulate(seed, store);
    }
  };
  await expect(storms()).rejects.toThrow(/^Seed \d+ failed/);
});

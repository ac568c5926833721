import { expect, it } from "vitest";
import { JOURNAL } from "../../packages/follower/waking/journal.ts";
import { memoryStore } from "../../packages/log/memory.ts";
import { simulateRestarts } from "./restarts.ts";

const RUNS = 20;
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

it(`loses no notification and no list row over ${RUNS} storms of kills, with no look at every match`, async () => {
  const seen = new Set();
  for (const seed of seeds(RUNS))
    for (const what of Object.keys((await simulateRestarts(seed)).tally)) seen.add(what);
  const wanted = [
    "death",
    "write that lands after its failure",
    "ending: kill",
    "ending: stop",
    "ending: shrink",
  ];
  expect(wanted.filter((what) => !seen.has(what))).toEqual([]);
});

it("finds both kinds of loss on a store that forgets the journal", async () => {
  const unseen = new Set(["A notification was lost", "The lists differ from a rebuild"]);
  for (const seed of seeds(100)) {
    const store = memoryStore();
    const { putIfAbsent } = store.side;
    store.side.putIfAbsent = async (partition, ...row) =>
      partition === JOURNAL || putIfAbsent(partition, ...row);
    const failure = await simulateRestarts(seed, store).then(
      () => "",
      ({ message }) => message,
    );
    for (const loss of unseen) if (failure.includes(loss)) unseen.delete(loss);
    if (unseen.size === 0) break;
  }
  expect([...unseen]).toEqual([]);
});

// `npm run soak -- [--runs 10000] [--seed N]`: the simulation on more seeds than CI has time for.
import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { SingleBar } from "cli-progress";
import { simulateDays } from "./days.ts";
import { simulateDevices } from "./devices.ts";
import { simulateLeague } from "./leagues.ts";
import { simulateRestarts } from "./restarts.ts";
import { simulate } from "./simulate.ts";

const { values } = parseArgs({ options: { runs: { type: "string" }, seed: { type: "string" } } });
const runs = Number(values.runs ?? 10_000);
const first = Number(values.seed ?? randomInt(2 ** 30));
if (!Number.isInteger(first) || !Number.isInteger(runs) || runs < 1) {
  console.error("--runs and --seed take whole numbers.");
  process.exit(2);
}

console.log(`Seeds ${first} to ${first + runs - 1}`);
const totals: Record<string, number> = {};
const bar = new SingleBar({});
bar.start(runs, 0);
for (let seed = first; seed < first + runs; seed++) {
  try {
    for (const run of [simulate, simulateRestarts, simulateLeague, simulateDevices, simulateDays])
      for (const [what, count] of Object.entries((await run(seed)).tally))
        totals[what] = (totals[what] ?? 0) + count;
  } catch (error) {
    totals["FAILED RUN"] = (totals["FAILED RUN"] ?? 0) + 1;
    console.error(runs === 1 ? error : error.message);
    process.exitCode = 1;
  }
  bar.increment();
}
bar.stop();
console.table(Object.fromEntries(Object.entries(totals).sort()));

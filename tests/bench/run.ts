// `npm run bench -- [PART…]`. Everything runs on loopback, with each server in a process of its own.
import { cpus, totalmem } from "node:os";
import { freeComputer, privateMoves } from "./any-game.ts";
import { arena } from "./arena.ts";
import { assistant } from "./assistant.ts";
import { duringHints, duringWebhooks } from "./busy-server.ts";
import { chessMoves } from "./chess.ts";
import { commandStart } from "./command-start.ts";
import { cost } from "./cost.ts";
import { features } from "./features/index.ts";
import { lambdaStart } from "./lambda-start.ts";
import { heldPolls, latency } from "./latency.ts";
import { leagues } from "./leagues.ts";
import { longMatches } from "./long-matches.ts";
import { manyMatches } from "./many-matches.ts";
import { diskPerMove, writesPerMove } from "./move-cost.ts";
import { pages } from "./pages.ts";
import { profiles } from "./profiles.ts";
import { restart } from "./restart.ts";
import { solo } from "./solo.ts";
import { IDLE_MINUTES, idle, store } from "./store.ts";
import { throughput } from "./throughput.ts";
import { undo } from "./undo.ts";
import { watchers } from "./watchers.ts";

const PARTS = {
  memory: () => throughput("memory"),
  dir: () => throughput("dir"),
  embedded: () => throughput("embedded"),
  latency,
  held: heldPolls,
  long: longMatches,
  chess: chessMoves,
  many: manyMatches,
  hints: duringHints,
  webhooks: duringWebhooks,
  restart,
  undo,
  profiles,
  writes: writesPerMove,
  disk: diskPerMove,
  leagues,
  arena,
  assistant,
  features,
  watchers,
  solo,
  pages,
  computer: freeComputer,
  private: privateMoves,
  lambda: lambdaStart,
  command: commandStart,
  cost,
  store,
  idle,
};

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
// `idle` takes an hour, so it runs only when it is named.
const asked =
  process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS).filter((name) => name !== "idle");
const MOST_MINUTES = 90 + (asked.includes("idle") ? IDLE_MINUTES : 0);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

setTimeout(() => {
  console.error(`Stopped after ${MOST_MINUTES} minutes.`);
  process.exit(1);
}, MOST_MINUTES * 60_000).unref();

console.log(
  `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.versions.node}\n`,
);
console.log("| Measure | Result | Target |\n| --- | --- | --- |");
for (const name of asked) {
  for await (const { measure, value, target, met } of PARTS[name]()) {
    console.log(`| ${measure} | ${value} | ${target ? `${target}: ${met ? "met" : "MISSED"}` : ""} |`);
  }
}

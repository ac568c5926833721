import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { install } from "../../scripts/install.mjs";
import { serve } from "../support/server.ts";
import { type Figure, inFolder, median, storeIn, timed, times, whole } from "./measure.ts";
import { openBoardgameMatch, openColyseusMatch, startPeer } from "./peer-match.ts";
import { openMatch, openSiteMatch } from "./turnlog-match.ts";

const MATCHES = 50;
const MOVES = 100;
const WARM_UPS = 2;
const RUNS = 7;
/** Past this share of a core, the figure could be the load generator's rather than the server's. */
const BUSIEST_LOAD = 0.8;

const PEER = { memory: "boardgame.io in memory", disk: "boardgame.io on FlatFile", colyseus: "Colyseus" };

/** Ways to play, each with the peers that the default store is to reach a multiple of. */
const LOADS = {
  "as the site plays": {
    open: openSiteMatch,
    play: (match) => match.play(MOVES),
    targets: { [PEER.disk]: 4 },
  },
  "as the site plays, but with about 950 legal moves in each answer": {
    open: openSiteMatch,
    play: (match) => match.play(MOVES, { whole: true }),
  },
  "`moves?wait`": {
    open: openMatch,
    play: (match) => match.playHeld(MOVES),
    targets: { [PEER.memory]: 2, [PEER.colyseus]: 0.6 },
  },
};

/** The rate limits are on, and profiles count as creations. */
async function patiently(open) {
  return open().catch(async (error) => {
    if (!error.message.includes("rate-limited")) throw error;
    await sleep(1000);
    return patiently(open);
  });
}

async function oneRun(port: number, { open, play = (match) => match.play(MOVES) }) {
  const matches = [];
  while (matches.length < MATCHES) matches.push(await patiently(() => open(port)));
  // What is left of the set-up and of the last run mustn't fall into this one.
  await sleep(500);
  const before = process.cpuUsage();
  const elapsed = await timed(() => Promise.all(matches.map(play)));
  const { user, system } = process.cpuUsage(before);
  for (const match of matches) match.close();
  return { rate: (MATCHES * MOVES * 1000) / elapsed, load: (user + system) / 1000 / elapsed };
}

function summary(runs: { rate: number; load: number }[]) {
  const rates = runs.map(({ rate }) => rate);
  const load = median(runs.map((run) => run.load));
  const spread = `${whole(Math.min(...rates))}–${whole(Math.max(...rates))}`;
  const warning = load > BUSIEST_LOAD ? ", WHICH MAY BE THE LIMIT" : "";
  return {
    rate: median(rates),
    sound: !warning,
    text: `${whole(median(rates))} (${spread}; load generator ${whole(load * 100)}% of a core${warning})`,
  };
}

/** Each contender's runs, by its name. They take turns, after warming up. */
async function race(store: string, folder: string) {
  const servers = await Promise.all([
    serve({ store: storeIn(store, folder), rateLimit: true }),
    startPeer("bare.mjs"),
    startPeer("boardgame-io.cjs"),
    startPeer("boardgame-io.cjs", join(folder, "FlatFile")),
    startPeer("colyseus.mjs"),
  ]);
  // A peer's crash ends this process, and the others mustn't outlive it.
  process.once("exit", () => {
    for (const server of servers) server.process.kill();
  });
  const [ours, bare, inMemory, onDisk, colyseus] = servers;
  const contenders = [
    [PEER.memory, inMemory, { open: openBoardgameMatch }],
    [PEER.disk, onDisk, { open: openBoardgameMatch }],
    [PEER.colyseus, colyseus, { open: openColyseusMatch }],
    ...Object.entries(LOADS).map(([name, load]) => [`\`${store}\`, ${name}`, ours, load]),
    ...Object.entries(LOADS)
      .filter(([, { targets }]) => targets)
      .map(([name, load]) => [`bare node:http, ${name}`, bare, load]),
  ];
  const runs = new Map(contenders.map(([name]) => [name, []]));
  try {
    for (let run = 0; run < WARM_UPS + RUNS; run++)
      for (const [name, { port }, load] of contenders) runs.get(name).push(await oneRun(port, load));
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
  return new Map([...runs].map(([name, all]) => [name, summary(all.slice(WARM_UPS))]));
}

/** Moves a second, each acknowledged and noticed by the opponent. */
export async function* throughput(store: "memory" | "dir" | "embedded"): AsyncGenerator<Figure> {
  install("tests/bench/peer");
  const results = await inFolder((folder) => race(store, folder));
  for (const [name, { text }] of results) yield { measure: `Moves a second: ${name}`, value: text };
  for (const [load, { targets = {} }] of Object.entries(LOADS)) {
    const name = `\`${store}\`, ${load}`;
    for (const [peer, target] of Object.entries<number>(targets)) {
      const [ours, theirs] = [results.get(name), results.get(peer)];
      const ratio = ours.rate / theirs.rate;
      const verdict = { target: `${target}×`, met: ours.sound && theirs.sound && ratio >= target };
      yield {
        measure: `${name}, against ${peer}`,
        value: times(ratio),
        ...(store === "embedded" && verdict),
      };
    }
  }
}

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { install } from "../../scripts/install.mjs";
import { serve } from "../support/server.ts";
import { type Figure, inFolder, median, storeIn, timed, times, whole } from "./measure.ts";
import { openPeerMatch, startPeer } from "./peer-match.ts";
import { openMatch } from "./turnlog-match.ts";

const MATCHES = 50;
const MOVES = 100;
const WARM_UPS = 2;
const RUNS = 7;
/** Past this share of a core, the figure could be the load generator's rather than the server's. */
const BUSIEST_LOAD = 0.8;

const CONTESTS = {
  memory: { rival: "memory", targets: { held: 2.5, polled: 1 } },
  dir: { rival: "FlatFile", targets: { held: 5, polled: 1.5 } },
  embedded: { rival: "FlatFile", targets: { held: 2, polled: 1.5 } },
};

async function oneRun<Match extends { close(): void }>(
  open: () => Promise<Match>,
  play: (match: Match) => Promise<void>,
) {
  const matches = [];
  while (matches.length < MATCHES) matches.push(await open());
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

/** Moves a second, each acknowledged and seen by the opponent. The contenders take turns, after warming up. */
export async function* throughput(store: keyof typeof CONTESTS): AsyncGenerator<Figure> {
  install("tests/bench/peer");
  const { rival, targets } = CONTESTS[store];
  const runs = { held: [], polled: [], peer: [] };
  await inFolder(async (folder) => {
    const ours = await serve({ store: storeIn(store, folder), rateLimit: true });
    const peer = rival && (await startPeer(rival === "FlatFile" ? join(folder, rival) : undefined));
    try {
      for (let run = 0; run < WARM_UPS + RUNS; run++) {
        runs.held.push(
          await oneRun(
            () => openMatch(ours.port),
            (match) => match.playHeld(MOVES),
          ),
        );
        runs.polled.push(
          await oneRun(
            () => openMatch(ours.port),
            (match) => match.playPolled(MOVES),
          ),
        );
        if (peer)
          runs.peer.push(
            await oneRun(
              () => openPeerMatch(peer.url),
              (match) => match.play(MOVES),
            ),
          );
      }
    } finally {
      await Promise.all([ours.stop(), peer?.stop()]);
    }
  });
  const theirs = rival && summary(runs.peer.slice(WARM_UPS));
  if (theirs) yield { measure: `Moves a second: boardgame.io, ${rival}`, value: theirs.text };
  for (const [style, label] of [
    ["held", "`moves?wait`"],
    ["polled", "a move, then a poll"],
  ]) {
    const { rate, text, sound } = summary(runs[style].slice(WARM_UPS));
    const measure = `Moves a second: \`${store}\`, ${label}`;
    if (!theirs) yield { measure, value: text };
    else {
      const ratio = rate / theirs.rate;
      yield {
        measure,
        value: `${times(ratio)}: ${text}`,
        target: `${targets[style]}×`,
        met: sound && theirs.sound && ratio >= targets[style],
      };
    }
  }
}

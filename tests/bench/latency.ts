import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../support/server.ts";
import {
  type Figure,
  inFolder,
  median,
  ms,
  percentile,
  residentMegabytes,
  storeIn,
  timed,
  times,
  whole,
} from "./measure.ts";
import { openMatch } from "./turnlog-match.ts";

const SAMPLES = 300;
const HELD_POLLS = 2_000;
/** Longer than one hold, so that every poll ends and is sent again at least once. */
const HELD_FOR_MS = 25_000;

/** From sending a move: the time to its own answer, and to the opponent's held poll's. */
async function sampleMoves(port: number, pauseMs: number) {
  const match = await openMatch(port);
  const [own, seen] = [[], []];
  for (let ply = 0; ply < SAMPLES; ply++) {
    const poll = match.poll(ply, "&wait=20");
    await sleep(pauseMs);
    const [seenMs, ownMs] = await Promise.all([timed(() => poll), timed(() => match.move(ply))]);
    own.push(ownMs);
    seen.push(seenMs);
  }
  match.close();
  return { own, seen };
}

export async function* latency(): AsyncGenerator<Figure> {
  for (const store of ["memory", "dir", "embedded"]) {
    const { own, seen } = await inFolder(async (folder) => {
      const server = await serve({ store: storeIn(store, folder), rateLimit: true });
      return sampleMoves(server.port, 15).finally(() => server.stop());
    });
    const ratio = median(seen) / median(own);
    const value = `${times(ratio)}: ${ms(median(seen))} against ${ms(median(own))}`;
    yield {
      measure: `The opponent sees a move, against its own request: \`${store}\``,
      value,
      target: "2×",
      met: ratio <= 2,
    };
  }
}

/** Each poll is held on a match of its own, which on a shared store costs a read every 0.7 s. */
export async function* heldPolls(): AsyncGenerator<Figure> {
  for (const store of ["dir", "embedded"]) {
    yield await inFolder(async (folder) => {
      const server = await serve({ store: storeIn(store, folder) });
      const matches = [];
      try {
        const idle = residentMegabytes(server.process.pid);
        while (matches.length < HELD_POLLS) matches.push(await openMatch(server.port));
        const polls = Promise.allSettled(matches.map((match) => match.pollUntilSeen(0)));
        const { own } = await sampleMoves(server.port, HELD_FOR_MS / SAMPLES);
        const busy = residentMegabytes(server.process.pid);
        for (const match of matches) await match.move(0);
        const errors = (await polls).filter(({ status }) => status === "rejected").length;
        const moves = `a move takes ${ms(median(own))} (99th percentile ${ms(percentile(own, 0.99))})`;
        const value = `${errors} errors; ${whole(busy)} MB resident (${whole(idle)} idle); ${moves}`;
        return {
          measure: `${whole(HELD_POLLS)} held polls: \`${store}\``,
          value,
          target: "no errors, and 250 MB",
          met: errors === 0 && busy <= 250,
        };
      } finally {
        for (const match of matches) match.close();
        await server.stop();
      }
    });
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { newProfile } from "../../packages/client/index.ts";
import { serve } from "../support/server.ts";
import { Connection } from "./connection.ts";
import { type Figure, inFolder, median, ms, percentile, storeIn, timed, times } from "./measure.ts";

/** A server reuses a long list for a second. */
const READINGS = [
  { how: "read again at once", count: 201, pauseMs: 0 },
  { how: "read now and then", count: 15, pauseMs: 600 },
];
const MOVES = 60;
const CATCH_UP_MS = 15_000;

export async function* profiles(): AsyncGenerator<Figure> {
  for (const kind of ["dir", "embedded"]) {
    yield* await inFolder(async (folder) => {
      const server = await serve({ store: storeIn(kind, folder) });
      try {
        return [...(await longList(server, kind)), await heldList(server, kind)];
      } finally {
        await server.stop();
      }
    });
  }
}

/** The matches are all unfinished, which is the dearest case. */
async function longList({ url, port }, kind: string): Promise<Figure[]> {
  const headers = [];
  for (const matches of [10, 1_000]) {
    const me = await newProfile(url);
    for (let made = 0; made < matches; made++) await me.create({ type: "nim" });
    headers.push(`Authorization: Bearer ${me.key}\r\n`);
  }
  await sleep(CATCH_UP_MS);
  const line = new Connection(port);
  const figures = [];
  for (const { how, count, pauseMs } of READINGS) {
    const samples = [[], []];
    for (let sample = 0; sample < count; sample++) {
      for (const [index, header] of headers.entries()) {
        if (pauseMs) await sleep(pauseMs);
        samples[index].push(await timed(() => line.send("/me/matches", undefined, header)));
      }
    }
    const [few, many] = samples.map(median);
    figures.push({
      measure: `A profile's list with 1,000 running matches against 10, ${how}: \`${kind}\``,
      value: `${times(many / few)}: ${ms(many)} against ${ms(few)}`,
      target: "2×",
      met: many / few <= 2,
    });
  }
  line.close();
  return figures;
}

async function heldList({ url }, kind: string): Promise<Figure> {
  const people = [await newProfile(url), await newProfile(url)];
  const seats = ["me", { seat: "invite", profile: (await people[1].read()).id }];
  const { match } = await people[0].create({ type: "nim", options: { heaps: [99] }, seats });
  await people[1].match(match.id).join();
  const delays = [];
  for (let ply = 0; ply < MOVES; ply++) {
    const held = people[1 - (ply % 2)].matches({ turn: "mine", wait: 20 });
    await sleep(100);
    const moving = people[ply % 2].match(match.id).move({ heap: 0, take: 1 });
    delays.push(await timed(() => held));
    if ((await held).matches[0].last !== (await moving).match.last)
      throw new Error("The list answered too soon.");
  }
  return {
    measure: `A held list answers, from when the opponent sends its move: \`${kind}\``,
    value: `${ms(median(delays))}, and ${ms(percentile(delays, 1))} at most`,
    target: "100 ms",
    met: percentile(delays, 1) <= 100,
  };
}

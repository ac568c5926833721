import { Agent, get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { serve } from "../support/server.ts";
import { entered, until } from "./leagues.ts";
import { type Figure, ms, times } from "./measure.ts";
import { cpuSeconds } from "./restart.ts";

const ENTRANTS = 100;
const WATCHERS = 200;
const RESULTS = 30;
/** Long enough for the follower to pass a result on. */
const PAUSE_MS = 400;

/** A round robin with all its 4,950 fixtures open. Each watcher sends an entrant's key and takes gzip, as the site does. */
export async function* watchers(): AsyncGenerator<Figure> {
  const server = await serve();
  const agent = new Agent({ keepAlive: true });
  try {
    const terms = { system: "round-robin", atOnce: true };
    const { host, people } = await entered(server.url, Array(ENTRANTS).fill("A"), terms);
    await host.start();
    let { last, fixtures } = await until(host, ({ round, rounds }) => round === rounds);
    const cpu = () => cpuSeconds(server.process.pid);
    for (let before = -1; cpu() - before > 0.05; await sleep(2_000)) before = cpu();

    const watch = (index: number) =>
      new Promise<Buffer[]>((resolve, reject) => {
        const headers = {
          Authorization: `Bearer ${people[index % ENTRANTS].key}`,
          "Accept-Encoding": "gzip",
        };
        const url = `${server.url}/api/v1/leagues/${host.id}?after=${last}&wait=20`;
        get(url, { agent, headers }, (response) => resolve(response.toArray())).on("error", reject);
      });
    async function cpuPerResult(watching: number): Promise<number> {
      const before = cpu();
      for (const { match, entrants } of fixtures.splice(0, RESULTS)) {
        const watches = Promise.all(Array.from({ length: watching }, (_, index) => watch(index)));
        await sleep(PAUSE_MS);
        await people[entrants[0] - 1].match(match).resign();
        const [answers] = await Promise.all([watches, sleep(PAUSE_MS)]);
        last++;
        const seen = watching > 0 && JSON.parse(gunzipSync(Buffer.concat(answers.at(-1))).toString());
        if (seen && (seen.last !== last || seen.you.entrant !== ENTRANTS))
          throw new Error("A wrong answer came.");
      }
      return ((cpu() - before) * 1000) / RESULTS;
    }
    const [alone, watched] = [await cpuPerResult(0), await cpuPerResult(WATCHERS)];
    yield {
      measure: `CPU for one result of a league of ${ENTRANTS}, with ${WATCHERS} watchers against none`,
      value: `${times(watched / alone)}: ${ms(watched)} against ${ms(alone)}`,
      target: "20×",
      met: watched / alone <= 20,
    };
  } finally {
    agent.destroy();
    await server.stop();
  }
}

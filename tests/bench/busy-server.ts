import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Created } from "../../packages/client/types.ts";
import { serve, type TestServer } from "../support/server.ts";
import { Connection } from "./connection.ts";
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

const HINTS = 300;
const HARDEST = { type: "nineteen", options: { width: 20, sum: 30, level: "hard" } };
const WEBHOOKS = 800;
const WEBHOOKS_A_SEAT = 5;
const WARM_UP_MS = 3_000;
const IDLE_MS = 5_000;
const HINTS_MS = 20_000;
/** Long enough for the first tries to run out of time, and for retries to begin. */
const WEBHOOKS_MS = 35_000;
const PAUSE_MS = 40;

/** Another client's moves, for a time or until `goesOn` says no. */
async function sampleMoves({ port }: TestServer, forMs: number, goesOn = () => true): Promise<number[]> {
  const match = await openMatch(port);
  const samples = [];
  for (
    const until = performance.now() + forMs;
    performance.now() < until && goesOn();
    await sleep(PAUSE_MS)
  ) {
    samples.push(await timed(() => match.move(samples.length)));
  }
  match.close();
  return samples;
}

/** Runs a load on a `dir` server with its rate limits on, and compares its moves with those from before. */
function compared(load: (server: TestServer) => Promise<number[]>) {
  return inFolder(async (folder) => {
    const flags = ["--allow-webhook-host", "127.0.0.1"];
    const server = await serve({ store: storeIn("dir", folder), rateLimit: true, flags });
    try {
      await sampleMoves(server, WARM_UP_MS);
      const idle = median(await sampleMoves(server, IDLE_MS));
      const busy = await load(server);
      const ratio = median(busy) / idle;
      const tail = `99th percentile ${ms(percentile(busy, 0.99))} of ${busy.length}`;
      return { ratio, value: `${times(ratio)}: ${ms(median(busy))} against ${ms(idle)} (${tail})` };
    } finally {
      await server.stop();
    }
  });
}

async function create({ port }: TestServer, body: object, count: number) {
  const line = new Connection(port);
  const matches = [];
  while (matches.length < count) {
    const { match, seats } = await line.send<Created>("/matches", body);
    matches.push({ path: `/matches/${match.id}`, headers: `Authorization: Bearer ${seats[0].token}\r\n` });
  }
  line.close();
  return matches;
}

export async function* duringHints(): AsyncGenerator<Figure> {
  let [answered, refused, megabytes] = [0, 0, 0];
  const { ratio, value } = await compared(async (server) => {
    const matches = await create(server, HARDEST, HINTS);
    const lines = matches.map(() => new Connection(server.port));
    const faults = [];
    for (const [index, { path, headers }] of matches.entries()) {
      lines[index].send(`${path}/hint`, {}, headers).then(
        () => answered++,
        (error) => (error.message.includes('"status":429') ? refused++ : faults.push(error)),
      );
    }
    const watch = setInterval(() => {
      megabytes = Math.max(megabytes, residentMegabytes(server.process.pid));
    }, 500);
    const samples = await sampleMoves(server, HINTS_MS, () => answered + refused < HINTS).finally(() => {
      clearInterval(watch);
      for (const line of lines) line.close();
    });
    megabytes = Math.max(megabytes, residentMegabytes(server.process.pid));
    if (faults.length > 0) throw faults[0];
    return samples;
  });
  yield {
    measure: `Another client's Nim move during ${HINTS} of the hardest Nineteen hints, against idle: \`dir\``,
    value: `${value}; ${whole(megabytes)} MB resident; ${answered} hints given and ${refused} refused`,
    target: "3× and 400 MB",
    met: ratio <= 3 && megabytes < 400,
  };
}

export async function* duringWebhooks(): AsyncGenerator<Figure> {
  const tried = new Set<string>();
  const heard = new EventTarget();
  const receiver = createServer(({ url }, response) => {
    if (url !== "/healthy") return void tried.add(url);
    response.end();
    heard.dispatchEvent(new Event("healthy"));
  });
  await once(receiver.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`;
  let healthyMs = 0;

  const { ratio, value } = await compared(async (server) => {
    const nim = { type: "nim", seats: ["me", "me"] };
    const [healthy, ...hanging] = await create(server, nim, 1 + WEBHOOKS / WEBHOOKS_A_SEAT);
    const line = new Connection(server.port);
    // A seat that subscribes on its turn is told at once.
    const subscribe = ({ path, headers }, name: string) =>
      line.send(`${path}/subscriptions`, { url: `${origin}/${name}` }, headers);
    for (let made = 0; made < WEBHOOKS; made++)
      await subscribe(hanging[Math.floor(made / WEBHOOKS_A_SEAT)], `${made}`);
    const told = timed(() => Promise.all([once(heard, "healthy"), subscribe(healthy, "healthy")]));
    const samples = await sampleMoves(server, WEBHOOKS_MS);
    healthyMs = await told;
    line.close();
    return samples;
  }).finally(() => {
    receiver.close();
    receiver.closeAllConnections();
  });
  yield {
    measure: `Another client's Nim move during ${WEBHOOKS} hanging webhooks, against idle: \`dir\``,
    value: `${value}; ${tried.size} were tried; a healthy path of their host heard after ${ms(healthyMs)}`,
    target: "2×",
    met: ratio <= 2,
  };
}

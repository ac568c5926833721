import { mock } from "node:test";
import { setImmediate as turn } from "node:timers/promises";
import { bareApi } from "../../packages/api/testing/caller.ts";
import { Client } from "../../packages/client/index.ts";
import { createCore } from "../../packages/core/index.ts";
import { createFollower } from "../../packages/follower/index.ts";
import { memoryStore } from "../../packages/log/memory.ts";
import { drawsAt } from "../../packages/match/index.ts";
import { LIST_PAGE } from "../../packages/profiles/index.ts";
import { type Figure, whole } from "./measure.ts";

const MATCHES = 20;
const MOVES = 40;
const MATCH_MS = 600_000;
const TERMS = { type: "nim", options: { heaps: [MOVES] }, clock: { secondsPerMove: 300 } };
/** The home page looks every 10 s where no request is held. */
const LOOKS_AN_HOUR = 360;
const OUTAGE_SECONDS = 300;
const SWEEP_MS = 60_000;
const TICK_MS = 20;
/** Each way, between a browser and the Lambda. */
const NETWORK_MS = 40;
const STREAM_MS = 200;

/** us-east-1 list prices, in dollars. */
const PRICE = {
  cloudFront: 1e-6,
  edge: 0.1e-6,
  lambda: 0.2e-6,
  read: 0.125e-6,
  write: 0.625e-6,
  /** The API's line for a request, at about 170 bytes with CloudWatch's overhead. */
  logging: 0.09e-6,
  /** The Router's edge function makes two of these for a request. */
  keyValueRead: 0.03e-6,
  gbSecond: 0.0000133,
};
/** Assumed, since nothing was deployed: 512 MB for this long. */
const INVOCATION = { gigabytes: 0.5, seconds: 0.02 };

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Two browsers' real pollers against the real routes and follower. Each meets a cold process, the dearest case. */
async function playOne(index: number, counts, delays: number[]): Promise<void> {
  const store = counted(memoryStore(), counts);
  const looks = [];
  const coldFollower = () => createFollower(createCore({ store, outageSeconds: OUTAGE_SECONDS }));
  // Each record is one invocation of the follower, a moment later.
  const onAppend = (id: string) => looks.push(sleep(STREAM_MS).then(() => coldFollower().look(id)));
  const fetch = async (url, init) => {
    counts.requests++;
    if (!String(url).includes("/events")) counts.logged++;
    await sleep(NETWORK_MS);
    const response = await bareApi({ store, onAppend, outageSeconds: OUTAGE_SECONDS }).app.request(url, init);
    await sleep(NETWORK_MS);
    return response;
  };
  const client = new Client("http://localhost", { fetch });
  // A person's profile serves all their matches, so making it isn't counted.
  const before = { ...counts };
  const tokens = [];
  while (tokens.length < 2) tokens.push((await bareApi({ store }).post("/profiles")).body.key);
  Object.assign(counts, before);
  const post = async (path: string, body: object, key: string) => {
    const init = { method: "POST", body: JSON.stringify(body), headers: { Authorization: `Bearer ${key}` } };
    return (await fetch(`http://localhost/api/v1${path}`, init)).json();
  };
  const { match, seats } = await post("/matches", TERMS, tokens[0]);
  await post(`/matches/${match.id}/join`, { invite: seats[1].invite }, tokens[1]);
  const random = drawsAt("00".repeat(32), index);
  let sentAt = Date.now();

  const browser = async (player: number) => {
    const seat = client.match(match.id, tokens[player - 1]);
    const opened = await seat.read();
    let myTurn = false;
    const poller = seat.poller({ after: opened.last, isMyTurn: () => myTurn, isUnhurried: () => true });
    const over = new AbortController();
    const think = async (after: number) => {
      myTurn = true;
      await sleep(1000 + random((2 * MATCH_MS) / MOVES - 4000));
      sentAt = Date.now();
      myTurn = false;
      const answer = await seat.move({ heap: 0, take: 1 }, { after });
      poller.advance(answer.match.last);
      if (answer.match.result) over.abort();
    };
    if (opened.turn.includes(player)) void think(opened.last);
    try {
      for await (const records of poller.batches(over.signal)) {
        const reply = records.find((record) => record.status === "move" && record.player !== player);
        if (reply) delays.push(Date.now() - sentAt);
        if (records.at(-1).status === "finish") return;
        if (reply) void think(reply.number);
      }
    } catch (error) {
      if (!over.signal.aborted) throw error;
    }
  };
  // A deployment pays for its sweeps anyway, so what one costs with nothing due is taken off.
  const sweep = async () => {
    await coldFollower().sweep();
    const { reads, writes } = counts;
    await coldFollower().sweep();
    Object.assign(counts, {
      reads: reads - (counts.reads - reads),
      writes: writes - (counts.writes - writes),
    });
  };
  const playing = Promise.all([browser(1), browser(2)]).then(() => "over");
  while ((await Promise.race([playing, sleep(SWEEP_MS)])) !== "over") await sweep();
  await Promise.all(looks);
}

/** Counts in DynamoDB's units: 4 KB a consistent read and 1 KB a write. */
function counted(store, counts) {
  const units = (value: unknown, bytes: number) => Math.ceil(JSON.stringify(value ?? null).length / bytes);
  for (const [table, method] of [
    [store.log, "read"],
    [store.side, "list"],
    [store.side, "get"],
  ]) {
    const read = table[method];
    table[method] = async (...args) => {
      const found = await read(...args);
      counts.reads += units(found, 4096);
      return found;
    };
  }
  for (const method of ["put", "putIfAbsent", "delete"]) {
    const write = store.side[method];
    store.side[method] = (...args) => {
      counts.writes += units(args, 1024);
      return write(...args);
    };
  }
  const { append } = store.log;
  store.log.append = (entry) => {
    counts.records++;
    counts.writes += units(entry, 1024);
    return append(entry);
  };
  return store;
}

const noCounts = () => ({ requests: 0, logged: 0, reads: 0, writes: 0, records: 0 });

function priceOf(counts): number {
  const invocation = PRICE.lambda + INVOCATION.gigabytes * INVOCATION.seconds * PRICE.gbSecond;
  return (
    counts.requests * (PRICE.cloudFront + PRICE.edge + 2 * PRICE.keyValueRead + invocation) +
    counts.logged * PRICE.logging +
    counts.reads * PRICE.read +
    counts.writes * PRICE.write +
    counts.records * invocation
  );
}

/** One look of the home page at a list with so many running matches and a page of finished ones. */
async function homeLook(running: number) {
  const counts = noCounts();
  const store = counted(memoryStore(), counts);
  const api = bareApi({ store });
  const { key: token } = (await api.post("/profiles")).body;
  for (let index = 0; index < running + LIST_PAGE; index++) {
    const { match } = (await api.post("/matches", { ...TERMS, seats: ["me", "computer:easy"] }, { token }))
      .body;
    if (index >= running) await api.post(`/matches/${match.id}/resign`, {}, { token });
    await createFollower(api.core).look(match.id);
  }
  Object.assign(counts, noCounts(), { requests: 1, logged: 1 });
  await bareApi({ store }).get("/me/matches", { token });
  return counts;
}

export async function* cost(): AsyncGenerator<Figure> {
  const counts = noCounts();
  const delays = [];
  let minutes = 0;
  mock.timers.enable({ apis: ["setTimeout", "Date"], now: Date.now() });
  try {
    for (let index = 0; index < MATCHES; index++) {
      let done = false;
      const playing = playOne(index, counts, delays).finally(() => (done = true));
      for (; !done; minutes += TICK_MS / 60_000) {
        await turn();
        mock.timers.tick(TICK_MS);
      }
      await playing;
    }
  } finally {
    mock.timers.reset();
  }
  const dollars = (priceOf(counts) / MATCHES) * 1000;
  const each = (count: number) => whole(count / MATCHES);
  const detail = `${each(counts.requests)} requests, ${each(counts.reads)} read and ${each(counts.writes)} write units a match of ${(minutes / MATCHES).toFixed(1)} minutes`;
  yield {
    measure: "1,000 matches of 40 moves on Lambda settings, between profiles on a clock",
    value: `$${dollars.toFixed(3)}: ${detail}`,
    target: "$0.80",
    met: dollars <= 0.8,
  };
  const seconds = delays.reduce((sum, delay) => sum + delay) / delays.length / 1000;
  yield {
    measure: "A move is seen after, on average",
    value: `${seconds.toFixed(2)} s over ${delays.length} moves`,
    target: "1.15 s",
    met: Number(seconds.toFixed(2)) <= 1.15,
  };
  for (const running of [5, 15]) {
    const look = await homeLook(running);
    yield {
      measure: `1,000 hours of the home page in view, with ${running} matches running`,
      value: `$${(priceOf(look) * LOOKS_AN_HOUR * 1000).toFixed(2)}: ${look.reads} read units a look`,
    };
  }
}

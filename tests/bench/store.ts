import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { newProfile } from "../../packages/client/index.ts";
import { createCore } from "../../packages/core/index.ts";
import { memoryStore } from "../../packages/log/memory.ts";
import { createMatch } from "../../packages/referee/commands/create.ts";
import { submit } from "../../packages/referee/commands/submit.ts";
import { serve, type TestServer, turnlog } from "../support/server.ts";
import { Connection } from "./connection.ts";
import { type Figure, inFolder, median, residentMegabytes, storeIn, timed, times, whole } from "./measure.ts";
import { openMatch } from "./turnlog-match.ts";

const LIST_READS = 100_000;
/** In the first, memory rises to its working size. */
const ROUNDS = 4;
const LISTED = 10;
const AT_ONCE = 10;
const FLAT_MEGABYTES = 10;
const COPIED = { matches: 300, moves: 100 };
const IMPORTED_MOVES = 50_000;
const TARGETS = ["embedded", "dir"];
export const IDLE_MINUTES = Number(process.env.BENCH_IDLE_MINUTES ?? 60);

const seconds = (time: number): string => `${(time / 1000).toFixed(1)} s`;
const atOnce = (work: () => Promise<void>) => Promise.all(Array.from({ length: AT_ONCE }, work));

export async function* store(): AsyncGenerator<Figure> {
  yield await withList(listReads);
  yield* await inFolder(topUps);
  yield* await inFolder(imports);
}

export async function* idle(): AsyncGenerator<Figure> {
  yield await withList(async ({ process: { pid } }) => {
    const samples = [];
    for (let second = 0; second < IDLE_MINUTES * 60; second++) {
      await sleep(1000);
      samples.push(residentMegabytes(pid));
    }
    return growth(`Memory of a server that is idle for ${IDLE_MINUTES} minutes: \`embedded\``, samples);
  });
}

/** A server with one profile, whose matches are on a clock. */
async function withList(measure: (server: TestServer, key: string) => Promise<Figure>): Promise<Figure> {
  const server = await serve();
  try {
    const me = await newProfile(server.url);
    for (let made = 0; made < LISTED; made++)
      await me.create({ type: "nim", clock: { secondsPerMove: 86_400 } });
    while ((await me.matches()).matches.length < LISTED) await sleep(100);
    return await measure(server, me.key);
  } finally {
    await server.stop();
  }
}

async function listReads({ port, process: { pid } }: TestServer, key: string): Promise<Figure> {
  const [samples, idle] = [[], residentMegabytes(pid)];
  let reads = 0;
  await atOnce(async () => {
    const line = new Connection(port);
    while (reads++ < ROUNDS * LIST_READS) {
      if (reads % 1000 === 0) samples.push(residentMegabytes(pid));
      const { matches } = await line.send<{ matches: unknown[] }>(
        "/me/matches",
        undefined,
        `Authorization: Bearer ${key}\r\n`,
      );
      if (matches.length !== LISTED) throw new Error(`The list has ${matches.length} matches.`);
    }
    line.close();
  });
  const each = samples.length / ROUNDS;
  const medians = Array.from({ length: ROUNDS }, (_, round) =>
    median(samples.slice(round * each, (round + 1) * each)),
  );
  return {
    measure: `Memory in each ${whole(LIST_READS)} reads of a profile's list: \`embedded\``,
    value: `${medians.map(whole).join(", ")} MB, from ${whole(idle)}`,
    target: `Within ${FLAT_MEGABYTES} MB after the first`,
    met: medians.at(-1) - medians[1] <= FLAT_MEGABYTES,
  };
}

/** The first tenth against the last, since one sample depends on when garbage was last collected. */
function growth(measure: string, samples: number[]): Figure {
  const tenth = Math.ceil(samples.length / 10);
  const [first, last] = [samples.slice(0, tenth), samples.slice(-tenth)].map(median);
  return {
    measure,
    value: `${whole(first)} MB, then ${whole(last)} MB`,
    target: `Within ${FLAT_MEGABYTES} MB`,
    met: last - first <= FLAT_MEGABYTES,
  };
}

/** The whole command's time, its start included. */
function timeCommand(args: string[], expected: string): Promise<number> {
  return timed(async () => {
    const { code, stdout, stderr } = await turnlog(args);
    if (code !== 0 || !stdout.includes(expected)) throw new Error(`${args[0]} printed: ${stdout}${stderr}`);
  });
}

async function topUps(folder: string): Promise<Figure[]> {
  const from = `embedded:${join(folder, "source")}`;
  const server = await serve({ store: from });
  await atOnce(async () => {
    for (let made = 0; made < COPIED.matches / AT_ONCE; made++)
      await openMatch(server.port).then((match) => match.playPolled(COPIED.moves).finally(match.close));
  }).finally(server.stop);
  const figures = [];
  for (const kind of TARGETS) {
    const copy = ["copy", "--from", from, "--to", storeIn(kind, folder)];
    const first = await timeCommand(copy, `Copied ${COPIED.matches} matches`);
    const again = await timeCommand(copy, "writing 0 new records");
    figures.push({
      measure: `A top-up with nothing new against a first \`copy\`, ${COPIED.matches} matches of ${COPIED.moves} moves: to \`${kind}\``,
      value: `${times(again / first)}: ${seconds(again)} against ${seconds(first)}`,
    });
  }
  return figures;
}

async function imports(folder: string): Promise<Figure[]> {
  const referee = createCore({ store: memoryStore() });
  const { snapshot, seats } = await createMatch(referee, { type: "x-count", seats: ["me", "me"] });
  const { id, turn } = snapshot.match;
  for (let count = 0; count < IMPORTED_MOVES; count++) {
    const { token } = seats[(turn[0] - 1 + count) % 2];
    await submit(referee, id, { token, roles: ["seat"] }, { action: "move", move: { count } });
  }
  await submit(referee, id, { token: seats[0].token, roles: ["seat"] }, { action: "resign" });
  const file = join(folder, "match.jsonl");
  const entries = await referee.store.log.read(id, 1, Infinity);
  writeFileSync(file, entries.map(({ record }) => `${JSON.stringify(record)}\n`).join(""));
  const verifying = await timeCommand(["verify", file], "Consistent");
  const figures = [];
  for (const kind of TARGETS) {
    const importing = await timeCommand(["import", file, "--store", storeIn(kind, folder)], "Imported");
    figures.push({
      measure: `\`import\` of ${whole(IMPORTED_MOVES)} moves against \`verify\`: \`${kind}\``,
      value: `${times(importing / verifying)}: ${seconds(importing)} against ${seconds(verifying)}`,
    });
  }
  return figures;
}

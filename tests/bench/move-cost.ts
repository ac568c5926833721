import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { startDynalite } from "../../packages/log/testing/dynalite.ts";
import { serve } from "../support/server.ts";
import { playTimed } from "../support/timed-match.ts";
import { Connection } from "./connection.ts";
import { type Figure, inFolder, storeIn, whole } from "./measure.ts";

const PACES = [
  ["1 s apart, 5 minutes a move", 1, { secondsPerMove: 300 }],
  ["2 minutes apart, 5 minutes a move", 120, { secondsPerMove: 300 }],
  [
    "2 minutes apart, 5 minutes a move and 10 in reserve",
    120,
    { secondsPerMove: 300, secondsInReserve: 600 },
  ],
  ["4 minutes apart, 5 minutes a move", 240, { secondsPerMove: 300 }],
  ["5 minutes apart, an hour a move", 300, { secondsPerMove: 3_600 }],
  ["5 minutes apart, a day a move", 300, { secondsPerMove: 86_400 }],
] as const;
const MOVES = 80;
const DISK_MOVES = 30_000;
const AT_ONCE = 25;

/** The real SDK's writes. No journal or heartbeat is kept here. */
export async function* writesPerMove(): AsyncGenerator<Figure> {
  const engine = await startDynalite();
  let writes = 0;
  const count =
    (next, { commandName }) =>
    (args) => {
      if (/^(Put|Delete)Item/.test(commandName)) writes++;
      return next(args);
    };
  engine.client.middlewareStack.add(count, { step: "initialize" });
  for (const [pace, secondsApart, clock] of PACES) {
    const { perMove, withEnds } = await playTimed(engine.store, () => writes, {
      moves: MOVES,
      secondsApart,
      clock,
    });
    yield {
      measure: `DynamoDB writes for a move between two profiles, ${pace}`,
      value: `${perMove.toFixed(2)}, or ${withEnds.toFixed(2)} with the start and finish of ${MOVES} moves`,
      target: "4",
      met: perMove <= 4,
    };
  }
  await engine.close();
}

export async function* diskPerMove(): AsyncGenerator<Figure> {
  yield await inFolder(async (folder) => {
    const server = await serve({ store: storeIn("embedded", folder) });
    try {
      await Promise.all(Array.from({ length: AT_ONCE }, () => playMatches(server.port)));
      const running = bytesIn(folder) / DISK_MOVES;
      await server.halt();
      const stopped = bytesIn(folder) / DISK_MOVES;
      return {
        measure: `Disk for a move between two profiles on a clock, after ${whole(DISK_MOVES)}: \`embedded\``,
        value: `${whole(running)} bytes, and ${whole(stopped)} once stopped`,
        target: "1,000",
        met: Math.max(running, stopped) <= 1_000,
      };
    } finally {
      await server.stop();
    }
  });
}

async function playMatches(port: number): Promise<void> {
  const line = new Connection(port);
  const keys = [];
  while (keys.length < 2) keys.push((await line.send("/profiles", {})).key);
  const post = (seat: number, path: string, body: object) =>
    line.send(
      path,
      body,
      `Authorization: Bearer ${keys[seat]}\r\nIdempotency-Key: ${crypto.randomUUID()}\r\n`,
    );
  for (let played = 0; played < DISK_MOVES / AT_ONCE; played += MOVES) {
    const terms = { type: "nim", options: { heaps: [MOVES] }, clock: { secondsPerMove: 300 } };
    const { match, seats } = await post(0, "/matches", terms);
    let { last } = (await post(1, `/matches/${match.id}/join`, { invite: seats[1].invite })).match;
    for (let ply = 0; ply < MOVES; ply++)
      await post(ply % 2, `/matches/${match.id}/moves`, { move: { heap: 0, take: 1 }, after: last++ });
  }
  line.close();
}

function bytesIn(folder: string): number {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return files.reduce(
    (sum, file) => sum + (statSync(join(folder, file), { throwIfNoEntry: false })?.size ?? 0),
    0,
  );
}

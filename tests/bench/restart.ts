import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../support/server.ts";
import { Connection } from "./connection.ts";
import { type Figure, median, times, whole } from "./measure.ts";
import { openMatch } from "./turnlog-match.ts";

const COUNTS = [500, 5_000];
const AT_ONCE = 10;
const RESTARTS = 3;
const WATCHED_MS = 10_000;
const TICKS_A_SECOND = 100;

/** Of all of a process's threads, since it began. Linux's `ps` gives whole seconds only. */
export function cpuSeconds(pid: number | undefined): number {
  if (existsSync(`/proc/${pid}/stat`)) {
    const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ").slice(11);
    return (Number(user) + Number(system)) / TICKS_A_SECOND;
  }
  const parts = execFileSync("ps", ["-o", "time=", "-p", `${pid}`], { encoding: "utf8" }).split(":");
  return parts.reduce((seconds, part) => seconds * 60 + Number(part), 0);
}

/** Most wait for an opponent in private, and one in ten has begun. */
async function fill(port: number, count: number): Promise<void> {
  const share = async () => {
    const line = new Connection(port);
    for (let made = 0; made < count / AT_ONCE; made++) {
      if (made % 10 > 0) await line.send("/matches", { type: "nim" });
      else await openMatch(port).then((match) => match.playPolled(2).finally(match.close));
    }
    line.close();
  };
  await Promise.all(Array.from({ length: AT_ONCE }, share));
}

export async function* restart(): AsyncGenerator<Figure> {
  const server = await serve();
  const medians = [];
  try {
    for (const [index, count] of COUNTS.entries()) {
      await fill(server.port, count - (COUNTS[index - 1] ?? 0));
      const samples = [];
      while (samples.length < RESTARTS) {
        await server.halt();
        await server.resume();
        await sleep(WATCHED_MS);
        samples.push(cpuSeconds(server.process.pid));
      }
      medians.push(median(samples));
    }
  } finally {
    await server.stop();
  }
  const [few, many] = medians;
  yield {
    measure: `CPU for a clean restart and its first 10 s, ${whole(COUNTS[1])} matches against ${COUNTS[0]}: \`embedded\``,
    value: `${times(many / few)}: ${many.toFixed(2)} s against ${few.toFixed(2)} s`,
    target: "2×",
    met: many / few <= 2,
  };
}

import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { seededRandom } from "../../packages/games/helpers/chance.ts";
import { ROOT, serve, turnlog } from "../support/server.ts";
import { Connection } from "./connection.ts";
import { type Figure, inFolder, median, times, whole } from "./measure.ts";

const TYPE = "example.connect-four";
const GAMES = ["--games", join(ROOT, "examples/games/index.mjs")];
const MATCHES = 2_000;
const CROWD = 50;
const RUNS = 5;
/** Has a process say what it used, which leaves out its children. */
const METER = `process.on("exit", () => console.error("used", JSON.stringify(process.resourceUsage())))`;
const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(METER)}` };

function usageIn(output: string) {
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(/used (\{.*)/.exec(output)[1]);
  return { micros: userCPUTime + systemCPUTime, megabytes: maxRSS / 1024 };
}

function inArena(matches: number) {
  return inFolder(async (folder) => {
    const out = join(folder, "matches.jsonl");
    const player = `python3 "${join(ROOT, "examples/player.py")}"`;
    const players = Array.from({ length: 8 }, (_, index) => ["--player", `p${index}=${player}`]).flat();
    const began = performance.now();
    const args = ["arena", TYPE, ...GAMES, ...players, "--matches", `${matches}`, "--out", out];
    const { code, stderr } = await turnlog(args, { env });
    const seconds = (performance.now() - began) / 1000;
    if (code !== 0) throw new Error(stderr);
    const moves = readFileSync(out, "utf8").split('"status":"move"').length - 1;
    const { micros, megabytes } = usageIn(stderr);
    return { perMove: micros / moves, megabytes, seconds };
  });
}

/** The same random play, as cheaply as a server can take it: one request a move, whose answer the other seat uses. */
async function overHttp(atOnce: number): Promise<number> {
  const server = await serve({ store: "memory", flags: GAMES, env });
  const random = seededRandom(1);
  let [begun, moves] = [0, 0];
  async function play() {
    const line = new Connection(server.port);
    while (begun++ < MATCHES) {
      let { match, seats } = await line.send("/matches", { type: TYPE, seats: ["me", "me"] });
      for (; !match.result; moves++) {
        const body = { move: match.moves[random(match.moves.length)], after: match.last };
        const bearer = `Authorization: Bearer ${seats[match.turn[0] - 1].token}\r\n`;
        ({ match } = await line.send(`/matches/${match.id}/moves`, body, bearer));
      }
    }
    line.close();
  }
  await Promise.all(Array.from({ length: atOnce }, play)).finally(() => server.stop());
  return usageIn(server.output()).micros / moves;
}

/** Each process's whole CPU, from its start, over the moves that it judged. */
export async function* arena(): AsyncGenerator<Figure> {
  const [ours, served, crowded] = [[], [], []];
  for (let run = 0; run < RUNS; run++) {
    ours.push(await inArena(MATCHES));
    served.push(await overHttp(availableParallelism()));
    crowded.push(await overHttp(CROWD));
  }
  const usual = (field: string) => median(ours.map((run) => run[field]));
  const ratio = usual("perMove") / median(served);
  yield {
    measure: `The arena's CPU a move, against a server's on \`memory\`: ${whole(MATCHES)} matches of Connect Four among 8 programs`,
    value: `${times(ratio)}: ${whole(usual("perMove"))} µs against ${whole(median(served))}, and ${usual("seconds").toFixed(1)} s in all`,
    target: "1×",
    met: ratio <= 1,
  };
  yield {
    measure: `The same against a server with ${CROWD} matches at once, which answers them in batches`,
    value: `${times(usual("perMove") / median(crowded))}: against ${whole(median(crowded))} µs`,
  };
  const { megabytes } = await inArena(10 * MATCHES);
  yield {
    measure: `The arena's peak memory for ${whole(10 * MATCHES)} matches, against ${whole(MATCHES)}`,
    value: `${times(megabytes / usual("megabytes"))}: ${whole(megabytes)} MB against ${whole(usual("megabytes"))}`,
    target: "1.5×",
    met: megabytes / usual("megabytes") <= 1.5,
  };
}

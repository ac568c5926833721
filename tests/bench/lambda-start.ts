import { execFile } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { bareApi } from "../../packages/api/testing/caller.ts";
import { NIM, TAKE_ONE } from "../../packages/api/testing/matches.ts";
import { EDGE_HEADERS } from "../../packages/lambda/edge.ts";
import { startDynalite } from "../../packages/log/testing/dynalite.ts";
import { install } from "../../scripts/install.mjs";
import { bundle, bundleFunction } from "../lambda/bundle.ts";
import { urlEvent } from "../lambda/events.ts";
import { node24 } from "../lambda/runtime.ts";
import { type Figure, inFolder, median, ms, times } from "./measure.ts";

const STARTS = 31;

/** Node's own start is left out, which it would be to our advantage to count. */
const TIMED_START = `
const [file, event] = process.argv.slice(1);
const stdout = process.stdout;
const began = performance.now();
const { handler } = await import(file);
const { statusCode, body } = await handler(JSON.parse(event), { awsRequestId: "1" });
if (statusCode !== 201) throw new Error(body);
stdout.write(String(performance.now() - began));`;

/** Import and first answer, a move, in a fresh Node 24 process. */
export async function* lambdaStart(): AsyncGenerator<Figure> {
  install("tests/lambda/node24");
  const dynamo = await startDynalite();
  const env = {
    ...dynamo.env,
    TURNLOG_TABLE: dynamo.table,
    TURNLOG_SIDE_TABLE: dynamo.sideTable,
    TURNLOG_PUBLIC_URL: "https://games.example.org",
    TURNLOG_EDGE_SECRET: "secret",
  };
  const samples = { ours: [], bare: [] };
  await inFolder(async (folder) => {
    const files = {
      ours: await bundleFunction("api", join(folder, "ours")),
      bare: await bundle("tests/bench/bare-handler.handler", join(folder, "bare")),
    };
    for (let start = 0; start < STARTS; start++) {
      for (const [name, file] of Object.entries(files)) {
        const { path, tokens } = await bareApi({ store: dynamo.store }).start(NIM);
        const headers = {
          Authorization: `Bearer ${tokens[0]}`,
          [EDGE_HEADERS.secret]: env.TURNLOG_EDGE_SECRET,
        };
        const event = await urlEvent(`/api/v1${path}/moves`, {
          method: "POST",
          headers,
          body: JSON.stringify({ move: TAKE_ONE, after: 4 }),
        });
        const args = [
          "--input-type=module",
          "-e",
          TIMED_START,
          pathToFileURL(file).href,
          JSON.stringify(event),
        ];
        const { stdout } = await promisify(execFile)(node24(), args, { env: { HOME: folder, ...env } });
        samples[name].push(Number(stdout.split("\n").at(-1)));
      }
    }
  }).finally(dynamo.close);
  const [ours, bare] = [median(samples.ours), median(samples.bare)];
  const value = `${times(ours / bare)}: ${ms(ours)} against ${ms(bare)}`;
  yield {
    measure: "The Lambda bundle's import and first move, against a bare handler's",
    value,
    target: "1.4×",
    met: ours / bare <= 1.4,
  };
}

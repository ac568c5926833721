import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { BIN, serve } from "../support/server.ts";
import { type Figure, median, ms, timed, times } from "./measure.ts";

const STARTS = 31;

/** Whole runs of the built command, by turns with a Node that does nothing. */
export async function* commandStart(): AsyncGenerator<Figure> {
  const server = await serve();
  // A variable such as NODE_EXTRA_CA_CERTS would slow every start alike, and so flatter the ratios.
  const node = (...args: string[]) => promisify(execFile)(process.execPath, args, { env: {} });
  const flags = ["--server", server.url];
  const { link } = JSON.parse((await node(BIN, "profile", "new", "--json", ...flags)).stdout);
  const runs = [
    { name: "Bare Node", args: ["-e", ""] },
    {
      name: "Bare Node with one `fetch`",
      args: ["-e", `fetch("${server.url}/api/v1/health").then((r) => r.json())`],
    },
    { name: "`turnlog --help`", args: [BIN, "--help"], target: 2 },
    { name: "`turnlog new nim`", args: [BIN, "new", "nim", ...flags], target: 3 },
    { name: "`turnlog matches`", args: [BIN, "matches", link], target: 3 },
  ].map((run) => ({ ...run, samples: [] }));
  try {
    for (let start = 0; start < STARTS; start++)
      for (const { args, samples } of runs) samples.push(await timed(() => node(...args)));
  } finally {
    await server.stop();
  }
  for (const { name, samples, target } of runs) {
    const ratio = median(samples) / median(runs[0].samples);
    const value = `${times(ratio)}: ${ms(median(samples))}`;
    yield { measure: name, value, ...(target && { target: `${target}×`, met: ratio <= target }) };
  }
}

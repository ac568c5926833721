// Every feature through every interface. `FEATURES=regexp` keeps to the lines that it matches.
import { join } from "node:path";
import { ensureChrome } from "../../../scripts/chrome.mjs";
import { launch } from "../../browser/browser.ts";
import { ROOT, serve } from "../../support/server.ts";
import { type Figure, median, ms } from "../measure.ts";
import { client } from "./client.ts";
import { commands } from "./command.ts";
import { mcp } from "./mcp.ts";
import { rest } from "./rest.ts";
import { site } from "./site.ts";
import { type Features, type World, worldOn } from "./world.ts";

const MOST_SAMPLES = 7;
/** A feature that is slow to set up or to run gets fewer samples. */
const MS_A_FIGURE = 700;

async function medianOf(feature: Features[string], world: World): Promise<string> {
  const samples = [];
  for (let since: number; samples.length < MOST_SAMPLES && !(performance.now() - since > MS_A_FIGURE); ) {
    const work = await feature(world);
    const began = performance.now();
    since ??= began;
    const own = await work();
    samples.push(typeof own === "number" ? own : performance.now() - began);
  }
  return ms(median(samples));
}

export async function* features(): AsyncGenerator<Figure> {
  process.env.CHROME_PATH = await ensureChrome();
  const wanted = new RegExp(process.env.FEATURES ?? "");
  const server = await serve({ flags: ["--games", join(ROOT, "examples/games/index.mjs")] });
  const browser = await launch();
  try {
    const [small, large] = [await worldOn(server.url, false), await worldOn(server.url, true)];
    const interfaces = { REST: rest, Client: client, MCP: mcp, Site: site(browser), Command: commands };
    for (const [through, table] of Object.entries(interfaces))
      for (const [name, feature] of Object.entries(table)) {
        const measure = `${through}: ${name}`;
        if (!wanted.test(measure)) continue;
        yield {
          measure,
          value: `${await medianOf(feature, small)} small, ${await medianOf(feature, large)} large`,
        };
      }
  } finally {
    await browser.close();
    await server.stop();
  }
}

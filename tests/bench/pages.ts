import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { Client } from "../../packages/client/index.ts";
import { ensureChrome } from "../../scripts/chrome.mjs";
import { launch, PHONE } from "../browser/browser.ts";
import { twoPeople } from "../browser/screens.ts";
import { ROOT, serve } from "../support/server.ts";
import { type Figure, median, ms, times } from "./measure.ts";

const RELEASE = "91cfef7";
const LOADS = 5;
const MOST_RATIO = 1.15;

/** As Chromium's developer tools have it. */
const SLOW_4G = { offline: false, latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 };

const invitation = async (client: Client, type: string) =>
  (await client.create({ type, seats: ["me", "invite"] })).seats[1].link;
const between = async (client: Client, type: string) =>
  (await twoPeople(client, { type, options: { first: 1 } })).anna.link;
const alone = async (client: Client, terms) =>
  (await client.create({ ...terms, seats: ["me"] })).seats[0].link;

/** Each has a link, and the control that makes its page usable. */
const PAGES = [
  ["An invitation to Nim", (client) => invitation(client, "nim"), ".invitation [type=submit]"],
  ["The same in Russian", (client) => invitation(client, "nim"), ".invitation [type=submit]", "ru"],
  ["A match of Nim", (client) => between(client, "nim"), ".playing [data-take]"],
  ["The same in Russian", (client) => between(client, "nim"), ".playing [data-take]", "ru"],
  ["Placing pieces in Only Forward", (client) => between(client, "only-forward"), ".target"],
  ["A match of 2048", (client) => alone(client, { type: "2048", openSeed: true }), ".playing .tile"],
  ["A match of Connect Four", (client) => between(client, "example.connect-four"), ".board-area button"],
  ["The home page", async (_, url) => url, ".quick-start"],
];

/** A first visit on a slow phone, beside release 0.2. */
export async function* pages(): AsyncGenerator<Figure> {
  process.env.CHROME_PATH = await ensureChrome();
  const servers = await Promise.all(
    [ROOT, builtRelease()].map((home) =>
      serve({
        bin: join(home, "dist/turnlog.js"),
        flags: ["--games", join(home, "examples/games/index.mjs")],
      }),
    ),
  );
  const browser = await launch();
  try {
    for (const [measure, linkOn, usable, locale = "en"] of PAGES) {
      const taken = servers.map(() => []);
      for (let load = 0; load < LOADS; load++)
        for (const [index, { url }] of servers.entries())
          taken[index].push(await untilUsable(browser, await linkOn(new Client(url), url), usable, locale));
      const [now, before] = taken.map(median);
      const value = `${ms(now)}, against ${ms(before)}: ${times(now / before)}`;
      yield { measure, value, target: times(MOST_RATIO), met: now / before <= MOST_RATIO };
    }
  } finally {
    await browser.close();
    await Promise.all(servers.map((server) => server.stop()));
  }
}

/** It is built once, from this repository's history. */
function builtRelease(): string {
  const folder = join(tmpdir(), `turnlog-${RELEASE}`);
  if (existsSync(join(folder, "dist/site/index.html"))) return folder;
  mkdirSync(folder, { recursive: true });
  const input = execFileSync("git", ["archive", RELEASE], { cwd: ROOT, maxBuffer: 2 ** 28 });
  execFileSync("tar", ["-x"], { cwd: folder, input });
  execFileSync("npm", ["ci"], { cwd: folder, stdio: "ignore" });
  return folder;
}

/** From the start of the navigation to the first frame that has the control, by the page's own clock. */
async function untilUsable(browser: Browser, link: string, usable: string, locale: string): Promise<number> {
  const page = await browser.newPage({ ...PHONE, locale, serviceWorkers: "block" });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_4G);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(link, { waitUntil: "commit" });
  const at = await page.waitForFunction(
    (selector) => document.querySelector(selector) && performance.now(),
    usable,
  );
  return at.jsonValue().finally(() => page.close());
}

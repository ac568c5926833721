// `npm run screenshots` writes the README's pictures. `npm run screenshots -- FOLDER [PATTERN]` writes every screen.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { BrowserContextOptions, Page } from "playwright-core";
import { Client } from "../../packages/client/index.ts";
import { ensureChrome } from "../../scripts/chrome.mjs";
import { ROOT, serve } from "../support/server.ts";
import { DESKTOP, launch, PHONE } from "./browser.ts";
import { leadOn, load, SCREENS, type Screen, settled } from "./screens.ts";

const SHARP_PHONE = { ...PHONE, deviceScaleFactor: 2 };
process.env.CHROME_PATH = await ensureChrome();
const [folder, pattern = ""] = process.argv.slice(2);
const [server, browser] = await Promise.all([
  serve({ flags: ["--games", join(ROOT, "examples/games/index.mjs")] }),
  launch(),
]);
const client = new Client(server.url);

/** Part-way through, as the seat to move sees it. */
function example(name: string, seats: string[], moves: number): Screen {
  return {
    name,
    shows: "Your turn",
    async address() {
      const created = await client.create({
        type: `example.${name}`,
        seats: seats.map((name) => ({ seat: "invite", name })),
      });
      const { id } = created.match;
      const held = [];
      for (const { invite } of created.seats)
        held.push(client.match(id, (await client.match(id).join({ invite })).token));
      const toMove = async () => held[(await client.match(id).read()).turn[0] - 1];
      for (let made = 0; made < moves; made++) {
        const seat = await toMove();
        const legal = (await seat.read()).moves;
        await seat.move(legal[name === "connect-four" ? Number("3324425211"[made]) : 0]);
      }
      return (await toMove()).link;
    },
  };
}

const EXAMPLES = [
  example("crazy-eights", ["Anna", "Boris", "Chen", "Dana"], 3),
  example("connect-four", ["Anna", "Boris"], 10),
];

async function show(
  name: string,
  options: BrowserContextOptions,
  use: (page: Page) => Promise<unknown>,
): Promise<void> {
  const screen = [...SCREENS, ...EXAMPLES].find((candidate) => candidate.name === name);
  if (!screen) throw new Error(`There is no screen named ${name}.`);
  const page = await browser.newPage({
    baseURL: server.url,
    locale: "en-GB",
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  await load(page, await screen.address(client, page), screen);
  await leadOn(page, screen);
  await use(page);
  await page.close();
}

async function everyScreen(into: string): Promise<void> {
  mkdirSync(into, { recursive: true });
  for (const { name } of [...SCREENS, ...EXAMPLES].filter((screen) =>
    new RegExp(pattern).test(screen.name),
  )) {
    await show(name, DESKTOP, async (page) => {
      const fullPage = (await page.locator("dialog").count()) === 0;
      for (const [size, { viewport }] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
        if (viewport) await page.setViewportSize(viewport);
        for (const colorScheme of ["light", "dark"] as const) {
          await page.emulateMedia({ colorScheme });
          await settled(page);
          await page.screenshot({ path: join(into, `${name}-${size}-${colorScheme}.png`), fullPage });
        }
      }
    });
  }
}

async function readmePictures(): Promise<void> {
  const saveAs = (path: string) => (page: Page) => page.screenshot({ path: join(ROOT, path) });
  await show("chess", DESKTOP, async (page) => {
    await page.getByRole("button", { name: "Not now" }).click();
    await page.mouse.move(0, 0);
    await saveAs("docs/images/match.png")(page);
  });
  await show("home", { viewport: { width: 1200, height: 630 } }, async (page) => {
    await page.getByLabel("Your name").fill("Anna");
    await page.getByLabel("Your name").blur();
    await saveAs("web/public/preview.png")(page);
  });
  await show("league", { viewport: { width: 1000, height: 800 } }, saveAs("docs/images/league.png"));
  await show("profile-list", SHARP_PHONE, saveAs("docs/images/phone-matches.png"));
  await show("crazy-eights", SHARP_PHONE, saveAs("docs/images/phone-crazy-eights.png"));
  await show("invitation", SHARP_PHONE, saveAs("docs/images/phone-invitation.png"));
  await show("2048", { ...SHARP_PHONE, colorScheme: "dark" }, saveAs("docs/images/phone-2048.png"));
  await show("nineteen", SHARP_PHONE, saveAs("docs/images/phone-nineteen.png"));
}

try {
  await (folder ? everyScreen(folder) : readmePictures());
} finally {
  await browser.close();
  await server.stop();
}

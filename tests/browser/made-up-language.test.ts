// A copy of the project gets a third language, by one catalog and one line. It is English between two invisible
// marks, so the screens are reached as usual, and any word outside the marks is in the code.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import * as exported from "../../examples/games/index.mjs";
import { gamesAmong } from "../../packages/games/exported.ts";
import { seededRandom } from "../../packages/games/helpers/chance.ts";
import { builtInGames } from "../../packages/games/list.ts";
import { CATALOGS } from "../../packages/words/index.ts";
import { ROOT } from "../support/server.ts";
import { leadOn, load, SCREENS, settled, twoPeople } from "./screens.ts";
import { opened } from "./steps.ts";
import { FAILED_REQUEST, PHONE, useSite } from "./support.ts";

/** Its dates and units, which the browser writes, have no Latin letter. */
const TAG = "el";
const [OPEN, CLOSE] = ["\u00ad", "\u200b"];
/** Names of things, chess notation, and what the screens' own players have written. */
const IN_NO_LANGUAGE =
  /Turnlog|English|JSON Lines|CSV|Anna( Petrova)?|Boris|Chen( Wei)?|Dana Okafor-Lindqvist|Emil|Farida|Sales against Support|Sales|Support|Office cup|Checkers|shot B7|\b[a-hKQRBN]x?[a-h][1-8]/g;

function madeUp(words) {
  // An alphabet for a board's columns is read letter by letter.
  if (typeof words === "string") return /^[A-Z]*$/.test(words) ? words : OPEN + words + CLOSE;
  if (Array.isArray(words)) return words.map(madeUp);
  return Object.fromEntries(Object.entries(words).map(([key, value]) => [key, madeUp(value)]));
}

const examples = gamesAmong(exported);
const copy = mkdtempSync(join(tmpdir(), "turnlog-language-"));
for (const part of ["packages", "web", "scripts", "infra", "template", "examples"])
  cpSync(join(ROOT, part), join(copy, part), { recursive: true });
for (const file of ["package.json", "package-lock.json", "tsconfig.json", "tsconfig.types.json"])
  cpSync(join(ROOT, file), join(copy, file));
symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
const games = [...builtInGames, ...examples].map(({ rules, title, description, translations }) => [
  rules.type,
  {
    title,
    description,
    sides: Object.fromEntries(Object.keys(translations.ru.sides ?? {}).map((side) => [side, side])),
    ...translations.en,
  },
]);
const catalog = {
  ...madeUp({ ...CATALOGS.en, games: Object.fromEntries(games) }),
  // A suggested name is a random word of each list, which could carry just one of the list's two marks.
  name: { traits: "Ταχύς", animals: "Λύγκας" },
};
writeFileSync(join(copy, `packages/words/${TAG}.json`), JSON.stringify(catalog));
appendFileSync(
  join(copy, "packages/words/catalogs.ts"),
  `export { default as ${TAG} } from "./${TAG}.json" with { type: "json" };\n`,
);
execFileSync(process.execPath, ["scripts/build.mjs"], { cwd: copy, stdio: "pipe" });

const site = useSite({
  bin: join(copy, "dist/turnlog.js"),
  flags: ["--games", join(copy, "examples/games/index.mjs")],
});
afterAll(() => rmSync(copy, { recursive: true, force: true }));

/** The words on a page, or read out from it, that came from no catalog. */
async function strayWords(page: Page): Promise<string[]> {
  const texts = await page.evaluate(() => {
    const all = [...document.body.querySelectorAll("*")].filter(
      (element) => !element.closest("bdi, code, style, noscript, textarea, svg, option[lang], .records"),
    );
    const own = (element) =>
      [...element.childNodes].map((node) => (node instanceof Text ? node.data : " ")).join("");
    const labels = (element) =>
      ["aria-label", "aria-valuetext", "title", "alt"].map((name) => element.getAttribute(name) ?? "");
    return [document.title, ...all.flatMap((element) => [own(element), ...labels(element)])];
  });
  const said = new RegExp(`${OPEN}[^${OPEN}${CLOSE}]*${CLOSE}`, "g");
  const unsaid = (text: string): string => (text.match(said) ? unsaid(text.replace(said, "")) : text);
  return [
    ...new Set(texts.map(unsaid).filter((text) => /[a-zа-я]{2}/i.test(text.replace(IN_NO_LANGUAGE, "")))),
  ];
}

test.for(SCREENS)("$name has no words but the catalog's", async (screen) => {
  const page = await site.visitor({
    ...PHONE,
    locale: TAG,
    ...(screen.refused && { expectedErrors: FAILED_REQUEST }),
  });
  const address = await screen.address(site.client, page);
  await page.goto("about:blank");
  await load(page, address, screen);
  await leadOn(page, screen);
  expect([await page.getAttribute("html", "lang"), await strayWords(page)]).toEqual([TAG, []]);
});

test.for(examples.map(({ rules }) => rules.type))(
  "%s has none either, in play or at its end",
  async (type) => {
    const { anna, boris } = await twoPeople(site.client, { type });
    const page = await opened(site, anna.link, { locale: TAG });
    for (const seat of [anna, boris, anna, boris]) {
      await settled(page);
      expect(await strayWords(page)).toEqual([]);
      const { phase, options, moves, you, turn } = await seat.read();
      const { computer } = examples.find(({ rules }) => rules.type === type);
      if (phase === "preparing")
        await seat.prepare(computer.setup(options, you.player, { random: seededRandom(1) }));
      else if (turn.includes(you.player)) await seat.move(moves[0]);
    }
    await boris.resign();
    await page.locator(".ending").waitFor();
    await settled(page);
    expect(await strayWords(page)).toEqual([]);
  },
);

test("a sentence from the code would be noticed", async () => {
  const page = await site.visitor({ locale: TAG });
  await page.goto("/");
  await page.locator(".game-card").first().waitFor();
  await page.evaluate(() => document.querySelector("h1").append("Left in the code"));
  expect((await strayWords(page)).map((text) => text.trim())).toEqual(["Left in the code"]);
});

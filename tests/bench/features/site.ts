import type { Browser, Page } from "playwright-core";
import { DESKTOP } from "../../browser/browser.ts";
import { signIn } from "../../browser/screens.ts";
import { type Features, forGames } from "./world.ts";

/** It is replaced at every ply. */
const PLY = "[role=log].visually-hidden p";

/** `changed` gives the time of the first frame after an element came or was replaced. */
const WATCH = `
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, (event) => { window.pressed = performance.timeOrigin + event.timeStamp; }, true);
  window.changed = (selector, old = document.querySelector(selector)) =>
    new Promise(function look(resolve) {
      requestAnimationFrame(() => {
        if (document.querySelector(selector) === old) look(resolve);
        else setTimeout(() => resolve(performance.timeOrigin + performance.now()));
      });
    });`;

const click = (page: Page, selector: string) => page.locator(selector).first().click();
const key = (name: string) => (page: Page) => page.keyboard.press(name);
const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

/** By game, the clicks of a move. All but the last only choose. */
const CLICKS = {
  chess: ({ from, to }) => [from, to].map((name) => `[data-square="${name}"]`),
  nineteen: ({ pair }) => pair.map((cell) => `[data-cell="${cell}"]`),
};

/** As in a browser where they were played without a profile. */
const keeping = (world) => async (page: Page) => {
  await page.goto(`${world.url}/api/v1/health`);
  await page.evaluate(
    (kept) => {
      for (const [id, { token, match }] of kept) {
        localStorage.setItem(`turnlog:secrets:${id}`, JSON.stringify({ tokens: { 1: token }, invites: {} }));
        localStorage.setItem(
          `turnlog:match:${id}`,
          JSON.stringify({ ...match, moves: undefined, descriptions: undefined }),
        );
      }
    },
    [...(await world.kept())],
  );
};

export function site(browser: Browser): Features {
  const pages: Page[] = [];
  async function visit(link: string, ready: string, before?: (page: Page) => Promise<void>) {
    const page = await browser.newPage({ ...DESKTOP, locale: "en-GB", serviceWorkers: "block" });
    if (pages.push(page) > 2) await pages.shift().close();
    await page.addInitScript(WATCH);
    await before?.(page);
    await page.goto(link);
    await page.locator(ready).first().waitFor();
    return page;
  }

  /** From the press to the frame that shows it, by the pages' own clocks. */
  const shows =
    (page: Page, act, selector: string, watcher = page) =>
    async () => {
      await watcher.evaluate((wanted) => void Object.assign(window, { shown: changed(wanted) }), selector);
      await act(page);
      return (await watcher.evaluate("shown")) - (await page.evaluate("pressed"));
    };

  /** A return to the page, whose files the browser has kept. */
  const opens = (page: Page, selector: string) => async () => {
    await page.reload({ waitUntil: "commit" });
    return page.evaluate(async (wanted) => (await changed(wanted, null)) - performance.timeOrigin, selector);
  };

  const atTable = async (world, type) => visit((await world.turn(type)).seat.link, ".board");
  const inLeague = async (world) => visit((await world.season()).hostLink, ".league-standings");

  async function ready(page: Page, type: string, { moves }) {
    const move = moves.find(({ promotion }) => !promotion);
    if (type === "2048") return key(ARROWS[move.direction]);
    const [first, last] = CLICKS[type](move);
    await click(page, first);
    return () => click(page, last);
  }

  const moving = (isOwn: boolean) => async (world, type) => {
    const { seat, other, match } = await world.turn(type);
    const page = await visit(seat.link, ".board");
    return shows(page, await ready(page, type, match), PLY, isOwn ? page : await visit(other.link, ".board"));
  };

  const stepping = (name: string) => async (world, type) => {
    const page = await atTable(world, type);
    await shows(page, () => click(page, ".history .back"), PLY)();
    return shows(page, key(name), PLY);
  };

  /** `fill` would type the lines one by one. */
  async function pasting({ url, sheet }) {
    const page = await visit(`${url}/organise`, "textarea");
    await page.context().grantPermissions(["clipboard-write"]);
    await page.evaluate((text) => navigator.clipboard.writeText(text), `${sheet.replace(/\n.*$/, "")}\nBob`);
    await page.getByLabel("Names").focus();
    return [page, shows(page, key("ControlOrMeta+v"), ".league-understood")];
  }

  const tab = (name: string, selector: string) => async (world) =>
    shows(await inLeague(world), (page) => page.getByRole("radio", { name }).check(), selector);

  const REPLAYED = ["chess", "2048", "nineteen"];
  return {
    ...forGames("open a match", async (world, type) => opens(await atTable(world, type), ".board"), REPLAYED),
    ...forGames("own move shown", moving(true), REPLAYED),
    ...forGames("the opponent sees it", moving(false), ["chess"]),
    ...forGames(
      "first step back",
      async (world, type) => shows(await atTable(world, type), (page) => click(page, ".history .back"), PLY),
      [...REPLAYED, "example.battleship"],
    ),
    ...forGames("another step back", stepping("ArrowLeft"), REPLAYED),
    ...forGames("to the first position", stepping("Home"), REPLAYED),
    async "a move on the analysis board"(world) {
      const { seat, match } = await world.turn("chess");
      const page = await visit(seat.link, ".board");
      await page.getByRole("button", { name: "Analyse" }).click();
      await page.locator(".analysis").waitFor();
      return shows(page, await ready(page, "chess", match), PLY);
    },
    async "open the home page, with a profile"(world) {
      const me = await world.regular();
      return opens(await visit(world.url, ".your-matches", (page) => signIn(page, me)), ".your-matches");
    },
    "open the home page, with kept matches": async (world) =>
      opens(await visit(world.url, ".your-matches", keeping(world)), ".your-matches"),
    async "the same, until they are all checked"(world) {
      const [page, left] = [await visit(world.url, ".home"), new Set((await world.kept()).keys())];
      await keeping(world)(page);
      const isLast = (response) => left.delete(response.url().split("/").at(-1)) && left.size === 0;
      return () => Promise.all([page.waitForResponse(isLast, { timeout: 0 }), page.goto(world.url)]);
    },
    async "own move shown, with kept matches"(world) {
      const { seat, match } = await world.turn("chess");
      const page = await visit(seat.link, ".board", keeping(world));
      return shows(page, await ready(page, "chess", match), PLY);
    },
    "open a league": async (world) => opens(await inLeague(world), ".league-standings"),
    "a league's rounds": tab("Rounds", ".league-fixtures"),
    "a league's crosstable": tab("Crosstable", ".league-cross"),
    "a league's entrants": tab("Entrants", ".entrant-tools"),
    "paste names": async (world) => (await pasting(world))[1],
    async "type among the names"(world) {
      const [page, paste] = await pasting(world);
      await paste();
      return shows(page, key("x"), ".league-understood li:last-child");
    },
  };
}

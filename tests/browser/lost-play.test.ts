import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { game2048Rules as rules } from "../../packages/games/2048/rules.ts";
import { advance } from "../../packages/games/helpers/play.ts";
import { drawsAt, positionOf } from "../../packages/match/index.ts";
import { PLAIN_HOST } from "./browser.ts";
import { press } from "./screens.ts";
import { opened, shown } from "./steps.ts";
import { eventually, expectAccessible, FAILED_REQUEST, PHONE, useSite } from "./support.ts";

const site = useSite();

const OFFLINE = { serviceWorkers: "allow", expectedErrors: FAILED_REQUEST } as const;
const CIRCLE = ["up", "left", "down", "right"];

function choose(position, ply: number) {
  const legal = rules.moves(position);
  return legal.find(({ direction }) => direction === CIRCLE[ply % 4]) ?? legal[0];
}

/** A match of 2048, with a model of it that knows which keys move and where they lead. */
async function begin() {
  const { match, seats } = await site.client.create({ type: "2048", options: { size: 6 }, openSeed: true });
  const line = [positionOf(match)];

  async function play(page: Page, count: number, gapMs = 0) {
    for (let made = 0; made < count; made++) {
      const [position, ply] = [line.at(-1), line.length];
      const move = choose(position, ply);
      line.push(advance(rules, position, move, rules.draw(position, move, drawsAt(match.seed, ply))));
      await page.keyboard.press(`Arrow${move.direction[0].toUpperCase()}${move.direction.slice(1)}`);
      await sleep(gapMs);
    }
  }

  const api = site.client.match(match.id, seats[0].token);
  /** Another device makes a different first move. The same one would count as the page's own, stored already. */
  const overtake = () =>
    api.move(match.moves.find((move) => move.direction !== choose(line[0], 1).direction));
  const expectStored = () =>
    eventually(() => api.read()).toMatchObject({ ply: line.length - 1, state: line.at(-1).state });
  const expectShown = (page: Page, ply = line.length - 1) =>
    eventually(() => cellsOn(page)).toEqual(line[ply].state.cells);
  return { link: seats[0].link, api, line, play, overtake, expectStored, expectShown };
}

function cellsOn(page: Page): Promise<number[]> {
  return page
    .locator(".slide td")
    .evaluateAll((all) => all.map((cell) => Number.parseInt(cell.textContent, 10) || 0));
}

async function reloadOffline(page: Page): Promise<void> {
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.context().setOffline(true);
  await page.reload();
  await page.locator(".board.slide").waitFor();
}

test("two tabs on plain http, with the processor slowed four times, lose no move", async () => {
  const { link, play, expectStored, expectShown } = await begin();
  const address = link.replace("127.0.0.1", PLAIN_HOST);
  const first = await opened(site, address, {
    baseURL: new URL(address).origin,
    expectedErrors: FAILED_REQUEST,
  });
  const tabs = [first, await first.context().newPage()];
  await tabs[1].goto(first.url());
  for (const tab of tabs) {
    await tab.locator(".board.slide").waitFor();
    await (await tab.context().newCDPSession(tab)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  }
  for (const [round, pauseMs] of [0, 900, 100, 0, 500, 0, 250, 50].entries()) {
    await tabs[round % 2].bringToFront();
    await play(tabs[round % 2], 10, 40);
    await sleep(pauseMs);
  }
  await expectStored();
  for (const tab of tabs) await expectShown(tab);
});

test("moves that another device has overtaken are told of until that is read, and can be played on from", async () => {
  const { link, api, line, play, overtake, expectShown } = await begin();
  const page = await opened(site, link, { ...PHONE, ...OFFLINE });
  await page.context().setOffline(true);
  await play(page, 60);
  await overtake();
  await page.context().setOffline(false);
  await shown(page, "Your last 60 moves were put back.");

  await page.goto("/");
  await shown(page, `They had reached a score of ${line.at(-1).state.score.toLocaleString("en")}.`);
  await expectAccessible(page);
  await press(page, "Play on from there");
  await expectShown(page);
  expect([page.url().includes(api.id), await page.locator(".lost-moves").count()]).toEqual([false, 0]);
  expect((await api.read()).ply).toBe(1);
});

test("a notice waits for a hidden tab to be shown", async () => {
  const { link, play, overtake } = await begin();
  const page = await opened(site, link, OFFLINE);
  await page.clock.install();
  const hide = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await page.context().setOffline(true);
  await play(page, 1);
  await hide(true);
  await overtake();
  await page.context().setOffline(false);
  await shown(page, "Your move was put back.");
  await page.clock.runFor(20_000);
  await hide(false);
  expect(await page.locator(".notice").textContent()).toContain("Your move was put back.");
  await page.clock.runFor(20_000);
  await eventually(() => page.locator(".notice").textContent()).toBe("");
});

test("moves outlast a server that keeps failing", async () => {
  const { link, play, expectStored } = await begin();
  const page = await opened(site, link, OFFLINE);
  await page.context().setOffline(true);
  await play(page, 130);
  let faults = 0;
  await page
    .context()
    .route(/batch/, (route) =>
      ++faults > 6
        ? route.fallback()
        : route.fulfill({ status: 500, json: { code: "internal-error", detail: "No." } }),
    );
  await page.context().setOffline(false);
  await expectStored();
  expect(faults).toBeGreaterThan(6);
});

test("offline after a reload, unsent moves are stepped through and undone, and stored ones say that they can't be", async () => {
  const { link, line, play, expectStored, expectShown } = await begin();
  const page = await opened(site, link, OFFLINE);
  await play(page, 5);
  await expectStored();
  await eventually(() => page.locator(".history .unsent").count()).toBe(0);
  await reloadOffline(page);

  await shown(page, "Offline");
  await press(page, "Undo");
  await shown(page, "That move can't be undone until the server can be reached.");
  await press(page, "Previous move");
  await shown(page, "That position is on the server");
  await play(page, 40);
  await expectShown(page);

  await press(page, "Previous move");
  await shown(page, "44 / 45");
  await expectShown(page, 44);
  await press(page, "Undo to here");
  line.pop();
  await reloadOffline(page);
  await expectShown(page);
  await play(page, 2);
  await page.context().setOffline(false);
  await expectStored();
});

test("Up and Down in the list of moves only step", async () => {
  const { link, play, expectStored, expectShown } = await begin();
  const page = await opened(site, link);
  await play(page, 5);
  await page.locator(".history [aria-current=true]").focus();
  for (const [key, ply] of [
    ["ArrowUp", 4],
    ["ArrowUp", 3],
    ["ArrowDown", 4],
    ["ArrowDown", 5],
    ["ArrowDown", 5],
  ]) {
    await page.keyboard.press(key);
    await expectShown(page, ply);
  }
  await expectStored();
});

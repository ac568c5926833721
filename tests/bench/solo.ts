import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { verify } from "../../packages/archive/index.ts";
import { Client } from "../../packages/client/index.ts";
import { game2048Rules as rules } from "../../packages/games/2048/rules.ts";
import { advance } from "../../packages/games/helpers/play.ts";
import { drawsAt, positionOf } from "../../packages/match/index.ts";
import { makeCatalog } from "../../packages/referee/index.ts";
import { ensureChrome } from "../../scripts/chrome.mjs";
import { DESKTOP, launch } from "../browser/browser.ts";
import { serve } from "../support/server.ts";
import { type Figure, median, ms, percentile, whole } from "./measure.ts";

const KEYS = 1_000;
const KEYS_A_SECOND = 15;
const LATENCY_MS = 300;
const OFFLINE_MOVES = 2_000;
const CIRCLE = ["up", "left", "down", "right"];

/** 2048 in real Chromium, with a second model of the match that knows which keys move and where they lead. */
export async function* solo(): AsyncGenerator<Figure> {
  process.env.CHROME_PATH = await ensureChrome();
  const [server, browser] = await Promise.all([serve({ rateLimit: true }), launch()]);
  try {
    const client = new Client(server.url);
    yield* quickKeys(await sit(client, await browser.newPage(DESKTOP)));
    yield await offline(await sit(client, await browser.newPage(DESKTOP)));
  } finally {
    await browser.close();
    await server.stop();
  }
}

async function sit(client: Client, page: Page) {
  const { match, seats } = await client.create({ type: "2048", options: { size: 6 }, openSeed: true });
  await page.goto(seats[0].link);
  await page.locator(".board.slide").waitFor();
  await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  const line = [positionOf(match)];
  const api = client.match(match.id);

  function nextKey(): string {
    const [position, ply] = [line.at(-1), line.length];
    const legal = rules.moves(position);
    const move = legal.find(({ direction }) => direction === CIRCLE[ply % 4]) ?? legal[0];
    line.push(advance(rules, position, move, rules.draw(position, move, drawsAt(match.seed, ply))));
    return `Arrow${move.direction[0].toUpperCase()}${move.direction.slice(1)}`;
  }

  /** Whether the server comes to the model's position, with a log that verifies. */
  async function agrees(): Promise<boolean> {
    const isSending = () =>
      Object.entries(localStorage).some(([key, value]) => /:unsent:/.test(key) && !JSON.parse(value).end);
    while (await page.evaluate(isSending)) await sleep(200);
    const [{ ply, state }, log] = [await api.read(), []];
    for await (const record of api.log()) log.push(record);
    const same = ply === line.length - 1 && JSON.stringify(state) === JSON.stringify(line.at(-1).state);
    return same && verify(log, makeCatalog()).ok;
  }
  return { page, line, nextKey, agrees };
}

/** After each key, notes the board as the next frame finds it, and how long the page took until then. */
const WATCH_FRAMES = `window.frames2048 = [];
addEventListener("keydown", () => {
  const began = performance.now();
  queueMicrotask(() => requestAnimationFrame(() => frames2048.push([
    [...document.querySelectorAll(".slide td")].map((cell) => parseInt(cell.textContent) || 0).join(),
    performance.now() - began,
  ])));
}, true);`;

async function* quickKeys({ page, line, nextKey, agrees }): AsyncGenerator<Figure> {
  const session = await page.context().newCDPSession(page);
  const conditions = { offline: false, latency: LATENCY_MS, downloadThroughput: -1, uploadThroughput: -1 };
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", conditions);
  await page.evaluate(WATCH_FRAMES);
  let requests = 0;
  page.on("request", (request) => request.url().includes("/api/") && requests++);
  for (let key = 0, began = performance.now(); key < KEYS; key++) {
    await sleep(began + (key * 1000) / KEYS_A_SECOND - performance.now());
    await page.keyboard.press(nextKey());
  }
  const agreed = await agrees();
  const frames = await page.evaluate("frames2048");
  const drawn = frames.filter(([cells], index) => cells === line[index + 1].state.cells.join()).length;
  const waits = frames.map(([, wait]) => wait);
  yield {
    measure: `${whole(KEYS)} keys at ${KEYS_A_SECOND} a second with ${LATENCY_MS} ms of latency`,
    value: `${agreed ? "None lost" : "The server differs"}. ${whole(drawn)} had their tile in the next frame, ${ms(median(waits))} after the key (99th percentile ${ms(percentile(waits, 0.99))})`,
    target: "None lost, and all in the next frame",
    met: agreed && drawn === KEYS,
  };
  yield {
    measure: "Requests for those moves, polls included",
    value: `${requests}`,
    target: "50",
    met: requests <= 50,
  };
}

async function offline({ page, line, nextKey, agrees }): Promise<Figure> {
  await page.context().setOffline(true);
  let undos = 0;
  for (let made = 1; made <= OFFLINE_MOVES; made++) {
    await page.keyboard.press(nextKey());
    for (let back = 0; made % 97 === 0 && back < 3; back++, undos++) {
      await page.getByRole("button", { name: "Undo", exact: true }).click();
      line.pop();
    }
    if (made !== OFFLINE_MOVES / 2) continue;
    await page.reload();
    await page.locator(".board.slide").waitFor();
  }
  await page.context().setOffline(false);
  const agreed = await agrees();
  return {
    measure: `${whole(OFFLINE_MOVES)} moves offline, with ${undos} undos and a reload, then online`,
    value: agreed ? "The same position and score, and the log verifies" : "The server differs",
    target: "The same",
    met: agreed,
  };
}

import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { Client } from "../../packages/client/index.ts";
import { game2048Rules } from "../../packages/games/2048/rules.ts";
import { serve } from "../support/server.ts";
import { created, press, twoPeople } from "./screens.ts";
import { heapsOn, hold, linkIn, opened, shown, take } from "./steps.ts";
import { eventually, FAILED_REQUEST, statusIs, useSite } from "./support.ts";

const site = useSite();
const NIM = { type: "nim" };
const FAILING = { expectedErrors: FAILED_REQUEST };

test("a move shows before the server has it, and one made on an old position is put back with the reason", async () => {
  const { anna, boris } = await twoPeople(site.client, NIM);
  await anna.move({ heap: 0, take: 1 });
  const page = await site.visitor(FAILING);
  const release = await hold(page, /\/(moves|events)/);
  await page.goto(boris.link);
  await take(page, 1, 4);
  expect(await heapsOn(page)).toEqual([2, 0, 5]);
  await statusIs(page, "Sending…");
  await shown(page, "Sending: move");

  await anna.undo();
  await boris.answerUndo(true);
  await anna.move({ heap: 2, take: 1 });
  release();
  await shown(page, "Your move was put back. The position had already changed.");
  await eventually(() => heapsOn(page)).toEqual([3, 4, 4]);
  expect((await boris.read()).ply).toBe(1);
});

test("a move that arrives after the end says so", async () => {
  const { anna, boris } = await twoPeople(site.client, NIM);
  const page = await site.visitor(FAILING);
  const release = await hold(page, /\/(moves|events)/);
  await page.goto(anna.link);
  await take(page, 0, 1);
  await statusIs(page, "Sending…");
  await boris.resign();
  release();
  await shown(page, "Your move was put back. The match had already ended.");
});

test("on a 200 ms connection fast 2048 keys are played in order, less those that change nothing", async () => {
  const { match, seats } = await site.client.create({ type: "2048" });
  const page = await opened(site, seats[0].link);
  await page.route("**/api/**", (route) => setTimeout(() => route.fallback().catch(() => {}), 200));
  const keys = ["Left", "Left", "Left", "Left", "Left", "Down", "Right", "Up", "Up", "Up", "Up", "Right"];
  for (const key of keys) await page.keyboard.press(`Arrow${key}`);
  await eventually(() =>
    page.evaluate(() =>
      Object.entries(localStorage).some(([key, value]) => key.includes("unsent") && !JSON.parse(value).end),
    ),
  ).toBe(false);

  const stored = (await site.client.match(match.id).events()).events.filter(
    ({ status }) => status === "move",
  );
  let position = { options: match.options, players: 1, turn: 1, state: match.state };
  for (const key of keys) {
    const move = { direction: key.toLowerCase() };
    if (game2048Rules.illegalMove(position, move)) continue;
    const { payload } = stored.shift();
    expect(payload.move).toEqual(move);
    position = { ...position, state: game2048Rules.apply(position, move, payload.draw) };
  }
  expect(stored).toEqual([]);
});

test("with no signal, Nineteen plays on through a reload, and the moves arrive when it returns", async () => {
  const options = { width: 4, cells: [1, 1, 2, 2, 3, 3, 4, 4, 5, 6] };
  const { match, seats } = await site.client.create({ type: "nineteen", options });
  const page = await opened(site, seats[0].link, { ...FAILING, serviceWorkers: "allow" });
  const cross = async (...cells: number[]) => {
    for (const cell of cells) await page.locator(`[data-cell="${cell}"]`).click();
  };
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await site.server.halt();
  await shown(page, "Offline");
  await cross(0, 1, 2, 3);
  await page.reload();
  await shown(page, "Sending: move × 2");
  await cross(4, 5);
  await shown(page, "Sending: move × 3");

  await site.server.resume();
  await page.getByText("Offline").waitFor({ state: "detached" });
  await eventually(async () => (await site.client.match(match.id).read()).state.cells).toEqual([
    0, 0, 0, 0, 0, 0, 4, 4, 5, 6,
  ]);
});

test("after a killed server restarts, and after a spell offline, both boards agree with no reload", async () => {
  const table = await twoPeople(site.client, NIM);
  const pages = [await opened(site, table.anna.link, FAILING), await opened(site, table.boris.link, FAILING)];
  const [anna, boris] = pages;
  await shown(anna, "Not now");
  await site.server.halt("SIGKILL");
  await take(anna, 0, 3);
  await shown(boris, "Offline");
  await site.server.resume();
  await statusIs(boris, "Your turn");

  await boris.context().setOffline(true);
  await take(boris, 1, 2);
  await shown(boris, "Offline");
  await boris.context().setOffline(false);
  for (const page of pages) await eventually(() => heapsOn(page)).toEqual([0, 2, 5]);
  await statusIs(anna, "Your turn");
  await boris.getByText("Offline").waitFor({ state: "detached" });
});

test("two tabs on one seat agree, and an unsent move is stored once", async () => {
  const { anna, boris } = await twoPeople(site.client, NIM);
  const first = await opened(site, anna.link);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await statusIs(second, "Your turn");
  const release = await hold(first, /\/moves/);
  const [held] = await Promise.all([first.waitForRequest(/\/moves/), take(first, 2, 2)]);
  await eventually(() => heapsOn(second)).toEqual([3, 4, 3]);
  await boris.waitForTurn();
  release();
  await statusIs(first, "Boris to move");
  expect((await first.request.fetch(held)).status()).toBe(200);

  await boris.move({ heap: 0, take: 1 });
  for (const page of [first, second]) await eventually(() => heapsOn(page)).toEqual([2, 4, 3]);
  expect((await anna.read()).counts.move).toBe(2);
});

test("a move left unsent is sent from the home page", async () => {
  const { anna, boris } = await twoPeople(site.client, NIM);
  const page = await opened(site, anna.link);
  await page.route(/\/moves/, () => {}, { times: 1 });
  await Promise.all([page.waitForRequest(/\/moves/), take(page, 2, 2)]);
  await page.goto("/");
  await shown(page, "Boris to move");
  expect((await boris.read()).state).toEqual({ heaps: [3, 4, 3] });
});

test("with storage blocked, the seat stays in the address bar and play works", async () => {
  const page = await site.visitor();
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  });
  await created(page, "Nim");
  await shown(page, "your seat is in the address bar");
  const invite = new URL(await linkIn(page, "Invitation")).hash.slice("#invite=".length);
  await site.client.match(new URL(page.url()).pathname.slice(3)).join({ invite, name: "Boris" });
  await statusIs(page, "Your turn");
  await page.reload();
  await take(page, 0, 1);
  await shown(page, "1 from heap A");
  expect(page.url()).toMatch(/[#&]seat=/);
});

test("a join whose answer is lost still gets its seat after a reload", async () => {
  const { seats } = await site.client.create({ ...NIM, options: { first: 2 } });
  const page = await site.visitor(FAILING);
  await page.route(/\/events/, () => {});
  await page.goto(seats[1].link);
  const stored = new Promise((resolve) =>
    page.route(/\/join/, (route) => route.fetch().then(resolve), { times: 1 }),
  );
  await press(page, "Join the match");
  await stored;
  await page.reload();
  await statusIs(page, "Your turn");
});

test("a match whose game the server no longer has shows its log", async () => {
  const before = await serve({
    flags: ["--games", fileURLToPath(new URL("games/testing/last-cell.mjs", import.meta.url))],
  });
  onTestFinished(() => before.stop());
  const { id } = await twoPeople(new Client(before.url), { type: "acme.last-cell" });
  const page = await opened(site, `/m/${id}`, { baseURL: before.url, expectedErrors: FAILED_REQUEST });
  await page.getByRole("heading", { name: "Last Cell" }).waitFor();
  await page.goto("about:blank");

  await before.halt();
  const after = await serve({ store: before.store, port: before.port });
  onTestFinished(() => after.stop());
  await page.goto(`/m/${id}`);
  await shown(page, "This server doesn't have the rules that this match was played by.");
  await shown(page, "3 join");
});

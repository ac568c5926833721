import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { testApi } from "../../packages/api/testing/harness.ts";
import { createCore } from "../../packages/core/index.ts";
import { createMatch } from "../../packages/referee/commands/create.ts";
import { submit } from "../../packages/referee/commands/submit.ts";
import { viewOf } from "../../packages/referee/reading/view.ts";
import { press, settled, twoPeople } from "./screens.ts";
import { confirmed, heapsOn, hold, matchIdOf, opened, shown, take } from "./steps.ts";
import { eventually, FAILED_REQUEST, statusIs, useSite } from "./support.ts";

const site = useSite();

test("against the computer: hints, undo, history, taking back and playing on", async () => {
  const { seats } = await site.client.create({
    type: "nim",
    options: { heaps: [2, 2, 1] },
    seats: ["me", "computer:expert"],
  });
  const page = await opened(site, seats[0].link);
  await press(page, "Hint");
  await shown(page, "Hint: 1 from heap C");
  await press(page, "Play it");
  await eventually(() => page.locator(".history li").count()).toBe(2);
  const focus = () => page.evaluate(() => document.activeElement.className);
  await eventually(focus).toBe("board-area");
  await page.keyboard.press("ArrowLeft");
  await eventually(() => heapsOn(page)).toEqual([2, 2, 0]);
  // The computer moves here, so the undo goes on to before the player's own move.
  await press(page, "Undo to here");
  await eventually(() => page.locator(".history li").count()).toBe(0);
  await eventually(focus).toBe("board-area");

  await take(page, 0, 2);
  await eventually(() => heapsOn(page)).toEqual([0, 1, 1]);
  await take(page, 1, 1);
  await statusIs(page, "Computer (expert) won");
  const lost = page.url();
  await press(page, "Take back");
  await statusIs(page, "Your turn");
  expect(await heapsOn(page)).toEqual([0, 1, 1]);

  await page.goto(lost);
  await press(page, "First position");
  await press(page, "Play on from here");
  await statusIs(page, "Your turn");
  expect(await heapsOn(page)).toEqual([2, 2, 1]);
  expect(page.url()).not.toBe(lost);
});

test("one device is handed over before each hidden placement, and its options are remembered", async () => {
  const page = await site.visitor();
  const card = page.getByRole("article", { name: "Only Forward" });
  await page.goto("/");
  await page.getByLabel("Your name").fill("Anna");
  await card.getByRole("button", { name: "Options" }).click();
  await page.getByRole("radio", { name: "On this device" }).check();
  await press(page, "Start");
  for (const name of ["Anna", "Player 2"]) {
    await shown(page, `Pass the device to ${name}`);
    expect(await page.getByRole("gridcell").count()).toBe(0);
    await press(page, "It's me, show my side");
    await press(page, "Ready");
  }
  const match = site.client.match(matchIdOf(page));
  for (const ply of [1, 2]) {
    await page.getByRole("gridcell", { name: "move 1 forward" }).first().click();
    await eventually(async () => (await match.read()).ply).toBe(ply);
  }
  await press(page, "Undo");
  await eventually(async () => (await match.read()).ply).toBe(1);
  await confirmed(page, "Resign");
  await press(page, "Rematch");
  await shown(page, "Pass the device to Anna");

  await page.goto("/");
  await card.getByRole("button", { name: "Play on this device" }).waitFor();
  expect(await page.getByLabel("Your name").inputValue()).toBe("Anna");
});

test("one click starts a game, whose board loads only then, and its score reaches the table", async () => {
  const page = await site.visitor();
  const scripts: Promise<string>[] = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  await page.goto("/");
  await page.getByLabel("Your name").fill("Tile Fan");
  await settled(page);
  const fetchedAtHome = scripts.length;
  await page.getByRole("article", { name: "2048" }).getByRole("button", { name: "Play" }).click();
  await statusIs(page, "Your turn");
  const hasRules = async (from: number, to?: number) =>
    (await Promise.all(scripts.slice(from, to))).some((script) => /type:.2048.,open/.test(script));
  expect([await hasRules(0, fetchedAtHome), await hasRules(fetchedAtHome)]).toEqual([false, true]);

  // The server hears of moves seconds later, and keys pressed until then could play the game to its end.
  const points = async () => Number(await page.locator(".slide-score strong").innerText());
  await eventually(async () => {
    for (const key of ["ArrowLeft", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
    return points();
  }).toBeGreaterThan(0);
  const [match, score] = [site.client.match<"2048">(matchIdOf(page)), await points()];
  await eventually(async () => (await match.read()).state.score).toBe(score);
  await confirmed(page, "End game");
  await press(page, "Play again");
  await statusIs(page, "Your turn");
  await eventually(async () => (await site.client.scores("2048", { size: 4, openSeed: true })).length).toBe(
    1,
  );
  await page.goto("/");
  await page.getByRole("region", { name: "High scores" }).getByRole("link", { name: "Tile Fan" }).waitFor();
});

test("two computers play on while they are watched", async () => {
  const { match } = await site.client.create({ type: "nim", seats: ["computer:expert", "computer:easy"] });
  await statusIs(await opened(site, `/m/${match.id}`), "Computer (expert) won");
});

test("the log is saved as the same files that the API exports", async () => {
  const { id, anna } = await twoPeople(site.client, { type: "x-Морской бой" });
  const page = await opened(site, `/m/${id}`);
  await anna.move({ shot: "Б7" });
  await shown(page, "Б7");
  for (const [name, query] of [
    ["JSON Lines", "format=jsonl"],
    ["CSV for 1C", "format=csv&dialect=1c"],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
    const served = await fetch(`${site.server.url}/api/v1/matches/${id}/export?${query}`);
    expect(readFileSync(await download.path())).toEqual(Buffer.from(await served.arrayBuffer()));
  }
});

test("the language follows the browser, errors included, and the switch is remembered", async () => {
  const page = await site.visitor({ locale: "ru-RU", expectedErrors: FAILED_REQUEST });
  const { match } = await site.client.create({ type: "nim" });
  await page.goto(`/m/${match.id}#invite=invite2_wrong`);
  await shown(page, "Это приглашение не работает");
  expect(await page.locator("html").getAttribute("lang")).toBe("ru");
  await press(page, "English");
  await shown(page, "This invitation doesn't work");
  await page.goto("/");
  await shown(page, "High scores");
});

test("a 2048 match of 20,000 moves draws its board before any history, and can be stepped through", async () => {
  // Played on a memory store in this process, since that many synced writes would take a minute.
  const { app, store } = testApi({ maxWait: 0 });
  const id = await longMatch(createCore({ store }), 20_000);
  const page = await site.visitor();
  await page.route("**/api/**", async (route) => {
    const response = await app.request(route.request().url());
    await route
      .fulfill({
        status: response.status,
        contentType: response.headers.get("content-type"),
        body: await response.text(),
      })
      .catch(() => {});
  });
  const release = await hold(page, /events\?after=0&/);
  await page.goto(`/m/${id}`);
  await page.locator(".board").waitFor();
  const newest = await page.locator(".board").innerText();

  release();
  await press(page, "Previous move");
  await shown(page, "19,999 / 20,000");
  await page.getByRole("slider", { name: "Moves" }).fill("10000");
  await shown(page, "10,000 / 20,000");
  expect(await page.locator(".board").innerText()).not.toBe(newest);
  expect(await page.locator(".history li").count()).toBeLessThan(100);
});

async function longMatch(referee, length: number): Promise<string> {
  const created = await createMatch(referee, { type: "2048", options: { size: 6 } });
  const [caller, { id }] = [{ token: created.seats[0].token, roles: ["seat"] }, created.snapshot.match];
  for (let { snapshot } = created; snapshot.match.ply < length; ) {
    const legal = viewOf(snapshot, null).moves;
    if (legal.length === 0) return longMatch(referee, length);
    // Going round in a circle lasts very long on this size.
    const wanted = ["left", "down", "right", "up"][snapshot.match.ply % 4];
    const move = legal.find(({ direction }) => direction === wanted) ?? legal[0];
    ({ snapshot } = await submit(referee, id, caller, { action: "move", move }));
  }
  return id;
}

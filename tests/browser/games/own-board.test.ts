import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { makeLink } from "../../../packages/match/index.ts";
import { ROOT } from "../../support/server.ts";
import { press as pressButton } from "../screens.ts";
import { opened, shown } from "../steps.ts";
import { eventually, expectAccessible, PHONE, statusIs, useSite } from "../support.ts";
import { press, sitDown } from "./testing/table.ts";

const project = mkdtempSync(join(tmpdir(), "turnlog-"));
cpSync(join(ROOT, "template"), project, { recursive: true });
cpSync(join(ROOT, "examples/games/crazy-eights"), join(project, "cards"), { recursive: true });
mkdirSync(join(project, "node_modules"));
symlinkSync(ROOT, join(project, "node_modules/turnlog"), "junction");
afterAll(() => rmSync(project, { recursive: true }));

const site = useSite({
  flags: ["--watch", ...["game.ts", "cards/game.mjs"].flatMap((file) => ["--games", join(project, file)])],
});

const ROW = { type: "my.new-game", seats: ["me", "me"] };

/** A match of the template's game, whose page is given another module for its board. */
async function withBoard(body: string | null) {
  const { match, seats } = await site.client.create({ ...ROW, seats: ["me", "computer:easy"] });
  const page = await site.visitor({ expectedErrors: /^Failed to load resource|No paint/ });
  await page.route(/\/boards\//, (route) =>
    body ? route.fulfill({ body, contentType: "text/javascript" }) : route.abort(),
  );
  await page.goto(seats[0].link);
  return { page, api: site.client.match(match.id) };
}

test.for([
  ["didn't load", null],
  ["has no default function", "export const draw = () => {};"],
  [
    "failed, so here is a plain one. Error: No paint",
    "export default () => { throw new Error('No paint'); };",
  ],
])("the generic view takes over and says that the board %s", async ([why, body]) => {
  const { page, api } = await withBoard(body);
  await shown(page, why);
  await pressButton(page, "Row 2, column 2");
  await eventually(async () => (await api.read()).state.cells[4]).toBe(1);
});

test("a board that plays twice makes one move, and a refused one says why", async () => {
  const { page, api } = await withBoard(`export default (element, { play }) => {
    element.innerHTML = "<button>Centre</button>";
    element.firstChild.onclick = () => [play({ cell: 4 }), play({ cell: 4 })];
  };`);
  const moves: string[] = [];
  page.on("request", (request) => request.url().endsWith("/moves") && moves.push(request.url()));
  await pressButton(page, "Centre");
  await page.getByRole("heading", { name: "Moves 2" }).waitFor();
  await statusIs(page, "Your turn");
  expect(moves).toHaveLength(1);
  await pressButton(page, "Centre");
  await shown(page, "That cell isn't free.");
  expect((await api.read()).ply).toBe(2);
});

test("the template's board is played by touch and by keys, which step through the match only once it is over", async () => {
  const { page, board, api, moveMadeBy } = await sitDown(site, ROW, PHONE);
  expect(await moveMadeBy(() => board.getByRole("gridcell", { name: "Row 1, column 1" }).tap())).toEqual({
    cell: 0,
  });
  await expectAccessible(page);
  await board.getByRole("gridcell", { name: "Row 2, column 2" }).focus();
  await press(page, "ArrowLeft");
  expect(await page.locator(":focus").getAttribute("aria-label")).toBe("Row 2, column 1");
  expect(await page.locator(".history.looking").count()).toBe(0);
  await api.resign();
  await statusIs(page, /won/);
  await press(page, "Home");
  await page.locator(".history.looking").waitFor();
});

test("under --watch the page follows saved files, switches seats and shows the host the true state", async () => {
  const { match, seats, host } = await site.client.create({
    type: "example.crazy-eights",
    seats: ["me", "me"],
    name: "Anna",
  });
  const page = await opened(site, makeLink({ server: site.server.url, id: match.id, host }));
  for (const { link } of seats) {
    await page.goto("about:blank");
    await page.goto(link);
    await page.locator(".status").waitFor();
  }
  const { hand } = (await site.client.match(match.id, seats[1].token).read()).state;
  const shownHand = () =>
    page.locator(".hand .card").evaluateAll((cards) => cards.map((card) => card.dataset.key).sort());
  await page.getByRole("radio").last().check();
  await eventually(shownHand).toEqual(hand.toSorted());
  await page.getByText("The true state").click();
  await page.getByRole("table", { name: "hands" }).getByText(hand[0], { exact: true }).waitFor();

  await page.evaluate(() => Object.assign(window, { neverReloaded: true }));
  const save = (file: string, find: string, put: string) =>
    writeFileSync(
      join(project, "cards", file),
      readFileSync(join(project, "cards", file), "utf8").replace(find, put),
    );
  save("words.mjs", '"Follow"', '"Match"');
  save("board.css", "#1d6b4c", "#1d4c6b");
  save("game.mjs", '"Crazy Eights"', '"Wild Eights"');
  await page.getByRole("heading", { name: "Wild Eights" }).waitFor();
  await page.locator(".follow").getByText("Match").waitFor();
  await eventually(() =>
    page.locator(".table").evaluate((table) => getComputedStyle(table).backgroundColor),
  ).toBe("rgb(29, 76, 107)");
  expect(await shownHand()).toEqual(hand.toSorted());
  expect(await page.evaluate(() => "neverReloaded" in window)).toBe(true);
  await page.getByRole("table", { name: "hands" }).waitFor();
  await expectAccessible(page);
});

test("through a tunnel, the host plays with no true state and no error", async () => {
  const { match, seats, host } = await site.client.create({ ...ROW, seats: ["me", "computer:easy"] });
  const page = await site.visitor({
    extraHTTPHeaders: { "X-Forwarded-For": "203.0.113.7" },
    expectedErrors: /status of 403/,
  });
  const asked = page.waitForResponse(/\/truth$/);
  await page.goto(makeLink({ server: site.server.url, id: match.id, host }));
  expect((await asked).status()).toBe(403);
  await page.goto("about:blank");
  await page.goto(seats[0].link);
  await page.locator(".in-a-row [aria-disabled=false]").first().click();
  await page.locator(".in-a-row").getByText("O", { exact: true }).waitFor();
  await page.getByRole("heading", { name: "Writing this game" }).waitFor();
  expect(await page.getByText("The true state").or(page.locator(".note[role=alert]")).count()).toBe(0);
});

import { expect, test } from "vitest";
import { twoPeople } from "../screens.ts";
import { heapsOn, opened, take } from "../steps.ts";
import { eventually, PHONE, statusIs, useSite } from "../support.ts";
import { drag, middleOf, press, sitDown, tabTo } from "./testing/table.ts";

const site = useSite();

/** A key that is held down: every event after the first is a repeat. */
async function holdKey(page, key, events) {
  for (let sent = 0; sent < events; sent++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

/** The moves stored so far. They are sent in order, so a stray one would come before the last that was meant. */
async function movesOf(api) {
  const { events } = await api.events();
  return events.filter(({ status }) => status === "move").map(({ payload }) => payload.move);
}

async function shareDevice(request) {
  const { match, seats } = await site.client.create({ ...request, seats: ["me", "me"] });
  const page = await opened(site, `${seats[0].link}&seat=${seats[1].token}`);
  return { page, api: site.client.match(match.id) };
}

test("in 2048, keys in the list of moves and a held key that overshoots the present only step", async () => {
  // Whatever is drawn, the tiles can go on sliding every way.
  const cells = Array.from({ length: 36 }, (_, cell) => ({ 0: 8, 14: 16, 15: 16, 35: 32 })[cell] ?? 0);
  const { page, api } = await sitDown(site, { type: "2048", options: { cells } });
  await press(page, "ArrowDown");
  await page.locator(".history li button").focus();
  await press(page, "ArrowLeft");
  await statusIs(page, "Looking back");
  await press(page, "ArrowRight", 2);
  await statusIs(page, "Your turn");

  await page.getByRole("button", { name: "Previous move" }).click();
  await statusIs(page, "Looking back");
  await holdKey(page, "ArrowRight", 4);
  await statusIs(page, "Your turn");
  await press(page, "ArrowUp");
  await eventually(() => movesOf(api)).toEqual([{ direction: "down" }, { direction: "up" }]);
});

test.for([
  { type: "2048", options: { cells: [0, 0, 0, 0, 0, 0, 0, 2, 0] }, seats: ["me"], from: "table" },
  {
    type: "only-forward",
    options: { height: 6, first: 1, pieces: [[0], [0]] },
    seats: ["me", "computer:easy"],
    from: ".own",
  },
])("in $type, the tap that follows a flick isn't lost", async ({ from, ...request }) => {
  const { page, board, moveMadeBy } = await sitDown(site, request, PHONE);
  await statusIs(page, "Your turn");
  const [start, link] = [await middleOf(board.locator(from)), await middleOf(page.locator(".brand"))];
  await moveMadeBy(async () => {
    await drag(page, start, 0, -140);
    await page.touchscreen.tap(link.x, link.y);
  });
  await page.getByText("Play by sending a link").waitFor();
});

test("in Nim, Left during the rival's turn stays in the present", async () => {
  const { anna, boris } = await twoPeople(site.client, { type: "nim" });
  const page = await opened(site, anna.link);
  await tabTo(page, "[data-cell]");
  await press(page, "Enter");
  await page.locator(".history li").waitFor();
  await press(page, "ArrowLeft");
  await boris.move({ heap: 1, take: 1 });
  await statusIs(page, "Your turn");
  expect(await heapsOn(page)).toEqual([2, 3, 5]);
});

test("on a shared device, a held Enter and a double click each make one move", async () => {
  const nim = await shareDevice({ type: "nim" });
  await tabTo(nim.page, "[data-cell]");
  await holdKey(nim.page, "Enter", 5);
  await take(nim.page, 2, 2);
  await eventually(() => movesOf(nim.api)).toEqual([
    { heap: 0, take: 1 },
    { heap: 2, take: 2 },
  ]);

  const options = { append: "any", cells: [5, 5, 1] };
  const { page, api } = await shareDevice({ type: "nineteen", options });
  await page.getByRole("button", { name: "Append" }).dblclick();
  for (const cell of [0, 1]) await page.locator(`[data-cell="${cell}"]`).click();
  await eventually(() => movesOf(api)).toEqual([{ append: true }, { pair: [0, 1] }]);
});

test("a double click in the board's first frame makes one move", async () => {
  const { page, api } = await shareDevice({ type: "nineteen", options: { append: "any", cells: [5, 5, 1] } });
  await page.addInitScript(() => {
    new MutationObserver(async (_, observer) => {
      const append = [...document.querySelectorAll("button")].find((each) => /Append/.test(each.textContent));
      if (!append) return;
      observer.disconnect();
      for (const detail of [1, 2]) {
        append.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail }));
        await new Promise((resolve) => setTimeout(resolve));
      }
    }).observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  await page.locator('[data-cell="5"]').waitFor();
  for (const cell of [0, 1]) await page.locator(`[data-cell="${cell}"]`).click();
  await eventually(() => movesOf(api)).toEqual([{ append: true }, { pair: [0, 1] }]);
});

test.each(["replaces", "wraps"])("play goes on under a translator that %s text nodes", async (manner) => {
  const { anna, boris } = await twoPeople(site.client, { type: "nim", clock: { secondsPerMove: 600 } });
  const page = await opened(site, anna.link);
  const translate = () =>
    page.evaluate((wraps) => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter((text) => text.data.trim() && !text.parentElement.closest("font"))) {
        const font = document.createElement("font");
        text.replaceWith(font);
        font.append(wraps ? text : text.data);
      }
    }, manner === "wraps");
  const textOf = (selector) => page.locator(selector).allTextContents();

  await page.getByRole("timer").waitFor();
  await translate();
  const clock = await textOf("[role=timer]");
  await eventually(() => textOf("[role=timer]")).not.toEqual(clock);
  await take(page, 0, 2);
  await statusIs(page, "Boris to move");
  await page.locator(".history li").waitFor();
  await translate();
  await boris.move({ heap: 1, take: 3 });
  await statusIs(page, "Your turn");
  expect(await textOf(".nim-count")).toEqual(["A1", "B1", "C5"]);

  await translate();
  await press(page, "ArrowLeft");
  await eventually(() => textOf(".history h2")).toEqual(["Moves 1 / 2"]);
  await translate();
  await press(page, "End");
  await eventually(() => textOf(".history h2")).toEqual(["Moves 2"]);
  // What didn't change keeps its translation, and is shown once.
  expect([await textOf(".brand"), await textOf(".brand font")]).toEqual([["Turnlog"], ["Turnlog"]]);
});

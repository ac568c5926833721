import { expect, test } from "vitest";
import { press, settled, twoPeople } from "../screens.ts";
import { confirmed, opened } from "../steps.ts";
import { eventually, expectAccessible, PHONE, statusIs, useSite } from "../support.ts";
import { sitDown, VERSUS_COMPUTER } from "./testing/table.ts";

const site = useSite();
const SHORT_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

/** Waits until all of these are wholly on the screen at once. */
function inView(page, ...locators) {
  const shown = async (locator) => {
    const { y, height } = await locator.boundingBox();
    return y > -1 && y + height < page.viewportSize().height + 1;
  };
  return eventually(() => Promise.all(locators.map(shown))).toEqual(locators.map(() => true));
}

test("an undo request comes into view without moving the board or taking a tap", async () => {
  const { anna, boris } = await twoPeople(site.client, {
    type: "nim",
    options: { heaps: Array(10).fill(20) },
  });
  await anna.move({ heap: 0, take: 1 });
  const page = await opened(site, boris.link, PHONE);
  await settled(page);
  const paper = page.locator(".board-paper");
  const before = await paper.boundingBox();
  // Stops the page's animations, and so holds the request in the moment of its arrival.
  const session = await page.context().newCDPSession(page);
  const animateAt = (playbackRate) => session.send("Animation.setPlaybackRate", { playbackRate });
  await animateAt(0);
  await anna.undo();
  const accept = page.getByRole("button", { name: "Accept" });
  await inView(page, accept);
  expect(await paper.boundingBox()).toEqual(before);
  const takesTaps = (button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === button;
  };
  expect(await accept.evaluate(takesTaps)).toBe(false);

  await animateAt(1);
  await accept.tap();
  await statusIs(page, "Anna to move");
});

test.each([
  ["nim", { heaps: Array(10).fill(0).with(9, 99) }, "Anna took the last stone."],
  [
    "only-forward",
    { height: 32, first: 1, pieces: [Array(16).fill(0), Array(16).fill(30).with(0, 29)] },
    "Computer (easy) has no move left.",
  ],
])(
  "on a long board of %s, a hint shows with Play it, and the winner with why",
  async (type, options, why) => {
    const request = { type, options, name: "Anna", seats: VERSUS_COMPUTER };
    const { page, board } = await sitDown(site, request, SHORT_PHONE);
    await press(page, "Hint");
    await inView(page, board.locator(".hinted"), page.getByRole("button", { name: "Play it" }));
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await press(page, "Play it");
    await inView(page, page.locator(".status").getByText("You won!"), page.getByText(why));
  },
);

test("the history's buttons show with the whole 2048 board after the end", async () => {
  const { page, board, api } = await sitDown(site, { type: "2048" }, SHORT_PHONE);
  await api.move((await api.read()).moves[0]);
  await page.locator(".history li").waitFor();
  await confirmed(page, "End game");
  await page.getByText("Score:").waitFor();
  await press(page, "Previous move");
  await inView(page, board.locator(".board-paper"), page.getByRole("button", { name: "Next move" }));
});

test("Ready never shows without the pieces that it hands in", async () => {
  const request = { type: "only-forward", options: { width: 16, height: 32 } };
  const { page, board } = await sitDown(site, request, SHORT_PHONE);
  await settled(page);
  const [ready, own] = [board.getByRole("button", { name: "Ready" }), board.getByRole("grid")];
  const half = await own.boundingBox();
  expect((await ready.boundingBox()).y).toBeGreaterThan(half.y + half.height);
  await ready.evaluate((button) => button.scrollIntoView({ block: "end" }));
  await inView(page, ready, own);
});

test("a name of 40 characters keeps to its row of the high scores, whose dialog passes axe", async () => {
  const page = await site.visitor(PHONE);
  const scores = [{ name: "W".repeat(40), kind: "human", score: 123_456, match: "id" }];
  await page.route("**/scores/**", (route) =>
    route.fulfill({ json: { scores: route.request().url().includes("openSeed=true") ? [] : scores } }),
  );
  await page.goto("/");
  await page.locator(".scores").scrollIntoViewIfNeeded();
  const row = page.locator(".scores li");
  await row.waitFor();
  const [place, name, score] = await Promise.all(
    (await row.locator("> *").all()).map((part) => part.boundingBox()),
  );
  expect(place.x + place.width).toBeLessThanOrEqual(name.x);
  expect(name.x + name.width).toBeLessThanOrEqual(score.x);
  expect(score.x + score.width).toBeLessThan(360);

  await press(page, "Other tables");
  await expectAccessible(page);
});

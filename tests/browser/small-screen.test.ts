import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/server.ts";
import { twoPeople } from "./screens.ts";
import { opened } from "./steps.ts";
import { FAILED_REQUEST, PHONE, useSite } from "./support.ts";

const site = useSite({ flags: ["--games", join(ROOT, "examples/games/index.mjs")] });

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

async function expectOnScreen(page, locator) {
  const { width, height } = page.viewportSize();
  const boxes = await Promise.all((await locator.all()).map((one) => one.boundingBox()));
  expect(boxes.length).toBeGreaterThan(0);
  expect(
    boxes.filter((box) => box.x < 0 || box.y < 0 || box.x + box.width > width || box.y + box.height > height),
  ).toEqual([]);
  return boxes;
}

test.for(["en-GB", "ru-RU"])(
  "in %s an earlier 2048 position's buttons are on screen, clear of the offline banner",
  async (locale) => {
    const { match, seats } = await site.client.create({ type: "2048", seats: ["me"], openSeed: true });
    const api = site.client.match(match.id, seats[0].token);
    for (let ply = 0; ply < 8; ply++) await api.move((await api.read()).moves[0]);
    const page = await opened(site, seats[0].link, { ...PHONE, locale, expectedErrors: FAILED_REQUEST });
    await page.locator(".history li").nth(7).waitFor();
    await page.locator(".history .back").click();
    await page.locator(".history .fill button").nth(2).waitFor();
    await page.evaluate(() => scrollTo(0, 0));
    const buttons = page.locator(".history > .row button");
    const board = await page.locator(".board-paper").boundingBox();
    expect((await expectOnScreen(page, buttons)).filter((box) => overlap(box, board))).toEqual([]);

    await page.context().setOffline(true);
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await page.locator(".connection p").waitFor();
    const [banner] = await expectOnScreen(page, page.locator(".connection p"));
    const others = await expectOnScreen(page, buttons.or(page.locator(".masthead, .summary")));
    expect(others.filter((box) => overlap(box, banner))).toEqual([]);
  },
);

test("the unread badge covers neither the header's links nor the match", async () => {
  const { anna, boris } = await twoPeople(site.client, { type: "nineteen" });
  await boris.message("Hello");
  const page = await opened(site, anna.link, { ...PHONE, viewport: { width: 360, height: 500 } });
  await page.locator(".unread").waitFor();
  const [badge] = await expectOnScreen(page, page.locator(".unread"));
  const others = await expectOnScreen(page, page.locator(".masthead nav > *, .brand img, .summary"));
  expect(others.filter((box) => overlap(box, badge))).toEqual([]);
});

test("four computers can be told apart", async () => {
  const { seats } = await site.client.create({
    type: (await site.client.games()).find(({ title }) => title === "Crazy Eights").type,
    seats: ["me", ...Array(4).fill("computer:easy")],
  });
  const page = await opened(site, seats[0].link, PHONE);
  const names = page.locator(".eights .others b");
  await names.first().waitFor();
  expect(await names.allInnerTexts()).toEqual([2, 3, 4, 5].map((seat) => `Computer (easy) #${seat}`));
  await expectOnScreen(page, names);
  const cut = await page
    .locator(".players *, .eights .others b")
    .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).length);
  expect(cut).toBe(0);
});

test.for(["en-GB", "ru-RU"])(
  "in %s text at twice its size leaves the header's links whole",
  async (locale) => {
    const page = await site.visitor({ ...PHONE, locale });
    await page.goto("/");
    await page.locator(".game-card").first().waitFor();
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    const main = await page.locator("main").boundingBox();
    const links = await expectOnScreen(page, page.locator(".brand, .masthead nav > *"));
    expect(links.filter((box) => overlap(box, main))).toEqual([]);
  },
);

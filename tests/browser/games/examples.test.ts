import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { ROOT } from "../../support/server.ts";
import { press as pressButton, twoPeople } from "../screens.ts";
import { confirmed, hold, matchIdOf, opened, shown } from "../steps.ts";
import { eventually, expectAccessible, PHONE, statusIs, useSite } from "../support.ts";
import { press, tabTo } from "./testing/table.ts";

const site = useSite({ flags: ["--games", join(ROOT, "examples/games/index.mjs")] });

const IN_ROWS = { ships: [0, 10, 20, 30, 40].map((cell) => ({ cell, down: false })) };

const button = (page: Page, name: string | RegExp) => page.locator(".board").getByRole("button", { name });
const handOn = async (page: Page) =>
  (await page.locator(".hand .card").evaluateAll((cards) => cards.map((card) => card.dataset.key))).sort();
const movesOn = (page: Page) =>
  page
    .locator(".history li")
    .allInnerTexts()
    .then((rows) => rows.map((row) => row.replace(/\s+/g, " ")));

/** Opens a link, and keeps every answer that the API gives the page. */
async function overheard(link: string, options = {}) {
  const page = await site.visitor(options);
  const answers: string[] = [];
  page.on("response", (response) => {
    if (response.url().includes("/matches/"))
      response.text().then(
        (text) => answers.push(text),
        () => {},
      );
  });
  await page.goto(link);
  await page.locator(".board.own :is(.ships, .eights, .rps)").waitFor();
  return { page, answers };
}

test("Connect Four: from the home page against the computer, with a hint, an undo and a look back", async () => {
  const page = await site.visitor({ ...PHONE, reducedMotion: "no-preference" });
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  // A poll could bring the move ahead of the reply. Held, they come together, behind the profile's `adopt`.
  const releasePolls = await hold(page, /\/events\?.*wait=/);
  // A profile that is too late for the match adopts its seat.
  const releaseProfile = await hold(page, /\/profiles$/);
  await page.goto("/");
  await page.getByRole("article", { name: "Connect Four" }).getByRole("button", { name: "Options" }).tap();
  for (const name of ["The computer", "easy", "You"])
    await page.getByRole("radio", { name, exact: true }).check();
  await pressButton(page, "Start");
  const discs = () => page.locator(".four i[data-seat]").count();
  await statusIs(page, "Your turn");
  releaseProfile();
  await eventually(async () => (await site.client.match(matchIdOf(page)).read()).counts.adopt).toBe(1);
  await button(page, /^Column 4/).dblclick();
  await eventually(discs).toBe(2);
  await statusIs(page, "Your turn");
  expect((await site.client.match(matchIdOf(page)).read()).ply).toBe(2);
  // The board has the rules, so no position is asked for, and nothing looked for a reload of the rules.
  expect(requests.filter((url) => /\/(positions\/\d+|server)(\?|$)/.test(url))).toEqual([]);
  releasePolls();

  await press(page, "ArrowLeft");
  await press(page, "Enter");
  await eventually(discs).toBe(4);
  await eventually(async () => (await movesOn(page))[2]).toBe("3 Column 3");
  await pressButton(page, "Hint");
  await shown(page, /^Hint: Column \d$/);
  await button(page, /, hint$/)
    .locator(".hinted")
    .waitFor();
  await expectAccessible(page);
  await pressButton(page, "Previous move");
  await eventually(discs).toBe(3);
  expect(await page.locator(".four [aria-disabled=false]").count()).toBe(0);
  await pressButton(page, "Back to the present");
  await pressButton(page, "Undo");
  await eventually(discs).toBe(2);
});

test("Connect Four: the arrow keys step at once in an earlier position, and once it has ended", async () => {
  const { anna, boris } = await twoPeople(site.client, {
    type: "example.connect-four",
    options: { first: 1 },
  });
  for (const [ply, api] of [anna, boris, anna, boris].entries()) await api.move({ column: ply });
  const page = await opened(site, anna.link);
  const discs = () => page.locator(".four i[data-seat]").count();
  await statusIs(page, "Your turn");
  await pressButton(page, "Previous move");
  await eventually(discs).toBe(3);
  await button(page, /^Column 4/).focus();
  await press(page, "ArrowLeft");
  await eventually(discs).toBe(2);

  await pressButton(page, "Latest position");
  await boris.resign();
  await statusIs(page, "You won!");
  await button(page, /^Column 4/).focus();
  for (const [key, count] of [
    ["ArrowLeft", 3],
    ["ArrowLeft", 2],
    ["ArrowRight", 3],
  ]) {
    await press(page, key);
    await eventually(discs).toBe(count);
  }
});

test("Battleship: a fleet outlasts a reload, a shot is marked on its way, and a resignation shows both fleets", async () => {
  const { anna, boris } = await twoPeople(site.client, { type: "example.battleship", options: { first: 1 } });
  const page = await opened(site, anna.link, PHONE);
  const fleet = () => page.locator(".ship").evaluateAll((ships) => ships.map(({ style }) => style.cssText));
  for (const shuffles of [false, true]) {
    await button(page, "Ready").waitFor();
    if (shuffles) await button(page, "Shuffle").tap();
    const before = await fleet();
    await page.reload();
    await eventually(fleet).toEqual(before);
  }
  await button(page, "Ready").tap();
  await boris.prepare(IN_ROWS);
  await statusIs(page, "Your turn");
  const release = await hold(page, /\/moves/);
  await button(page, /^J10/).tap();
  await button(page, "J10, being sent").and(page.locator(".queued")).waitFor();
  release();
  await shown(page, "J10: You missed.");
  expect(await fleet()).toHaveLength(5);
  await boris.resign();
  await eventually(fleet).toHaveLength(10);
});

test("Battleship on one phone shows each shot's result on the screen", async () => {
  const { match, seats } = await site.client.create({
    type: "example.battleship",
    options: { first: 1 },
    seats: ["me", "me"],
  });
  for (const { token } of seats) await site.client.match(match.id, token).prepare(IN_ROWS);
  const page = await opened(site, seats[0].link, PHONE);
  await page.goto("about:blank");
  await page.goto(seats[1].link);
  for (const seat of [1, 2]) {
    await pressButton(page, "It's me, show my side");
    await button(page, /^J10/).tap();
    await shown(page, `J10: Player ${seat} missed.`);
    for (const shot of [
      page
        .locator(".half")
        .nth(2 - seat)
        .locator(".last"),
      page.locator(".ships-news"),
    ]) {
      const { y, height } = await shot.boundingBox();
      expect([y >= 0, y + height <= PHONE.viewport.height]).toEqual([true, true]);
    }
  }
});

test.each(["connect-four", "battleship", "crazy-eights", "rock-paper-scissors"])(
  "%s has no English on its board in Russian",
  async (name) => {
    const { seats } = await site.client.create({
      type: `example.${name}`,
      name: "Анна",
      seats: ["me", "computer:easy"],
    });
    const page = await opened(site, seats[0].link, { locale: "ru" });
    await page.locator(".board.own [aria-disabled=false]").first().click();
    const words = await page
      .locator(".board")
      .evaluate((board) => [
        board.textContent,
        ...[...board.querySelectorAll("[aria-label]")].map(({ ariaLabel }) => ariaLabel),
      ]);
    expect(words.join()).not.toMatch(/[a-z]/i);
  },
);

test("Battleship: fleets are arranged by touch and by keyboard, and neither device learns the other's", async () => {
  const { anna, boris } = await twoPeople(site.client, { type: "example.battleship", options: { first: 1 } });
  const [one, two] = [await overheard(anna.link, PHONE), await overheard(boris.link)];
  const board = await one.page.locator(".own > div").elementHandle();
  await button(one.page, /ship of 2/)
    .first()
    .tap();
  await one.page.locator(".ship.held").waitFor();
  await button(one.page, "Ready").tap();
  await tabTo(two.page, "[data-key=shuffle]");
  await press(two.page, "Enter");
  await press(two.page, "Tab");
  await press(two.page, "Enter");
  await statusIs(one.page, "Your turn");

  const fleetOf = async (api, seat) => (await api.read()).state.seas[seat - 1].ships;
  const [annas, borises] = [await fleetOf(anna, 1), await fleetOf(boris, 2)];
  await one.page.locator(`[data-key="${borises[0][0]}"]`).tap();
  await shown(two.page, "Anna hit.");
  await statusIs(two.page, "Your turn");
  await two.page.locator('[data-key="0"]').focus();
  for (const key of ["ArrowLeft", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter"])
    await press(two.page, key);
  await eventually(() => movesOn(one.page)).toEqual([expect.stringContaining("Fire at"), "2 Fire at B2"]);
  await expectAccessible(one.page);

  expect(await board.evaluate((element) => element.isConnected)).toBe(true);
  for (const [{ page, answers }, own, rival] of [
    [one, annas, borises],
    [two, borises, annas],
  ]) {
    expect(answers.join()).toContain(JSON.stringify(own));
    expect(answers.join()).not.toContain(JSON.stringify(rival));
    expect(await page.locator("section:not(.small) > .chart .ship").count()).toBe(0);
  }
});

test("Crazy Eights: each device has only its own hand, and a seat that resigns watches the others finish", async () => {
  const { match, seats } = await site.client.create({
    type: "example.crazy-eights",
    name: "Anna",
    options: { first: 1 },
    seats: ["me", "invite", "invite"],
  });
  const apis = [site.client.match(match.id, seats[0].token)];
  for (const [index, name] of ["Boris", "Chen"].entries()) {
    const { token } = await site.client.match(match.id).join({ name, invite: seats[index + 1].invite });
    apis.push(site.client.match(match.id, token));
  }
  const [anna, boris] = [await overheard(apis[0].link, PHONE), await overheard(apis[1].link)];
  await button(anna.page, /^Draw/).tap();
  await eventually(async () => (await handOn(anna.page)).length).toBe(6);
  await expectAccessible(anna.page);

  // While its read is held up, a seat keeps its last view, though the record has brought the watcher's.
  const before = await handOn(boris.page);
  const release = await hold(boris.page, new RegExp(`/matches/${match.id}$`));
  const read = boris.page.waitForRequest(new RegExp(`/matches/${match.id}$`));
  await button(anna.page, "Pass").tap();
  await read;
  expect(await handOn(boris.page)).toEqual(before);
  release();
  await statusIs(boris.page, "Your turn");
  await tabTo(boris.page, "[data-key=draw]");
  await press(boris.page, "Enter");
  await eventually(async () => (await handOn(boris.page)).length).toBe(6);
  await pressButton(boris.page, "First position");
  await eventually(() => handOn(boris.page)).toEqual(before);
  await pressButton(boris.page, "Latest position");

  const hands = await Promise.all(apis.map(async (api) => (await api.read()).state.hand));
  for (const [seat, { page, answers }] of [anna, boris].entries()) {
    expect(await handOn(page)).toEqual(hands[seat].toSorted());
    const seen = answers.join() + (await page.content());
    expect(hands.flat().filter((card) => seen.includes(`"${card}"`))).toEqual(hands[seat]);
    expect(await page.getByRole("button", { name: /^(Undo|Hint)$/ }).count()).toBe(0);
  }

  await pressButton(anna.page, "Resign");
  await shown(anna.page, "the others play on. You can stay and watch.");
  await anna.page.locator("dialog .danger").click();
  await shown(anna.page, "You have left this match");
  await shown(boris.page, "Anna resigned. The others play on.");
  await eventually(() => movesOn(boris.page)).toEqual([
    "1 Draw a card",
    "2 Pass",
    "3 Draw a card Anna resigned.",
  ]);
  await confirmed(boris.page, "Resign");
  await statusIs(anna.page, "Chen won");
  await anna.page.locator(".ending").getByText("Boris resigned.").waitFor();
  expect(await anna.page.locator(".players").getByText("place").allInnerTexts()).toEqual([
    "3rd place",
    "2nd place",
    "1st place",
  ]);
});

test("Crazy Eights on one device shows a hand only when its player asks", async () => {
  const page = await site.visitor(PHONE);
  await page.goto("/");
  await page.getByRole("article", { name: "Crazy Eights" }).getByRole("button", { name: "Options" }).tap();
  const choices = (name: string) => page.getByRole("group", { name }).locator("label").allInnerTexts();
  await page.getByRole("radio", { name: "The computer" }).check();
  expect([await choices("Players"), await choices("Computer's level")]).toEqual([
    ["2", "3", "4", "5"],
    ["easy", "medium"],
  ]);
  for (const name of ["On this device", "Rival"]) await page.getByRole("radio", { name }).check();
  await pressButton(page, "Start");
  await shown(page, "Pass the device to Player 2");
  await page.locator(".eights").waitFor();
  expect(await handOn(page)).toEqual([]);
  await pressButton(page, "It's me, show my side");
  await page.locator(".hand.moving").waitFor();
  await button(page, /^Draw/).tap();
  await button(page, "Pass").tap();
  await shown(page, "Pass the device to");
  expect(await handOn(page)).toEqual([]);
  await page.reload();
  await page.locator(".eights").waitFor();
  expect(await handOn(page)).toEqual([]);
  await pressButton(page, "It's me, show my side");
  await eventually(async () => (await handOn(page)).length).toBe(7);
});

test("Rock-paper-scissors: a move stays sealed, and one that crosses the rival's isn't stale", async () => {
  const { id, anna, boris } = await twoPeople(site.client, {
    type: "example.rock-paper-scissors",
    clock: { secondsPerMove: 600 },
  });
  const [one, two] = [await overheard(anna.link, PHONE), await overheard(boris.link)];
  const watcher = await opened(site, `/m/${id}`);
  await statusIs(watcher, "Anna and Boris to move");
  await watcher.close();
  expect(await one.page.locator(".players [role=timer]").count()).toBe(2);

  const release = await hold(one.page, /\/moves/);
  await button(one.page, "rock").tap();
  await tabTo(two.page, ".rps button");
  await press(two.page, "ArrowRight", 2);
  await press(two.page, "Enter");
  await eventually(() => movesOn(one.page)).toEqual(["1 a secret move"]);
  await eventually(() => movesOn(two.page)).toEqual(["1 scissors"]);
  await statusIs(one.page, "Sending…");
  expect(await one.page.locator(".rps .queued").getAttribute("value")).toBe("rock");
  expect(await one.page.locator(".rps [aria-disabled=false]").count()).toBe(0);
  expect(one.answers.join()).not.toMatch(/"(mine|description)":"scissors"|"move":\{"hand"/);
  release();
  await shown(two.page, "Anna won the round: rock beats scissors.");
  await statusIs(one.page, "Your turn");
  expect(await one.page.getByRole("figure", { name: "Last round" }).locator(".thrown").count()).toBe(2);
  await expectAccessible(one.page);

  await boris.resign();
  await statusIs(one.page, "You won!");
  await eventually(() => movesOn(one.page)).toEqual(["1 scissors", "2 rock"]);
});

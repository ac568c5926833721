import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { officeLeague } from "../league-screens.ts";
import { twoPeople } from "../screens.ts";
import { hold, matchIdOf, opened, shown } from "../steps.ts";
import { eventually, expectAccessible, PHONE, statusIs, useSite } from "../support.ts";
import { drag, middleOf, press, sitDown, tabTo } from "./testing/table.ts";

const site = useSite();

const square = (page, name) => page.locator(`[data-square="${name}"]`);
const labelOf = (page, name) => square(page, name).getAttribute("aria-label");
const marked = (page, mark) =>
  page.locator(`[data-square].${mark}`).evaluateAll((all) => all.map((one) => one.dataset.square).sort());
const TWO = ["me", "me"];

async function click(page, ...names) {
  for (const name of names) await square(page, name).click();
}

async function dragByMouse(page, from, to) {
  const [start, end] = [await middleOf(square(page, from)), to.x ? to : await middleOf(square(page, to))];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}

describe("chess", () => {
  test("two friends play to mate by mouse and finger, each from their own side, and swap colours", async () => {
    const { anna, boris } = await twoPeople(site.client, { type: "chess" });
    const [white, black] = await Promise.all([opened(site, anna.link), opened(site, boris.link, PHONE)]);
    const corner = (page) => page.locator("[data-square]").first().getAttribute("data-square");
    expect([await corner(white), await corner(black)]).toEqual(["a8", "h1"]);

    await click(white, "f2");
    expect(await marked(white, "target")).toEqual(["f3", "f4"]);
    const release = await hold(white, /\/moves/);
    await click(white, "f3");
    // It shows before the server has heard of it.
    await eventually(() => labelOf(white, "f3")).toBe("f3, white pawn, last move");
    expect((await anna.read()).ply).toBe(0);
    release();

    await statusIs(black, "Your turn");
    for (const name of ["e7", "e5"]) await square(black, name).tap();
    await statusIs(white, "Your turn");
    await dragByMouse(white, "g2", "g5");
    await dragByMouse(white, "g2", { x: 5, y: 5 });
    expect(await marked(white, "picked")).toEqual([]);
    await dragByMouse(white, "g2", "g4");
    await statusIs(black, "Your turn");
    const [from, to] = [await middleOf(square(black, "d8")), await middleOf(square(black, "h4"))];
    await drag(black, from, to.x - from.x, to.y - from.y);

    await shown(white, "Checkmate.");
    expect([await labelOf(white, "e1"), await marked(white, "last")]).toEqual([
      "e1, white king, in check",
      ["d8", "h4"],
    ]);
    const rows = await white.locator(".history li").evaluateAll((all) => all.map((one) => one.offsetTop));
    expect([rows[1] - rows[0], rows[3] - rows[2], rows[2] > rows[1]]).toEqual([0, 0, true]);
    expect(await white.locator(".history li").allTextContents()).toEqual(["1.f3", "1…e5", "2.g4", "2…Qh4#"]);

    await white.getByRole("button", { name: "Rematch" }).click();
    await black.getByRole("button", { name: /^Accept/ }).click();
    await statusIs(black, "Your turn");
    await eventually(() => corner(white)).toBe("h1");
  });

  test("the keyboard alone castles, thinks again about a promotion, and chooses a knight", async () => {
    const options = { fen: "6k1/1P6/8/8/8/8/8/4K2R w K" };
    const { page, apis, moveMadeBy } = await sitDown(site, { type: "chess", options, seats: TWO });
    await tabTo(page, "[data-square]");
    const keys = async (...names) => {
      for (const name of names) await press(page, name);
    };
    expect(await moveMadeBy(() => keys("ArrowDown", "Enter", "ArrowRight", "ArrowRight", "Enter"))).toEqual({
      from: "e1",
      to: "g1",
    });
    await apis[1].move({ from: "g8", to: "h7" });
    await eventually(() => marked(page, "last")).toEqual(["g8", "h7"]);
    await keys("b", "7", "Space", "ArrowUp", "Space");
    await page.getByRole("group", { name: "Promote the pawn to" }).waitFor();
    await expectAccessible(page);
    await keys("Escape");
    await eventually(() => page.evaluate(() => document.activeElement.dataset.square)).toBe("b8");
    const promoted = await moveMadeBy(() => keys("7", "Space", "8", "Space", "ArrowDown", "Enter"));
    expect(promoted).toEqual({ from: "b7", to: "b8", promotion: "n" });
  });

  test("a king is castled onto its rook, a hint is drawn, and play goes on from an earlier position", async () => {
    const options = { fen: "r3k3/p7/8/8/8/8/7P/4K2R b Kq - 0 30" };
    const { page, moveMadeBy } = await sitDown(site, {
      type: "chess",
      options,
      seats: ["me", "computer:easy"],
    });
    await page.getByRole("button", { name: "Hint" }).click();
    await page.locator(".chequered .arrow").waitFor();
    expect(await moveMadeBy(() => click(page, "e8", "a8"))).toEqual({ from: "e8", to: "c8" });
    await eventually(() => page.locator(".history li small").allTextContents()).toEqual(["30…", "31."]);
    await page.locator(".history li button").first().click();
    const before = matchIdOf(page);
    await page.getByRole("button", { name: /Play on/ }).click();
    await eventually(() => matchIdOf(page)).not.toBe(before);
    expect(await site.client.match(matchIdOf(page)).read()).toMatchObject({
      options: { fen: "2kr4/p7/8/8/8/8/7P/4K2R w K - 1 31", first: 2 },
      sides: ["Black", "White"],
    });
  });

  test("its form says what is wrong with a position, and a league's games download as one file", async () => {
    const page = await site.visitor();
    await page.goto("/");
    await page.getByRole("article", { name: "Chess" }).getByRole("button", { name: "Options" }).click();
    await page.getByText("Start from a position").click();
    await page.getByLabel("Position").fill("4k3/8/8/8/8/8/8/K3R3 w");
    await shown(page, "Black is in check, but isn't the side to move.");

    const { league, profiles, asHost } = await officeLeague(site.client, 6, { type: "chess" });
    const [{ match, entrants }] = (await asHost.start()).fixtures;
    for (const entrant of entrants) await profiles[entrant - 1].match(match).join();
    await page.goto(`/l/${league.id}`);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "All games as PGN" }).click(),
    ]);
    expect(readFileSync(await download.path(), "utf8")).toMatch(
      /^\[Event "Sales against Support"\].*\n\*\n\n$/s,
    );
  });
});

describe("draughts", () => {
  test("a chain is entered square by square, can be given up, and is sent as one move", async () => {
    const options = { rules: "russian", fen: "W:Wc1,h2:Bb2,b4,d4,d2,h8" };
    const { page, api, moveMadeBy } = await sitDown(site, { type: "draughts", options, seats: TWO }, PHONE);
    const tap = async (...names) => {
      for (const name of names) await square(page, name).tap();
    };
    await tap("h2");
    await shown(page, "You have to capture with a ringed piece.");
    await tap("c1", "a3");
    await shown(page, "Go on: pick the next square.");
    expect([await labelOf(page, "b2"), await marked(page, "target")]).toEqual([
      "b2, black man, jumped",
      ["c5"],
    ]);
    await expectAccessible(page);
    await tap("f6");
    expect([await labelOf(page, "c1"), (await api.read()).ply]).toEqual(["c1, white man, must capture", 0]);
    // The other way round from the one that is listed.
    const { moves } = await api.read();
    expect(await moveMadeBy(() => tap("c1", "e3", "c5", "a3", "c1"))).toEqual(moves[0]);
    expect(await marked(page, "draughts-taken")).toEqual(["b2", "b4", "d2", "d4"]);
  });

  test.each([
    ["ru", "Шашки", "russian", "a8"],
    ["en-GB", "Draughts", "english", "h1"],
  ])(
    "a reader of %s finds it from a phone's index, and starts their own kind",
    async (locale, title, rules, corner) => {
      const page = await site.visitor({ ...PHONE, locale });
      await page.goto("/");
      await page.getByRole("link", { name: title }).tap();
      const card = page.getByRole("article", { name: title });
      expect((await card.boundingBox()).y).toBeLessThan(30);
      await card.getByRole("button").nth(1).tap();
      expect(await page.locator("[data-square]").first().getAttribute("data-square")).toBe(corner);
      expect((await site.client.match(matchIdOf(page)).read()).options.rules).toBe(rules);
    },
  );
});

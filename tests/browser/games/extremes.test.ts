import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { eventually, expectAccessible, PHONE, statusIs, useSite } from "../support.ts";
import { focusedCell, press, sitDown, tabTo, VERSUS_COMPUTER } from "./testing/table.ts";

const site = useSite({
  flags: ["--games", fileURLToPath(new URL("testing/last-cell.mjs", import.meta.url))],
});

/** The texts of the matching elements that are wider than the room they have. */
function spilling(board, selector) {
  return board.locator(selector).evaluateAll((elements) =>
    elements
      .filter((element) => {
        const range = document.createRange();
        range.selectNodeContents(element);
        return range.getBoundingClientRect().width > element.getBoundingClientRect().width;
      })
      .map((element) => element.textContent),
  );
}

describe("the largest boards, 360 px wide", () => {
  test("Only Forward at 16 by 32, where a tap on a small cell asks for a second", async () => {
    const options = { height: 32, first: 1, pieces: [Array(16).fill(0), Array(16).fill(0)] };
    const { page, board, moveMadeBy } = await sitDown(
      site,
      { type: "only-forward", options, seats: VERSUS_COMPUTER },
      PHONE,
    );
    const tap = (name) => board.locator(`[aria-label^="${name},"]`).tap();
    const move = await moveMadeBy(async () => {
      await tap("O20");
      await tap("P20");
      await board.getByText("P: 19 forward. Tap again to move.").waitFor();
      await expectAccessible(page);
      await tap("P20");
    });
    expect(move).toEqual({ column: 15, steps: 19 });
  });

  test("Nim with ten heaps of 99, where buttons correct a tap", async () => {
    const options = { heaps: Array(10).fill(99) };
    const { page, board, moveMadeBy } = await sitDown(
      site,
      { type: "nim", options, seats: VERSUS_COMPUTER },
      PHONE,
    );
    await board.locator('[data-cell="9"] [data-take="50"]').tap();
    await board.getByRole("button", { name: "One more" }).tap();
    await expectAccessible(page);
    expect(await moveMadeBy(() => board.getByRole("button", { name: "Take 51 from J" }).tap())).toEqual({
      heap: 9,
      take: 51,
    });
  });

  test("2048 at 6 by 6, with every tile legible and a colour for each up to 131,072", async () => {
    const cells = Array.from({ length: 36 }, (_, cell) => (cell < 35 ? 2 ** (cell + 1) : 0));
    const { page, board } = await sitDown(site, { type: "2048", options: { cells, score: 1e12 } }, PHONE);
    await page.evaluate(() => document.fonts.ready);
    await expectAccessible(page);
    expect(await spilling(board, ".tile span")).toEqual([]);
    const colours = await board
      .locator(".tile span")
      .evaluateAll((tiles) => tiles.map((tile) => getComputedStyle(tile).backgroundColor));
    expect(new Set(colours.slice(0, 17)).size).toBe(17);
  });

  test("Nineteen 20 wide, with two-digit numbers and three long names", async () => {
    const options = { width: 20, sum: 30, level: "hard" };
    const seats = ["me", "me", "me"].map((seat) => ({ seat, name: "W".repeat(40) }));
    const { page, board } = await sitDown(site, { type: "nineteen", options, seats }, PHONE);
    await page.evaluate(() => document.fonts.ready);
    await expectAccessible(page);
    expect(await spilling(board, "[data-cell]")).toEqual([]);

    const farRight = board.locator('[data-cell="19"]');
    expect((await farRight.boundingBox()).width).toBeGreaterThanOrEqual(28);
    await farRight.tap();
    await eventually(() => farRight.getAttribute("aria-selected")).toBe("true");
    expect(await page.evaluate(() => scrollX)).toBe(0);
  });
});

test("Nineteen at 10,000 cells draws only what is in view, and asks before an append that loses", async () => {
  const cells = Array.from({ length: 10_000 }, (_, cell) => (cell < 9_998 ? (cell % 4) + 1 : 5));
  const request = { type: "nineteen", options: { width: 9, append: "any", cells } };
  const { page, board, api, moveMadeBy } = await sitDown(site, request, PHONE);
  const elements = () => board.locator("*").count();
  expect(await elements()).toBeLessThan(500);

  await tabTo(page, "[data-cell]");
  await board.locator(".board-paper").evaluate((paper) => paper.scrollTo(0, paper.scrollHeight / 2));
  await board.locator('[data-cell="5040"]').waitFor();
  expect(await elements()).toBeLessThan(500);
  expect(await focusedCell(page)).toBe(0);

  const move = await moveMadeBy(async () => {
    for (const key of ["End", "Enter", "ArrowLeft", "Enter"]) await press(page, key);
  });
  expect(move).toEqual({ pair: [9_998, 9_999] });
  await board.locator('[data-cell="9950"]').waitFor();
  expect(await elements()).toBeLessThan(500);

  for (const answer of ["No, go back", "End the game"]) {
    expect((await api.read()).ply).toBe(1);
    await board.getByRole("button", { name: "Append" }).tap();
    await page.getByRole("dialog").getByRole("button", { name: answer }).tap();
  }
  await statusIs(page, "Game over");
});

test("a game with no board of its own is played from its hundreds of moves", async () => {
  const request = { type: "acme.last-cell", options: { size: 18 }, seats: ["me", "me"] };
  const { page, board, apis, moveMadeBy } = await sitDown(site, request, PHONE);
  await board.getByLabel("block").fill("2");
  await board.getByRole("button", { name: "Ready" }).tap();
  await apis[1].prepare({ block: 0 });
  await statusIs(page, "Your turn");
  await eventually(() => board.locator("[data-cell]").count()).toBe(322);
  expect((await board.locator("td").allTextContents()).slice(0, 4)).toEqual(["<b>", "", "<b>", ""]);
  expect(await board.locator("tr").count()).toBe(18);

  await tabTo(page, "[data-cell]");
  await press(page, "ArrowRight");
  expect(await moveMadeBy(() => press(page, "Enter"))).toEqual({ claim: 3 });
  await apis[1].move({ claim: 1 });
  await board.getByText("last move: claim 1").waitFor();
  expect(await focusedCell(page)).toBe(1);

  await board.getByLabel("Find a move").fill("323");
  await expectAccessible(page);
  await board.getByRole("button", { name: "claim 323" }).tap();
  await statusIs(page, "You won!");
});

import { expect, test } from "vitest";
import { stuckCells, TO_DEAD_END } from "../../../packages/games/testing/boards-nineteen.ts";
import { press } from "../screens.ts";
import { shown } from "../steps.ts";
import { eventually, FAILED_REQUEST, PHONE, useSite } from "../support.ts";
import { sitDown, VERSUS_COMPUTER } from "./testing/table.ts";

const site = useSite();
const nineteen = (options, seats?) => ({ type: "nineteen", options, seats });
const announced = (page, text) => page.locator("[aria-live=polite]").getByText(text).waitFor();

test("offline, a dead end is announced and undone to the latest position that can be cleared", async () => {
  const visitor = { ...PHONE, serviceWorkers: "allow", expectedErrors: FAILED_REQUEST } as const;
  const { page, board, api } = await sitDown(site, nineteen(TO_DEAD_END.options), visitor);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  for (const cell of TO_DEAD_END.moves.flatMap(({ pair }) => pair))
    await board.locator(`[data-cell="${cell}"]`).click();
  await announced(page, "A dead end");
  expect(await page.getByRole("button", { name: "Hint" }).getAttribute("aria-disabled")).toBe("true");
  await press(page, "Append");
  await page.getByRole("button", { name: "Find a way back" }).dblclick();
  await announced(page, "The solver can clear the board");
  await press(page, "Undo 3 moves");
  await page.getByText("A dead end").waitFor({ state: "detached" });
  await page.context().setOffline(false);
  await eventually(() => api.read()).toMatchObject({ ply: 1, counts: { undo: 1 } });

  await press(page, "Hint");
  await shown(page, /^Hint: cross out \d and \d, row 1$/);
});

test("with no way back, it says so and offers a new deal", async () => {
  const { page, api } = await sitDown(site, nineteen({ cells: [8, 1, 7, 8, 3] }));
  await announced(page, "There is no move that you can undo");
  await press(page, "Append");
  await press(page, "Find a way back");
  await announced(page, "found no earlier position");
  await press(page, "End and start again");
  await page.locator('[data-cell="26"]').waitFor();
  await eventually(async () => (await api.read()).result?.reason).toBe("resign");
});

test("Play it warns of an overflow, whose ending gives its reason and appends nothing", async () => {
  const { page, api } = await sitDown(site, nineteen({ cells: stuckCells(5_120) }, VERSUS_COMPUTER));
  await announced(page, "No more pairs can come");
  await press(page, "Hint");
  await shown(page, "Hint: append the numbers that are left");
  for (const answer of ["No, go back", "End the game"]) {
    expect((await api.read()).ply).toBe(0);
    await press(page, "Play it");
    await press(page, answer);
  }
  await shown(page, "The append would have passed the limit of 10,000 cells.");
  expect(await page.locator(".history li").innerText()).toContain("no room to append");
});

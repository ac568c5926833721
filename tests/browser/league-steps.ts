import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";

export const choose = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();
export const follow = (page: Page, name: string | RegExp) =>
  page.getByRole("link", { name, exact: true }).first().click();
export const fragmentOf = (page: Page) => page.evaluate(() => location.hash);
/** As when the tab is shown again, to spare the test the wait for the next poll. */
export const wake = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
export const standingsOn = async (page: Page) =>
  (await page.getByRole("table", { name: "Standings" }).locator("tbody tr").allInnerTexts()).map((row) =>
    row.replace(/\s+/g, " ").trim(),
  );

export async function downloaded(page: Page, click: () => Promise<void>): Promise<string[]> {
  const [file] = await Promise.all([page.waitForEvent("download"), click()]);
  return readFileSync(await file.path(), "utf8")
    .trim()
    .split("\r\n");
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Response } from "playwright-core";
import { expect, test } from "vitest";
import { ROOT } from "../support/server.ts";
import { leadOn, load, SCREENS, settled } from "./screens.ts";
import { expectAccessible, FAILED_REQUEST, PHONE, useSite } from "./support.ts";

const SCRIPT_BUDGET = 60_000;

const site = useSite();

const isScript = (response: Response) => response.request().resourceType() === "script";

function expectWithinBudget(paths: string[]): void {
  const sizes = paths.map((path) => gzipSync(readFileSync(join(ROOT, "dist/site", path))).length);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  expect(total).toBeGreaterThan(10_000);
  expect
    .soft(total, paths.map((path, index) => `${path} ${sizes[index]}`).join(", "))
    .toBeLessThan(SCRIPT_BUDGET);
}

test.for(SCREENS)("$name is accessible at 360 px and keeps to the script budget", async (screen) => {
  const page = await site.visitor({
    ...PHONE,
    ...(screen.refused && { expectedErrors: FAILED_REQUEST }),
  });
  const address = await screen.address(site.client, page);
  await page.goto("about:blank");
  const responses: Response[] = [];
  page.on("response", (response) => responses.push(response));
  await load(page, address, screen);

  const paths = responses.filter(isScript).map((response) => new URL(response.url()).pathname);
  expectWithinBudget(paths);

  await leadOn(page, screen);
  await expectAccessible(page);

  // The Russian build is the larger.
  await page.evaluate(() => localStorage.setItem("turnlog:language", '"ru"'));
  await page.goto("about:blank");
  responses.length = 0;
  await page.goto(address);
  await page.locator("main h1").waitFor();
  await settled(page);
  expectWithinBudget(responses.filter(isScript).map((response) => new URL(response.url()).pathname));
});

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { Client } from "../../packages/client/index.ts";
import { type ServeOptions, serve, type TestServer } from "../support/server.ts";
import { DESKTOP, launch } from "./browser.ts";
import { settled } from "./screens.ts";

export { DESKTOP, PHONE } from "./browser.ts";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What Chromium itself logs when a request is refused or lost. */
export const FAILED_REQUEST = /^Failed to load resource/;

export interface VisitorOptions extends BrowserContextOptions {
  /** Console errors that the test causes on purpose. */
  expectedErrors?: RegExp;
}

/** `useSiteOf` the built `turnlog serve`. */
export function useSite(options?: ServeOptions) {
  return useSiteOf(() => serve(options));
}

/**
 * A real server and a real browser for the tests of one file. A console error, an uncaught exception or a request
 * to another origin fails the test that caused it.
 */
export function useSiteOf<Server extends Pick<TestServer, "url" | "stop">>(start: () => Promise<Server>) {
  let browser: Browser;
  const contexts: BrowserContext[] = [];
  const faults: string[] = [];

  const site = {
    server: undefined as unknown as Server,
    client: undefined as unknown as Client,

    /** A page in a browser profile of its own. Paths are relative to the server. */
    async visitor({ expectedErrors, ...overrides }: VisitorOptions = {}): Promise<Page> {
      const context = await browser.newContext({
        ...DESKTOP,
        baseURL: site.server.url,
        locale: "en-GB",
        reducedMotion: "reduce",
        serviceWorkers: "block",
        ...overrides,
      });
      contexts.push(context);
      context.setDefaultTimeout(60_000);
      const { host } = new URL(overrides.baseURL ?? site.server.url);
      context.on("console", (message) => {
        if (message.type() !== "error" || expectedErrors?.test(message.text())) return;
        faults.push(`${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (error) => faults.push(`${error.error().stack}`));
      context.on("request", (request) => {
        const url = new URL(request.url());
        if (/^https?:/.test(url.protocol) && url.host !== host)
          faults.push(`Asked another origin for ${url}`);
      });
      return context.newPage();
    },
  };

  beforeAll(async () => {
    [site.server, browser] = await Promise.all([start(), launch()]);
    site.client = new Client(site.server.url);
  });
  afterEach(async () => {
    const found = faults.splice(0);
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    faults.length = 0;
    expect(found).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await site.server?.stop();
  });
  return site;
}

export type Site = ReturnType<typeof useSite>;

/** Runs axe on the page as it stands, in both themes, and checks that nothing sticks out sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  await settled(page);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE};0`);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    // Colours fade from one theme to the other, and only where they end is judged.
    await page.evaluate(() => {
      const withShadows = (root) => [
        root,
        ...[...root.querySelectorAll("*")].flatMap(({ shadowRoot }) =>
          shadowRoot ? withShadows(shadowRoot) : [],
        ),
      ];
      for (const animation of withShadows(document).flatMap((root) => root.getAnimations()))
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    });
    const violations = await page.evaluate(async (options) => (await axe.run(options)).violations, {
      // Describing every node that passed is most of the work on a long page.
      resultTypes: ["violations"],
      // The themes differ only in their colours.
      ...(colorScheme === "dark" && { runOnly: ["color-contrast", "link-in-text-block"] }),
    });
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, `axe, ${colorScheme}`).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize()?.width ?? 0,
  );
}

/** Waits for the line that says whose turn it is, or who won. */
export function statusIs(page: Page, text: string | RegExp): Promise<void> {
  return page.locator(".status").getByText(text, { exact: true }).waitFor();
}

/** `expect.poll` with the patience that a busy machine needs. */
export function eventually<Value>(read: () => Value | Promise<Value>) {
  return expect.poll(read, { timeout: 60_000, interval: 25 });
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { command, Window } from "./webdriver.ts";

/** The ports are free, since the network is the tests' own. */
export const BROWSERS = [
  {
    name: "Firefox",
    driver: "geckodriver",
    port: 4444,
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  // With no capabilities, the driver starts its own build's `MiniBrowser --automation`.
  { name: "WebKit", driver: "WebKitWebDriver", port: 4445, capabilities: {} },
];

export interface Launched {
  window: Window;
  version: string;
  close(): Promise<void>;
}

/** Starts a browser under its driver, with a home folder of its own. */
export async function launch({ driver, port, capabilities }: (typeof BROWSERS)[number]): Promise<Launched> {
  if (Object.keys(networkInterfaces()).join() !== "lo")
    throw new Error("More than loopback is in reach. Run these tests with `npm run test:browsers`.");
  const home = mkdtempSync(join(tmpdir(), "turnlog-browser-"));
  const { PATH, DISPLAY, XAUTHORITY } = process.env;
  const env = { PATH, DISPLAY, XAUTHORITY, HOME: home, TMPDIR: home, LANG: "C.UTF-8", LANGUAGE: "en_GB" };
  const child = spawn(driver, [`--port=${port}`], { env, stdio: "ignore" });
  await once(child, "spawn");
  const ended = once(child, "exit");
  async function stopDriver(): Promise<void> {
    child.kill();
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    const url = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => command("GET", `${url}/status`), { timeout: 60_000 });
    const session = await command<{ sessionId: string; capabilities: { browserVersion: string } }>(
      "POST",
      `${url}/session`,
      { capabilities: { alwaysMatch: capabilities } },
    );
    const window = new Window(`${url}/session/${session.sessionId}`);
    return {
      window,
      version: session.capabilities.browserVersion,
      close: () => window.close().finally(stopDriver),
    };
  } catch (error) {
    await stopDriver();
    throw error;
  }
}

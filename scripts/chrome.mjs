import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { canInstallPackages, installPackages, onPath } from "./apt.mjs";
import { runNode } from "./run.mjs";

const NAMES = [
  "google-chrome",
  "google-chrome-stable",
  "chromium",
  "chromium-browser",
  "chrome",
  "chrome.exe",
];
const MAC_APPS = ["Google Chrome.app/Contents/MacOS/Google Chrome", "Chromium.app/Contents/MacOS/Chromium"];

/**
 * The path of a Chrome or Chromium, installing one if there is none.
 * @returns {Promise<string>}
 */
export async function ensureChrome() {
  const given = process.env.CHROME_PATH;
  if (given && existsSync(given)) return given;
  if (given) fail(`CHROME_PATH is ${given}, and there is no such file. Correct it, or unset it.`);
  const installed = await findChrome();
  if (installed) return installed;

  if (canInstallPackages()) {
    console.log(
      "The tests need Chrome or Chromium, and none was found. Installing Debian's chromium package…",
    );
    installPackages(["chromium", "fonts-dejavu-core"]);
  } else {
    console.log("The tests need Chrome or Chromium, and none was found. Installing Playwright's Chromium…");
    runNode("node_modules/playwright-core/cli.js", ["install", "--no-shell", "chromium"]);
  }
  return (
    (await findChrome()) ?? fail("Chromium is still missing. Install it, and set CHROME_PATH to its program.")
  );
}

/** @returns {Promise<string | undefined>} */
async function findChrome() {
  const windows = [process.env.PROGRAMFILES, process.env["PROGRAMFILES(X86)"], process.env.LOCALAPPDATA];
  const usual = [
    ...["/Applications", join(homedir(), "Applications")].flatMap((apps) =>
      MAC_APPS.map((app) => join(apps, app)),
    ),
    ...windows.flatMap((folder) => (folder ? join(folder, "Google/Chrome/Application/chrome.exe") : [])),
    "/opt/google/chrome/chrome",
    "/usr/bin/chromium",
    "/snap/bin/chromium",
  ];
  const found = [...onPath(NAMES), ...usual].find(existsSync);
  return found ?? [(await import("playwright-core")).chromium.executablePath()].find(existsSync);
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

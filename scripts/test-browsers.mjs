// Plays each game in Firefox and WebKit: see CONTRIBUTING.md. Arguments go to vitest.
import "./ensure.mjs";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ROOT, run } from "./run.mjs";

/** By Debian package, the program that shows it is there, under each of its names. */
const DEBIAN = {
  "firefox-esr": ["firefox-esr", "firefox"],
  "webkit2gtk-driver": ["WebKitWebDriver"],
  xvfb: ["xvfb-run"],
  xauth: ["xauth"],
  iproute2: ["ip"],
  "util-linux": ["unshare"],
};
const GECKODRIVER_HOME = join(ROOT, "node_modules/.cache/geckodriver");
/** A new network namespace has nothing but loopback, and even that is down. */
const ISOLATED = ["--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];

if (process.platform !== "linux")
  fail("These tests need Linux, for WebKitGTK and for a network of their own.");
process.env.PATH = [process.env.PATH, "/usr/sbin", join(GECKODRIVER_HOME, "bin")].join(delimiter);
ensurePackages();
ensureGeckodriver();
if (spawnSync("unshare", [...ISOLATED, "true"], { stdio: "inherit" }).status !== 0)
  fail(
    "The browsers run only where they can reach nothing but loopback, and this system refuses a network namespace.",
  );

const vitest = ["node_modules/vitest/vitest.mjs", "run", "--config", "tests/other-browsers/vitest.config.ts"];
run("unshare", [
  ...ISOLATED,
  "xvfb-run",
  "--auto-servernum",
  process.execPath,
  ...vitest,
  ...process.argv.slice(2),
]);

/** @returns {void} */
function ensurePackages() {
  const missing = Object.entries(DEBIAN).flatMap(([name, programs]) => (programs.some(isOnPath) ? [] : name));
  if (missing.length === 0) return;
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version"))
    fail(`Some programs are missing. On Debian, run: sudo apt-get install ${missing.join(" ")}`);
  console.log(`Installing Debian's ${missing.join(", ")}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], { env });
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...missing, "fonts-dejavu-core"], {
    env,
  });
}

/** @returns {void} */
function ensureGeckodriver() {
  if (isOnPath("geckodriver")) return;
  if (!isOnPath("micromamba"))
    fail(
      "geckodriver is missing. Put it on the PATH, or install micromamba, which fetches it from conda-forge.",
    );
  console.log("Installing geckodriver from conda-forge…");
  const from = ["--override-channels", "--channel", "conda-forge"];
  run("micromamba", ["create", "--yes", "--quiet", "--prefix", GECKODRIVER_HOME, ...from, "geckodriver"]);
}

/**
 * @param {string} program
 * @returns {boolean}
 */
function isOnPath(program) {
  return (process.env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, program)));
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

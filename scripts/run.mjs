// The .mjs scripts run before anything is installed, so they are plain JavaScript on Node's own modules.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * Runs a program in the project's folder, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {void}
 */
export function run(program, args, options = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = program === "npm" && process.platform === "win32";
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: "inherit", shell, ...options });
  if (error) console.error(`Can't run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs a script from the project or its dependencies with this Node.
 * @param {string} script
 * @param {string[]} [args]
 * @returns {void}
 */
export function runNode(script, args = []) {
  run(process.execPath, [join(ROOT, script), ...args]);
}

/**
 * A hash of these files and folders, tests aside. Contents count and dates don't, since git changes dates freely.
 * @param {string[]} paths
 * @returns {string}
 */
export function fingerprint(paths) {
  const hash = createHash("sha256");
  /** @type {(path: string) => void} */
  const add = (path) => {
    const full = join(ROOT, path);
    if (!existsSync(full) || /\.test\.tsx?$|node_modules|testing$/.test(path)) return;
    if (statSync(full).isFile()) hash.update(path).update(readFileSync(full));
    else for (const name of readdirSync(full).sort()) add(`${path}/${name}`);
  };
  for (const path of paths) add(path);
  return hash.digest("hex");
}

/**
 * Whether a stamp file holds this fingerprint.
 * @param {string} stamp
 * @param {string} print
 * @returns {boolean}
 */
export function isStamped(stamp, print) {
  return existsSync(join(ROOT, stamp)) && readFileSync(join(ROOT, stamp), "utf8") === print;
}

/** The release that this checkout is, such as 0.3. */
export const RELEASE = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version.replace(
  /\.\d+$/,
  "",
);

export const BUILD_STAMP = "dist/.sources";
export const SOURCES = [
  "packages",
  "infra",
  "template",
  "web",
  "scripts",
  "package.json",
  "package-lock.json",
];

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @returns {boolean} */
export function canInstallPackages() {
  return (
    process.getuid?.() === 0 && onPath(["apt-get"]).some(existsSync) && existsSync("/etc/debian_version")
  );
}

/**
 * A failure is only printed: the caller looks for its program afterwards.
 * @param {string[]} names
 */
export function installPackages(names) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  spawnSync("apt-get", ["update", "-qq"], { env, stdio: "inherit" });
  spawnSync("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...names], {
    env,
    stdio: "inherit",
  });
}

/**
 * @param {string[]} names
 * @returns {string[]}
 */
export function onPath(names) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
}

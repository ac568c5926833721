// The programs that some tests need.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { canInstallPackages, installPackages, onPath } from "./apt.mjs";

/** Their tests are skipped without them. */
const DEBIAN_PACKAGES = {
  nginx: "nginx-light",
  strace: "strace",
  stockfish: "stockfish",
  "pgn-extract": "pgn-extract",
};

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function findProgram(name) {
  return [...onPath([name]), `/usr/sbin/${name}`, `/usr/games/${name}`].find(existsSync);
}

export function offerPrograms() {
  const missing = () => Object.entries(DEBIAN_PACKAGES).filter(([name]) => !findProgram(name));
  offer(missing().map(([, name]) => name));
  for (const [name] of missing()) console.log(`${name} isn't installed, so its tests will be skipped.`);
}

/** Ends this process unless there is a Java that can run a source file, which takes its compiler. */
export function requireJava() {
  const works = () => spawnSync("java", ["--describe-module", "jdk.compiler"]).status === 0;
  if (works()) return;
  offer(["default-jre-headless"]);
  if (works()) return;
  console.error(
    "The AWS tests run DynamoDB Local, which needs Java. Put `java` on the PATH: Debian's default-jre-headless, or a JDK 17 or later.",
  );
  process.exit(1);
}

/** @param {string[]} packages */
function offer(packages) {
  if (packages.length === 0 || !canInstallPackages()) return;
  console.log(`Some tests need Debian's ${packages.join(", ")}. Installing…`);
  installPackages(packages);
}

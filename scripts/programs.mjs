// The programs that some tests need, and are skipped without.
import { existsSync } from "node:fs";
import { canInstallPackages, installPackages, onPath } from "./apt.mjs";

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
  const packages = missing().map(([, name]) => name);
  if (packages.length > 0 && canInstallPackages()) {
    console.log(`Some tests need Debian's ${packages.join(", ")}. Installing…`);
    installPackages(packages);
  }
  for (const [name] of missing()) console.log(`${name} isn't installed, so its tests will be skipped.`);
}

import { existsSync } from "node:fs";
import { canInstallPackages, installPackages, onPath } from "./apt.mjs";

/** @returns {string | undefined} */
export function findNginx() {
  return [...onPath(["nginx"]), "/usr/sbin/nginx"].find(existsSync);
}

/** For the tests of the documented configuration, which are skipped without it. */
export function offerNginx() {
  if (!findNginx() && canInstallPackages()) {
    console.log("Some tests need nginx, and none was found. Installing Debian's nginx-light package…");
    installPackages(["nginx-light"]);
  }
  if (!findNginx()) console.log("nginx isn't installed, so its tests will be skipped.");
}

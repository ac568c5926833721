// Builds the site and its API reference into dist/site.
import { resolve } from "node:path";
import { ROOT, runNode } from "./run.mjs";

const folder = resolve(ROOT, "dist/site");

for (const language of ["ru", "en"]) {
  process.env.SITE_LANGUAGE = language;
  runNode("node_modules/vite/bin/vite.js", ["build", "web", "--outDir", folder, "--logLevel", "warn"]);
}
runNode("node_modules/tsx/dist/cli.mjs", ["scripts/reference/build.ts", folder]);

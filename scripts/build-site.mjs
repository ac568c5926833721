// Builds the site and its API reference into dist/site.
import { cpSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { ROOT, runNode } from "./run.mjs";

const folder = resolve(ROOT, "dist/site");

runNode("node_modules/vite/bin/vite.js", ["build", "web", "--outDir", folder, "--logLevel", "warn"]);

// The service worker leaves alone whatever is named `reference…`.
await build({
  entryPoints: [resolve(ROOT, "web/reference/main.ts")],
  outfile: resolve(folder, "reference.js"),
  bundle: true,
  minify: true,
  format: "esm",
  logLevel: "warning",
});
cpSync(new URL(`${import.meta.resolve("rapidoc")}.LICENSE.txt`), resolve(folder, "reference-licences.txt"));

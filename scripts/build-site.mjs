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
// The bundles of the chess board and the server have its code, and minifying drops its notice.
cpSync(new URL("../../LICENSE", import.meta.resolve("chess.js")), resolve(folder, "chess-js-licence.txt"));

// Builds dist/: the command, the four exports with their declarations, and the site.
import { chmodSync, cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { BUILD_STAMP, fingerprint, isStamped, ROOT, runNode, SOURCES } from "./run.mjs";

// The package has the examples under docs/ too, where its first release had them. npm packs no links.
const examples = fingerprint(["examples"]);
const EXAMPLES_STAMP = "docs/examples/.sources";
if (!isStamped(EXAMPLES_STAMP, examples)) {
  rmSync(join(ROOT, "docs/examples"), { recursive: true, force: true });
  cpSync(join(ROOT, "examples"), join(ROOT, "docs/examples"), { recursive: true });
  writeFileSync(join(ROOT, EXAMPLES_STAMP), examples);
}

const print = fingerprint(SOURCES);
// In a checkout, `npx turnlog` runs `prepare` before the command.
if (process.env.npm_lifecycle_event === "prepare" && isStamped(BUILD_STAMP, print)) process.exit(0);

// To stderr, since `npm pack --json` runs this and its stdout is read.
console.error("Building…");
rmSync(join(ROOT, "dist"), { recursive: true, force: true });

// One build with shared chunks, so that an error class is the same one from every export.
await build({
  absWorkingDir: ROOT,
  entryPoints: {
    turnlog: "packages/cli/main.ts",
    ...Object.fromEntries(
      ["client", "games", "log", "api"].map((name) => [name, `packages/${name}/index.ts`]),
    ),
  },
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  packages: "external",
  format: "esm",
  platform: "node",
  target: "node20.19",
  logLevel: "warning",
});
chmodSync(join(ROOT, "dist/turnlog.js"), 0o755);

runNode("node_modules/typescript/bin/tsc", ["-p", "tsconfig.types.json"]);
// dist/ holds no address: `turnlog serve` fills it in for each request.
delete process.env.TURNLOG_PUBLIC_URL;
runNode("scripts/build-site.mjs");
writeFileSync(join(ROOT, BUILD_STAMP), print);

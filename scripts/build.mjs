// Builds dist/: the command, the exports with their declarations, and the site.
import { chmodSync, cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { inlineBoards } from "./inline-boards.mjs";
import { BUILD_STAMP, fingerprint, isStamped, ROOT, runNode, SOURCES } from "./run.mjs";

const print = fingerprint(SOURCES);
// In a checkout, npx runs `prepare` before the command.
if (process.env.npm_lifecycle_event === "prepare" && isStamped(BUILD_STAMP, print)) process.exit(0);

// To stderr, since `npm pack --json` runs this and its stdout is read.
console.error("Building…");
rmSync(join(ROOT, "dist"), { recursive: true, force: true });

/** @type {(entryPoints: Record<string, string>, outdir: string, more?: import("esbuild").BuildOptions) => Promise<unknown>} */
const bundle = (entryPoints, outdir, more = {}) =>
  build({
    absWorkingDir: ROOT,
    entryPoints,
    outdir,
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    packages: "external",
    format: "esm",
    platform: "node",
    target: "node20.19",
    logLevel: "warning",
    ...more,
  });
const withBoards = { plugins: [inlineBoards] };

// One build with shared chunks, so that an error class is the same one from every export.
const exported = ["games", "log", "api"].map((name) => [name, `packages/${name}/index.ts`]);
const programs = { turnlog: "packages/cli/main.ts", "own-games": "infra/own-games.ts" };
await bundle({ ...programs, ...Object.fromEntries(exported) }, "dist", withBoards);
// Apart, since a shared chunk would bring the server's libraries into a browser.
await bundle({ client: "packages/client/index.ts" }, "dist");
await bundle({ board: "packages/games/kit/index.ts" }, "dist");
await bundle({ sst: "infra/index.ts", "copy-site": "infra/copy-site.ts" }, "dist");

// Each function is built apart, so that its cold start loads nothing of the others'.
const functions = ["api", "follower", "sweep"];
for (const name of functions)
  await bundle(
    { index: `packages/lambda/${name}.ts` },
    `dist/lambda/${name}`,
    name === "api" ? withBoards : {},
  );
await bundle({ index: "infra/unrouted-handler.ts" }, "dist/lambda/unrouted");
const handlers = functions.map((name) => `export { ${name}Handler } from "./lambda/${name}/index.js";\n`);
writeFileSync(join(ROOT, "dist/lambda.js"), handlers.join(""));
cpSync(join(ROOT, "template"), join(ROOT, "dist/template"), { recursive: true });
chmodSync(join(ROOT, "dist/turnlog.js"), 0o755);

runNode("node_modules/typescript/bin/tsc", ["-p", "tsconfig.types.json"]);
// The catalogs' types are those of their JSON, which tsc leaves behind.
cpSync(join(ROOT, "packages/words"), join(ROOT, "dist/types/packages/words"), {
  recursive: true,
  filter: (path) => !path.endsWith(".ts"),
});
runNode("scripts/build-site.mjs");
writeFileSync(join(ROOT, BUILD_STAMP), print);

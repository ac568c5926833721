// Builds dist/: the command, the exports with their declarations, and the site.
import { chmodSync, cpSync, rmSync, writeFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { build } from "rolldown";
import { bakeBoards, inlineBoards } from "./inline-boards.mjs";
import { BUILD_STAMP, fingerprint, isStamped, ROOT, runNode, SOURCES } from "./run.mjs";

const print = fingerprint(SOURCES);
// In a checkout, npx runs `prepare` before the command.
if (process.env.npm_lifecycle_event === "prepare" && isStamped(BUILD_STAMP, print)) process.exit(0);

// To stderr, since `npm pack --json` runs this and its stdout is read.
console.error("Building…");
rmSync(join(ROOT, "dist"), { recursive: true, force: true });

/**
 * By Rolldown, which puts a module only in the chunks that use it. esbuild would follow every line of a package's
 * index.ts, and so load all of it at each start.
 * @type {(input: Record<string, string>, dir: string, more?: import("rolldown").BuildOptions, output?: import("rolldown").OutputOptions) => Promise<unknown>}
 */
const bundle = (input, dir, more = {}, output = {}) =>
  build({
    cwd: ROOT,
    input: Object.fromEntries(Object.entries(input).map(([name, path]) => [name, join(ROOT, path)])),
    external: (id) => !id.startsWith(".") && !isAbsolute(id),
    platform: "node",
    checks: { ineffectiveDynamicImport: false },
    transform: { target: "node20.19" },
    output: { dir, chunkFileNames: "chunks/[name]-[hash].js", comments: { jsdoc: false }, ...output },
    ...more,
  });

// One build with shared chunks, so that an error class is the same one from every export.
const exported = ["games", "log", "api"].map((name) => [name, `packages/${name}/index.ts`]);
const withBoards = { plugins: [inlineBoards] };
// Apart from the games, so that a board whose rules import one helper doesn't bundle them all.
const helpers = { name: "helpers", test: /games[\\/](helpers|kit)[\\/](chance|search|sketch)\.ts$/ };
await bundle({ "own-games": "infra/own-games.ts", ...Object.fromEntries(exported) }, "dist", withBoards, {
  codeSplitting: { groups: [helpers] },
});
// All that `--help` needs is one chunk. main.ts stays out of it, since the arena's threads load that chunk too.
const start = {
  name: "start",
  tags: /** @type {["$initial"]} */ (["$initial"]),
  test: (/** @type {string} */ id) => !id.endsWith("main.ts"),
};
await bundle({ turnlog: "packages/cli/main.ts" }, "dist", withBoards, { codeSplitting: { groups: [start] } });
// Apart, since a shared chunk would bring the server's libraries into a browser.
await bundle({ client: "packages/client/index.ts" }, "dist");
await bundle({ board: "packages/games/kit/index.ts" }, "dist");
await bundle({ sst: "infra/index.ts", "copy-site": "infra/copy-site.ts" }, "dist");

// Each function is built apart, so that its cold start loads nothing of the others'.
const functions = ["api", "follower", "sweep"];
for (const name of functions)
  await bundle({ index: `packages/lambda/${name}.ts` }, `dist/lambda/${name}`, { plugins: [bakeBoards] });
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

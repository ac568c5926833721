import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { BUNDLING } from "../../infra/bundling.ts";
import { entryOf, type FunctionName } from "../../infra/entries.ts";
import { ROOT } from "../support/server.ts";

/** SST puts these names at the top of every file, for CommonJS dependencies. */
export const COMMONJS_NAMES = `
import { createRequire as makeRequire } from "node:module";
import { fileURLToPath as pathOfUrl } from "node:url";
const require = makeRequire(import.meta.url);
const __filename = pathOfUrl(import.meta.url);
const __dirname = pathOfUrl(new URL(".", import.meta.url));`;

/**
 * Bundles a handler such as `folder/api.handler` into `folder`, and returns the entry file's path.
 * SST's bundler is inside its binary and runs only in a deployment, so these are the options that it gives esbuild
 * (pkg/runtime/node/build.go in its repository). Nothing is external: the AWS SDK is bundled too.
 */
export async function bundle(
  handler: string,
  folder: string,
  nodejs = BUNDLING,
  root = ROOT,
): Promise<string> {
  await build({
    absWorkingDir: root,
    entryPoints: { bundle: resolve(root, handler.replace(/\.\w+$/, "")) },
    outdir: folder,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    platform: "node",
    format: "esm",
    target: "es2024",
    mainFields: ["module", "main"],
    banner: { js: COMMONJS_NAMES },
    minify: nodejs.minify,
    splitting: nodejs.splitting,
    keepNames: nodejs.esbuild.keepNames,
    logLevel: "silent",
  });
  return join(folder, "bundle.mjs");
}

/** One of the stack's functions, with the built-in games alone. */
export function bundleFunction(name: FunctionName, folder: string): Promise<string> {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "entry.js"), entryOf(name, ROOT));
  return bundle(join(folder, "entry.handler"), folder);
}

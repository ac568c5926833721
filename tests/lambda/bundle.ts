import { join } from "node:path";
import { build } from "esbuild";
import { BUNDLING } from "../../infra/bundling.ts";
import { ROOT } from "../support/server.ts";

/** SST puts these names at the top of every file, for CommonJS dependencies. */
export const COMMONJS_NAMES = `
import { createRequire as makeRequire } from "node:module";
import { fileURLToPath as pathOfUrl } from "node:url";
const require = makeRequire(import.meta.url);
const __filename = pathOfUrl(import.meta.url);
const __dirname = pathOfUrl(new URL(".", import.meta.url));`;

/**
 * Bundles a handler such as `packages/lambda/api.handler` into `folder`, and returns the entry file's path.
 * SST's bundler is inside its binary and runs only in a deployment, so these are the options that it gives esbuild
 * (pkg/runtime/node/build.go in its repository). Nothing is external: the AWS SDK is bundled too.
 */
export async function bundle(handler: string, folder: string, nodejs = BUNDLING): Promise<string> {
  await build({
    absWorkingDir: ROOT,
    entryPoints: { bundle: handler.replace(/\.\w+$/, ".ts") },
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

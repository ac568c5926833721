import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, type Plugin } from "esbuild";
import { bundle, COMMONJS_NAMES } from "../../lambda/bundle.ts";
import { listen } from "../../lambda/loopback.ts";
import { ROOT } from "../../support/server.ts";
import type { MockOptions } from "./mocks.ts";
import { readStack } from "./stack.ts";
import { runNode, type Workspace } from "./workspace.ts";

export interface SynthOptions {
  stage: string;
  settings?: Record<string, string>;
  /** Whether to really bundle the functions and build the site, which takes longer. */
  build?: boolean;
}

/** Runs the real sst.config.ts and SST's real components under Pulumi's mocks, and returns what they would deploy. */
export async function synth(workspace: Workspace, options: SynthOptions) {
  const work = mkdtempSync(join(workspace.folder, "work-"));
  const mocks: MockOptions = {
    stage: options.stage,
    resultFile: join(work, "result.json"),
    builtSite: options.build ? undefined : { from: join(ROOT, "dist/site"), to: join(work, "site") },
  };
  const program = await bundleProgram(workspace, work, mocks);

  // Stands in for the sst command, which the components ask for buckets and bundles.
  const bundles: Record<string, string> = {};
  const sst = await listen(async (request) => {
    const { method, params } = await request.json();
    if (method !== "Runtime.Build") return Response.json({ result: { asset: "assets", state: "state" } });
    const [{ functionID, handler, properties }] = params;
    const out = join(work, functionID);
    mkdirSync(out);
    writeFileSync(join(out, "resource.enc"), "");
    if (options.build) bundles[functionID] = await bundle(handler, out, properties, workspace.root);
    return Response.json({ result: { handler: "bundle.handler", out, errors: [], sourcemaps: [] } });
  });
  const inherited = Object.entries(process.env).filter(([name]) => !/^(TURNLOG|AWS|NODE_ENV)/.test(name));
  const env = { ...Object.fromEntries(inherited), ...options.settings, SST_SERVER: sst.url };
  await runNode([program], { cwd: workspace.folder, env }).finally(sst.close);
  return { ...readStack(readFileSync(mocks.resultFile, "utf8")), bundles };
}

/** Bundles the config as `sst deploy` does (pkg/project/run.go in SST's repository), with the mocks in front. */
async function bundleProgram({ folder, platform, root }: Workspace, work: string, mocks: MockOptions) {
  const path = (...parts: string[]) => JSON.stringify(join(...parts));
  const providers = JSON.parse(readFileSync(join(folder, ".sst/provider-lock.json"), "utf8"));
  const globals = [...providers, { alias: "sst", package: join(platform, "src/components") }]
    .map((entry) => `import * as ${entry.alias} from ${JSON.stringify(entry.package)};`)
    .join("");
  const injectGlobals: Plugin = {
    name: "globals",
    setup: (plugin) =>
      plugin.onLoad({ filter: /\.[jt]s$/ }, ({ path }) =>
        path.startsWith(platform) ? null : { contents: globals + readFileSync(path, "utf8"), loader: "ts" },
      ),
  };
  const cli = {
    command: "deploy",
    paths: { root, work, platform, home: work },
    state: { version: {} },
  };
  const outfile = join(platform, `${basename(work)}.mjs`);
  await build({
    stdin: {
      resolveDir: folder,
      contents: `
        import { record } from ${path(ROOT, "tests/infra/testing/mocks.ts")};
        import { run } from ${path(platform, "src/auto/run.ts")};
        import config from "./sst.config.ts";
        const mocks = ${JSON.stringify(mocks)};
        Object.assign($app, await config.app({ stage: mocks.stage }));
        await record(mocks, (watch) => run(() => (watch(), config.run())));`,
    },
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    external: ["@pulumi/*", "@pulumiverse/*", "@aws-sdk/*", "archiver", "esbuild", "glob", "undici", "vite"],
    banner: {
      js: `${COMMONJS_NAMES}\nconst $app = ${JSON.stringify({ name: "turnlog", stage: mocks.stage })};`,
    },
    define: { $cli: JSON.stringify(cli), $dev: "false" },
    inject: [join(platform, "src/shim/run.js")],
    plugins: [injectGlobals],
    logLevel: "silent",
  });
  return outfile;
}

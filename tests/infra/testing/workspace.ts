import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { listen } from "../../lambda/loopback.ts";
import { ROOT } from "../../support/server.ts";

const PULUMI_MODULES = join(ROOT, "tests/infra/node_modules");

export const runNode = (args: string[], options: object) =>
  promisify(execFile)(process.execPath, args, { maxBuffer: 2 ** 26, ...options });

export type Workspace = Awaited<ReturnType<typeof makeWorkspace>>;

/**
 * A copy of sst.config.ts and infra/ in a temporary folder, with SST's components unpacked beside it. The
 * project's own .sst/ is left alone, since a real deployment would take a half-installed one for finished.
 */
export async function makeWorkspace() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "turnlog-infra-")));
  for (const name of ["sst.config.ts", "infra"])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  for (const name of ["packages", "node_modules"])
    symlinkSync(join(ROOT, name), join(folder, name), "junction");
  return workspaceIn(folder, ROOT);
}

/** Unpacks SST's components beside the sst.config.ts in `folder`. `root` is where that finds its code. */
export async function workspaceIn(folder: string, root = folder) {
  await unpack(folder);
  const platform = join(folder, ".sst/platform");
  symlinkSync(PULUMI_MODULES, join(platform, "node_modules"), "junction");
  return {
    folder,
    root,
    platform,
    /** Runs `work` while a file of the copy says `after` in place of `before`. */
    async withEdit<Value>(file: string, before: string, after: string, work: () => Promise<Value>) {
      const text = readFileSync(join(folder, file), "utf8");
      if (!text.includes(before)) throw new Error(`${file} doesn't contain ${before}`);
      writeFileSync(join(folder, file), text.replace(before, after));
      return work().finally(() => writeFileSync(join(folder, file), text));
    },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}

/** The real `sst install`, offline: providers are looked up on loopback, and its package manager does nothing. */
async function unpack(folder: string) {
  const registry = await listen((request) => {
    const provider = /^\/(@pulumi\/(?:aws|random))\//.exec(new URL(request.url).pathname)?.[1];
    if (!provider) return new Response(null, { status: 404 });
    return new Response(readFileSync(join(PULUMI_MODULES, provider, "package.json")));
  });
  const env = {
    ...process.env,
    SST_TELEMETRY_DISABLED: "1",
    SST_SKIP_DEPENDENCY_CHECK: "1",
    SST_BUN_PATH: idleProgram(folder),
    NPM_REGISTRY: registry.url,
  };
  const sst = join(ROOT, "node_modules/sst/bin/sst.mjs");
  await runNode([sst, "install", "--stage", "test"], { cwd: folder, env }).finally(registry.close);
}

function idleProgram(folder: string): string {
  if (process.platform !== "win32") return "true";
  writeFileSync(join(folder, "true.cmd"), "@exit 0");
  return join(folder, "true.cmd");
}

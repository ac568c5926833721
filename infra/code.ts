import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { readBoards } from "../packages/api/boards.ts";
import { gamesAmong } from "../packages/games/exported.ts";
import { entryOf, FUNCTIONS, type FunctionName, type OwnGames } from "./entries.ts";

/** Where the deployment's code is, as SST wants it named: from the project's root. */
export interface Code {
  /** The installed package, or this repository. */
  home: string;
  handlerOf(name: FunctionName): string;
}

export function fromRoot(path: string): string {
  return relative($cli.paths.root, path).replaceAll("\\", "/");
}

/** Writes each function's entry among SST's working files. */
export async function prepareCode(games: string | undefined): Promise<Code> {
  // SST bundles this file elsewhere, so its own address says nothing.
  const home = dirname(createRequire(join($cli.paths.root, "sst.config.ts")).resolve("turnlog/package.json"));
  const folder = join($cli.paths.work, "turnlog");
  mkdirSync(folder, { recursive: true });
  const own = games === undefined ? undefined : await loadOwn(resolve($cli.paths.root, games), folder);
  for (const name of FUNCTIONS) writeFileSync(join(folder, `${name}.js`), entryOf(name, home, own));
  return { home, handlerOf: (name) => `${fromRoot(join(folder, name))}.handler` };
}

/** Runs the games' module, which may be TypeScript, to find its boards. A module that fails stops the deploy here. */
async function loadOwn(module: string, folder: string): Promise<OwnGames> {
  // SST brings it.
  const { build } = await import("esbuild");
  const outfile = join(folder, "games.mjs");
  await build({
    entryPoints: [module],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
    logLevel: "silent",
    plugins: [
      {
        name: "each file keeps its own address, which its board is found from",
        setup: ({ onLoad }) =>
          onLoad({ filter: /\.m?[jt]s$/ }, ({ path }) => ({
            contents: readFileSync(path, "utf8").replaceAll(/\bimport\.meta\.url\b/g, () =>
              JSON.stringify(pathToFileURL(path)),
            ),
            loader: path.endsWith("ts") ? "ts" : "js",
          })),
      },
    ],
  });
  const exported: object = await import(pathToFileURL(outfile).href);
  const games = gamesAmong(exported);
  if (games.length === 0 && !Object.values(exported).some(Array.isArray))
    throw new Error(`${module} exports no Game.`);
  return { module, boards: readBoards(games) };
}

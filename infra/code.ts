import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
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
  const loader = pathToFileURL(join(home, "dist/own-games.js")).href;
  const { loadOwn }: { loadOwn(module: string): Promise<OwnGames> } = await import(loader);
  const own = games === undefined ? undefined : await loadOwn(resolve($cli.paths.root, games));
  for (const name of FUNCTIONS) writeFileSync(join(folder, `${name}.js`), entryOf(name, home, own));
  return { home, handlerOf: (name) => `${fromRoot(join(folder, name))}.handler` };
}

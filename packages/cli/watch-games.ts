import { once } from "node:events";
import { register } from "node:module";
import { dirname, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { watch } from "chokidar";
import type { Game } from "../games/game.ts";
import { causeOf } from "./failure.ts";
import { loadGames } from "./load-games.ts";

/** An editor may save in several steps. */
const QUIET_MS = 100;
const CODE = /\.([cm]?[jt]s|json)$/;

/** Node keeps each module by its URL, so a reloaded module's own files take on its query. Packages stay as they are. */
const PASS_QUERY_ON = `export async function resolve(specifier, context, next) {
  const found = await next(specifier, context);
  const query = /\\?reload=\\d+$/.exec(context.parentURL ?? "")?.[0];
  return query && specifier.startsWith(".") ? { ...found, url: found.url + query } : found;
}`;

/**
 * Loads the games again whenever code beside their modules changes, or a board does. Games that fail to load are
 * reported, and the last good ones stay. It gives a way to stop.
 */
export async function watchGames(
  modules: string[],
  first: Game[],
  use: (games: Game[]) => Promise<void>,
): Promise<() => Promise<void>> {
  register(`data:text/javascript,${encodeURIComponent(PASS_QUERY_ON)}`);
  const folders = modules.map((module) => dirname(resolve(module)));
  const watcher = watch([...folders, ...boardsOf(first)], {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    depth: 4,
    ignored: (path, stats) =>
      stats?.isDirectory()
        ? !folders.includes(path) && /[\\/](node_modules|\.[^\\/]*)$/.test(path)
        : !!stats && !CODE.test(path),
  });
  let [loadings, reloading] = [0, Promise.resolve()];
  let timer: NodeJS.Timeout | undefined;

  async function reload(changed: string): Promise<void> {
    try {
      const games = await loadGames(modules, `?reload=${++loadings}`);
      await use(games);
      watcher.add(boardsOf(games));
      console.log(`Reloaded after a change to ${relative(".", changed)}.`);
    } catch (error) {
      console.error(`${causeOf(error)}\nThe games stay as they were.`);
    }
  }

  watcher.on("error", (error) => console.error(`Can't watch every file: ${causeOf(error)}`));
  watcher.on("all", (_event, path) => {
    if (!CODE.test(path)) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      reloading = reloading.then(() => reload(path));
    }, QUIET_MS);
  });
  await once(watcher, "ready");
  return async () => {
    clearTimeout(timer);
    await Promise.all([watcher.close(), reloading]);
  };
}

function boardsOf(games: Game[]): string[] {
  return games.flatMap(({ board }) => (board ? fileURLToPath(board) : []));
}

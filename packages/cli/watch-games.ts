import { once } from "node:events";
import { dirname, relative, resolve } from "node:path";
import { watch } from "chokidar";
import { boardFiles } from "../api/boards.ts";
import { SourceError } from "../api/bundling/esbuild.ts";
import type { Game } from "../games/game.ts";
import { causeOf } from "./failure.ts";
import { loadGames } from "./load-games.ts";

/** An editor may save in several steps. */
const QUIET_MS = 100;
/** Such a file may be one that a game reads by itself, or one whose import failed because it wasn't there yet. */
const SOURCE = /\.([cm]?[jt]sx?|json|css|svg|png|jpe?g|gif|webp|avif)$/;
const PACKAGE = /[\\/]node_modules[\\/]/;

/**
 * Loads the games again whenever a source file beside their modules changes, or one of `files` or of their boards'
 * does. Games that fail to load are reported, and the last good ones stay. It gives a way to stop.
 */
export async function watchGames(
  modules: string[],
  first: { games: Game[]; files: Set<string> },
  use: (games: Game[]) => Promise<void>,
): Promise<() => Promise<void>> {
  const folders = modules.map((module) => dirname(resolve(module)));
  const files = new Set([...first.files, ...boardFiles(first.games)]);
  const ownFiles = (): string[] => [...files].filter((file) => !PACKAGE.test(file));
  const matters = (path: string): boolean => files.has(path) || SOURCE.test(path);
  const watcher = watch([...folders, ...ownFiles()], {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    depth: 4,
    ignored: (path, stats) =>
      stats?.isDirectory()
        ? !folders.includes(path) && /[\\/](node_modules|\.[^\\/]*)$/.test(path)
        : !!stats && !matters(path),
  });
  let reloading = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;

  async function reload(changed: string): Promise<void> {
    try {
      const games = await loadGames(modules, files);
      for (const file of boardFiles(games)) files.add(file);
      await use(games);
      console.log(`Reloaded after a change to ${relative(".", changed)}.`);
    } catch (error) {
      const { cause } = error as Error;
      if (cause instanceof SourceError && cause.file) files.add(cause.file);
      console.error(`${causeOf(error)}\nThe games stay as they were.`);
    }
    watcher.add(ownFiles());
  }

  watcher.on("error", (error) => console.error(`Can't watch every file: ${causeOf(error)}`));
  watcher.on("all", (_event, path) => {
    if (!matters(path)) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      reloading = reloading.then(() => reload(path));
    }, QUIET_MS);
  });
  await once(watcher, "ready");
  return async () => {
    clearTimeout(timer);
    await reloading;
    await watcher.close();
  };
}

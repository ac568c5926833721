// Built as dist/own-games.js, and loaded from there: it finds esbuild and Preact from its own address.
import { readBoards } from "../packages/api/boards.ts";
import { loadGames } from "../packages/cli/load-games.ts";
import type { OwnGames } from "./entries.ts";

/** Loads the games as `serve` does, to bundle their boards. A module that fails stops the deploy here. */
export async function loadOwn(module: string): Promise<OwnGames> {
  return { module, boards: readBoards(await loadGames([module])) };
}

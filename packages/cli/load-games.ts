import { existsSync } from "node:fs";
import { importSource } from "../api/bundling/module.ts";
import { gamesAmong } from "../games/exported.ts";
import type { Game } from "../games/game.ts";
import { makeCatalog } from "../referee/index.ts";
import { causeOf, Failure } from "./failure.ts";

/** Every Game that these modules export, loaded afresh. `files` gains the files that they are made from. */
export async function loadGames(modules: readonly string[] = [], files?: Set<string>): Promise<Game[]> {
  const games: Game[] = [];
  for (const module of modules) {
    try {
      games.push(...(await gamesIn(module, files)));
      makeCatalog(games);
    } catch (error) {
      throw new Failure(`Can't load games from ${module}: ${causeOf(error)}`);
    }
  }
  return games;
}

/** `games`, after those of `defaults` that none of them replaces. */
export function withDefaults(games: Game[], defaults: Game[]): Game[] {
  const isReplaced = ({ rules, version }: Game): boolean =>
    games.some((game) => game.rules.type === rules.type && game.version === version);
  return [...defaults.filter((game) => !isReplaced(game)), ...games];
}

async function gamesIn(module: string, files?: Set<string>): Promise<Game[]> {
  if (!existsSync(module)) throw new Error("there is no such file.");
  const exported = await importSource(module, files);
  const games = gamesAmong(exported);
  if (games.length === 0 && !Object.values(exported).some(Array.isArray))
    throw new Error("it exports no Game.");
  return games;
}

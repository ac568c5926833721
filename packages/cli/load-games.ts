import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gamesAmong } from "../games/exported.ts";
import type { Game } from "../games/game.ts";
import { makeCatalog } from "../referee/index.ts";
import { causeOf, Failure } from "./failure.ts";
import { placeOf } from "./place.ts";

/** Every Game that these modules export. With another `query`, Node loads them afresh. */
export async function loadGames(modules: readonly string[] = [], query = ""): Promise<Game[]> {
  const games: Game[] = [];
  for (const module of modules) {
    try {
      games.push(...(await gamesIn(module, query)));
      makeCatalog(games);
    } catch (error) {
      throw new Failure(`Can't load games from ${module}: ${causeOf(error)}`);
    }
  }
  return games;
}

async function gamesIn(module: string, query: string): Promise<Game[]> {
  if (!existsSync(module)) throw new Error("there is no such file.");
  if (/\.[cm]?ts$/.test(module) && !("typescript" in process.features && process.features.typescript)) {
    if (!process.execArgv.some((argument) => argument.includes("tsx"))) {
      throw new Error("this Node can't run TypeScript. Use Node 22.18 or later, or a JavaScript file.");
    }
  }
  const exported: object = await import(pathToFileURL(resolve(module)).href + query).catch(
    async (error: unknown) => {
      const place = await placeOf(error, module);
      throw place ? new Error(`${causeOf(error)} (${place})`) : error;
    },
  );
  const games = gamesAmong(exported);
  if (games.length === 0 && !Object.values(exported).some(Array.isArray))
    throw new Error("it exports no Game.");
  return games;
}

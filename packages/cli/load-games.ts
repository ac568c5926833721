import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Game } from "../games/game.ts";
import { makeCatalog } from "../referee/index.ts";
import { causeOf, Failure } from "./failure.ts";

/** Every Game that these modules export, alone or in an array, by name or as the default. */
export async function loadGames(modules: readonly string[] = []): Promise<Game[]> {
  const games: Game[] = [];
  for (const module of modules) {
    try {
      games.push(...(await gamesIn(module)));
      makeCatalog(games);
    } catch (error) {
      throw new Failure(`Can't load games from ${module}: ${causeOf(error)}`);
    }
  }
  return games;
}

async function gamesIn(module: string): Promise<Game[]> {
  if (!existsSync(module)) throw new Error("there is no such file.");
  if (/\.[cm]?ts$/.test(module) && !("typescript" in process.features && process.features.typescript)) {
    if (!process.execArgv.some((argument) => argument.includes("tsx"))) {
      throw new Error("this Node can't run TypeScript. Use Node 22.18 or later, or a JavaScript file.");
    }
  }
  const exported: unknown[] = Object.values(await import(pathToFileURL(resolve(module)).href));
  const games = [...new Set(exported.flat())].filter(
    (value): value is Game => typeof value === "object" && value !== null && "rules" in value,
  );
  if (games.length === 0 && !exported.some(Array.isArray)) throw new Error("it exports no Game.");
  return games;
}

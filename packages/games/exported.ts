import type { Game } from "./game.ts";

/** Every Game in a list, or among a module's exports: alone or in an array, by name or as the default. */
export function gamesAmong(exported: object): Game[] {
  return [...new Set<unknown>(Object.values(exported).flat())].filter(
    (value): value is Game => typeof value === "object" && value !== null && "rules" in value,
  );
}

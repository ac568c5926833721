import type { Game } from "../../../games/game.ts";
import { builtInGames } from "../../../games/list.ts";
import type { Flags } from "./flags.ts";

/** Those of `--games`, and the built-in ones. */
export async function gamesAtHand({ games }: Flags): Promise<Game[]> {
  // Only on demand, since the loader brings the whole referee along.
  const own = games ? await (await import("../../load-games.ts")).loadGames(games) : [];
  return [...own, ...builtInGames];
}

/** Another version's moves may have another shape. */
export function findGame(games: Game[], type: string, version: number | undefined): Game | undefined {
  return games.find((game) => game.rules.type === type && game.version === (version ?? game.version));
}

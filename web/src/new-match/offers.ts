import type { GameInfo } from "../../../packages/match/index.ts";
import { games, loadGames } from "../games/list.ts";
import { useLoaded } from "../ui/loading.tsx";

/** The games that can be started here. An earlier visit's list stands until the server's has come. */
export function useOffers(): { offers: GameInfo[]; error: unknown } {
  const { error } = useLoaded(loadGames, []);
  return { offers: games.value, error };
}

import type { RebuildReport } from "../../../follower/index.ts";
import { rebuildLists } from "../../../follower/upkeep/reindex.ts";
import type { Game } from "../../../games/game.ts";
import type { Store } from "../../../log/store.ts";
import { Failure } from "../../failure.ts";
import { loadGames } from "../../load-games.ts";
import { warn } from "../playing/output.ts";
import { withProgress } from "./progress.ts";
import { withStore } from "./with-store.ts";

export async function reindex(flags: { store: string; games?: string[] }): Promise<void> {
  const games = await loadGames(flags.games);
  const { matches, skipped } = await withStore(flags.store, (store) => rebuild(store, games));
  console.log(`Rebuilt the lists from ${matchCount(matches)}.`);
  if (skipped.length > 0) throw new Failure(`${matchCount(skipped.length)} couldn't be read.`);
}

/** Rebuilds the lists under a progress bar, and names each match that it had to skip. */
export async function rebuild(store: Store, games: Game[], only?: string[]): Promise<RebuildReport> {
  const report = await withProgress("Listing", (onProgress) =>
    rebuildLists(store, { games, only, onProgress }),
  );
  for (const { match, code, message } of report.skipped) {
    const cause =
      code === "game-unavailable" ? "Its game isn't loaded. Name its module with --games." : message;
    warn(`Match ${match} wasn't listed. ${cause}`);
  }
  return report;
}

export function matchCount(count: number): string {
  return count === 1 ? "1 match" : `${count} matches`;
}

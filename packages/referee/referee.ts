import { LRUCache } from "lru-cache";
import type { Game } from "../games/game.ts";
import { createRuntime, Logs, type Runtime, type RuntimeOptions } from "../machine/index.ts";
import type { Fates } from "./authority/fate.ts";
import { type Catalog, makeCatalog } from "./catalog.ts";
import { Plans } from "./plans/stored.ts";
import type { UsedKey } from "./secrets/vault.ts";
import { type Asker, NOBODY } from "./sharing/asker.ts";
import { Searches } from "./sharing/searches.ts";
import { type Pacing, Slices } from "./sharing/slices.ts";
import { GameAbsent } from "./storage/absent-game.ts";
import { RulesChanged } from "./storage/agreement.ts";
import { matchKind } from "./storage/kind.ts";
import { Outages } from "./storage/outages.ts";
import type { Snapshot } from "./storage/snapshot.ts";
import { notingStalls } from "./storage/stalls.ts";

const MEMORY_BYTES = 32 * 1024 * 1024;

export interface RefereeOptions extends RuntimeOptions {
  /** Games to referee beside the built-in ones. */
  games?: readonly Game[] | undefined;
  /** In their place, where many referees are made. */
  catalog?: Catalog | undefined;
  /** How long a gap in the store's heartbeat must be for the clocks to get it back. By default none is. */
  outageSeconds?: number | undefined;
  /** Since when these games may have been the ones served, in epoch milliseconds. By default, since now. */
  gamesSince?: number | undefined;
  /** Replaces the event loop as what searches wait on, as in a simulation. */
  pacing?: Pacing | undefined;
  /** Called when this process has appended to a log, or may have. `after` is a match that is known to be stored. */
  onAppend?: ((id: string, after?: Snapshot) => void) | undefined;
  /** Called when an unfinished match can't be loaded for want of that version of a game. */
  onGameAbsent?: ((id: string, game: string) => void) | undefined;
}

/** What one process needs to referee matches. Any number of them may share a store. */
export interface Referee extends Runtime, Fates {
  catalog: Catalog;
  matches: Logs<Snapshot>;
  outages: Outages;
  plans: Plans;
  searches: Searches;
  /** Judging a batch is long work too, but shouldn't wait behind hints. */
  rehearsals: Searches;
  /** Set for one request, on a copy of the referee. */
  asker: Asker;
  keysOutsideLog: LRUCache<string, UsedKey[]>;
  /** Asks this process's follower, if it has one, to look at a match. */
  lookAgain(id: string): void;
}

/** `onNews` is told of each match that this process sees change. */
export function createReferee(
  options: RefereeOptions,
  { fateOf, onNews }: Fates & { onNews(snapshot: Snapshot): void },
): Referee {
  const { store, games, outageSeconds = 0, pacing = new Slices(), onAppend } = options;
  const runtime = createRuntime(options);
  const catalog = options.catalog ?? makeCatalog(games);
  const outages = new Outages(store.side, runtime.now, outageSeconds, catalog.own);
  const noteStall = notingStalls(runtime, outages, options.gamesSince ?? runtime.now());
  return {
    ...runtime,
    fateOf,
    catalog,
    matches: new Logs(runtime, matchKind(catalog, store.side), {
      memoryBytes: MEMORY_BYTES,
      onAppend,
      onNews,
      async onFailedLoad(id, error) {
        if (error instanceof GameAbsent) options.onGameAbsent?.(id, error.game);
        if (error instanceof RulesChanged) await noteStall(id, error);
      },
    }),
    outages,
    plans: new Plans(store),
    searches: new Searches("searches", pacing),
    rehearsals: new Searches("batches", pacing),
    asker: NOBODY,
    lookAgain: (id) => onAppend?.(id),
    keysOutsideLog: new LRUCache({ maxSize: 10_000, sizeCalculation: () => 1 }),
  };
}

import { LRUCache } from "lru-cache";
import type { Game } from "../games/game.ts";
import type { Store } from "../log/store.ts";
import { type Catalog, makeCatalog } from "./catalog.ts";
import { Holds } from "./reading/holds.ts";
import { ProfileNews } from "./reading/profile-news.ts";
import { type Entropy, secureEntropy } from "./secrets/entropy.ts";
import type { UsedKey } from "./secrets/vault.ts";
import { type Asker, NOBODY } from "./sharing/asker.ts";
import { Searches } from "./sharing/searches.ts";
import { type Pacing, Slices } from "./sharing/slices.ts";
import { MatchCache } from "./storage/cache.ts";
import { Health } from "./storage/health.ts";
import { Outages } from "./storage/outages.ts";
import type { Snapshot } from "./storage/snapshot.ts";

export interface RefereeOptions {
  store: Store;
  /** Games to referee beside the built-in ones. */
  games?: readonly Game[] | undefined;
  /** The time in epoch milliseconds. */
  now?: (() => number) | undefined;
  entropy?: Entropy | undefined;
  /** How long a gap in the store's heartbeat excuses a deadline that fell in it. By default none does. */
  outageSeconds?: number | undefined;
  /** Replaces the event loop as what searches wait on, as in a simulation. */
  pacing?: Pacing | undefined;
  /** Called when this process has appended to a match, or, with no `after`, may have. It must not block. */
  onAppend?: ((id: string, after?: Snapshot) => void) | undefined;
  /** Called with a failure that no caller is told of, such as an owed record that couldn't be written. */
  onError?: ((error: unknown) => void) | undefined;
}

/** What one process needs to referee matches. Any number of them may share a store. */
export interface Referee {
  store: Store;
  catalog: Catalog;
  cache: MatchCache;
  health: Health;
  holds: Holds;
  profileNews: ProfileNews;
  outages: Outages;
  searches: Searches;
  /** Judging a batch is long work too, but shouldn't wait behind hints. */
  rehearsals: Searches;
  /** Set for one request, on a copy of the referee. */
  asker: Asker;
  /** By match: when the commands that lost a race there will have had their turn. */
  losers: Map<string, Promise<unknown>>;
  /** Owed records being written, by the snapshot they follow, so that concurrent requests share the work. */
  settling: WeakMap<Snapshot, Promise<Snapshot | null>>;
  keysOutsideLog: LRUCache<string, UsedKey[]>;
  now(): number;
  entropy: Entropy;
  /** For whoever appends to a log that isn't a match's. */
  onAppend(id: string): void;
  onError(error: unknown): void;
}

export function createReferee(options: RefereeOptions): Referee {
  const { store, now = Date.now, entropy = secureEntropy, onAppend = ignore, onError = ignore } = options;
  const { pacing = new Slices() } = options;
  const catalog = makeCatalog(options.games);
  const holds = new Holds(store.exclusive ? null : store.log);
  const profileNews = new ProfileNews(now);
  const onNews = (snapshot: Snapshot): void => {
    holds.wake(snapshot.match.id);
    profileNews.note(snapshot);
  };
  const cache = new MatchCache({ store, catalog, onAppend, onError, onNews });
  const keysOutsideLog = new LRUCache<string, UsedKey[]>({ maxSize: 10_000, sizeCalculation: () => 1 });
  return {
    store,
    catalog,
    cache,
    health: new Health(store, cache, now),
    holds,
    profileNews,
    onAppend,
    outages: new Outages(store.side, now, options.outageSeconds ?? 0),
    searches: new Searches("searches", pacing),
    rehearsals: new Searches("batches", pacing),
    asker: NOBODY,
    losers: new Map(),
    settling: new WeakMap(),
    keysOutsideLog,
    now,
    entropy,
    onError,
  };
}

function ignore(): void {}

import { setMaxListeners } from "node:events";
import { LRUCache } from "lru-cache";
import { type Core, type CoreOptions, createCore } from "../../core/index.ts";
import type { Snapshot } from "../../referee/index.ts";
import { dueAt, hasSpentPlans, makeCatalog } from "../../referee/index.ts";
import { Counts } from "../counts.ts";
import { createFollower, type Follower, type FollowerOptions } from "../follower.ts";
import { hasNeverBeenListed } from "../lists/projections.ts";
import { listSubscriptions } from "../notifications/subscriptions.ts";
import { type Sleep, sleepUntil } from "../sleep.ts";
import { abilityOf, beginCatchUp, endCatchUp, lastCatchUp, voidCatchUp } from "./caught-up.ts";
import { Journal } from "./journal.ts";
import { journaled } from "./journaled.ts";
import { type Lacking, warnOfLacking } from "./lacking.ts";

const COALESCE_MS = 200;
const SWEEP_MS = 1_000;
const RETRY_MS = 1_000;
const TIDY_MS = 5_000;
const CATCH_UP_PAUSE_MS = 5;
/** More than the deliveries that can be under way or in line, so that slow receivers never hold every look. */
const MOST_LOOKS = 4096;
/** A sweep lasts as long as its slowest receiver, and the next doesn't wait for it. */
const MOST_SWEEPS = 40;
/** Wake-ups beyond this are dropped, and made good by a look at every match. */
const MOST_WAITING = 50_000;
const MOST_REMEMBERED = 20_000;
const UNIQUE_BYTES = 8;

/** A referee with its follower, in a process that keeps running. None of its timers keeps the process alive. */
export class Background {
  readonly core: Core;
  readonly #follower: Follower;
  readonly #journal: Journal;
  readonly #ability: string;
  readonly #sleep: Sleep;
  readonly #stop = new AbortController();
  /** The matches to look at. False where only subscribers, if there are any, need the look. */
  readonly #waiting = new Map<string, boolean>();
  /** Matches seen to have no subscription, in a store where no other process can add one. */
  readonly #unsubscribed = new LRUCache<string, true>({ maxSize: MOST_REMEMBERED, sizeCalculation: () => 1 });
  readonly #looks = new Set<Promise<void>>();
  readonly #sweeps = new Set<Promise<void>>();
  readonly #loops: Promise<void>[];
  /** How many looks at each match are under way. */
  readonly #looking = new Counts();
  /** When each match's unfinished look began, counting its retries. The oldest is first. */
  readonly #begun = new Map<string, number>();
  #scheduled = false;
  /** Whether every match needs a look. */
  #behind = false;
  /** Whether wake-ups have been dropped, and the store doesn't say so yet. */
  #overflowed = false;
  #failing = false;
  /** During a look at every match: the game of each that can't be loaded for want of it. */
  #lacking: Map<string, string> | undefined;

  constructor(coreOptions: Omit<CoreOptions, "onAppend">, options: Omit<FollowerOptions, "signal"> = {}) {
    const { signal } = this.#stop;
    // Each delivery under way listens for the stop.
    setMaxListeners(0, signal);
    const wake = (id: string, after?: Snapshot): void => this.wake(id, after);
    this.#sleep = options.sleep ?? sleepUntil(signal);
    this.#ability = abilityOf(makeCatalog(coreOptions.games));
    this.#journal = new Journal({
      store: coreOptions.store,
      ability: this.#ability,
      now: () => this.core.now(),
      unique: () => this.core.entropy(UNIQUE_BYTES),
      wake,
      isAwake: (id) => this.#overflowed || this.#waiting.has(id) || this.#looking.has(id),
    });
    const store = journaled(coreOptions.store, this.#journal, wake);
    this.core = createCore({
      ...coreOptions,
      store,
      onAppend: wake,
      onGameAbsent: (id, game) => this.#lacking?.set(id, game),
    });
    this.#follower = createFollower(this.core, { ...options, signal });
    this.#loops = [this.#keepSweeping(), this.#keepTidy(), this.#keepUp()];
  }

  get lagMs(): number {
    const [oldest] = this.#begun.values();
    return oldest === undefined ? 0 : Math.max(0, this.core.now() - oldest);
  }

  /** Asks for a look soon. `after` is the match after an append that is known to be stored. */
  wake(id: string, after?: Snapshot): void {
    const inFull = !after || !hasNeverBeenListed(after) || dueAt(after) !== null || hasSpentPlans(after);
    if (!after) this.#unsubscribed.delete(id);
    if (!inFull && this.#unsubscribed.get(id)) return;
    if (this.#waiting.size >= MOST_WAITING && !this.#waiting.has(id)) {
      this.#behind = true;
      this.#overflowed = true;
    } else this.#waiting.set(id, inFull || (this.#waiting.get(id) ?? false));
    void this.#schedule();
  }

  /** Cuts deliveries short, leaving them due, and waits until the store is no longer in use. */
  async close(): Promise<void> {
    this.#stop.abort();
    this.#startLooks();
    await Promise.all([...this.#loops, ...this.#sweeps, ...this.#looks]);
    await this.core.outages.beat(true).catch((error: unknown) => this.#report(error));
    await this.#tidy(0).catch((error: unknown) => this.#report(error));
  }

  async #schedule(): Promise<void> {
    if (this.#scheduled) return;
    this.#scheduled = true;
    while (this.#waiting.size > 0 && (await this.#pause(COALESCE_MS))) this.#startLooks();
    this.#scheduled = false;
  }

  #startLooks(): void {
    for (const [id, inFull] of this.#waiting) {
      if (this.#looks.size >= MOST_LOOKS) return;
      this.#waiting.delete(id);
      void track(this.#looks, this.#look(id, inFull));
    }
  }

  async #look(id: string, inFull: boolean): Promise<void> {
    this.#looking.add(id, 1);
    if (!this.#begun.has(id)) this.#begun.set(id, this.core.now());
    try {
      if (inFull || (await this.#hasSubscribers(id))) await this.#follower.look(id);
      this.#begun.delete(id);
    } catch (error) {
      this.#report(error);
      this.#journal.keep(id);
      await this.#pause(RETRY_MS);
      this.wake(id);
    } finally {
      this.#looking.add(id, -1);
    }
  }

  async #hasSubscribers(id: string): Promise<boolean> {
    const { side, exclusive } = this.core.store;
    // Noted before the read, so that a subscription made during it has the last word.
    if (exclusive) this.#unsubscribed.set(id, true);
    const any = (await listSubscriptions(side, id)).length > 0;
    if (any) this.#unsubscribed.delete(id);
    return any;
  }

  async #keepSweeping(): Promise<void> {
    const sweep = async (): Promise<void> => {
      await this.#follower.sweep();
      this.#failing = false;
    };
    // At once, or a process that lasted under a second would leave no heartbeat to see its outage by.
    await this.core.outages.beat().catch((error: unknown) => this.#report(error));
    while (await this.#pause(SWEEP_MS)) {
      if (this.#sweeps.size < MOST_SWEEPS)
        track(
          this.#sweeps,
          sweep().catch((error: unknown) => this.#report(error)),
        );
    }
  }

  async #keepTidy(): Promise<void> {
    while (await this.#pause(TIDY_MS)) {
      await this.#journal
        .recover({ starting: false })
        .then(() => this.#tidy())
        .catch((error: unknown) => this.#report(error));
    }
  }

  async #tidy(lingerMs?: number): Promise<void> {
    if (this.#overflowed) {
      await voidCatchUp(this.core.store.side);
      this.#overflowed = false;
    }
    await this.#journal.tidy(lingerMs);
  }

  /** After a start, looks at what the journal names, or at every match if the store has never had that. */
  async #keepUp(): Promise<void> {
    let started = false;
    do {
      try {
        if (!started) {
          await this.#journal.recover({ starting: true });
          const lacking = await lastCatchUp(this.core.store.side, this.#ability);
          if (lacking) warnOfLacking(lacking);
          else this.#behind = true;
          started = true;
        }
        if (this.#behind) await this.#lookAtAll();
      } catch (error) {
        this.#report(error);
        this.#behind ||= started;
      }
    } while (await this.#pause(RETRY_MS));
  }

  /** One match at a time, so that requests come first. */
  async #lookAtAll(): Promise<void> {
    const { store, entropy } = this.core;
    const pass = await beginCatchUp(store.side, entropy(UNIQUE_BYTES));
    this.#behind = false;
    const lacking = new Map<string, string>();
    this.#lacking = lacking;
    for await (const id of store.log.names()) {
      if (this.#looks.size >= MOST_LOOKS / 2) await this.#pause(RETRY_MS);
      if (this.#stop.signal.aborted) return;
      // A look that is waiting for a receiver doesn't hold up the rest.
      await Promise.race([track(this.#looks, this.#look(id, true)), this.#pause(COALESCE_MS)]);
      await this.#pause(CATCH_UP_PAUSE_MS);
    }
    await Promise.all(this.#looks);
    // The looks that failed must be in the journal before the pass counts.
    await this.#tidy();
    this.#lacking = undefined;
    if (this.#behind) return;
    const counts: Lacking = {};
    for (const game of lacking.values()) counts[game] = (counts[game] ?? 0) + 1;
    warnOfLacking(counts);
    await endCatchUp(store.side, pass, this.#ability, counts);
  }

  /** False once closed. */
  async #pause(ms: number): Promise<boolean> {
    if (!this.#stop.signal.aborted) await this.#sleep(ms);
    return !this.#stop.signal.aborted;
  }

  /** An outage is reported once, not for each look and sweep that meets it. */
  #report(error: unknown): void {
    if (!this.#failing) this.core.onError(error);
    this.#failing = true;
  }
}

function track(underWay: Set<Promise<void>>, work: Promise<void>): Promise<void> {
  const tracked = work.finally(() => underWay.delete(tracked));
  underWay.add(tracked);
  return tracked;
}

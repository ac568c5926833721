import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Referee, Snapshot } from "../referee/index.ts";
import { dueAt } from "../referee/index.ts";
import { createFollower, type Follower, type FollowerOptions } from "./follower.ts";
import { hasNeverBeenListed } from "./lists/projections.ts";
import { listSubscriptions } from "./notifications/subscriptions.ts";

const COALESCE_MS = 200;
const SWEEP_MS = 1_000;
const RETRY_MS = 1_000;
const CATCH_UP_PAUSE_MS = 5;
/** More than the deliveries that can be under way or in line, so that slow receivers never hold every look. */
const MOST_LOOKS = 4096;
/** A sweep lasts as long as its slowest receiver, and the next doesn't wait for it. */
const MOST_SWEEPS = 40;
/** Wake-ups beyond this are dropped, and made good by another catch-up. */
const MOST_WAITING = 50_000;
const MOST_REMEMBERED = 20_000;

/** Runs a follower in a process that keeps running. None of its timers keeps the process alive. */
export class Background {
  readonly #referee: Referee;
  readonly #follower: Follower;
  readonly #stop = new AbortController();
  /** The matches to look at. False where only subscribers, if there are any, need the look. */
  readonly #waiting = new Map<string, boolean>();
  /** Matches seen to have no subscription, in a store where no other process can add one. */
  readonly #unsubscribed = new LRUCache<string, true>({ maxSize: MOST_REMEMBERED, sizeCalculation: () => 1 });
  readonly #looks = new Set<Promise<void>>();
  readonly #sweeps = new Set<Promise<void>>();
  readonly #loops: Promise<void>[];
  #timer: NodeJS.Timeout | undefined;
  #behind = true;
  #failing = false;

  constructor(referee: Referee, options: Omit<FollowerOptions, "signal"> = {}) {
    // Each delivery under way listens for the stop.
    setMaxListeners(0, this.#stop.signal);
    this.#referee = referee;
    this.#follower = createFollower(referee, { ...options, signal: this.#stop.signal });
    this.#loops = [this.#keepSweeping(), this.#keepUp()];
  }

  /** Asks for a look soon. `after` is the match after an append that is known to be stored. */
  wake(id: string, after?: Snapshot): void {
    const inFull = !after || !hasNeverBeenListed(after) || dueAt(after) !== null;
    if (!after) this.#unsubscribed.delete(id);
    if (!inFull && this.#unsubscribed.get(id)) return;
    if (this.#waiting.size >= MOST_WAITING && !this.#waiting.has(id)) this.#behind = true;
    else this.#waiting.set(id, inFull || (this.#waiting.get(id) ?? false));
    this.#schedule();
  }

  /** Cuts deliveries short, leaving them due, and waits until the store is no longer in use. */
  async close(): Promise<void> {
    this.#stop.abort();
    clearTimeout(this.#timer);
    this.#startLooks();
    await Promise.all([...this.#loops, ...this.#sweeps, ...this.#looks]);
  }

  #schedule(): void {
    if (this.#timer || this.#waiting.size === 0 || this.#stop.signal.aborted) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.#startLooks();
      this.#schedule();
    }, COALESCE_MS).unref();
  }

  #startLooks(): void {
    for (const [id, inFull] of this.#waiting) {
      if (this.#looks.size >= MOST_LOOKS) return;
      this.#waiting.delete(id);
      track(this.#looks, this.#look(id, inFull));
    }
  }

  async #look(id: string, inFull: boolean): Promise<void> {
    try {
      if (inFull || (await this.#hasSubscribers(id))) await this.#follower.look(id);
    } catch (error) {
      this.#report(error);
      await this.#pause(RETRY_MS);
      this.wake(id);
    }
  }

  async #hasSubscribers(id: string): Promise<boolean> {
    const { side, exclusive } = this.#referee.store;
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
    while (await this.#pause(SWEEP_MS)) {
      if (this.#sweeps.size < MOST_SWEEPS)
        track(
          this.#sweeps,
          sweep().catch((error: unknown) => this.#report(error)),
        );
    }
  }

  /** A kill loses wake-ups, so every match gets a look after a start, one at a time. */
  async #keepUp(): Promise<void> {
    for (let pause = 0; await this.#pause(pause); pause = RETRY_MS) {
      if (!this.#behind) continue;
      this.#behind = false;
      try {
        for await (const id of this.#referee.store.log.names()) {
          if (this.#looks.size >= MOST_LOOKS / 2) await this.#pause(RETRY_MS);
          if (this.#stop.signal.aborted) return;
          // A look that is waiting for a receiver doesn't hold up the rest.
          await Promise.race([track(this.#looks, this.#look(id, true)), this.#pause(COALESCE_MS)]);
          await this.#pause(CATCH_UP_PAUSE_MS);
        }
      } catch (error) {
        this.#report(error);
        this.#behind = true;
      }
    }
  }

  /** False once closed. */
  #pause(ms: number): Promise<boolean> {
    return sleep(ms, true, { ref: false, signal: this.#stop.signal }).catch(() => false);
  }

  /** An outage is reported once, not for each look and sweep that meets it. */
  #report(error: unknown): void {
    if (!this.#failing) this.#referee.onError(error);
    this.#failing = true;
  }
}

function track(underWay: Set<Promise<void>>, work: Promise<void>): Promise<void> {
  const tracked = work.finally(() => underWay.delete(tracked));
  underWay.add(tracked);
  return tracked;
}

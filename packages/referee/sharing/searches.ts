import { LRUCache } from "lru-cache";
import type { Advice } from "../../games/game.ts";
import { isSearch, type Search } from "../../games/helpers/search.ts";
import type { Asker } from "./asker.ts";
import { type Bounds, FairQueue } from "./fair-queue.ts";
import type { Pacing } from "./slices.ts";

export const SEARCHES: Bounds = {
  running: 4,
  runningPerCaller: 2,
  waiting: 256,
  waitingPerCaller: 32,
  waitSeconds: 10,
};

const HINT_MEMORY_BYTES = 4 * 1024 * 1024;
const BYTES_PER_HINT = 256;

interface SharedHint {
  advice: Promise<Advice>;
  waiters: number;
  unwanted: AbortController;
}

/** All of a process's searches. Only a few hold memory at once, and none keeps a request from its turn. */
export class Searches {
  readonly #queue: FairQueue;
  readonly #slices: Pacing;
  readonly #underWay = new Map<string, SharedHint>();
  readonly #hints = new LRUCache<string, Advice>({
    maxSize: HINT_MEMORY_BYTES,
    sizeCalculation: (advice) => JSON.stringify(advice).length + BYTES_PER_HINT,
  });

  /** `jobs` names them in a refusal. */
  constructor(jobs: string, slices: Pacing) {
    this.#queue = new FairQueue(jobs, SEARCHES);
    this.#slices = slices;
  }

  get load(): FairQueue["load"] {
    return this.#queue.load;
  }

  /** Work that isn't a generator is already done, and needs no place in the queue. */
  async run<Found>(work: Found | Search<Found>, asker: Asker, signal?: AbortSignal): Promise<Found> {
    return isSearch(work) ? this.#queue.run(asker.name(), () => this.#finish(work, signal), signal) : work;
  }

  /** One search for a position however many ask, dropped when the last of them has left. */
  async hint(position: string, search: () => Advice | Search<Advice>, asker: Asker): Promise<Advice> {
    const known = this.#hints.get(position);
    if (known) return known;
    const signal = asker.signal();
    if (signal?.aborted) throw this.#queue.refusal();
    const shared = this.#underWay.get(position) ?? this.#share(position, search(), asker);
    const leave = (): void => {
      if (--shared.waiters > 0) return;
      this.#underWay.delete(position);
      shared.unwanted.abort();
    };
    shared.waiters++;
    signal?.addEventListener("abort", leave);
    try {
      const advice = await shared.advice;
      if (advice) this.#hints.set(position, advice);
      return advice;
    } finally {
      signal?.removeEventListener("abort", leave);
      if (!signal?.aborted) leave();
    }
  }

  #share(position: string, work: Advice | Search<Advice>, asker: Asker): SharedHint {
    const unwanted = new AbortController();
    const shared = { advice: this.run(work, asker, unwanted.signal), waiters: 0, unwanted };
    this.#underWay.set(position, shared);
    return shared;
  }

  async #finish<Found>(search: Search<Found>, signal: AbortSignal | undefined): Promise<Found> {
    while (!signal?.aborted) {
      const pauseAt = (await this.#slices.next()) + performance.now();
      try {
        do {
          const step = search.next();
          if (step.done) return step.value;
        } while (performance.now() < pauseAt);
      } finally {
        this.#slices.end();
      }
    }
    throw this.#queue.refusal();
  }
}

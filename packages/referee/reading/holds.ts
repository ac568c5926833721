import type { Log } from "../../log/store.ts";

/** How often a held request looks for another server's append. */
const LOOK_EVERY_MS = 700;

interface Waiters {
  /** The newest record that they have all seen. */
  last: number;
  wakers: Set<(news: boolean) => void>;
  looker: ReturnType<typeof setTimeout> | undefined;
}

/** Requests that wait for a match's next record. However many wait on a match, one read serves them all. */
export class Holds {
  readonly #waiting = new Map<string, Waiters>();
  readonly #sharedLog: Log | null;
  #released = false;

  /** `sharedLog` is the log to watch if other processes write to it. */
  constructor(sharedLog: Log | null) {
    this.#sharedLog = sharedLog;
  }

  get released(): boolean {
    return this.#released;
  }

  /** True if there may be a record after `last`; false if the time ran out or the caller left. */
  wait(id: string, last: number, ms: number, signal?: AbortSignal): Promise<boolean> {
    if (this.#released || signal?.aborted) return Promise.resolve(false);
    const waiters = this.#waiting.get(id) ?? this.#open(id, last);
    waiters.last = Math.min(waiters.last, last);
    return new Promise((resolve) => {
      const wake = (news: boolean): void => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", giveUp);
        waiters.wakers.delete(wake);
        if (waiters.wakers.size === 0) {
          clearTimeout(waiters.looker);
          this.#waiting.delete(id);
        }
        resolve(news);
      };
      const giveUp = (): void => wake(false);
      const timer = setTimeout(giveUp, ms);
      signal?.addEventListener("abort", giveUp);
      waiters.wakers.add(wake);
    });
  }

  wake(id: string, news = true): void {
    for (const wake of this.#waiting.get(id)?.wakers ?? []) wake(news);
  }

  /** Answers every held request now and holds no more, for a shutdown. */
  release(): void {
    this.#released = true;
    for (const id of this.#waiting.keys()) this.wake(id, false);
  }

  #open(id: string, last: number): Waiters {
    const waiters: Waiters = { last, wakers: new Set(), looker: undefined };
    this.#waiting.set(id, waiters);
    const log = this.#sharedLog;
    if (!log) return waiters;
    const look = async (): Promise<void> => {
      const found = await log.read(id, waiters.last + 1, 1).catch(() => []);
      if (waiters.wakers.size === 0) return;
      if (found.length > 0) this.wake(id);
      else waiters.looker = setTimeout(look, LOOK_EVERY_MS);
    };
    waiters.looker = setTimeout(look, LOOK_EVERY_MS);
    return waiters;
  }
}

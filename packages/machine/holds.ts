import type { Log } from "../log/store.ts";

/** How often a held request looks for another server's append. */
const LOOK_EVERY_MS = 700;

/** Listening for a caller to leave costs about as much as a request, and on a busy server most holds end sooner. */
const UNWATCHED_MS = 50;

/** How long a request may be held, and how to tell that its caller has left. */
export interface Patience {
  ms: number;
  signal?: (() => AbortSignal) | undefined;
}

interface Waiters {
  /** The newest record that they have all seen. */
  last: number;
  wakers: Set<(news: boolean) => void>;
  looker: ReturnType<typeof setTimeout> | undefined;
}

/** Requests that wait for a log's next record. However many wait on a log, one read serves them all. */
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
  wait(id: string, last: number, { ms, signal: signalOf }: Patience): Promise<boolean> {
    if (this.#released) return Promise.resolve(false);
    const waiters = this.#waiting.get(id) ?? { last, wakers: new Set(), looker: undefined };
    this.#waiting.set(id, waiters);
    waiters.last = Math.min(waiters.last, last);
    if (ms > LOOK_EVERY_MS && !waiters.looker) this.#keepLooking(id, waiters);
    return new Promise((resolve) => {
      let signal: AbortSignal | undefined;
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
      const watch = (): void => {
        signal = signalOf?.();
        timer = setTimeout(giveUp, ms - UNWATCHED_MS);
        if (signal?.aborted) giveUp();
        else signal?.addEventListener("abort", giveUp);
      };
      let timer = ms > UNWATCHED_MS ? setTimeout(watch, UNWATCHED_MS) : setTimeout(giveUp, ms);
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

  #keepLooking(id: string, waiters: Waiters): void {
    const log = this.#sharedLog;
    if (!log) return;
    waiters.looker = setTimeout(async () => {
      const found = await log.read(id, waiters.last + 1, 1).catch(() => []);
      if (waiters.wakers.size === 0) return;
      if (found.length > 0) this.wake(id);
      else this.#keepLooking(id, waiters);
    }, LOOK_EVERY_MS);
  }
}

import { TurnlogError } from "./error.ts";
import { pause, retryPause, withAbort } from "./timing.ts";

export const LONGEST_WAIT = 20;

/** The options for one poll's request. The poller does the retrying. */
export interface Poll {
  /** Seconds that the server may hold its answer. */
  wait: number;
  signal: AbortSignal;
  retryForMs: 0;
}

/** What to poll: a match's records, a profile's list, a league. */
export interface Source<News> {
  /** Asks once, and gives the news if there is any. */
  ask(poll: Poll): Promise<News | null | undefined>;
  /**
   * The time from one poll's start to the next's, so a request that was held has had its pause. `quietMs` is how long
   * before that start the last news came, and is below zero if the poll brought some.
   */
  gapMs(quietMs: number): number;
  /** Whether an error is thrown, and not waited out. By default, a refusal is. */
  endsOn?(error: TurnlogError): boolean;
  /** Called with the error when polls start to fail, and with null when they work again. */
  onConnection?: ((trouble: TurnlogError | null) => void) | undefined;
}

/**
 * Asks until there is news: it paces the requests, backs off while they fail, and stops when told.
 *
 * @example
 * const changed = await new Poller({ ask: (poll) => league.poll(last, poll), gapMs: () => 1_000 }).next();
 */
export class Poller<News> {
  readonly #source: Source<News>;
  #lastNewsAt = Date.now();
  #lastPollAt = 0;
  #failures = 0;
  #notBefore = 0;
  #urgent = true;
  #request: AbortController | undefined;
  #rest: AbortController | undefined;

  constructor(source: Source<News>) {
    this.#source = source;
  }

  /** Says that news came another way, which stands for a poll. */
  heard(): void {
    this.#lastNewsAt = this.#lastPollAt = Date.now();
    this.#rest?.abort();
  }

  /** Polls at once. It happens by itself when a tab is shown or hidden, or goes on or off line. */
  nudge(): void {
    this.#urgent = true;
    this.#request?.abort();
    this.#rest?.abort();
  }

  /** The next news. It rejects when the signal aborts. */
  async next(signal?: AbortSignal): Promise<News> {
    const stopListening = onPageChange(() => this.nudge());
    try {
      for (;;) {
        for (let ms = this.#restMs(); ms > 0; ms = this.#restMs()) {
          await withAbort(signal, (controller) => {
            this.#rest = controller;
            return pause(ms, controller.signal);
          });
        }
        const news = await this.#poll(signal);
        if (news) return news;
      }
    } finally {
      stopListening();
    }
  }

  /** Hands over all the news until the signal aborts. */
  async follow(signal?: AbortSignal, take?: (news: News) => unknown): Promise<void> {
    try {
      for (;;) await this.next(signal).then(take);
    } catch (error) {
      if (!signal?.aborted) throw error;
    }
  }

  #restMs(): number {
    if (this.#urgent) return 0;
    if (this.#failures > 0) return this.#notBefore - Date.now();
    return this.#lastPollAt + this.#source.gapMs(this.#lastPollAt - this.#lastNewsAt) - Date.now();
  }

  async #poll(signal: AbortSignal | undefined): Promise<News | null | undefined> {
    const { ask, endsOn = isRefusal, onConnection } = this.#source;
    // A browser has six connections to a host, which hidden tabs mustn't hold. After a failure, a plain poll
    // shows at once that the connection is back, and one that may be held follows it.
    const recovering = this.#failures > 0;
    const wait = isHidden() || recovering ? 0 : LONGEST_WAIT;
    this.#urgent = false;
    this.#lastPollAt = Date.now();
    try {
      const news = await withAbort(signal, (controller) => {
        this.#request = controller;
        return ask({ wait, signal: controller.signal, retryForMs: 0 });
      });
      if (recovering) onConnection?.(null);
      if (news) this.#lastNewsAt = Date.now();
      this.#urgent ||= recovering;
      this.#failures = 0;
      return news;
    } catch (error) {
      signal?.throwIfAborted();
      if (this.#request?.signal.aborted) return null;
      if (!(error instanceof TurnlogError) || endsOn(error)) throw error;
      if (!recovering) onConnection?.(error);
      this.#notBefore = Date.now() + retryPause(++this.#failures, error.retryAfterMs);
      return null;
    }
  }
}

/** A proxy's page of any status says nothing about what was asked for. */
function isRefusal(error: TurnlogError): boolean {
  return !error.transient && error.code !== "unexpected-answer";
}

export function isHidden(): boolean {
  return typeof document !== "undefined" && document.visibilityState === "hidden";
}

function onPageChange(listener: () => void): () => void {
  if (typeof document === "undefined") return () => {};
  document.addEventListener("visibilitychange", listener);
  globalThis.addEventListener("online", listener);
  // A held request doesn't notice that the network has gone.
  globalThis.addEventListener("offline", listener);
  return () => {
    document.removeEventListener("visibilitychange", listener);
    globalThis.removeEventListener("online", listener);
    globalThis.removeEventListener("offline", listener);
  };
}

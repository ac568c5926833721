import type { MatchRecord } from "../match/index.ts";
import { TurnlogError } from "./error.ts";
import { backedOff, pause, retryPause, withAbort } from "./timing.ts";
import type { CallOptions } from "./transport.ts";
import type { EventsPage } from "./types.ts";

export const LONGEST_WAIT = 20;
const OWN_TURN_MS = 15_000;
const HIDDEN_MS = 60_000;

export interface PollerOptions {
  /** The newest record already held. */
  after?: number | undefined;
  /** On its own turn a seat expects no move, so it polls less often. */
  isMyTurn?: (() => boolean) | undefined;
  /** Called with the error when polls start to fail, and with null when they work again. */
  onConnection?: ((trouble: TurnlogError | null) => void) | undefined;
}

type FetchPage = (query: CallOptions & { after: number; wait: number }) => Promise<EventsPage>;

/** Follows a match's log, holding requests where the server allows it and pacing them where it doesn't. */
export class Poller {
  readonly #fetchPage: FetchPage;
  readonly #options: PollerOptions;
  #after: number;
  #lastNewsAt = Date.now();
  #lastPollAt = 0;
  #failures = 0;
  #notBefore = 0;
  #advisedMs = 0;
  #serverHolds = false;
  #urgent = true;
  #request: AbortController | undefined;
  #rest: AbortController | undefined;

  constructor(fetchPage: FetchPage, options: PollerOptions = {}) {
    this.#fetchPage = fetchPage;
    this.#options = options;
    this.#after = options.after ?? 0;
  }

  /** Says that records up to `last` came another way, as in a command's answer. */
  advance(last: number): void {
    this.#after = Math.max(this.#after, last);
    this.#lastNewsAt = Date.now();
    this.#lastPollAt = Date.now();
    this.#rest?.abort();
  }

  /** Polls at once. It happens by itself when a tab is shown or hidden, or goes on or off line. */
  nudge(): void {
    this.#urgent = true;
    this.#request?.abort();
    this.#rest?.abort();
  }

  /**
   * New records, in order and without gaps, until the signal aborts. Outages are waited out.
   * Only a refusal, such as `not-found` or `ahead-of-log`, is thrown.
   */
  async *batches(signal?: AbortSignal): AsyncGenerator<MatchRecord[], void> {
    const stopListening = onPageChange(() => this.nudge());
    try {
      for (;;) {
        await this.#waitForTurnToPoll(signal);
        const records = await this.#poll(signal);
        if (records.length > 0) yield records;
      }
    } finally {
      stopListening();
    }
  }

  async #waitForTurnToPoll(signal: AbortSignal | undefined): Promise<void> {
    for (let ms = this.#restMs(); ms > 0; ms = this.#restMs()) {
      await withAbort(signal, (controller) => {
        this.#rest = controller;
        return pause(ms, controller.signal);
      });
    }
  }

  #restMs(): number {
    if (this.#urgent) return 0;
    if (this.#failures > 0) return this.#notBefore - Date.now();
    if (this.#advisedMs === 0) return 0;
    const usual = Math.max(this.#advisedMs, this.#options.isMyTurn?.() ? OWN_TURN_MS : 0);
    // A server that holds requests isn't billed for each, so a hidden tab can keep up with it.
    const gap =
      isHidden() && !this.#serverHolds ? HIDDEN_MS : backedOff(usual, this.#lastPollAt - this.#lastNewsAt);
    return this.#lastPollAt + Math.max(gap, usual) - Date.now();
  }

  async #poll(signal: AbortSignal | undefined): Promise<MatchRecord[]> {
    // A browser has six connections to a host, which hidden tabs mustn't hold. After a failure, a plain poll
    // shows at once that the connection is back.
    const recovering = this.#failures > 0;
    const wait = isHidden() || recovering ? 0 : LONGEST_WAIT;
    this.#urgent = false;
    try {
      const page = await withAbort(signal, (controller) => {
        this.#request = controller;
        return this.#fetchPage({ after: this.#after, wait, signal: controller.signal, retryForMs: 0 });
      });
      if (recovering) this.#options.onConnection?.(null);
      if (wait > 0 && !page.more) this.#serverHolds = page.retryAfterMs === 0;
      if (page.more || (recovering && this.#serverHolds)) this.#urgent = true;
      this.#failures = 0;
      this.#advisedMs = page.retryAfterMs;
      this.#lastPollAt = Date.now();
      const fresh = page.events.filter(({ number }) => number > this.#after);
      if (fresh.length > 0) this.advance(page.next);
      return fresh;
    } catch (error) {
      signal?.throwIfAborted();
      if (this.#request?.signal.aborted) return [];
      // A proxy's page of any status says nothing about the match.
      if (!(error instanceof TurnlogError && (error.transient || error.code === "unexpected-answer")))
        throw error;
      if (!recovering) this.#options.onConnection?.(error);
      this.#notBefore = Date.now() + retryPause(++this.#failures, error.retryAfterMs);
      return [];
    }
  }
}

function isHidden(): boolean {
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

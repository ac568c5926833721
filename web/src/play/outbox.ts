import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { pause } from "../../../packages/client/timing.ts";
import { newKey } from "../../../packages/client/transport.ts";
import { positionOf } from "../../../packages/match/index.ts";
import { client, hasCode, isRefusal } from "../platform/api.ts";
import { load, onOtherTab, save } from "../platform/storage.ts";
import { secretsOf } from "../saved/matches.ts";
import type { Session } from "./session.ts";
import { type Forecast, forecast, type Unsent } from "./unsent.ts";

/** A key held down must not play on for long after it is let go. */
const MOST_BLIND_MOVES = 32;
const TAKE_OVER_MS = 2_000;
const RETRY_MS = 1_000;

/**
 * A player's moves on their way to the server: shown at once, stored, and sent in order. Tabs share the stored
 * list, and a move's key and `after` are fixed before it is sent, so it does no harm if two of them send it.
 */
export class Outbox {
  readonly unsent: Signal<Unsent[]>;
  readonly forecast: ReadonlySignal<Forecast>;
  readonly #session: Session;
  readonly #signal: AbortSignal;
  readonly #onRefused: (error: unknown) => void;
  readonly #key: string;
  #sending: Promise<void> | undefined;

  constructor(session: Session, closed: AbortSignal, onRefused: (error: unknown) => void) {
    this.#session = session;
    this.#signal = closed;
    this.#onRefused = onRefused;
    this.#key = `outbox:${session.id}`;
    this.unsent = signal(this.#stored());
    this.forecast = computed(() => forecast(session.match.value, this.unsent.value, session.rules));

    let takeOver: ReturnType<typeof setTimeout>;
    const stopListening = onOtherTab(this.#key, () => {
      this.unsent.value = this.#stored();
      if (this.unsent.value.length === 0) session.nudge();
      // The other tab sends its own moves, unless it is closed first.
      clearTimeout(takeOver);
      takeOver = setTimeout(() => this.flush(), TAKE_OVER_MS);
    });
    closed.addEventListener("abort", stopListening);
    void this.flush();
  }

  add(player: number, move: object): void {
    const { step, awaitsDraw } = this.forecast.value;
    const { last, ply } = this.#session.match.value;
    const queue = this.#stored();
    if (awaitsDraw && (queue.length > MOST_BLIND_MOVES || !this.#session.connected.value)) return;
    this.#store([
      ...queue,
      { key: newKey(), player, move, blind: awaitsDraw, base: step ? undefined : { after: last, ply } },
    ]);
    void this.flush();
  }

  /** Resolves once nothing is left to send. */
  flush(): Promise<void> {
    this.#sending ??= this.#sendAll().then(() => {
      this.#sending = undefined;
      if (this.#next()) return this.flush();
    });
    return this.#sending;
  }

  #next(): Unsent | undefined {
    return this.#signal.aborted ? undefined : this.#stored()[0];
  }

  async #sendAll(): Promise<void> {
    for (let unsent = this.#next(); unsent; unsent = this.#next()) {
      try {
        await this.#send(unsent);
      } catch (error) {
        if (!isRefusal(error)) await pause(RETRY_MS, this.#signal);
        else if (unsent.blind && hasCode(error, "illegal-move")) this.#remove(unsent, unsent.base);
        else this.#putBack(unsent, error);
      }
    }
  }

  async #send(unsent: Unsent): Promise<void> {
    const { key, player, move, blind, base = { after: 0, ply: 0 } } = unsent;
    const { id, rules, match } = this.#session;
    if (blind && match.value.ply === base.ply && rules?.illegalMove(positionOf(match.value), move))
      return this.#remove(unsent, base);
    const seat = client.match(id, secretsOf(id).tokens[player]);
    // Leaving the page starts no further request, but lets this one finish.
    const answer = await seat.move(move, { key, after: base.after });
    await this.#session.absorb(answer);
    this.#remove(unsent, { after: answer.event.number, ply: base.ply + 1 });
  }

  /** Takes a move off the list, unless another tab has, and tells the next what position it follows. */
  #remove({ key }: Unsent, base: Unsent["base"]): void {
    const [first, second, ...rest] = this.#stored();
    if (first?.key === key) this.#store(second ? [{ ...second, base: second.base ?? base }, ...rest] : []);
    else this.unsent.value = this.#stored();
  }

  /** The moves that were made on top of a refused one go with it. */
  #putBack({ key }: Unsent, error: unknown): void {
    const queue = this.#stored();
    this.unsent.value = queue;
    if (queue[0]?.key !== key) return;
    const independent = queue.findIndex(({ base }, index) => index > 0 && base);
    this.#store(independent < 0 ? [] : queue.slice(independent));
    this.#session.nudge();
    this.#onRefused(error);
  }

  #stored(): Unsent[] {
    return load<Unsent[]>(this.#key) ?? [];
  }

  #store(queue: Unsent[]): void {
    save(this.#key, queue.length > 0 ? queue : undefined);
    this.unsent.value = queue;
  }
}

import { batch, type Signal, signal } from "@preact/signals";
import { RecordPoller } from "../../../packages/client/record-poller.ts";
import { pause } from "../../../packages/client/timing.ts";
import type { Position, Rules } from "../../../packages/games/rules.ts";
import type { Match, MatchRecord, MatchView } from "../../../packages/match/index.ts";
import { evolve, isComputer, positionOf } from "../../../packages/match/index.ts";
import type { Step } from "../games/board.ts";
import { client, connected, type MatchApi } from "../platform/api.ts";
import { sharingConnections } from "../platform/connections.ts";
import { seatsHeld } from "../saved/matches.ts";
import type { Answer } from "./commands.ts";

/** More records than this at once are a backlog, which nobody wants played out slowly. */
const LIVE_BATCH = 5;
const CATCH_UP_MS = 5_000;

/** One match as the server has confirmed it, kept current by folding its records. */
export class Session {
  readonly id: string;
  /** Null for a game that only the server knows. See `ServedSession`. */
  readonly rules: Rules | null;
  readonly match: Signal<Match | MatchView>;
  /** The newest records, without gaps. They reach back to the first once the history is loaded. */
  readonly records = signal<MatchRecord[]>([]);
  /** The move that led to the position, if it was made while this page was open. */
  readonly lastStep = signal<Step | null>(null);
  readonly connected = connected;
  /** The hidden setup that the server holds for this browser's seat, once an answer has shown it. */
  readonly setup = signal<object | null>(null);
  /** True while polls can be left out, since the answers to commands bring every record. */
  spared = (): boolean => false;
  /** Told of the position that each confirmed move was made in, and its ply. */
  onMove?: (before: Position, ply: number) => void;
  readonly #api: MatchApi;
  readonly #poller: RecordPoller;
  protected readonly pauseMs: number;
  #heard: number;
  #folding: Promise<unknown> = Promise.resolve();
  #history: Promise<void> | undefined;

  /** A computer's move is held back for `computerPauseMs`, so that the eye can tell it from the move before. */
  constructor(match: Match | MatchView, rules: Rules | null, computerPauseMs = 0) {
    this.id = match.id;
    this.rules = rules;
    this.match = signal(match);
    this.setup.value = ("you" in match && match.you?.setup) || null;
    this.#heard = match.last;
    this.pauseMs = computerPauseMs;
    this.#api = client.match(match.id);
    let couldHold = true;
    this.#poller = new RecordPoller(
      async (query) =>
        this.spared()
          ? { events: [], next: this.#heard, more: false, retryAfterMs: 1_000 }
          : sharingConnections((mayHold) => {
              couldHold = mayHold;
              return this.#api.events({ ...query, wait: mayHold ? query.wait : 0 });
            }),
      {
        after: match.last,
        isMyTurn: () => {
          const { turn, phase } = this.match.value;
          // With so many windows open, the move may well be made in another.
          return couldHold && phase === "playing" && seatsHeld(this.id).some((seat) => turn.includes(seat));
        },
        onConnection: (trouble) => {
          connected.value = !trouble;
        },
      },
    );
  }

  /** Polls until the signal aborts. It rejects if the server disowns the match. */
  async follow(signal: AbortSignal): Promise<void> {
    try {
      await this.#poller.follow(signal, (records) => this.#take(records));
    } finally {
      connected.value = true;
    }
  }

  /** Takes in a command's answer, and fetches whatever records it leaves out. */
  async absorb({ event, events = [], match }: Answer): Promise<void> {
    if (match?.id !== this.id) return;
    this.setup.value = event?.status === "vacate" ? null : (match.you?.setup ?? this.setup.peek());
    await this.#take(event ? [event, ...events] : events);
    if (this.#heard < match.last) {
      const query = { after: this.#heard, signal: AbortSignal.timeout(CATCH_UP_MS), retryForMs: 0 };
      await this.#take((await this.#api.events(query)).events);
    }
    this.#poller.advance(this.#heard);
  }

  /** True if a move is meant for the present position, and the rules don't allow it there. */
  rulesOut({ move, after }: { move: object; after: number }): boolean {
    const match = this.match.peek();
    return (
      after >= match.lastChange && after <= match.last && !!this.rules?.illegalMove(positionOf(match), move)
    );
  }

  /** Polls now, as after a refusal that shows this page to be behind. */
  nudge(): void {
    this.#poller.nudge();
  }

  loadHistory(): Promise<void> {
    this.#history ??= this.#fetchHistory().catch((error: unknown) => {
      this.#history = undefined;
      throw error;
    });
    return this.#history;
  }

  async #fetchHistory(): Promise<void> {
    const missing = this.#heard - this.records.peek().length;
    const earlier: MatchRecord[] = [];
    for await (const record of this.#api.log()) if (earlier.push(record) >= missing) break;
    this.records.value = [...earlier, ...this.records.value];
  }

  /** Polls and answers overlap, so records are taken one batch at a time and each only once. */
  #take(records: MatchRecord[]): Promise<void> {
    return this.inOrder(async () => {
      const fresh = records.filter(({ number }) => number > this.#heard);
      if (fresh[0]?.number === this.#heard + 1) await this.advance(fresh);
    });
  }

  protected inOrder(work: () => Promise<void>): Promise<void> {
    const done = this.#folding.then(work);
    this.#folding = done.catch(() => {});
    return done;
  }

  protected async advance(fresh: MatchRecord[]): Promise<void> {
    if (fresh.length > LIVE_BATCH) return this.#fold(fresh);
    for (const record of fresh) {
      if (record.status === "move" && isComputer(this.match.value, record.player)) await pause(this.pauseMs);
      this.#fold([record]);
    }
  }

  #fold(records: MatchRecord[]): void {
    let [match, step] = [this.match.value, this.lastStep.value];
    for (const record of records) {
      if (record.status === "move") {
        // Only format 2 seals a move.
        step = { before: positionOf(match), ...record.payload } as Step;
        this.onMove?.(step.before, match.ply);
      }
      if (record.status === "undo") step = null;
      match = evolve(match, record, this.rules ?? undefined);
    }
    this.reach(match, records, step);
  }

  protected reach(match: Match | MatchView, records: MatchRecord[], step: Step | null = null): void {
    this.#heard += records.length;
    batch(() => {
      this.match.value = match;
      this.lastStep.value = step;
      this.records.value = [...this.records.value, ...records];
    });
  }
}

import { batch, computed, type Signal, signal } from "@preact/signals";
import type { MatchClient } from "../../../packages/client/match.ts";
import { RecordPoller } from "../../../packages/client/record-poller.ts";
import type { Rules } from "../../../packages/games/rules.ts";
import type { Match, MatchRecord, MatchView, RecordOf } from "../../../packages/match/index.ts";
import { extendLine, positionOf } from "../../../packages/match/index.ts";
import type { SiteGame } from "../games/game.ts";
import { client, connected } from "../platform/api.ts";
import { sharingConnections } from "../platform/connections.ts";
import { credentialsOf, seatsHeld, secretsOf } from "../saved/matches.ts";
import { unsent } from "../saved/unsent.ts";
import type { Answer } from "./commands.ts";
import { isBatched } from "./commands.ts";
import { delayed } from "./delays.ts";
import { rulesSource } from "./sources/rules.ts";
import { serverSource } from "./sources/server.ts";
import type { Source } from "./sources/source.ts";
import { Viewing } from "./viewing.ts";

const UNHURRIED_SECONDS = 120;
const CATCH_UP_MS = 5_000;
/** How many of the latest moves are at hand without the history. */
export const MOVES_KEPT = 500;

export interface Surroundings {
  closed: AbortSignal;
  /** A computer's move is held back this long, so that the eye can tell it from the move before. */
  computerPauseMs?: number;
}

/** One match as the server has confirmed it, kept current by its records and a source of positions. */
export class Session {
  readonly id: string;
  readonly source: Source;
  readonly viewing: Viewing;
  readonly pauseMs: number;
  readonly match: Signal<Match | MatchView>;
  /** The seat whose view `match` holds, or null for a watcher's. */
  readonly viewer = signal<number | null>(null);
  /** It changes with what may be seen of the past: with who is looking, and at the end. */
  readonly reader = computed(
    () => `${this.match.value.active ? this.viewer.value : ""}:${!!this.match.value.result}`,
  );
  /** The newest records, without gaps. They reach back to the first once the history is loaded. */
  readonly records = signal<MatchRecord[]>([]);
  /** The moves in effect. Null until the history is loaded and play has opened. */
  readonly line = computed(() =>
    this.records.value[0]?.number === 1 ? this.records.value.reduce(extendLine, null) : null,
  );
  readonly connected = connected;
  /** The hidden setup that the server holds for this browser's seat, once an answer has shown it. */
  readonly setup = signal<object | null>(null);
  /** By seat, what the game calls them. */
  readonly sides = signal<string[] | undefined>(undefined);
  /** A token held here no longer holds a seat. */
  readonly tokenRefused = signal(false);
  /** The match in the newest answer, which can spare a read. */
  answered: Match | MatchView | undefined;
  readonly #game: SiteGame;
  readonly #api: MatchClient;
  /** Set where this browser can work the match out from its records. */
  readonly rules: Rules | undefined;
  readonly #poller: RecordPoller;
  /** By the ply that each led to, the moves made while this page was open. */
  readonly #recent = new Map<number, RecordOf<"move">>();
  #heard: number;
  #plyHeard: number;
  #folding: Promise<unknown> = Promise.resolve();
  #history: Promise<void> | undefined;

  constructor(match: Match | MatchView, game: SiteGame, { closed, computerPauseMs = 0 }: Surroundings) {
    this.id = match.id;
    this.#game = game;
    this.match = signal(match);
    this.setup.value = setupIn(match) ?? null;
    [this.#heard, this.#plyHeard] = [match.last, match.ply];
    this.sides.value = "sides" in match ? match.sides : undefined;
    this.pauseMs = computerPauseMs;
    this.viewing = new Viewing(match.id, game.info);
    this.rules = (game.replays && game.rules) || undefined;
    this.source = this.rules ? rulesSource(this, this.rules, closed) : serverSource(this, closed);
    this.#api = client.match(match.id);
    let couldHold = true;
    this.#poller = new RecordPoller(
      async (query) =>
        this.#isSpared()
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
        isUnhurried: () => (this.match.value.clock?.secondsPerMove ?? Infinity) >= UNHURRIED_SECONDS,
        onConnection: (trouble) => {
          connected.value = !trouble;
        },
      },
    );
  }

  /** The viewer's client. A key that holds several seats speaks for whichever is to move, so it isn't used for them. */
  get api(): MatchClient {
    const held = seatsHeld(this.id).length > 1 ? secretsOf(this.id).tokens : credentialsOf(this.id);
    return client.match(this.id, held[this.viewer.value ?? -1]);
  }

  /** The record of the move that led to a ply, if the page has it. */
  moveTo(ply: number): RecordOf<"move"> | undefined {
    return this.line.value?.moves[ply - 1] ?? (ply <= this.#plyHeard ? this.#recent.get(ply) : undefined);
  }

  /** Shows a seat's side. With no seat, it makes sure that the view suits the seats now held. */
  show(seat?: number): Promise<void> {
    return this.#inOrder(() => {
      if (seat) this.viewing.asked = seat;
      return this.source.advance([]);
    });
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
    if (match && match.id !== this.id) return;
    this.answered = match ?? this.answered;
    this.setup.value = event?.status === "vacate" ? null : (setupIn(match) ?? this.setup.peek());
    await this.#take(event ? [event, ...events] : events);
    if (match && this.#heard < match.last) {
      const query = { after: this.#heard, signal: AbortSignal.timeout(CATCH_UP_MS), retryForMs: 0 };
      await this.#take((await this.#api.events(query)).events);
    }
    this.#poller.advance(this.#heard);
  }

  /** True if a move is meant for the present position, and the rules don't allow it there. */
  rulesOut(move: object, after = 0): boolean {
    const match = this.match.peek();
    return (
      after >= match.lastChange &&
      after <= match.last &&
      !!this.#game.rules?.illegalMove(positionOf(match), move)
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
    return this.#inOrder(async () => {
      const fresh = records.filter(({ number }) => number > this.#heard);
      if (fresh[0]?.number === this.#heard + 1) await this.source.advance(fresh);
    });
  }

  #inOrder(work: () => Promise<void>): Promise<void> {
    const done = this.#folding.then(work);
    this.#folding = done.catch(() => {});
    return done;
  }

  /** The answers to batches bring every record. In trouble it is the poll that tells whether the server is there. */
  #isSpared(): boolean {
    return connected.peek() && !delayed.peek() && !!unsent.peek()[this.id]?.some(isBatched);
  }

  /** For the source: the match as a viewer sees it after some more records. */
  reach(match: Match | MatchView, records: MatchRecord[], viewer: number | null): void {
    this.#heard += records.length;
    for (const record of records) {
      if (record.status === "undo") this.#plyHeard = record.payload.to;
      if (record.status === "move")
        this.#recent.set(++this.#plyHeard, record).delete(this.#plyHeard - MOVES_KEPT);
    }
    batch(() => {
      this.viewer.value = viewer;
      this.match.value = match;
      if ("moves" in match) this.sides.value = match.sides;
      if (records.length > 0) this.records.value = [...this.records.value, ...records];
    });
  }
}

function setupIn(match: Match | MatchView | undefined): object | undefined {
  return match && "you" in match ? match.you?.setup : undefined;
}

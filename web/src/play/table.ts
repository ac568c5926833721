import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { MatchClient } from "../../../packages/client/match.ts";
import type { Position } from "../../../packages/games/rules.ts";
import type { Match, MatchRecord } from "../../../packages/match/index.ts";
import type { GameView, Step } from "../games/board.ts";
import { client, hasCode } from "../platform/api.ts";
import { dropToken, keepCopy, seatsHeld, secretsOf } from "../saved/matches.ts";
import type { Opened } from "./open.ts";
import { Outbox } from "./outbox.ts";
import { Session } from "./session.ts";
import { Timeline } from "./timeline.ts";

/** What the board shows: the present with the unsent moves, or a position from the history. */
export interface Scene {
  position: Position;
  ply: number;
  last: Step | null;
  moves: object[];
  active: boolean;
}

interface Surroundings {
  closed: AbortSignal;
  onRefused(error: unknown): void;
  computerPauseMs?: number;
}

/** A match as the person at this browser sees it and acts on it. */
export class Table {
  readonly id: string;
  readonly view: GameView;
  readonly session: Session;
  readonly outbox: Outbox;
  readonly timeline: Timeline;
  /** The ply being looked back at, or null for the present. */
  readonly browsing = signal<number | null>(null);
  readonly tokenRefused = signal(false);
  /** This browser's hidden setup, once handed in. */
  readonly setup = signal<object | null>(null);
  readonly #seats = computed(() => seatsHeld(this.id));
  readonly scene: ReadonlySignal<Scene> = computed(() => this.#past() ?? this.#present());

  constructor(
    { match, tokenRefused }: Opened,
    view: GameView,
    { closed, onRefused, computerPauseMs }: Surroundings,
  ) {
    this.id = match.id;
    this.view = view;
    this.session = new Session(match, view.rules, computerPauseMs);
    this.outbox = new Outbox(this.session, closed, onRefused);
    this.timeline = new Timeline(this.session);
    this.tokenRefused.value = tokenRefused;
    this.setup.value = ("you" in match && match.you?.setup) || null;

    let resets = match.counts.reseat;
    const stop = effect(() => {
      keepCopy(this.match);
      if ((this.browsing.value ?? -1) >= this.match.ply) this.browsing.value = null;
      if (resets === this.match.counts.reseat) return;
      resets = this.match.counts.reseat;
      void this.#checkTokens(closed);
    });
    closed.addEventListener("abort", stop);
  }

  get match(): Match {
    return this.session.match.value;
  }

  /** The seats that this browser holds: none for a watcher, several on a device that is passed around. */
  get seats(): number[] {
    return this.#seats.value;
  }

  /** The seats that must act now, counting the unsent moves as made. */
  get turn(): number[] {
    const { step, position, awaitsDraw } = this.outbox.forecast.value;
    if (!step) return this.match.turn;
    return !awaitsDraw && this.view.rules?.outcome(position) ? [] : [position.turn];
  }

  /** The seat that this browser speaks for now. */
  get seat(): number | undefined {
    return this.seats.find((seat) => this.turn.includes(seat)) ?? this.seats[0];
  }

  get myTurn(): boolean {
    return this.seats.some((seat) => this.turn.includes(seat));
  }

  /** The move last suggested for the present position. */
  get hint(): object | null {
    if (!this.match.counts.hint || this.outbox.unsent.value.length > 0 || !this.scene.value.active)
      return null;
    const newest = this.session.records.value.findLast(({ status }) =>
      ["hint", "move", "undo"].includes(status),
    );
    return newest?.status === "hint" ? newest.payload.move : null;
  }

  play(move: object): void {
    if (this.seat && this.scene.value.active) this.outbox.add(this.seat, move);
  }

  /** False while there is no move of this browser's to take back, as far as the loaded history tells. */
  get canUndo(): boolean {
    const mine = this.timeline.line.value?.moves.some(({ player }) => this.seats.includes(player)) ?? true;
    return !this.match.undoRequest && (mine || this.outbox.unsent.value.length > 0);
  }

  /** Returns to a ply, or else takes back one move of this browser's and what followed. Other people must agree. */
  undo(to?: number): Promise<void> {
    return this.command((api) => {
      const { ply, last } = this.match;
      return api.undo({ to: to ?? (this.seats.length > 1 ? ply - 1 : undefined), after: last });
    });
  }

  /** Looks at a ply, loading the history if need be. The newest ply or beyond is the present. */
  async browse(ply: number): Promise<void> {
    if (!this.view.rules) return;
    if (ply < this.match.ply && !this.timeline.line.value) await this.session.loadHistory();
    this.browsing.value = ply < this.match.ply ? Math.max(ply, 0) : null;
  }

  api(seat: number | undefined = this.seat): MatchClient {
    return client.match(this.id, seat === undefined ? undefined : secretsOf(this.id).tokens[seat]);
  }

  /** Sends a command once the unsent moves have gone, and takes in its answer. */
  async command(
    send: (api: MatchClient) => Promise<{ event: MatchRecord; match: { last: number } }>,
    seat?: number,
  ): Promise<void> {
    if (this.session.connected.value) await this.outbox.flush();
    await this.session.absorb(await send(this.api(seat)));
  }

  #past(): Scene | null {
    const ply = this.browsing.value;
    const position = ply === null ? null : this.timeline.positionAt(ply);
    return ply === null || !position
      ? null
      : { position, ply, last: this.timeline.stepTo(ply), moves: [], active: false };
  }

  #present(): Scene {
    const { position, ply, step, awaitsDraw } = this.outbox.forecast.value;
    const { rules, lastStep } = this.session;
    const match = this.session.match.value;
    const active =
      match.phase === "playing" && this.myTurn && (!!rules || this.outbox.unsent.value.length === 0);
    const moves = active && !awaitsDraw && (rules?.moves(position) ?? ("moves" in match && match.moves));
    return {
      position,
      ply,
      last: step ?? lastStep.value ?? this.timeline.stepTo(ply),
      moves: moves || [],
      active,
    };
  }

  /** A reset may have ended a token held here. */
  async #checkTokens(signal: AbortSignal): Promise<void> {
    for (const api of this.seats.map((seat) => this.api(seat))) {
      const outcome = await api
        .read({ signal, retryForMs: Number.POSITIVE_INFINITY })
        .catch((error: unknown) => error);
      if (!api.token || !hasCode(outcome, "token-invalid")) continue;
      dropToken(this.id, api.token);
      this.tokenRefused.value = true;
    }
  }
}

import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Position } from "../../../packages/games/rules.ts";
import type { Action, Admission, Match } from "../../../packages/match/index.ts";
import { admit, NO_SEAT, notJoined, openSeats } from "../../../packages/match/index.ts";
import type { GameView, Step } from "../games/board.ts";
import { boundSeats, credentialsOf, keepCopy, seatsHeld, secretsOf } from "../saved/matches.ts";
import { liveKey } from "../saved/profile.ts";
import { loadUnsent, saveUnsent, unsent } from "../saved/unsent.ts";
import type { Command, Courtesy, Intent } from "./commands.ts";
import { type Forecast, forecast } from "./forecast.ts";
import { type Opened, readAs, readByKey } from "./open.ts";
import { delayed, isBeingReplaced, send, sessions } from "./outbox.ts";
import { passes } from "./passes.ts";
import { isHandedOver } from "./people.ts";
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

export interface Surroundings {
  closed: AbortSignal;
  computerPauseMs?: number;
}

/** A match as the person at this browser sees it and acts on it. */
export class Table {
  readonly id: string;
  readonly view: GameView;
  readonly session: Session;
  readonly timeline: Timeline;
  /** The ply being looked back at, or null for the present. */
  readonly browsing = signal<number | null>(null);
  readonly tokenRefused = signal(false);
  game: Admission["game"];
  /** By each seat that this browser has held, whether it had already been handed over when it came here. */
  readonly #everHeld = new Map<number, boolean>();
  readonly #seats = computed(() => seatsHeld(this.id));
  readonly #forecast = computed(() => this.predict());
  readonly scene: ReadonlySignal<Scene> = computed(() => this.past() ?? this.present());

  constructor(
    { match, tokenRefused, before }: Opened,
    view: GameView,
    { closed, computerPauseMs }: Surroundings,
    session: Session = new Session(match, view.rules, computerPauseMs),
    timeline: Timeline = new Timeline(session),
  ) {
    this.id = match.id;
    this.view = view;
    this.session = session;
    this.timeline = timeline;
    this.tokenRefused.value = tokenRefused;
    this.game = { rules: view.rules ?? {}, computer: view.rules };

    if (before) this.#noteHeld(before.match, before.seats);

    // A reset, a new key or leaving may have ended a token held here, and another device may have handed in this seat's setup.
    const seating = ({ counts, prepared }: Match): string =>
      JSON.stringify([
        counts.reseat,
        counts.vacate,
        boundSeats(this.id).length > 0 && liveKey(),
        Object.values(secretsOf(this.id).tokens).filter((token) => !isBeingReplaced(token)),
        this.seats.filter((seat) => prepared.includes(seat)),
      ]);
    let checked = "you" in match && !match.counts.reseat ? seating(match) : "";
    const stop = effect(() => {
      if ((this.browsing.value ?? -1) >= this.match.ply) this.browsing.value = null;
      this.#noteHeld(this.match, this.seats);
      if (checked === seating(this.match)) return;
      checked = seating(this.match);
      untracked(() => this.#readAsHolder(closed).catch(() => {}));
    });
    const stopCopying = this.session.match.subscribe(keepCopy);
    sessions.set(this.id, this.session);
    closed.addEventListener("abort", () => {
      stop();
      stopCopying();
      if (sessions.get(this.id) === this.session) sessions.delete(this.id);
    });
  }

  /** As the server has confirmed it. */
  get match(): Match {
    return this.session.match.value;
  }

  get unsent(): Command[] {
    return unsent.value[this.id] ?? [];
  }

  get forecast(): Forecast {
    return this.#forecast.value;
  }

  /** The seats that this browser holds: none for a watcher, several on a device that is passed around. */
  get seats(): number[] {
    return this.#seats.value;
  }

  /** True if the host has taken a seat from this browser, which now has none. */
  get displaced(): boolean {
    const { match, seats } = this;
    const isReissued = (seat: number): boolean =>
      match.vacant.includes(seat) && !notJoined(match).includes(seat);
    return (
      seats.length === 0 &&
      [...this.#everHeld].some(([seat, was]) => isReissued(seat) || (!was && isHandedOver(match, seat)))
    );
  }

  /** True while the match waits for this browser's commands, and its clock is still running for them. */
  get sending(): boolean {
    const overdue = delayed.value && !this.myTurn && this.#mineAmong(this.match.turn);
    return this.unsent.length > 0 && (this.forecast.blocked || !!overdue);
  }

  /** The seats that must act now. An unsent move counts as made for as long as it isn't overdue. */
  get turn(): number[] {
    return (this.sending ? this : this.forecast).match.turn;
  }

  /** The seat that this browser speaks for now, or else the host. */
  get seat(): number | undefined {
    const host = NO_SEAT in credentialsOf(this.id) ? NO_SEAT : undefined;
    return this.#mineAmong(this.forecast.match.turn) ?? this.seats[0] ?? host;
  }

  get myTurn(): boolean {
    return !!this.#mineAmong(this.forecast.match.turn);
  }

  /** The move last suggested for the present position. */
  get hint(): object | null {
    if (!this.match.counts.hint || this.forecast.ahead || !this.scene.value.active) return null;
    const newest = this.session.records.value.findLast(({ status }) =>
      ["hint", "move", "undo"].includes(status),
    );
    return newest?.status === "hint" ? newest.payload.move : null;
  }

  /** Whether the referee will take this action from a seat, once the unsent commands have arrived. */
  allows(action: Action, seat: number | undefined = this.seat): boolean {
    const { match, blocked, uncertain } = this.forecast;
    // Only where a draw follows each move can the next be chosen without seeing the position.
    const unseen = uncertain && (action === "hint" || (action === "move" && !this.view.rules?.draw));
    const asked = action === "hint" && this.unsent.at(-1)?.action === "hint";
    if (seat === undefined || asked || unseen || (blocked && action !== "message")) return false;
    return passes(() => admit({ match, game: this.game }, action, seat));
  }

  /** Queues a command for the position on show, unless the referee would refuse it. */
  send(intent: Exclude<Intent, Courtesy>, player: number | undefined = this.seat): void {
    if (player !== undefined && this.allows(intent.action === "moves" ? "move" : intent.action, player))
      send(this.id, { ...intent, player, after: this.match.last, follows: this.forecast.ahead });
  }

  play(move: object): void {
    const blind = this.forecast.uncertain;
    // Keys pressed at a board that can't answer would all be played unseen later.
    if (blind && !this.session.connected.value) return;
    if (this.scene.value.active) this.send({ action: "move", move, blind });
  }

  /** The ply before this browser's last move: -1 if there is none, and undefined if only the server can tell. */
  get lastOwnPly(): number | undefined {
    const { match, steps } = this.forecast;
    if (steps.length > 0 || this.seats.length === match.seats.length) return match.ply - 1;
    const moves = this.timeline.line.value?.moves.slice(0, match.ply);
    if (moves) return moves.findLastIndex(({ player }) => this.seats.includes(player));
    return match.ply < match.seats.length ? -1 : undefined;
  }

  get canUndo(): boolean {
    return this.allows("undo") && !this.forecast.match.undoRequest && this.lastOwnPly !== -1;
  }

  /** Returns to a ply, or else takes back one move of this browser's and what followed. Other people must agree. */
  undo(to?: number): void {
    const queue = loadUnsent(this.id);
    const newest = queue.at(-1);
    // A key that is still waiting its turn has shown nothing yet, and has gone nowhere.
    if (to === undefined && queue.length > 1 && newest?.action === "move" && newest.blind)
      saveUnsent(this.id, queue.slice(0, -1));
    else if (to === undefined ? this.canUndo : to < this.forecast.match.ply)
      this.send({ action: "undo", to: to ?? this.lastOwnPly });
  }

  /** Looks at a ply, loading the history if need be. The newest ply or beyond is the present. */
  async browse(ply: number): Promise<void> {
    if (ply < this.match.ply && !this.timeline.line.value) await this.session.loadHistory();
    this.browsing.value = ply < this.match.ply ? Math.max(ply, 0) : null;
  }

  protected predict(): Forecast {
    return forecast(this.match, this.unsent, this.view.rules, (ply) => this.timeline.positionAt(ply));
  }

  #noteHeld(match: Match, seats: number[]): void {
    for (const seat of seats)
      if (!this.#everHeld.has(seat)) this.#everHeld.set(seat, isHandedOver(match, seat));
  }

  #mineAmong(turn: number[]): number | undefined {
    return this.seats.find((seat) => turn.includes(seat));
  }

  protected past(): Scene | null {
    const ply = this.browsing.value;
    const position = ply === null ? null : this.timeline.positionAt(ply);
    return ply === null || !position
      ? null
      : { position, ply, last: this.timeline.stepTo(ply), moves: [], active: false };
  }

  protected present(): Scene {
    const { position, ply, steps, uncertain } = this.forecast;
    const { rules, lastStep } = this.session;
    const { match } = this;
    const active = this.allows("move");
    const moves = active && !uncertain && rules?.moves(position);
    const last = steps.at(-1) ?? ((ply === match.ply && lastStep.value) || this.timeline.stepTo(ply));
    return { position, ply, last, moves: moves || [], active };
  }

  async #readAsHolder(signal: AbortSignal): Promise<void> {
    const options = { signal, retryForMs: Number.POSITIVE_INFINITY };
    const hasLeft = this.seats.some((seat) => openSeats(this.match).includes(seat));
    // The key comes last, and only if it then stands in for a token.
    for (const token of [...Object.values(secretsOf(this.id).tokens), ""]) {
      if (!token && boundSeats(this.id).every((seat) => secretsOf(this.id).tokens[seat])) return;
      const match = await (token ? readAs(this.id, token, options) : readByKey(this.id, options));
      if (match === null && !hasLeft) this.tokenRefused.value = true;
      if (match?.you?.setup) this.session.setup.value = match.you.setup;
    }
  }
}

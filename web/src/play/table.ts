import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Position } from "../../../packages/games/rules.ts";
import type { Match, MatchView } from "../../../packages/match/index.ts";
import {
  type Action,
  admit,
  NO_SEAT,
  otherPeople,
  seatsStillIn,
  takesBatches,
} from "../../../packages/match/index.ts";
import type { SiteGame } from "../games/game.ts";
import { completed } from "../games/game.ts";
import { credentialsOf, keepCopy, seatsHeld } from "../saved/matches.ts";
import { unsent } from "../saved/unsent.ts";
import type { Analysis } from "./analysis.ts";
import type { Command, Intent, Move } from "./commands.ts";
import { Confirming } from "./confirming.ts";
import { delayed } from "./delays.ts";
import type { Forecast } from "./forecast.ts";
import { HandOver } from "./hand-over.ts";
import { Holding } from "./holding.ts";
import type { Opened } from "./open.ts";
import { hurry, recall, send, sessions } from "./outbox.ts";
import { passes } from "./passes.ts";
import type { Scene } from "./scene.ts";
import { Session, type Surroundings } from "./session.ts";
import { Timeline } from "./timeline.ts";

/** The list of moves shows no more than this on either side of the ply on show. */
const PLIES_IN_SIGHT = 40;

/** A match as the person at this browser sees it and acts on it. */
export class Table {
  readonly id: string;
  readonly game: SiteGame;
  readonly session: Session;
  readonly timeline: Timeline;
  readonly holding: Holding;
  /** The ply being looked back at, or null for the present. */
  readonly browsing = signal<number | null>(null);
  readonly scene: ReadonlySignal<Scene> = computed(() => this.#past() ?? this.#present());
  readonly confirming = new Confirming(this);
  /** While it is open, the board shows it in place of the match. */
  readonly analysis = signal<Analysis | null>(null);
  readonly #seats = computed(() => seatsHeld(this.id));
  readonly #handOver: Pick<HandOver, "run">;
  /** The ply that the player has asked for, while it is being loaded. */
  #sought: { ply: number; wanted: AbortController } | undefined;

  constructor(opened: Opened, game: SiteGame, surroundings: Surroundings) {
    const { closed } = surroundings;
    const session = new Session(opened.match, game, surroundings);
    [this.id, this.game, this.session] = [session.id, game, session];
    this.timeline = new Timeline(session, game);
    this.holding = new Holding(session, opened, closed);
    // Only a key means the same in a position that its player hasn't seen.
    this.#handOver = game.board.rapid ? new HandOver(this.id, closed) : { run: (press) => press() };

    const held = computed(() => JSON.stringify(credentialsOf(this.id)));
    const untold = computed(() => {
      const ply = this.browsing.value ?? this.timeline.length;
      return this.timeline.untold(ply - PLIES_IN_SIGHT, ply + PLIES_IN_SIGHT);
    });
    const stops = [
      session.match.subscribe(keepCopy),
      held.subscribe(() => void session.show().catch(() => {})),
      // An undo may take the ply away, and a position may be the last viewer's.
      effect(() => {
        const ply = this.browsing.value;
        if (ply !== null && (ply >= this.timeline.length || !this.timeline.at(ply)))
          this.browsing.value = null;
      }),
      effect(() => {
        const [ply, wanted] = [untold.value, new AbortController()];
        session.reader.value;
        if (ply) untracked(() => this.timeline.tell(ply, wanted.signal));
        return () => wanted.abort();
      }),
    ];
    sessions.set(this.id, session);
    // A page that is hidden may never be shown again.
    addEventListener("visibilitychange", () => hurry(this.id), { signal: closed });
    closed.addEventListener("abort", () => {
      for (const stop of stops) stop();
      if (sessions.get(this.id) === session) sessions.delete(this.id);
    });
  }

  /** As the server has confirmed it. */
  get match(): Match & Partial<MatchView> {
    return this.session.match.value;
  }

  get unsent(): Command[] {
    return unsent.value[this.id] ?? [];
  }

  get forecast(): Forecast {
    return this.timeline.forecast;
  }

  /** The seats that this browser holds: none for a watcher, several on a device that is passed around. */
  get seats(): number[] {
    return this.#seats.value;
  }

  /** The seat whose side is on show, or null for a watcher's. With the rules, it keeps up with the unsent commands. */
  get viewer(): number | null {
    const confirmed = this.session.viewer.value;
    return this.game.rules ? this.session.viewing.viewerOf(this.forecast.match) : confirmed;
  }

  /** The seat whose player must take the device and ask, before their side is shown. */
  get handOverTo(): number | undefined {
    const match = this.game.rules ? this.forecast.match : this.match;
    return this.viewer === null && this.seats.length > 1 ? this.session.viewing.awaited(match) : undefined;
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
    const stillIn = seatsStillIn(this.match).filter((seat) => this.seats.includes(seat));
    const likeliest = [this.viewer, this.#mineAmong(this.forecast.match.turn), ...stillIn];
    const host = NO_SEAT in credentialsOf(this.id) ? NO_SEAT : undefined;
    return likeliest.find((seat) => seat && stillIn.includes(seat)) ?? this.seats[0] ?? host;
  }

  /** The viewer's moves that are on their way and can't be shown yet. Another seat's may be secret. */
  get queued(): Move[] {
    return this.forecast.queued.filter(({ player }) => player === this.viewer);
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
    const unseen = uncertain && (action === "hint" || (action === "move" && !this.game.rules?.draw));
    const asked = action === "hint" && this.unsent.at(-1)?.action === "hint";
    if (seat === undefined || asked || unseen || (blocked && action !== "message")) return false;
    return passes(() => admit({ match, game: this.game.admitted }, action, seat));
  }

  /** Queues a command for the position on show, unless the referee would refuse it. */
  send(intent: Extract<Intent, { action: Action }>, player: number | undefined = this.seat): void {
    if (player !== undefined && this.allows(intent.action, player))
      send(this.id, { ...intent, player, after: this.match.last, follows: this.forecast.ahead });
  }

  play(chosen: object): void {
    const move = completed(this.game, chosen);
    this.#handOver.run(() => {
      const { position, ply, uncertain } = this.forecast;
      const { rules, board } = this.game;
      if (!this.scene.value.active) return;
      const isIllegal =
        !uncertain && !!rules?.illegalMove({ ...position, turn: this.seat ?? position.turn }, move);
      // Keys pressed at a board that can't answer would all be played unseen later.
      const isUnseen = uncertain && (this.#playsAhead || !this.session.connected.value);
      if (isUnseen || (isIllegal && board.rapid)) return;
      // Only the server can say in the player's words why a move is illegal.
      this.send({
        action: "move",
        move,
        blind: uncertain,
        ply: this.#playsAhead && !isIllegal ? ply : undefined,
      });
      if (this.forecast.match.result) hurry(this.id);
    });
  }

  /** The ply before this browser's last move: -1 if there is none, and undefined if only the server can tell. */
  get lastOwnPly(): number | undefined {
    const { match } = this.forecast;
    if (this.seats.length === match.seats.length) return match.ply - 1;
    const { ply, known } = this.timeline.latest(match.ply, (player) => this.seats.includes(player));
    return known || match.ply < match.seats.length ? ply - 1 : undefined;
  }

  get canUndo(): boolean {
    return this.allows("undo") && !this.forecast.match.undoRequest && this.lastOwnPly !== -1;
  }

  /**
   * Returns to a ply, or else takes back one move of this browser's and what followed. Other people must agree. It
   * rejects, and play goes on, if the board would be left waiting for a server that can't be reached.
   */
  undo(to?: number): Promise<void> {
    return new Promise((resolve) => this.#handOver.run(() => resolve(this.#undo(to))));
  }

  async #undo(to: number | undefined): Promise<void> {
    const newest = this.unsent.at(-1);
    // A key that is still waiting its turn has shown nothing yet, and has gone nowhere.
    if (to === undefined && this.unsent.length > 1 && newest?.action === "move" && newest.blind)
      return recall(newest);
    if (to === undefined ? !this.canUndo : to >= this.forecast.match.ply) return;
    const target = to ?? this.lastOwnPly;
    const isAtOnce = otherPeople(this.match, this.seat ?? NO_SEAT).length === 0;
    const known = (): Position | undefined =>
      isAtOnce && this.game.rules && target !== undefined ? this.timeline.at(target)?.position : undefined;
    if (isAtOnce && !known() && (this.#playsAhead || !this.session.connected.value))
      await this.timeline.load(target ?? 0);
    this.send({ action: "undo", to: target, position: known() });
  }

  /** The ply on show, or the one that is being loaded to be. */
  get plySought(): number {
    return this.#sought?.ply ?? this.browsing.value ?? this.timeline.length;
  }

  /** Looks at a ply once it is loaded. The newest ply or beyond is the present. */
  async browse(asked: number): Promise<void> {
    const [ply, wanted] = [Math.max(asked, 0), new AbortController()];
    this.#sought?.wanted.abort();
    this.#sought = { ply, wanted };
    try {
      if (ply < this.timeline.length && !this.timeline.at(ply)) await this.timeline.load(ply, wanted.signal);
      if (!wanted.signal.aborted) this.browsing.value = ply < this.timeline.length ? ply : null;
    } catch (error) {
      if (!wanted.signal.aborted) throw error;
    } finally {
      if (this.#sought?.wanted === wanted) this.#sought = undefined;
    }
  }

  /** True of a solo match whose every position this browser can work out. Its moves go up in batches. */
  get #playsAhead(): boolean {
    return this.game.replays && takesBatches({ match: this.match, game: this.game.admitted });
  }

  #mineAmong(turn: number[]): number | undefined {
    return this.seats.find((seat) => turn.includes(seat));
  }

  #past(): Scene | null {
    const ply = this.browsing.value;
    const earlier = ply !== null && this.timeline.at(ply);
    return earlier ? { ...earlier, ply, last: this.timeline.moveTo(ply), moves: [], active: false } : null;
  }

  #present(): Scene {
    const { position, ply, uncertain, match } = this.forecast;
    const { viewer, game } = this;
    const active = !!viewer && this.allows("move", viewer);
    const listed = (): object[] | null | undefined =>
      game.rules ? game.rules.moves({ ...position, turn: viewer ?? position.turn }) : this.match.moves;
    const moves = active && !uncertain ? listed() : [];
    const turn = game.rules ? match.turn : this.match.turn;
    return {
      position,
      turn,
      ply,
      last: this.timeline.moveTo(ply),
      moves: moves === undefined ? [] : moves,
      active,
    };
  }
}

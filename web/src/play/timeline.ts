import { computed, signal } from "@preact/signals";
import { TurnlogError } from "../../../packages/client/error.ts";
import type { Step } from "../../../packages/games/board.ts";
import type { Position } from "../../../packages/games/rules.ts";
import type { PastMove, RecordOf } from "../../../packages/match/index.ts";
import type { SiteGame } from "../games/game.ts";
import { queueOf } from "../saved/unsent.ts";
import { type Forecast, forecast } from "./forecast.ts";
import type { Session } from "./session.ts";
import type { Earlier } from "./sources/source.ts";

/** A move on the way to the position on show, stored or not. */
export interface Played {
  /** The ply that it led to. */
  ply: number;
  player: number;
  /** Null while it is sealed to the viewer. */
  move: object | null;
  draw?: object | undefined;
  /** Null unless this browser has the rules. */
  before: Position | null;
  /** As the server put it. Null while that is on its way. */
  words?: string | null | undefined;
  unsent?: true;
}

/** The positions that a match has passed through, and those that its unsent moves lead on to. */
export class Timeline {
  readonly #session: Session;
  readonly #game: SiteGame;
  /** By reader and record, what the server has said of a move. */
  readonly #told = signal<Record<string, Partial<PastMove>>>({});
  /** False once the server has shown that the game has no words for its moves. */
  #described: boolean;

  readonly #forecast = computed(() =>
    forecast(this.#session.match.value, queueOf(this.#session.id), {
      rules: this.#game.rules,
      positionAt: (ply) => (this.#game.rules && this.#session.source.earlier(ply)?.position) ?? null,
    }),
  );

  constructor(session: Session, game: SiteGame) {
    this.#session = session;
    this.#game = game;
    this.#described = !!game.info;
  }

  get forecast(): Forecast {
    return this.#forecast.value;
  }

  /** The ply of the present. */
  get length(): number {
    return this.forecast.ply;
  }

  /** Null until it is loaded. */
  at(ply: number): Earlier | null {
    const { position, match } = this.forecast;
    if (ply === this.length) return { position, turn: match.turn };
    const before = this.#unsentFrom(ply)?.before;
    return before ? { position: before, turn: [before.turn] } : this.#session.source.earlier(ply);
  }

  /** Gets a position ready for `at`. It rejects if that takes a server that can't be reached. */
  async load(ply: number, signal?: AbortSignal): Promise<void> {
    if (this.at(ply)) return;
    if (!this.#session.connected.value) throw new TurnlogError("unreachable", "");
    await this.#session.source.load(ply, signal);
  }

  /** The move that led to a ply, if the page has it. */
  moveTo(ply: number): Played | null {
    const step = this.#unsentFrom(ply - 1);
    if (step) return { ...step, ply, player: step.before.turn, unsent: true };
    const record = ply <= this.length && this.#session.moveTo(ply);
    if (!record) return null;
    const { player, payload } = record;
    const told = this.#told.value[this.#keyOf(record)];
    const before = this.#game.replays ? (this.#session.source.earlier(ply - 1)?.position ?? null) : null;
    const words = this.#isUntold(record) ? null : told?.description;
    return { ply, player, move: payload.move ?? told?.move ?? null, draw: payload.draw, before, words };
  }

  /** The newest ply at or before `from` whose move a seat made. It is 0 if there is none, or the page lacks it. */
  latest(from: number, isWanted: (player: number) => boolean): { ply: number; known: boolean } {
    for (let ply = from; ply > 0; ply--) {
      const player = this.#unsentFrom(ply - 1)?.before.turn ?? this.#session.moveTo(ply)?.player;
      if (!player || isWanted(player)) return { ply: player ? ply : 0, known: !!player };
    }
    return { ply: 0, known: true };
  }

  /** The newest ply in a stretch whose move only the server can put into words, or 0. */
  untold(from: number, to: number): number {
    for (let ply = Math.min(to, this.length); ply > Math.max(from, 0); ply--) {
      const record = !this.#unsentFrom(ply - 1) && this.#session.moveTo(ply);
      if (record && this.#isUntold(record)) return ply;
    }
    return 0;
  }

  /** Fetches the words for a ply's move and some before it. If they are refused, the record has to do. */
  async tell(ply: number, signal: AbortSignal): Promise<void> {
    const asked = this.#session.moveTo(ply);
    const options = { to: ply, signal, retryForMs: Number.POSITIVE_INFINITY };
    const moves = await this.#session.api.history(options).catch(() => []);
    if (signal.aborted || !asked) return;
    if (moves.some(({ move, description }) => move && description === undefined)) this.#described = false;
    const told = [{ number: asked.number }, ...moves].map((move) => [this.#keyOf(move), move]);
    this.#told.value = { ...this.#told.value, ...Object.fromEntries(told) };
  }

  #unsentFrom(ply: number): Step | undefined {
    const { steps } = this.forecast;
    return steps[steps.length - (this.length - ply)];
  }

  #keyOf({ number }: { number: number }): string {
    return `${this.#session.reader.value}:${number}`;
  }

  #isUntold(record: RecordOf<"move">): boolean {
    if (this.#game.replays && this.#game.board.describeStep) return false;
    return !this.#told.value[this.#keyOf(record)] && (this.#described || !!record.payload.sealed);
  }
}

import { computed, signal } from "@preact/signals";
import type { Position, Rules } from "../../../packages/games/rules.ts";
import { canonicalJson } from "../../../packages/match/index.ts";
import { completed } from "../games/game.ts";
import type { Scene } from "./scene.ts";
import type { Table } from "./table.ts";
import { sceneAt, type Tried, tryLine, tryMove } from "./tried.ts";

/** Moves tried for every side, from the position that a table was showing. It sends nothing. */
export class Analysis {
  readonly line = signal<Tried[]>([]);
  /** How many of the line's moves the board shows. */
  readonly shown = signal(0);
  /** Of several seats that may move at once, the one that was picked to. */
  readonly picked = signal(0);
  readonly scene = computed(() => this.#scene());
  /** The seat at the bottom, which stays there whoever is to move. */
  readonly facing: number | null;
  #start: Pick<Scene, "position" | "ply" | "last">;
  readonly #openedAt: number;
  readonly #table: Table;
  readonly #rules: Rules;

  constructor(table: Table, rules: Rules, moves: object[] = []) {
    [this.#table, this.#rules, this.facing] = [table, rules, table.viewer];
    [this.#start, this.#openedAt] = [table.scene.value, table.forecast.ply];
    this.line.value = tryLine(rules, this.#start.position, this.#start.ply, moves);
    this.shown.value = this.line.value.length;
  }

  /** Another move than the line's next replaces the rest of it. */
  play(chosen: object): void {
    const { position, ply } = this.scene.value;
    const tried = tryMove(this.#rules, position, ply, completed(this.#table.game, chosen));
    if (!tried) return;
    const [line, shown] = [this.line.value, this.shown.value];
    const next = line[shown];
    if (!next || canonicalJson(next.after) !== canonicalJson(tried.after))
      this.line.value = [...line.slice(0, shown), tried];
    this.shown.value++;
  }

  /** The lowest count that `show` takes: -1 where the match's own move before the line can be put in front of it. */
  get earliest(): number {
    return this.#start.ply > 0 && this.#table.game.replays ? -1 : 0;
  }

  async show(count: number): Promise<void> {
    if (count < 0 && this.earliest < 0) await this.#reachBack();
    this.shown.value = Math.max(0, Math.min(count, this.line.value.length));
  }

  async #reachBack(): Promise<void> {
    const [{ timeline, session }, start] = [this.#table, this.#start];
    await session.loadHistory();
    const [ply, move] = [start.ply - 1, timeline.moveTo(start.ply)?.move];
    const position = timeline.at(ply)?.position;
    const tried = position && move && tryMove(this.#rules, position, ply, move);
    // An undo may have taken the line's start out of the match.
    if (
      !tried ||
      start !== this.#start ||
      canonicalJson(tried.after.state) !== canonicalJson(start.position.state)
    )
      return;
    this.#start = { position, ply, last: timeline.moveTo(ply) };
    this.line.value = [tried, ...this.line.value];
  }

  /** Whether the match has had a move or an undo since. */
  get isOvertaken(): boolean {
    return this.#table.forecast.ply !== this.#openedAt;
  }

  /** The moves up to the one on show that go on from the match's present. Null if the line doesn't pass through it. */
  get ahead(): Tried[] | null {
    const { position, ply } = this.#table.forecast;
    const passed = ply - this.#start.ply;
    const there = passed === 0 ? this.#start.position : this.line.value[passed - 1]?.after;
    const isSame = (other: Position): boolean => canonicalJson(other.state) === canonicalJson(position.state);
    return there && isSame(there) ? this.line.value.slice(passed, this.shown.value) : null;
  }

  #scene(): Scene {
    const last = this.line.value[this.shown.value - 1];
    const at = last ? { position: last.after, ply: last.ply, last } : this.#start;
    const still = sceneAt(this.#rules, at, this.#table.match.left);
    const mover = still.turn.find((seat) => seat === this.picked.value) ?? still.turn[0];
    if (!mover) return still;
    const position = { ...at.position, turn: mover };
    const moves = this.#rules.moves(position);
    return { ...still, position, moves, active: true, tried: { mover, ending: null } };
  }
}

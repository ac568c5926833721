import { computed, signal } from "@preact/signals";
import { completed } from "../games/game.ts";
import { remembered } from "../platform/storage.ts";
import type { Scene } from "./scene.ts";
import type { Table } from "./table.ts";
import { rulesToTry, sceneAt, tryMove } from "./tried.ts";

/** On a clock this long, a slip of the finger costs weeks and a second press costs nothing. */
const SHORTEST_CONFIRMED_SECONDS = 3_600;

export const confirmsMoves = remembered("confirm-moves", true);

/** A move that has been chosen, and waits for its player to send it. */
export class Confirming {
  readonly #table: Table;
  readonly #chosen = signal<{ move: object; place: string } | null>(null);
  /** The board while it waits: after the move, where the browser can tell. */
  readonly scene = computed(() => this.#scene());

  constructor(table: Table) {
    this.#table = table;
  }

  /** It is dropped once the position is another, as when a second device has moved. */
  get move(): object | null {
    const chosen = this.#chosen.value;
    return chosen?.place === this.#place && this.#table.scene.value.active ? chosen.move : null;
  }

  /** Sends a move, or holds it back for `send`. */
  choose(chosen: object): void {
    const { match, game } = this.#table;
    const isSlow = (match.clock?.secondsPerMove ?? 0) >= SHORTEST_CONFIRMED_SECONDS;
    if (!isSlow || !confirmsMoves.value || game.board.rapid) this.#table.play(chosen);
    else this.#chosen.value = { move: completed(game, chosen), place: this.#place };
  }

  send(): void {
    const { move } = this;
    this.cancel();
    if (move) this.#table.play(move);
  }

  cancel(): void {
    this.#chosen.value = null;
  }

  get #place(): string {
    const { match, viewer, forecast } = this.#table;
    // While a seat stays active, the others' moves don't end its turn.
    const since = match.active?.find(({ player }) => player === viewer)?.since ?? match.lastChange;
    return `${viewer} ${since} ${forecast.steps.length}`;
  }

  #scene(): Scene | null {
    const { move } = this;
    if (!move) return null;
    const { game, viewer, match, scene } = this.#table;
    const [rules, now] = [rulesToTry(game), scene.value];
    const last = rules && tryMove(rules, { ...now.position, turn: viewer ?? 0 }, now.ply, move);
    if (!last) return { ...now, moves: [], active: false };
    return sceneAt(rules, { position: last.after, ply: last.ply, last }, match.left);
  }
}

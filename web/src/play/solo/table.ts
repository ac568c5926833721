import type { Position } from "../../../../packages/games/rules.ts";
import { LIMITS } from "../../../../packages/match/index.ts";
import type { GameView } from "../../games/board.ts";
import { loadUnsent, saveUnsent } from "../../saved/unsent.ts";
import type { Command } from "../commands.ts";
import type { Forecast } from "../forecast.ts";
import type { Opened } from "../open.ts";
import { delayed, isGathering, RUN_EVERY_MS } from "../outbox.ts";
import { type Surroundings, Table } from "../table.ts";
import { type Chance, soloForecast } from "./forecast.ts";

/** How many confirmed positions are kept, so that an undo needs neither the history nor the network. */
const POSITIONS_KEPT = 500;

/** A match with one seat whose every position this browser can work out. Its moves go up in batches. */
export class SoloTable extends Table {
  readonly #chance: Chance | undefined;
  readonly #confirmed = new Map<number, Position>();
  #nextRunAt = 0;

  /** `chance` gives the draws of a match with an open seed. */
  constructor(opened: Opened, view: GameView, surroundings: Surroundings, chance?: Chance) {
    super(opened, view, surroundings);
    this.#chance = chance;
    const { session } = this;
    // In trouble it is the poll that tells whether the server can be reached.
    session.spared = () =>
      session.connected.peek() && !delayed.peek() && this.unsent.some(({ action }) => action === "moves");
    session.onMove = (before, ply) => {
      this.#confirmed.set(ply, before);
      this.#confirmed.delete(ply - POSITIONS_KEPT);
    };
    // A page that is hidden may never be shown again.
    addEventListener("visibilitychange", () => this.#changeRun({ sendAt: 0 }), {
      signal: surroundings.closed,
    });
  }

  override play(move: object): void {
    const { position, ply, uncertain } = this.forecast;
    if (uncertain || !this.scene.value.active || this.view.rules?.illegalMove(position, move)) return;
    const run = loadUnsent(this.id).at(-1);
    if (isGathering(run) && run.moves.length < LIMITS.movesPerBatch && run.ply + run.moves.length === ply) {
      this.#changeRun({ moves: [...run.moves, move] });
    } else {
      // The first move after a pause goes at once.
      const sendAt = Math.min(Math.max(Date.now(), this.#nextRunAt), Date.now() + RUN_EVERY_MS);
      this.#nextRunAt = sendAt + RUN_EVERY_MS;
      this.send({ action: "moves", moves: [move], ply, sendAt });
    }
    if (this.forecast.match.result) this.#changeRun({ sendAt: 0 });
  }

  /** The first undo is always sent, since it keeps the match out of the high scores. Later ones drop what they can. */
  override undo(to: number = this.forecast.match.ply - 1): void {
    if (to < 0 || to >= this.forecast.match.ply || !this.allows("undo")) return;
    const queue = loadUnsent(this.id);
    let { ply } = this.forecast.match;
    const isUnranked = this.match.counts.undo || queue.some(({ action }) => action === "undo");
    for (let run = queue.at(-1); isUnranked && ply > to && isGathering(run); run = queue.at(-1)) {
      ply = Math.max(to, run.ply);
      queue.pop();
      if (ply > run.ply) queue.push({ ...run, moves: run.moves.slice(0, ply - run.ply) });
    }
    const last = queue.at(-1);
    // Only the first command can have been sent.
    const deepens = ply > to && queue.length > 1 && last?.action === "undo";
    saveUnsent(this.id, deepens ? queue.with(-1, { ...last, to }) : queue);
    if (ply > to && !deepens) this.send({ action: "undo", to });
  }

  /** An earlier position of the line on show, unsent moves included. Null if only the history has it. */
  positionAt(earlier: number): Position | null {
    const { steps, ply } = this.forecast;
    return steps[steps.length - (ply - earlier)]?.before ?? this.#confirmedAt(earlier);
  }

  protected override predict(): Forecast {
    const { rules } = this.view;
    const positionAt = (ply: number): Position | null => this.#confirmedAt(ply);
    return rules
      ? soloForecast(this.match, this.unsent, { rules, chance: this.#chance, positionAt })
      : super.predict();
  }

  #confirmedAt(ply: number): Position | null {
    return this.#confirmed.get(ply) ?? this.timeline.positionAt(ply);
  }

  #changeRun(changes: { moves: object[] } | { sendAt: number }): void {
    const queue = loadUnsent(this.id);
    if (isGathering(queue.at(-1)))
      saveUnsent(this.id, queue.with(-1, { ...queue.at(-1), ...changes } as Command));
  }
}

import { computed, type ReadonlySignal } from "@preact/signals";
import type { Position } from "../../../packages/games/rules.ts";
import type { RecordOf } from "../../../packages/match/index.ts";
import { extendLine, type Line, positionOf, replayMove } from "../../../packages/match/index.ts";
import type { Step } from "../games/board.ts";
import type { Session } from "./session.ts";

const CHECKPOINT_PLIES = 32;

/** The positions that a match has passed through, each within a few moves of one already worked out. */
export class Timeline {
  /** The moves in effect. Null until the history is loaded and play has opened. */
  readonly line: ReadonlySignal<Line | null>;
  readonly #session: Session;
  /** The position after a record stays what it was, whatever is undone later. */
  readonly #checkpoints = new WeakMap<RecordOf<"move">, Position>();

  constructor(session: Session) {
    this.#session = session;
    this.line = computed(() => {
      const records = session.records.value;
      return records[0]?.number === 1 ? extendLine(null, records) : null;
    });
  }

  positionAt(ply: number): Position | null {
    const [line, { rules, match }] = [this.line.value, this.#session];
    if (!line || !rules) return null;
    let from = ply;
    while (from > 0 && !this.#checkpointAt(line, from)) from--;
    const { state, turn } = line.base;
    let position = this.#checkpointAt(line, from) ?? { ...positionOf(match.peek()), state, turn };
    for (const record of line.moves.slice(from, ply)) {
      position = replayMove(position, record.payload, rules);
      if (++from % CHECKPOINT_PLIES === 0) this.#checkpoints.set(record, position);
    }
    return position;
  }

  /** The moves that lead from one ply to another. */
  steps(from: number, to: number): Step[] {
    const { rules } = this.#session;
    let position = this.positionAt(from);
    return (this.line.value?.moves.slice(from, to) ?? []).map(({ payload }) => {
      // Only format 2 seals a move.
      const step = { before: position, ...payload } as Step;
      position = rules && replayMove(step.before, payload, rules);
      return step;
    });
  }

  /** The move that reached a ply. */
  stepTo(ply: number): Step | null {
    return ply > 0 ? (this.steps(ply - 1, ply)[0] ?? null) : null;
  }

  #checkpointAt({ moves }: Line, ply: number): Position | undefined {
    const record = moves[ply - 1];
    return record && this.#checkpoints.get(record);
  }
}

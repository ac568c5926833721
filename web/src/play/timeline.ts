import { computed, type ReadonlySignal } from "@preact/signals";
import type { Position } from "../../../packages/games/rules.ts";
import { extendLine, type Line, positionAt, positionsBetween } from "../../../packages/match/index.ts";
import type { Step } from "../games/board.ts";
import type { Session } from "./session.ts";

/** The positions that a match has passed through. */
export class Timeline {
  /** The moves in effect. Null until the history is loaded and play has opened. */
  readonly line: ReadonlySignal<Line | null>;
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
    this.line = computed(() => {
      const records = session.records.value;
      return records[0]?.number === 1 ? records.reduce(extendLine, null) : null;
    });
  }

  positionAt(ply: number): Position | null {
    const [line, { rules, match }] = [this.line.value, this.#session];
    return line && rules && positionAt(line, ply, match.peek(), rules);
  }

  /** The moves that lead from one ply to another. */
  steps(from: number, to: number): Step[] {
    const [line, { rules, match }] = [this.line.value, this.#session];
    if (!line || !rules) return [];
    const positions = positionsBetween(line, from, to - 1, match.peek(), rules);
    // Only format 2 seals a move.
    return line.moves
      .slice(from, to)
      .map(({ payload }, index) => ({ before: positions[index], ...payload }) as Step);
  }

  /** The move that reached a ply. */
  stepTo(ply: number): Step | null {
    return ply > 0 ? (this.steps(ply - 1, ply)[0] ?? null) : null;
  }
}

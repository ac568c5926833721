import type { Level } from "../game.ts";

export interface Effort {
  moves: number;
  ms: number;
}

/** How many moves a search may try. Nobody knows what a game's move costs, so its working time is capped too. */
export const EFFORT: Record<Level, Effort> = {
  easy: { moves: 400, ms: 50 },
  medium: { moves: 8_000, ms: 250 },
  expert: { moves: 200_000, ms: 1_000 },
};

/** How many samples stand for the moves that can't be listed. */
export const SAMPLES = 16;

const SLICE_MS = 1;

/** The work that a search has done. Time spent waiting for its next slice doesn't count. */
export class Meter implements Effort {
  moves = 0;
  ms = 0;
  #resumed = performance.now();

  /** True once a slice's time has passed. The search then yields, and calls `resume`. */
  endsSlice(): boolean {
    const workedMs = performance.now() - this.#resumed;
    if (workedMs < SLICE_MS) return false;
    this.ms += workedMs;
    return true;
  }

  resume(): void {
    this.#resumed = performance.now();
  }

  isWithin({ moves, ms }: Effort): boolean {
    return this.moves < moves && this.ms < ms;
  }
}

const LONGEST_SLICE_MS = 5;

export interface Pacing {
  /** Resolves with the milliseconds that the caller may take. It calls `end` when it stops. */
  next(): Promise<number>;
  end(): void;
}

/**
 * Gives out time for long work: one slice in each turn of the event loop, about as long as the rest of that turn
 * took. A lone request so meets only the shortest slices, and a busy server still gives searches a share.
 */
export class Slices implements Pacing {
  readonly #waiting: ((ms: number) => void)[] = [];
  #endedAt = 0;
  #scheduled = false;

  next(): Promise<number> {
    const slice = new Promise<number>((resolve) => this.#waiting.push(resolve));
    if (!this.#scheduled) this.end();
    return slice;
  }

  end(): void {
    this.#endedAt = performance.now();
    this.#scheduled = true;
    setImmediate(() => {
      const start = this.#waiting.shift();
      this.#scheduled = start !== undefined;
      start?.(Math.min(LONGEST_SLICE_MS, performance.now() - this.#endedAt));
    });
  }
}

import { vi } from "vitest";

interface Timer {
  at: number;
  ring(): void;
}

/** Stands in for the timers and `Date.now`, until `vi.unstubAllGlobals`. Vitest's own is many times slower. */
export class Clock {
  now: number;
  /** The next to ring is last. */
  readonly #timers: Timer[] = [];

  constructor(start: number) {
    this.now = start;
    const now = (): number => this.now;
    vi.unstubAllGlobals();
    vi.stubGlobal("Date", Object.assign(class extends Date {}, { now }));
    vi.stubGlobal("setTimeout", (ring: () => void, ms = 0): Timer => {
      const timer = { at: this.now + Math.ceil(ms), ring };
      this.#timers.splice(this.#timers.findLastIndex(({ at }) => at > timer.at) + 1, 0, timer);
      return timer;
    });
    vi.stubGlobal("clearTimeout", (timer: Timer) => {
      const index = this.#timers.indexOf(timer);
      if (index >= 0) this.#timers.splice(index, 1);
    });
  }

  /** Goes on to the next timer, or by a second if there is none. */
  tick(): void {
    const timer = this.#timers.pop();
    this.now = timer?.at ?? this.now + 1_000;
    timer?.ring();
  }
}

import { EventEmitter, once, setMaxListeners } from "node:events";

/** Runs numbered steps in the order of their numbers, from 0, whenever they come. */
export class InOrder {
  readonly #waiting = new Map<number, () => void>();
  readonly #news = new EventEmitter();
  readonly #room: number;
  readonly #signal: AbortSignal;
  #next = 0;

  constructor(room: number, signal: AbortSignal) {
    this.#room = room;
    this.#signal = signal;
    setMaxListeners(0, this.#news, signal);
  }

  /** Resolves once this step would be among the next `room`. */
  async roomFor(number: number): Promise<void> {
    while (number >= this.#next + this.#room) await once(this.#news, "step", { signal: this.#signal });
  }

  add(number: number, step: () => void): void {
    this.#waiting.set(number, step);
    for (let due = this.#waiting.get(this.#next); due; due = this.#waiting.get(this.#next)) {
      this.#waiting.delete(this.#next++);
      due();
      this.#news.emit("step");
    }
  }

  /** Runs those that wait for a step which will never come. */
  flush(): void {
    for (const [, step] of [...this.#waiting].sort(([a], [b]) => a - b)) step();
    this.#waiting.clear();
  }
}

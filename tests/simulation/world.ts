import { setImmediate as drained } from "node:timers/promises";

const EPOCH = Date.parse("2027-01-04T09:00:00Z");
const MOST_STEPS = 2_000_000;

/** Time and chance for one run. Everything waits on it, so the seed alone decides the order of events. */
export class World {
  now = EPOCH;
  /** While true, stores fail, servers die and wake-ups go astray. */
  stormy = true;
  /** How often each kind of fault or outcome came up. */
  readonly tally: Record<string, number> = {};
  /** A time in which no server reaches the store. */
  blackout = { from: 0, to: 0 };
  #state: number;
  #alarms: { at: number; ring(): void }[] = [];

  constructor(seed: number) {
    this.#state = seed;
  }

  /** SplitMix32. */
  below = (bound: number): number => {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) % bound;
  };

  hex = (bytes: number): string =>
    Array.from({ length: bytes }, () => this.below(256).toString(16).padStart(2, "0")).join("");

  percent(chance: number): boolean {
    return this.below(1000) < chance * 10;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  /** Whether this fault happens now. */
  strikes(fault: string, chance: number): boolean {
    const struck = this.stormy && this.percent(chance);
    if (struck) this.count(fault);
    return struck;
  }

  count(what: string): void {
    this.tally[what] = (this.tally[what] ?? 0) + 1;
  }

  /** Waits for up to `mostMs` of this world's time. */
  pause(mostMs: number): Promise<void> {
    return this.sleep(this.below(mostMs + 1));
  }

  sleep(ms: number): Promise<void> {
    const at = this.now + ms;
    return new Promise((ring) => {
      this.#alarms.splice(this.#alarms.findLastIndex((alarm) => alarm.at > at) + 1, 0, { at, ring });
    });
  }

  async untilAwake(): Promise<void> {
    while (this.now >= this.blackout.from && this.now < this.blackout.to)
      await this.pause(this.blackout.to - this.now);
  }

  /** Lets time pass, one alarm at a time, until the work is done. */
  async run<Value>(work: Promise<Value>): Promise<Value> {
    let done = false;
    const stop = () => (done = true);
    work.then(stop, stop);
    for (let step = 0; step < MOST_STEPS; step++) {
      await drained();
      if (done) return work;
      const alarm = this.#alarms.pop();
      if (!alarm) break;
      this.now = Math.max(this.now, alarm.at);
      alarm.ring();
    }
    throw new Error("The run is stuck.");
  }
}

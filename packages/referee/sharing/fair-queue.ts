import { Refusal } from "../../match/index.ts";

export interface Bounds {
  running: number;
  runningPerCaller: number;
  /** Past this, only a caller with nothing waiting gets a place. */
  waiting: number;
  waitingPerCaller: number;
  waitSeconds: number;
}

interface Lane {
  running: number;
  waiting: Set<() => void>;
}

/** Runs a few jobs at once. The rest wait, and callers take turns however many jobs each has. */
export class FairQueue {
  /** In the order of their turns. */
  readonly #lanes = new Map<string, Lane>();
  readonly #bounds: Bounds;
  readonly #jobs: string;
  #running = 0;
  #waiting = 0;

  /** `jobs` names them in a refusal. */
  constructor(jobs: string, bounds: Bounds) {
    this.#jobs = jobs;
    this.#bounds = bounds;
  }

  get load(): { running: number; waiting: number } {
    return { running: this.#running, waiting: this.#waiting };
  }

  /** Refuses with `rate-limited` if there is no room, or if the wait is too long or is aborted. */
  async run<Value>(caller: string, work: () => Promise<Value>, signal?: AbortSignal): Promise<Value> {
    const lane = this.#lanes.get(caller) ?? { running: 0, waiting: new Set() };
    this.#lanes.set(caller, lane);
    try {
      if (this.#hasRoom(lane)) this.#count(lane, 1);
      else await this.#wait(lane, signal);
      try {
        return await work();
      } finally {
        this.#count(lane, -1);
        // Whoever has just been served goes last.
        this.#lanes.delete(caller);
        this.#lanes.set(caller, lane);
        this.#startNext();
      }
    } finally {
      if (lane.running + lane.waiting.size === 0 && this.#lanes.get(caller) === lane)
        this.#lanes.delete(caller);
    }
  }

  refusal(): Refusal {
    const detail = `The server has too many ${this.#jobs} to do. Try again shortly.`;
    return new Refusal("rate-limited", detail, { retryAfterSeconds: 2 });
  }

  #hasRoom({ running }: Lane): boolean {
    return this.#running < this.#bounds.running && running < this.#bounds.runningPerCaller;
  }

  #count(lane: Lane, change: number): void {
    this.#running += change;
    lane.running += change;
  }

  #wait(lane: Lane, signal: AbortSignal | undefined): Promise<void> {
    const { waiting, waitingPerCaller, waitSeconds } = this.#bounds;
    if (lane.waiting.size >= (this.#waiting < waiting ? waitingPerCaller : 1)) throw this.refusal();
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.#waiting--;
        lane.waiting.delete(start);
        clearTimeout(timer);
        signal?.removeEventListener("abort", giveUp);
      };
      const start = (): void => {
        leave();
        this.#count(lane, 1);
        resolve();
      };
      const giveUp = (): void => {
        leave();
        reject(this.refusal());
      };
      const timer = setTimeout(giveUp, waitSeconds * 1000);
      signal?.addEventListener("abort", giveUp);
      this.#waiting++;
      lane.waiting.add(start);
    });
  }

  #startNext(): void {
    for (const lane of this.#lanes.values()) {
      const [start] = lane.waiting;
      if (start && this.#hasRoom(lane)) start();
    }
  }
}

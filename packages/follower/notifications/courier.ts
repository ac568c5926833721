import { LRUCache } from "lru-cache";
import { hashText } from "../../match/index.ts";
import type { Sleep } from "../sleep.ts";
import type { Failed } from "./failures.ts";
import { createLanes, type Lane, type Place, type Standing } from "./lanes.ts";
import { NoAnswer, type Outgoing, type Send } from "./outgoing.ts";
import type { Progress } from "./progress.ts";

/** An answer that takes longer is slow. */
export const PATIENCE_MS = 3_000;
const MOST_REMEMBERED = 10_000;

export interface CourierOptions {
  send: Send;
  sleep: Sleep;
  now(): number;
  /** Waits for no receiver that is slow or failing. */
  hurried: boolean;
  signal: AbortSignal | undefined;
}

/** A try that was `cut` short or `stopped` with the process is no failure of the receiver's. */
export type Outcome =
  | { kind: "accepted"; slow: boolean }
  | { kind: "failed"; failed: Failed }
  | { kind: "cut" }
  | { kind: "stopped" };

/** Carries requests to receivers, each in the lane that its conduct has earned. It knows no match and no store. */
export class Courier {
  readonly #options: CourierOptions;
  readonly #lanes: Record<Standing, Lane>;
  /** By the hash of an address. An error status isn't kept, since it may concern one subscription alone. */
  readonly #seen = new LRUCache<string, "proven" | "silent">({
    maxSize: MOST_REMEMBERED,
    sizeCalculation: () => 1,
  });

  constructor(options: CourierOptions) {
    this.#options = options;
    this.#lanes = createLanes(options.sleep);
  }

  /** Null if this process is in too much of a hurry for that receiver. */
  laneFor(url: string, { attempts, pace }: Progress): Lane | null {
    if (this.#options.hurried && (attempts > 0 || pace)) return null;
    if (pace === "silent") return this.#lanes.silent;
    if (attempts > 0) return this.#lanes.failing;
    const standing = this.#seen.get(hashText(url)) ?? "untried";
    return this.#options.hurried && standing === "silent" ? this.#lanes.untried : this.#lanes[standing];
  }

  async carry(request: Outgoing, { cut }: Place): Promise<Outcome> {
    const { send, sleep, now, hurried, signal } = this.#options;
    if (signal?.aborted) return { kind: "stopped" };
    if (cut.signal.aborted) return { kind: "cut" };
    const began = now();
    const abort = (): void => cut.abort();
    const wasCut = new Promise<null>((resolve) => cut.signal.addEventListener("abort", () => resolve(null)));
    signal?.addEventListener("abort", abort);
    if (hurried) void sleep(PATIENCE_MS).then(abort);
    const answer = await Promise.race([
      wasCut,
      send(request, cut.signal).catch((error: unknown) => ({ error })),
    ]);
    signal?.removeEventListener("abort", abort);

    const address = hashText(request.url);
    if (!answer && signal?.aborted) return { kind: "stopped" };
    if (answer && "status" in answer && answer.status >= 200 && answer.status < 300) {
      this.#seen.set(address, "proven");
      return { kind: "accepted", slow: now() - began >= PATIENCE_MS };
    }
    if (!answer || ("error" in answer && answer.error instanceof NoAnswer)) this.#seen.set(address, "silent");
    else this.#seen.delete(address);
    return answer ? { kind: "failed", failed: answer } : { kind: "cut" };
  }
}

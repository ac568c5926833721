import { LRUCache } from "lru-cache";
import { hashText } from "../../machine/index.ts";
import type { Sleep } from "../sleep.ts";
import type { Failed } from "./failures.ts";
import { isMailUrl } from "./mail/address.ts";
import { NoAnswer, type Outgoing, type Send } from "./outgoing.ts";
import type { Progress } from "./progress.ts";
import { FAILING, HEALTHY, MAIL, type Place, Queue, type Receiver } from "./queue.ts";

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

/** Carries requests to receivers, in queues for the healthy, the failing and mail. It knows no match and no store. */
export class Courier {
  readonly #options: CourierOptions;
  readonly #healthy: Queue;
  readonly #failing: Queue;
  readonly #mail: Queue;
  /** By the hash of an address. An error status isn't kept, since it may concern one subscription alone. */
  readonly #seen = new LRUCache<string, "proven" | "silent">({
    maxSize: MOST_REMEMBERED,
    sizeCalculation: () => 1,
  });

  constructor(options: CourierOptions) {
    this.#options = options;
    this.#healthy = new Queue(HEALTHY, options.sleep);
    this.#failing = new Queue(FAILING, options.sleep);
    this.#mail = new Queue(MAIL, options.sleep);
  }

  /** Null if this process is in too much of a hurry for that receiver. */
  queueFor(url: string, { attempts, pace }: Progress): { queue: Queue; receiver: Receiver } | null {
    const { hurried } = this.#options;
    if (hurried && (attempts > 0 || pace)) return null;
    if (isMailUrl(url)) return { queue: this.#mail, receiver: { host: "", answers: false } };
    const seen = this.#seen.get(hashText(url));
    const silent = pace === "silent" || (attempts === 0 && !hurried && seen === "silent");
    const receiver = { host: new URL(url).host, answers: !silent && (attempts > 0 || seen === "proven") };
    return { queue: silent || attempts > 0 ? this.#failing : this.#healthy, receiver };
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

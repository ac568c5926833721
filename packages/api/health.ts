import type { Store } from "../log/store.ts";
import type { Referee } from "../referee/index.ts";

const NO_MATCH = "00000000-0000-0000-0000-000000000000";
/** Anyone may ask, so a write that worked is believed for this long, unless an append fails meanwhile. */
const BELIEVED_MS = 10_000;
/** A block of a disk. With less room than that, records can't be relied on to fit. */
const PROBE = { filler: "-".repeat(4096) };

/** Whether the store reads and writes. A full disk still reads. */
export class Health {
  readonly #store: Store;
  readonly #matches: Referee["matches"];
  readonly #now: () => number;
  #worked = { at: Number.NEGATIVE_INFINITY, failedAppends: 0 };
  #probing: Promise<void> | undefined;

  constructor({ store, matches, now }: Referee) {
    this.#store = store;
    this.#matches = matches;
    this.#now = now;
  }

  /** Throws what the store does. */
  async check(): Promise<void> {
    await this.#store.log.read(NO_MATCH, 1, 1);
    const { at, failedAppends } = this.#worked;
    if (this.#now() - at < BELIEVED_MS && failedAppends === this.#matches.failedAppends) return;
    this.#probing ??= this.#probe().finally(() => {
      this.#probing = undefined;
    });
    await this.#probing;
  }

  async #probe(): Promise<void> {
    const { side } = this.#store;
    const began = { at: this.#now(), failedAppends: this.#matches.failedAppends };
    await side.put("health", "probe", PROBE);
    await side.delete("health", "probe");
    this.#worked = began;
  }
}

import type { KeyRange } from "../store.ts";

/** A smaller folder is quick to list, so it is listed every time. */
export const LARGE_FOLDER = 1_000;
/** A listing is reused for a millisecond for this many files, which holds listing to a few percent of a core. */
const FILES_PER_MS = 10;

/** The sorted keys of the large partitions, for readers that can do with a recent view. */
export class Listings {
  readonly #kept = new Map<string, { keys: string[]; until: number }>();

  /** The keys in the range, in its order. Without this, each page of a long list would cost the whole folder. */
  *recent(partition: string, range: KeyRange, listKeys: () => string[]): Generator<string> {
    const { after, before, descending } = range;
    const keys = this.#keysOf(partition, listKeys);
    const from = after === undefined ? 0 : countWhile(keys, (key) => key <= after);
    const to = before === undefined ? keys.length : countWhile(keys, (key) => key < before);
    for (let step = 0; step < to - from; step++) yield keys[descending ? to - 1 - step : from + step] ?? "";
  }

  #keysOf(partition: string, listKeys: () => string[]): string[] {
    for (const [name, { until }] of this.#kept) if (until <= performance.now()) this.#kept.delete(name);
    const kept = this.#kept.get(partition);
    if (kept) return kept.keys;
    const keys = listKeys().sort();
    if (keys.length >= LARGE_FOLDER) {
      this.#kept.set(partition, { keys, until: performance.now() + keys.length / FILES_PER_MS });
    }
    return keys;
  }
}

/** A binary search, for a test that holds of the first keys and no others. */
function countWhile(keys: string[], holds: (key: string) => boolean): number {
  let [low, high] = [0, keys.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(keys[middle] ?? "")) low = middle + 1;
    else high = middle;
  }
  return low;
}

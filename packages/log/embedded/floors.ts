import { LRUCache } from "lru-cache";

const PARTITIONS = 10_000;

interface Floor {
  key: string;
  puts: number;
}

/**
 * For the partitions lately found empty, or empty up to some key, a key below which they have no row. Listing
 * that part again then needs no iterator, which would step over every deleted row that LevelDB still keeps.
 */
export class Floors {
  readonly #floors = new LRUCache<string, Floor>({ max: PARTITIONS });

  of(partition: string): string {
    return this.#floors.get(partition)?.key ?? "";
  }

  /** Call once a row is stored, and before its writer is answered. */
  lower(partition: string, key: string): void {
    const floor = this.#floors.peek(partition);
    if (!floor) return;
    floor.puts++;
    if (key < floor.key) floor.key = key;
  }

  async raise(partition: string, findFirstKey: () => Promise<string>): Promise<void> {
    const floor = this.#floors.get(partition) ?? { key: "", puts: 0 };
    this.#floors.set(partition, floor);
    const { puts } = floor;
    const first = await findFirstKey();
    // The search may have missed a row that was put meanwhile.
    if (floor.puts === puts) floor.key = first;
  }

  clear(): void {
    this.#floors.clear();
  }
}

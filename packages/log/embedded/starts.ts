import { LRUCache } from "lru-cache";
import type { Pair } from "./database.ts";

const CHARACTERS = { all: 8 * 1024 * 1024, partition: 1200 * 1024 };
/** Counted for a partition and for each row, so that a write never has many rows to copy. */
const OVERHEAD = 300;

/** Every row that a partition has below the key `end`, in order. It is never changed, only replaced. */
export interface Start {
  rows: Pair[];
  end: string;
}

/** A partition has no row below this key. */
export function floorOf({ rows, end }: Start): string {
  return rows[0]?.[0] ?? end;
}

function sizeOf({ rows }: Start): number {
  return rows.reduce((sum, [key, text]) => sum + OVERHEAD + key.length + text.length, OVERHEAD);
}

/**
 * How the partitions that were lately listed start. Listing that part again needs no iterator, which takes three trips
 * to another thread and steps over every deleted row that LevelDB still keeps.
 */
export class Starts {
  readonly #starts = new LRUCache<string, Start>({ maxSize: CHARACTERS.all, sizeCalculation: sizeOf });

  of(partition: string): Start {
    return this.#starts.get(partition) ?? this.#keep(partition, { rows: [], end: "" });
  }

  /** Keeps what was read after `of` gave `known`, unless a write came meanwhile, which the read may have missed. */
  learn(partition: string, known: Start, read: Start): void {
    if (this.#starts.peek(partition) === known) this.#keep(partition, read);
  }

  /** Call once a row is stored, or deleted if there is no `text`, and before its writer is answered. */
  note(partition: string, key: string, text?: string): void {
    const known = this.#starts.peek(partition);
    if (!known) return;
    const rows = known.rows.filter(([other]) => other !== key);
    if (text !== undefined && key < known.end)
      rows.splice(rows.findLastIndex(([other]) => other < key) + 1, 0, [key, text]);
    this.#keep(partition, { rows, end: known.end });
  }

  clear(): void {
    this.#starts.clear();
  }

  #keep(partition: string, start: Start): Start {
    const kept = sizeOf(start) > CHARACTERS.partition ? { rows: [], end: floorOf(start) } : start;
    this.#starts.set(partition, kept);
    return kept;
  }
}

import { LRUCache } from "lru-cache";
import type { Place } from "./rows.ts";

const MATCHES_PER_PROFILE = 32;
const MOST_PROFILES = 10_000;
/** By then the list has caught up, and another server may have changed the match again. */
const FRESH_MS = 2_000;
/** Fewer rows are quick to read, so they are read every time. */
export const LONG_LIST = 100;
const REUSED_MS = 1_000;
const MOST_ROWS = 20_000;

interface Change {
  id: string;
  at: number;
}

/** What this process knows of profiles' lists without reading them. */
export class ListMemory {
  readonly #changes = new LRUCache<string, Change[]>({ maxSize: MOST_PROFILES, sizeCalculation: () => 1 });
  readonly #long = new LRUCache<string, { places: Place[]; at: number }>({
    maxSize: MOST_ROWS,
    sizeCalculation: ({ places }) => Math.min(places.length, MOST_ROWS),
  });
  readonly #reading = new Map<string, Promise<Place[]>>();
  readonly #now: () => number;

  constructor(now: () => number) {
    this.#now = now;
  }

  noteChange(profile: string, id: string): void {
    const others = (this.#changes.get(profile) ?? []).filter((other) => other.id !== id);
    this.#changes.set(profile, [{ id, at: this.#now() }, ...others].slice(0, MATCHES_PER_PROFILE));
  }

  /** The matches that changed lately, of which the stored list may not know yet. */
  changed(profile: string): string[] {
    const since = this.#now() - FRESH_MS;
    return (this.#changes.get(profile) ?? []).filter(({ at }) => at > since).map(({ id }) => id);
  }

  /** Requests that overlap share one read, and a long list is reused for a second after it. */
  async running(profile: string, read: () => Promise<Place[]>): Promise<Place[]> {
    const known = this.#long.get(profile);
    if (known && Math.abs(this.#now() - known.at) < REUSED_MS) return known.places;
    const reading = this.#reading.get(profile) ?? read().finally(() => this.#reading.delete(profile));
    this.#reading.set(profile, reading);
    const places = await reading;
    if (places.length >= LONG_LIST) this.#long.set(profile, { places, at: this.#now() });
    else this.#long.delete(profile);
    return places;
  }
}

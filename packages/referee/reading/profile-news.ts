import { LRUCache } from "lru-cache";
import { profilesIn } from "../secrets/tokens.ts";
import type { Snapshot } from "../storage/snapshot.ts";
import { Holds } from "./holds.ts";

const MATCHES_PER_PROFILE = 32;
const MOST_PROFILES = 10_000;
/** By then the list has caught up, and another server may have changed the match again. */
const FRESH_MS = 2_000;

interface News {
  id: string;
  at: number;
}

/** The matches of each profile that this process saw change lately, of which the stored list may not know yet. */
export class ProfileNews {
  /** By profile. */
  readonly holds = new Holds(null);
  readonly #recent = new LRUCache<string, News[]>({ maxSize: MOST_PROFILES, sizeCalculation: () => 1 });
  readonly #now: () => number;

  constructor(now: () => number) {
    this.#now = now;
  }

  note(snapshot: Snapshot): void {
    const { id } = snapshot.match;
    for (const profile of profilesIn(snapshot)) {
      const others = (this.#recent.get(profile) ?? []).filter((other) => other.id !== id);
      this.#recent.set(profile, [{ id, at: this.#now() }, ...others].slice(0, MATCHES_PER_PROFILE));
      this.holds.wake(profile);
    }
  }

  matchesOf(profile: string): string[] {
    const since = this.#now() - FRESH_MS;
    return (this.#recent.get(profile) ?? []).filter(({ at }) => at > since).map(({ id }) => id);
  }
}

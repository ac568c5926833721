import { LRUCache } from "lru-cache";
import { Counts } from "../counts.ts";
import type { Sleep } from "../sleep.ts";

/** What is known of a receiver: it answered last time, hasn't been tried, failed, or never answered. */
export type Standing = "proven" | "untried" | "failing" | "silent";

interface Share {
  all: number;
  host: number;
}

interface Terms {
  /** Deliveries at once. */
  places: Share;
  /** Deliveries that may wait for a place. */
  line: Share;
  /** Whether a delivery gives up its place once it is overdue. */
  yields: boolean;
  /** How long a place stays empty when others wait. Each try costs writes, which moves would queue behind. */
  restMs: number;
  /** The time between the returns of those that are turned away. */
  spacingMs: number;
}

const PROMPT: Terms = {
  places: { all: 128, host: 64 },
  line: { all: 1024, host: 896 },
  yields: true,
  restMs: 0,
  spacingMs: 10,
};

const TERMS: Record<Standing, Terms> = {
  proven: PROMPT,
  untried: PROMPT,
  failing: {
    places: { all: 8, host: 4 },
    line: { all: 256, host: 128 },
    yields: true,
    restMs: 250,
    spacingMs: 100,
  },
  silent: {
    places: { all: 16, host: 4 },
    line: { all: 128, host: 32 },
    yields: false,
    restMs: 0,
    spacingMs: 1000,
  },
};

export const OVERDUE_MS = 1_000;
/** Past this many overdue deliveries the oldest is cut short, which bounds the open connections. */
export const MOST_OVERDUE = 256;
const LATEST_RETURN_MS = 60 * 60 * 1000;
const MOST_REMEMBERED = 10_000;

/** The right to one delivery. */
export interface Place {
  /** Whether it had to wait, so that what it meant to send may be out of date. */
  waited: boolean;
  /** Aborts if the delivery must make way. Its holder may abort it too. */
  cut: AbortController;
  leave(): void;
}

interface Waiter {
  host: string;
  url: string;
  hasTime(): boolean;
  admit(place: Place | null): void;
}

/** What the lanes of one process share. */
interface Road {
  sleep: Sleep;
  /** Oldest first. */
  overdue: Set<AbortController>;
  underWay: Counts;
}

/** A lane for each standing, so that a receiver only ever waits behind its own kind. */
export function createLanes(sleep: Sleep): Record<Standing, Lane> {
  const road: Road = { sleep, overdue: new Set(), underWay: new Counts() };
  const lane = (standing: Standing): Lane => new Lane(TERMS[standing], road);
  return {
    proven: lane("proven"),
    untried: lane("untried"),
    failing: lane("failing"),
    silent: lane("silent"),
  };
}

/** Shares a few places fairly between hosts, and then between the addresses of a host. */
export class Lane {
  readonly #terms: Terms;
  readonly #road: Road;
  readonly #placed = new Counts();
  readonly #lastReturn = new LRUCache<string, number>({ maxSize: MOST_REMEMBERED, sizeCalculation: () => 1 });
  #taken = 0;
  #line: Waiter[] = [];

  constructor(terms: Terms, road: Road) {
    this.#terms = terms;
    this.#road = road;
  }

  /** Null if the line is full, or if `hasTime` says no before a place is free. */
  async enter(url: string, hasTime: () => boolean): Promise<Place | null> {
    const { host } = new URL(url);
    if (this.#hasPlace(host)) return this.#place(host, url, false);
    const { line } = this.#terms;
    const ofHost = this.#line.filter((waiter) => waiter.host === host).length;
    if (this.#line.length >= line.all || ofHost >= line.host) return null;
    return new Promise((admit) => this.#line.push({ host, url, hasTime, admit }));
  }

  /** When one that was turned away should come back. The more of them, the later, so that their cost stays level. */
  bookReturn(url: string, now: number): number {
    const { places, spacingMs } = this.#terms;
    const crowd = this.#taken >= places.all ? "" : new URL(url).host;
    const after = Math.max(now + OVERDUE_MS, this.#lastReturn.get(crowd) ?? 0);
    const time = Math.min(after + spacingMs, now + LATEST_RETURN_MS);
    this.#lastReturn.set(crowd, time);
    return time;
  }

  #hasPlace(host: string): boolean {
    const { places } = this.#terms;
    return this.#taken < places.all && this.#placed.of(host) < places.host;
  }

  #place(host: string, url: string, waited: boolean): Place {
    const { sleep, overdue, underWay } = this.#road;
    const { yields, restMs } = this.#terms;
    const cut = new AbortController();
    let state: "placed" | "overdue" | "left" = "placed";
    const free = (): void => {
      this.#taken--;
      this.#placed.add(host, -1);
      this.#admit();
    };
    const makeWay = (): void => {
      if (state !== "placed") return;
      state = "overdue";
      overdue.add(cut);
      const [oldest] = overdue;
      if (oldest && overdue.size > MOST_OVERDUE && overdue.delete(oldest)) oldest.abort();
      free();
    };
    const leave = (): void => {
      const held = state === "placed";
      state = "left";
      underWay.add(url, -1);
      if (!held) overdue.delete(cut);
      else if (restMs > 0 && this.#line.length > 0) void sleep(restMs).then(free);
      else free();
    };
    this.#taken++;
    this.#placed.add(host, 1);
    underWay.add(url, 1);
    if (yields) void sleep(OVERDUE_MS).then(makeWay);
    return { waited, cut, leave };
  }

  #admit(): void {
    this.#line = this.#line.filter((waiter) => {
      const stays = waiter.hasTime();
      if (!stays) waiter.admit(null);
      return stays;
    });
    // Of equals the newest goes first, so that a burst of receivers that hang doesn't stand before later news.
    let next: Waiter | undefined;
    for (const waiter of this.#line) {
      if (this.#hasPlace(waiter.host) && (!next || this.#compare(waiter, next) <= 0)) next = waiter;
    }
    if (!next) return;
    this.#line.splice(this.#line.indexOf(next), 1);
    next.admit(this.#place(next.host, next.url, true));
  }

  #compare(a: Waiter, b: Waiter): number {
    const { underWay } = this.#road;
    return this.#placed.of(a.host) - this.#placed.of(b.host) || underWay.of(a.url) - underWay.of(b.url);
  }
}

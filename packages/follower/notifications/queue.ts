import { LRUCache } from "lru-cache";
import { Counts } from "../counts.ts";
import type { Sleep } from "../sleep.ts";
import { SMTP_CONNECTIONS } from "./mail/connections.ts";

interface Share {
  all: number;
  host: number;
}

export interface Terms {
  /** Deliveries at once, and those that may wait. Receivers that aren't known to answer get half of each. */
  places: Share;
  line: Share;
  /** Whether a receiver that isn't known to answer keeps its place when overdue. Any other gives it up. */
  patient: boolean;
  /** How long a place stays empty after a failure. Each try costs writes, which moves would queue behind. */
  restMs: number;
  /** The time between the returns of those that are turned away. */
  spacingMs: number;
}

export const HEALTHY: Terms = {
  places: { all: 256, host: 128 },
  line: { all: 2048, host: 1792 },
  patient: false,
  restMs: 0,
  spacingMs: 10,
};

export const FAILING: Terms = {
  places: { all: 16, host: 8 },
  line: { all: 256, host: 128 },
  patient: true,
  restMs: 500,
  spacingMs: 100,
};

/** Its one receiver is never taken to answer, so a mail keeps its place to the end, and half of these are in use. */
export const MAIL: Terms = {
  places: { all: 2 * SMTP_CONNECTIONS, host: 2 * SMTP_CONNECTIONS },
  line: { all: 2048, host: 2048 },
  patient: true,
  restMs: 100,
  spacingMs: 20,
};

export const OVERDUE_MS = 1_000;
const LATEST_RETURN_MS = 60 * 60 * 1000;
const MOST_REMEMBERED = 10_000;

export interface Receiver {
  host: string;
  /** Whether its last try got an answer. */
  answers: boolean;
}

/** The right to one delivery. */
export interface Place {
  /** Whether it had to wait, so that what it meant to send may be out of date. */
  waited: boolean;
  /** Aborts if the delivery must make way. Its holder may abort it too. */
  cut: AbortController;
  failed: boolean;
  leave(): void;
}

interface Waiter extends Receiver {
  hasTime(): boolean;
  admit(place: Place | null): void;
}

/** How much of a share is in use. */
class Tally {
  readonly all = new Counts();
  readonly #doubtful = new Counts();
  readonly #share: Share;

  constructor(share: Share) {
    this.#share = share;
  }

  /** With no host, whether there is room for any. */
  hasRoom({ host, answers }: Receiver | { host?: undefined; answers: boolean }): boolean {
    const within = (counts: Counts, part: number): boolean =>
      counts.total < this.#share.all * part &&
      (host === undefined || counts.of(host) < this.#share.host * part);
    return within(this.all, 1) && (answers || within(this.#doubtful, 1 / 2));
  }

  count({ host, answers }: Receiver, change: number): void {
    this.all.add(host, change);
    if (!answers) this.#doubtful.add(host, change);
  }
}

/** Shares a few places fairly between hosts. */
export class Queue {
  readonly #terms: Terms;
  readonly #sleep: Sleep;
  readonly #placed: Tally;
  readonly #lined: Tally;
  readonly #line = new Set<Waiter>();
  /** Oldest first. Past as many as there are places, that one is cut short, which bounds the open connections. */
  readonly #overdue = new Set<AbortController>();
  readonly #lastReturn = new LRUCache<string, number>({ maxSize: MOST_REMEMBERED, sizeCalculation: () => 1 });

  constructor(terms: Terms, sleep: Sleep) {
    this.#terms = terms;
    this.#sleep = sleep;
    this.#placed = new Tally(terms.places);
    this.#lined = new Tally(terms.line);
  }

  /** Null if the line is full, or if `hasTime` says no before a place is free. */
  async enter(receiver: Receiver, hasTime: () => boolean): Promise<Place | null> {
    if (this.#placed.hasRoom(receiver)) return this.#place(receiver, false);
    if (!this.#lined.hasRoom(receiver)) return null;
    this.#lined.count(receiver, 1);
    return new Promise((admit) => this.#line.add({ ...receiver, hasTime, admit }));
  }

  /** When one that was turned away should come back. The more of them, the later, so that their cost stays level. */
  bookReturn({ host, answers }: Receiver, now: number): number {
    const crowd = `${answers} ${this.#placed.hasRoom({ answers }) ? host : "*"}`;
    const after = Math.max(now + OVERDUE_MS, this.#lastReturn.get(crowd) ?? 0);
    const { spacingMs, patient } = this.#terms;
    // Places that are kept for a whole timeout come free far less often.
    const time = Math.min(after + spacingMs * (patient && !answers ? 10 : 1), now + LATEST_RETURN_MS);
    this.#lastReturn.set(crowd, time);
    return Math.ceil(time);
  }

  #place(receiver: Receiver, waited: boolean): Place {
    const { patient, restMs, places } = this.#terms;
    const cut = new AbortController();
    let held = true;
    const free = (): void => {
      if (!held) return;
      held = false;
      this.#placed.count(receiver, -1);
      this.#admit();
    };
    const makeWay = (): void => {
      if (held) this.#overdue.add(cut);
      const [oldest] = this.#overdue;
      if (oldest && this.#overdue.size > places.all && this.#overdue.delete(oldest)) oldest.abort();
      free();
    };
    const leave = (): void => {
      this.#overdue.delete(cut);
      if (place.failed && restMs > 0 && this.#line.size > 0) void this.#sleep(restMs).then(free);
      else free();
    };
    const place = { waited, cut, failed: false, leave };
    this.#placed.count(receiver, 1);
    if (receiver.answers || !patient) void this.#sleep(OVERDUE_MS).then(makeWay);
    return place;
  }

  /** The host with fewest goes first. Of equals the newest does, so that a burst that hangs doesn't stand before later news. */
  #admit(): void {
    const placed = this.#placed;
    let next: Waiter | undefined;
    for (const waiter of this.#line) {
      if (!waiter.hasTime()) this.#call(waiter, null);
      else if ((!next || placed.all.of(waiter.host) <= placed.all.of(next.host)) && placed.hasRoom(waiter))
        next = waiter;
    }
    if (!next) return;
    this.#call(next, this.#place(next, true));
    if (placed.hasRoom({ answers: true })) this.#admit();
  }

  #call(waiter: Waiter, place: Place | null): void {
    this.#line.delete(waiter);
    this.#lined.count(waiter, -1);
    waiter.admit(place);
  }
}

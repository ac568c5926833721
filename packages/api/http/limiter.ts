import ipaddr from "ipaddr.js";
import { LRUCache } from "lru-cache";
import { Refusal } from "../../match/index.ts";
import { type Bounds, FairQueue } from "../../referee/index.ts";

/** Requests a minute, all of which may come at once. An address may be an office of 200 people. */
export const RATES = {
  create: { address: 1_000 },
  league: { address: 60 },
  /** Those of the leagues that it starts, since one request may go on to make thousands of matches. */
  fixture: { address: 5_000 },
  join: { address: 1_000 },
  reset: { address: 1_000 },
  hint: { address: 6_000, seat: 240 },
  undo: { address: 6_000, seat: 240 },
  message: { address: 3_000, seat: 30 },
  plan: { address: 3_000, seat: 60 },
  export: { address: 600 },
  /** Each reads up to a round of matches. */
  running: { address: 600 },
  /** Moves that reads make in matches between computers. */
  exhibition: { address: 6_000 },
  subscribe: { address: 1_000, seat: 20 },
  signIn: { address: 1_000 },
  /** Wrong keys count too. */
  admin: { address: 1_000 },
} satisfies Record<string, { address: number; seat?: number }>;

export type Rate = keyof typeof RATES;

export const HELD_REQUESTS = { process: 10_000, address: 2_500 } as const;

/** Answers this long or longer count against an address's megabytes. */
export const LARGE_ANSWERS = { bytes: 32 * 1024, megabytesPerMinute: 300 } as const;

/** Reads that may fetch much of a log. Each can hold several megabytes. */
export const LONG_READS: Bounds = {
  running: 16,
  runningPerCaller: 8,
  waiting: 10_000,
  waitingPerCaller: 2_500,
  waitSeconds: 10,
};

const MINUTE_MS = 60_000;
const MOST_BUCKETS = 50_000;

interface Bucket {
  left: number;
  at: number;
}

/** Rates and held requests, counted in this process alone. */
export class Limiter {
  readonly #buckets = new LRUCache<string, Bucket>({ maxSize: MOST_BUCKETS, sizeCalculation: () => 1 });
  readonly #heldByAddress = new Map<string, number>();
  readonly #longReads = new FairQueue("long reads", LONG_READS);
  readonly #enabled: boolean;
  readonly #now: () => number;
  #held = 0;

  /** When disabled, only the bounds on what the process holds at once are left. */
  constructor(enabled: boolean, now: () => number = Date.now) {
    this.#enabled = enabled;
    this.#now = now;
  }

  get held(): number {
    return this.#held;
  }

  /** Counts one request, or refuses it. `seat` is anything that tells seats apart. */
  spend(rate: Rate, address: string, seat: string): void {
    if (!this.#enabled) return;
    const perMinute: { address: number; seat?: number } = RATES[rate];
    // The seat goes first, so that one seat past its limit doesn't use up its office's.
    if (perMinute.seat)
      this.#take(`${rate} ${seat}`, perMinute.seat, `${rate} requests a minute from one seat`);
    this.#take(
      `${rate} ${networkOf(address)}`,
      perMinute.address,
      `${rate} requests a minute from one address`,
    );
  }

  /** Counts one use, or says that the address has had its share. */
  allows(rate: Rate, address: string): boolean {
    const [key, perMinute] = [`${rate} ${networkOf(address)}`, RATES[rate].address];
    return !this.#enabled || this.#draw(key, perMinute, 1) === 0;
  }

  /** Counts all the fixtures of a league that starts, or refuses it. */
  spendFixtures(address: string, count: number): void {
    if (!this.#enabled) return;
    const what = "fixtures a minute in the leagues that one address starts";
    this.#take(`fixture ${networkOf(address)}`, RATES.fixture.address, what, count);
  }

  /** Counts a large answer, or refuses it. */
  spendBytes(address: string, bytes: number): void {
    if (!this.#enabled) return;
    const what = "MB of large answers a minute to one address";
    this.#take(`bytes ${networkOf(address)}`, LARGE_ANSWERS.megabytesPerMinute, what, bytes / 1e6);
  }

  /** Runs a read of much of a log in its turn. An address that has had its megabytes is refused before the read. */
  longRead<Value>(address: string, work: () => Promise<Value>): Promise<Value> {
    return this.#longReads.run(networkOf(address), () => {
      this.spendBytes(address, 0);
      return work();
    });
  }

  /** Runs `work` as a held request, or refuses at once if too many are held. */
  async hold<Value>(address: string, work: () => Promise<Value>): Promise<Value> {
    const network = networkOf(address);
    const fromHere = this.#heldByAddress.get(network) ?? 0;
    if (this.#held >= HELD_REQUESTS.process || (this.#enabled && fromHere >= HELD_REQUESTS.address)) {
      const detail = "Too many requests are being held. Try again shortly, or poll without `wait`.";
      throw new Refusal("rate-limited", detail, { retryAfterSeconds: 2 });
    }
    this.#countHeld(network, 1);
    try {
      return await work();
    } finally {
      this.#countHeld(network, -1);
    }
  }

  #countHeld(network: string, change: number): void {
    this.#held += change;
    const held = (this.#heldByAddress.get(network) ?? 0) + change;
    if (held > 0) this.#heldByAddress.set(network, held);
    else this.#heldByAddress.delete(network);
  }

  #take(key: string, perMinute: number, what: string, amount = 1): void {
    const retryAfterSeconds = this.#draw(key, perMinute, amount);
    if (retryAfterSeconds === 0) return;
    const detail = `The limit is ${perMinute} ${what}. Try again in ${retryAfterSeconds} s.`;
    throw new Refusal("rate-limited", detail, { retryAfterSeconds });
  }

  /** 0 if the amount was taken, else the seconds until it can be. A bucket with one unit left may be overdrawn. */
  #draw(key: string, perMinute: number, amount: number): number {
    const now = this.#now();
    const { left, at } = this.#buckets.get(key) ?? { left: perMinute, at: now };
    const available = Math.min(perMinute, left + (Math.max(0, now - at) * perMinute) / MINUTE_MS);
    if (available < 1) return Math.ceil(((1 - available) * 60) / perMinute);
    this.#buckets.set(key, { left: available - amount, at: now });
    return 0;
  }
}

/** One subscriber has a whole IPv6 /64, so that counts as one address. */
export function networkOf(address: string): string {
  if (!address.includes(":") || !ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(":") : parsed.toString();
}

import * as z from "zod";
import type { SideTable } from "../../log/store.ts";
import type { Outage } from "../decide/owed.ts";

/** The side partition of the heartbeat and of the gaps in it. */
export const UPTIME = "uptime";

const HEARTBEAT = "heartbeat";
const BEATS_PER_GAP = 6;

const outageSchema = z.object({ from: z.number(), to: z.number() });
const gapKey = (from: number): string => `gap#${String(Math.floor(from)).padStart(15, "0")}`;

/** Notices when no process has served the store, by a heartbeat that they all renew. With none there is no outage. */
export class Outages {
  readonly #side: SideTable;
  readonly #now: () => number;
  readonly #shortestMs: number;
  #lastBeat = Number.NEGATIVE_INFINITY;

  /** A gap of `shortestSeconds` or more is an outage. At 0 nothing is kept or read. */
  constructor(side: SideTable, now: () => number, shortestSeconds: number) {
    this.#side = side;
    this.#now = now;
    this.#shortestMs = shortestSeconds * 1000;
  }

  /** Call it often: it writes only a few times in the length of an outage, unless `atOnce`. */
  async beat(atOnce = false): Promise<void> {
    const isDue = atOnce || this.#now() - this.#lastBeat >= this.#shortestMs / BEATS_PER_GAP;
    if (this.#shortestMs > 0 && isDue) await this.#renew((await this.#storeGap()).at);
  }

  /** The outage in which a moment fell, if any. */
  async around(time: number): Promise<Outage | null> {
    if (this.#shortestMs === 0) return null;
    // The heartbeat is read first, since whoever renewed it had stored its gap by then.
    const { at, found } = await this.#storeGap();
    if (found) await this.#renew(at);
    const [row] = await this.#side.list(UPTIME, { before: gapKey(time), descending: true, limit: 1 });
    const outage = outageSchema.safeParse(row?.value).data;
    return outage && time <= outage.to ? outage : null;
  }

  /** Processes that wake together find the same gap, and the first to store it sets its end. */
  async #storeGap(): Promise<{ at: number; found: boolean }> {
    const from = (await this.#side.get(UPTIME, HEARTBEAT))?.at;
    // Taken after the read, which may itself have hung for the length of the outage.
    const to = this.#now();
    const found = typeof from === "number" && to - from >= this.#shortestMs;
    if (found) await this.#side.putIfAbsent(UPTIME, gapKey(from), { from, to });
    return { at: to, found };
  }

  async #renew(at: number): Promise<void> {
    await this.#side.put(UPTIME, HEARTBEAT, { at });
    this.#lastBeat = at;
  }
}

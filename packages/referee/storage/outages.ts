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
    const now = this.#now();
    if (this.#shortestMs === 0 || (!atOnce && now - this.#lastBeat < this.#shortestMs / BEATS_PER_GAP))
      return;
    await this.#storeGap(now);
    await this.#side.put(UPTIME, HEARTBEAT, { at: now });
    this.#lastBeat = now;
  }

  /** The outage in which a moment fell, if any. */
  async around(time: number): Promise<Outage | null> {
    if (this.#shortestMs === 0) return null;
    // The heartbeat is read first, since whoever renewed it had stored its gap by then.
    if (await this.#storeGap(this.#now())) await this.beat(true);
    const [row] = await this.#side.list(UPTIME, { before: gapKey(time), descending: true, limit: 1 });
    const outage = outageSchema.safeParse(row?.value).data;
    return outage && time <= outage.to ? outage : null;
  }

  /** Processes that wake together find the same gap, and the first to store it sets its end. */
  async #storeGap(to: number): Promise<boolean> {
    const from = (await this.#side.get(UPTIME, HEARTBEAT))?.at;
    if (typeof from !== "number" || to - from < this.#shortestMs) return false;
    await this.#side.putIfAbsent(UPTIME, gapKey(from), { from, to });
    return true;
  }
}

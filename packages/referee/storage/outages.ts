import * as z from "zod";
import type { Row, SideTable } from "../../log/store.ts";
import { hashJson } from "../../machine/index.ts";
import type { Match } from "../../match/index.ts";
import type { Outage } from "../decide/forgive.ts";
import { versionName } from "./absent-game.ts";

/** The side partition of the heartbeats, the gaps in them, and the matches whose rules were at fault. */
export const UPTIME = "uptime";

const GAP = "gap#";
const HEARTBEAT = "heartbeat";
const STALL = "stall#";
const BEATS_PER_GAP = 6;
/** Older gaps have been given back long since. */
const NEWEST_GAPS = { after: GAP, before: `${GAP}~`, descending: true, limit: 100 };

/** `since` is when heartbeats began to name games. A process with games of its own keeps a second one for them. */
const beatSchema = z.object({
  at: z.number(),
  since: z.number().optional(),
  games: z.array(z.string()).optional(),
});
/** With `game`, a gap in that game's heartbeat. */
const gapSchema = z.object({ from: z.number(), to: z.number(), game: z.string().optional() });
const stallSchema = z.object({ from: z.number(), seen: z.number() });

type Beat = z.infer<typeof beatSchema>;
type Gap = z.infer<typeof gapSchema>;
type Stall = z.infer<typeof stallSchema>;

const suffixOf = (value: unknown): string => (value ? `#${hashJson(value).slice(0, 16)}` : "");
const gapKey = ({ from, game }: Gap): string =>
  GAP + String(Math.floor(from)).padStart(15, "0") + suffixOf(game);

/**
 * Knows when matches couldn't be played: no process served the store, none had their game, or its rules disagreed
 * with them. Processes tell by heartbeats that they all renew, and with none there is no outage.
 */
export class Outages {
  readonly #side: SideTable;
  readonly #now: () => number;
  readonly #shortestMs: number;
  readonly #games: string[];
  #lastBeat = Number.NEGATIVE_INFINITY;
  /** No gap that this process doesn't know began before this. */
  #knownUntil = Number.NEGATIVE_INFINITY;
  #gaps: Gap[] = [];
  #stalls = new Map<string, Stall>();

  /** A gap of `shortestSeconds` or more is an outage. At 0 nothing is kept or read. `games` are those of one's own. */
  constructor(side: SideTable, now: () => number, shortestSeconds: number, games: string[]) {
    this.#side = side;
    this.#now = now;
    this.#shortestMs = shortestSeconds * 1000;
    this.#games = games;
  }

  /** The newest first. */
  get gaps(): readonly Gap[] {
    return this.#gaps;
  }

  /** By match. */
  get stalls(): ReadonlyMap<string, Stall> {
    return this.#stalls;
  }

  /** Call it often: it writes only a few times in the length of an outage, unless `atOnce`. */
  async beat(atOnce = false): Promise<void> {
    if (atOnce || this.#isAway(this.#lastBeat, this.#shortestMs / BEATS_PER_GAP)) await this.read(true);
  }

  /** Reads the store only if there has been time for an unknown outage, and since `after`. */
  async catchUp(after = Number.NEGATIVE_INFINITY): Promise<void> {
    if (this.#isAway(this.#knownUntil) && this.#isAway(after)) await this.read();
  }

  /** Learns what the store knows, and stores any gap that ends now. */
  async read(renew = false): Promise<void> {
    if (this.#shortestMs === 0) return;
    // The heartbeats are read first, since whoever renewed one had stored its gap by then.
    const rows = await this.#side.list(UPTIME, { after: `${GAP}~` });
    let gaps = await this.#readGaps();
    // Taken after the reads, which may themselves have hung for the length of the outage.
    const to = this.#now();
    const beats = parsed(rows, HEARTBEAT, beatSchema).map(([, beat]) => beat);
    const own = beats.find(({ games }) => !games);
    const since = Math.min(own?.since ?? own?.at ?? to, to);
    const dropped = gaps.filter((gap) => this.#isFuture(gap.to));
    const last = this.#lastServed(beats, dropped) ?? to;
    const silences = [
      { from: last, to },
      ...this.#games
        .map((game) => ({ from: this.#lastServed(beats, dropped, game) ?? since, to, game }))
        .filter(({ from }) => from < last),
    ];
    const found = silences.filter(({ from }) => to - from >= this.#shortestMs);
    for (const gap of dropped) await this.#side.delete(UPTIME, gapKey(gap));
    // Processes that wake together find the same gap, and the first to store it sets its end.
    for (const gap of found) await this.#side.putIfAbsent(UPTIME, gapKey(gap), gap);
    const changed = found.length + dropped.length > 0;
    if (changed) gaps = await this.#readGaps();
    this.#gaps = gaps;
    this.#stalls = new Map(parsed(rows, STALL, stallSchema));
    if (renew || changed) await this.#renew(to, since);
    this.#knownUntil = renew || changed ? to : Math.min(...silences.map(({ from }) => from));
  }

  /** What this process knows to have held up a match that it can now referee. */
  of(match: Match): Outage[] {
    const name = versionName(match.type, match.version);
    const gaps = this.#gaps.filter(({ to, game = name }) => game === name && !this.#isFuture(to));
    const stall = this.#stalls.get(match.id);
    if (!stall || this.#isFuture(stall.seen)) return gaps;
    return [...gaps, { ...stall, to: Math.max(this.#now(), stall.seen + 1) }];
  }

  /** Notes that a match hasn't been playable since `from`. That lasts until a process can referee it. */
  async stall(id: string, from: number): Promise<void> {
    if (this.#shortestMs > 0) await this.#side.putIfAbsent(UPTIME, STALL + id, { from, seen: this.#now() });
  }

  async endStall(id: string): Promise<void> {
    if (this.#stalls.delete(id)) await this.#side.delete(UPTIME, STALL + id);
  }

  /** A heartbeat in the future was written by a clock that had jumped, and the gap before it says from when. */
  #lastServed(beats: Beat[], dropped: Gap[], game?: string): number | undefined {
    const times = [
      ...beats.filter(({ games }) => (game ? games?.includes(game) : !games)).map(({ at }) => at),
      ...dropped.filter((gap) => !gap.game || gap.game === game).map(({ from }) => from),
    ].filter((time) => !this.#isFuture(time));
    return times.length > 0 ? Math.max(...times) : undefined;
  }

  async #readGaps(): Promise<Gap[]> {
    return parsed(await this.#side.list(UPTIME, NEWEST_GAPS), GAP, gapSchema).map(([, gap]) => gap);
  }

  async #renew(at: number, since: number): Promise<void> {
    const games = this.#games;
    if (games.length > 0) await this.#side.put(UPTIME, HEARTBEAT + suffixOf(games), { at, games });
    await this.#side.put(UPTIME, HEARTBEAT, { at, since });
    this.#lastBeat = at;
  }

  /** Further ahead than servers' clocks disagree. */
  #isFuture(time: number): boolean {
    return time - this.#now() > this.#shortestMs;
  }

  /** Either way, since the clock may have been put back. */
  #isAway(time: number, ms = this.#shortestMs): boolean {
    return Math.abs(this.#now() - time) >= ms;
  }
}

/** The sound rows under a prefix, by the rest of their keys. */
function parsed<Value>(rows: Row[], prefix: string, schema: z.ZodType<Value>): [string, Value][] {
  return rows.flatMap(({ key, value }): [string, Value][] => {
    const sound = key.startsWith(prefix) && schema.safeParse(value).data;
    return sound ? [[key.slice(prefix.length), sound]] : [];
  });
}

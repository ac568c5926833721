import type { FaultKind } from "../players/index.ts";
import { type Meeting, type Rating, rate, type SetKind } from "./ratings.ts";

/** How one seat of a match fared. */
export interface Finisher {
  player: number;
  /** Lower is better. */
  rank: number;
  /** Partners share one. */
  side: string | number;
  fault?: FaultKind | undefined;
}

export interface Score {
  won: number;
  tied: number;
  lost: number;
}

export interface Row extends Score, Rating {
  name: string;
  played: number;
  faults: Record<FaultKind, number>;
}

export interface Table {
  matches: number;
  /** The best first. */
  players: Row[];
  /** In that order: how each did against each other. */
  crosstable: Score[][];
}

const noScore = (): Score => ({ won: 0, tied: 0, lost: 0 });

/** Counts results. Sets that went the same way are kept once, so a longer run takes no more memory. */
export class Tally {
  readonly #rows: (Omit<Row, keyof Rating> & { against: Score[] })[];
  readonly #sets = new Map<string, SetKind>();
  #open: { set: number; meetings: Meeting[] } | undefined;
  #matches = 0;

  constructor(names: string[]) {
    this.#rows = names.map((name) => ({
      name,
      played: 0,
      ...noScore(),
      faults: { illegal: 0, crashed: 0, late: 0 },
      against: names.map(noScore),
    }));
  }

  /** A set's matches must come in a row. */
  add(set: number, finishers: Finisher[]): void {
    if (this.#open?.set !== set) this.#closeSet();
    this.#open ??= { set, meetings: [] };
    this.#matches++;
    for (const own of finishers) {
      const row = this.#rows[own.player];
      if (!row) throw new RangeError(`There is no player ${own.player}.`);
      const rivals = finishers.filter(({ side }) => side !== own.side);
      row.played++;
      // Where all are partners, they are level with each other.
      const best = Math.min(...(rivals.length > 0 ? rivals : finishers).map(({ rank }) => rank));
      row[own.fault ? "lost" : outcomeOf(own.rank, best)]++;
      if (own.fault) row.faults[own.fault]++;
      for (const { player, rank } of rivals) {
        (row.against[player] as Score)[outcomeOf(own.rank, rank)]++;
        if (own.player < player)
          this.#open.meetings.push([own.player, player, (1 + Math.sign(rank - own.rank)) / 2]);
      }
    }
  }

  /** For the end of a run, since it ends the set. */
  table(): Table {
    this.#closeSet();
    const ratings = rate(this.#rows.length, [...this.#sets.values()]);
    const ranked = this.#rows
      .map(({ against, faults, ...counts }, player) => {
        const { elo, low, high } = ratings[player] as Rating;
        return {
          player,
          against,
          row: { ...counts, elo: tenths(elo), low: tenths(low), high: tenths(high), faults },
        };
      })
      .sort((a, b) => b.row.elo - a.row.elo);
    return {
      matches: this.#matches,
      players: ranked.map(({ row }) => row),
      crosstable: ranked.map(({ against }) => ranked.map(({ player }) => against[player] as Score)),
    };
  }

  #closeSet(): void {
    const meetings = this.#open?.meetings.sort() ?? [];
    this.#open = undefined;
    if (meetings.length === 0) return;
    const key = meetings.join();
    const kind = this.#sets.get(key) ?? { meetings, count: 0 };
    kind.count++;
    this.#sets.set(key, kind);
  }
}

function outcomeOf(rank: number, rival: number): keyof Score {
  return rank < rival ? "won" : rank === rival ? "tied" : "lost";
}

function tenths(value: number): number {
  return Math.round(value * 10) / 10 + 0;
}

import type { MatchOf } from "../client/index.ts";
import { seededRandom } from "../games/helpers/chance.ts";
import type { Random } from "../games/rules.ts";
import { signText } from "../machine/index.ts";
import {
  createPlayer,
  type Player,
  type PlayerFault,
  type PlayerSpec,
  startPlayer,
  type Think,
} from "../players/index.ts";
import { checkLevel } from "../referee/index.ts";
import { InOrder } from "./in-order.ts";
import { playMatch } from "./match.ts";
import { type Booking, bookings } from "./schedule.ts";
import type { Finisher } from "./tally.ts";
import { type Terms, Venue } from "./venue.ts";

/** How far the other jobs may get past a slow match, since their results wait in memory for it. */
const MOST_AHEAD = 1_000;

export interface Entrant {
  name: string;
  spec: PlayerSpec;
}

export interface Settings extends Terms {
  entrants: Entrant[];
  seats: number;
  matches: number;
  opening: number;
  moveMs: number;
  jobs: number;
  /** All of the arena's own chance follows from it. */
  seed: string;
  /** Gives each process the same matches in every run, for a program that has a seed of its own. Jobs may then idle. */
  repeatable: boolean;
}

export interface Watcher<Kept> {
  signal: AbortSignal;
  onFault(name: string, fault: PlayerFault): void;
  /** At a match's end: what is wanted of it. */
  keep(venue: Venue): Promise<Kept>;
  /** In the order of the schedule, whichever ended first. */
  onResult(set: number, finishers: Finisher[], kept: Kept): void;
}

/** Matches between programs. Each job plays one at a time, with its own process for each entrant. */
export class Arena {
  readonly #settings: Settings;
  readonly #jobs: Player[][];

  constructor(settings: Settings, think?: Think) {
    const { jobs, matches, entrants, moveMs } = settings;
    this.#settings = settings;
    this.#jobs = Array.from({ length: Math.min(jobs, matches) }, () =>
      entrants.map(({ spec }) => createPlayer(spec, moveMs, think)),
    );
  }

  /** Rejects if the terms don't suit the game, or an entrant can't play it or can't start. */
  async check(): Promise<void> {
    const { entrants, seats, seed } = this.#settings;
    const venue = await Venue.open(this.#settings, Array(seats).fill("Player"), seed);
    const { game, match } = venue.snapshot;
    const view = venue.viewOf(match.turn[0] ?? 1) as MatchOf;
    const first = entrants.map((entrant, index) => ({
      ...entrant,
      player: this.#jobs[0]?.[index] as Player,
    }));
    for (const { name, spec, player } of first) {
      const why = player.whyUnplayable(view, game, []);
      if (why) throw new Error(`${name}: ${why}`);
      if (spec.kind === "computer") checkLevel(game, match.options, spec.level, name);
    }
    await Promise.all(first.map(({ name, player }) => startPlayer(name, player)));
  }

  /** Until the last match, the signal or a failure that is no player's. Whatever was finished is handed over. */
  async run<Kept>(watcher: Watcher<Kept>): Promise<void> {
    const failed = new AbortController();
    const signal = AbortSignal.any([watcher.signal, failed.signal]);
    signal.addEventListener("abort", () => void this.close());
    const line = new InOrder(MOST_AHEAD, signal);
    const shared = this.#bookings();

    const work = async (players: Player[], job: number): Promise<void> => {
      for (const booking of this.#settings.repeatable ? this.#bookingsOf(job) : shared) {
        await line.roomFor(booking.index);
        const { venue, finishers } = await this.#play(booking, players, { ...watcher, signal });
        const kept = await watcher.keep(venue);
        line.add(booking.index, watcher.onResult.bind(watcher, booking.set, finishers, kept));
      }
    };
    await Promise.all(
      this.#jobs.map((players, job) =>
        work(players, job).catch((error) => signal.aborted || failed.abort(error)),
      ),
    );
    line.flush();
    failed.signal.throwIfAborted();
  }

  async close(): Promise<void> {
    await Promise.all(this.#jobs.flat().map((player) => player.stop()));
  }

  async #play(
    { index, set, table }: Booking,
    players: Player[],
    { signal, onFault }: Watcher<unknown>,
  ): Promise<{ venue: Venue; finishers: Finisher[] }> {
    const { entrants, seed, opening } = this.#settings;
    const nameOf = (entrant: number): string => entrants[entrant]?.name ?? "";
    const venue = await Venue.open(this.#settings, table.map(nameOf), signText(seed, `deal ${set}`));
    const seated = table.map((entrant) => ({
      index: entrant,
      player: players[entrant] as Player,
      random: this.#random(`match ${index} player ${entrant}`),
    }));
    const finishers = await playMatch(venue, seated, {
      opening: { plies: opening, random: this.#random(`opening ${set}`) },
      signal,
      onFault: (entrant, fault) => onFault(nameOf(entrant), fault),
    });
    // The set's next match has the same cards or dice to come.
    const { view, draw } = venue.snapshot.game.rules;
    if (view || draw) await Promise.all(seated.map(({ player }) => player.stop()));
    return { venue, finishers };
  }

  #bookings(): Generator<Booking> {
    const { entrants, seats, matches } = this.#settings;
    return bookings({ players: entrants.length, seats, matches }, this.#random("tables"));
  }

  /** Dealt round the jobs from a different one each time, so that none is left with the slow pair. */
  *#bookingsOf(job: number): Generator<Booking> {
    const jobs = this.#jobs.length;
    for (const booking of this.#bookings())
      if ((booking.index + Math.floor(booking.index / jobs)) % jobs === job) yield booking;
  }

  #random(purpose: string): Random {
    let random: Random | undefined;
    return (bound) => {
      random ??= seededRandom(Number.parseInt(signText(this.#settings.seed, purpose).slice(0, 8), 16));
      return random(bound);
    };
  }
}

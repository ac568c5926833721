import type { Advice, Brief, Game, Level } from "../game.ts";
import { pick, seededRandom, shuffled } from "../helpers/chance.ts";
import { advance } from "../helpers/play.ts";
import { movesToTry } from "../helpers/sampling.ts";
import type { Search } from "../helpers/search.ts";
import type { Position, Random } from "../rules.ts";
import { Appraisal, isDecisive } from "./appraisal.ts";
import { EFFORT, type Effort, Meter, SAMPLES } from "./effort.ts";
import { type Merit, Merits } from "./merits.ts";

/** How many moves ahead each level looks, if its effort allows. */
const DEPTH: Record<Level, number> = { easy: 2, medium: 4, expert: 64 };

/** Without a look at the replies it gives pieces away, so on slow rules any level may spend the expert's effort on that. */
const LEAST_DEPTH = 2;

/** How far past its depth a line may be followed while it is `unsettled`. */
const MOST_FORCED = 16;

/** As many as make a die, or a coin, come out exactly. */
const DRAWS = 6;

/** The worths between which a search must be exact: each side already has a way to one of them. */
type Window = readonly [low: number, high: number];

const ANY: Window = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];

class OutOfEffort extends Error {}

/** Alpha-beta by the game's `evaluate`, a move deeper each time. It takes all rivals to be playing against this seat. */
export function* alphaBeta(game: Game, position: Position, brief: Brief): Search<Advice> {
  // The brief's generator is secure and slow. Chance here is only imagined, and owes nothing to the match's seed.
  const random = seededRandom(brief.random(2 ** 32));
  const ahead = new Lookahead(game, position, random, brief.left);
  let moves = shuffled(movesToTry(game, position, random, SAMPLES), random);
  let best = pick(moves, random);
  // Where captures are followed to their end, one move is enough not to give pieces away.
  const deepest = game.unsettled && brief.level === "easy" ? 1 : DEPTH[brief.level];
  try {
    for (let depth = 1; moves.length > 1 && depth <= deepest; depth++) {
      ahead.begin(EFFORT[depth <= LEAST_DEPTH ? "expert" : brief.level]);
      const worths = new Map<object, number>();
      let highest = Number.NEGATIVE_INFINITY;
      // The best so far goes first, so a depth that is cut short can only improve on it.
      for (const move of moves) {
        const worth = yield* ahead.worthOf(position, move, depth - 1, 1, [highest, ANY[1]]);
        worths.set(move, worth);
        if (worth > highest) [best, highest] = [move, worth];
      }
      if (isDecisive(highest) || !ahead.metHorizon) break;
      moves = moves.toSorted((a, b) => (worths.get(b) ?? 0) - (worths.get(a) ?? 0));
    }
  } catch (error) {
    if (!(error instanceof OutOfEffort)) throw error;
  }
  return { move: best };
}

class Lookahead {
  /** Whether a line was cut off before the game's end, since `begin`. */
  metHorizon = false;
  readonly #game: Game;
  readonly #random: Random;
  readonly #left: number[] | undefined;
  readonly #appraisal: Appraisal;
  readonly #meter = new Meter();
  /** Trying the moves with the most merit first is what lets the rest be skipped. */
  readonly #merits = new Merits();
  /** Every move at a ply meets the same luck, so that they compare fairly. */
  readonly #luck: number;
  #effort = EFFORT.expert;

  constructor(game: Game, root: Position, random: Random, left: number[] | undefined) {
    this.#game = game;
    this.#random = random;
    this.#left = left;
    this.#appraisal = new Appraisal(game, root, left);
    this.#luck = random(2 ** 30);
  }

  begin(effort: Effort): void {
    this.#effort = effort;
    this.metHorizon = false;
  }

  /** Of the `ply`th move from the root, with `depth` more after it. Beyond the window it is only a bound. */
  *worthOf(position: Position, move: object, depth: number, ply: number, window: Window): Search<number> {
    const { rules } = this.#game;
    const draws = this.#drawsAfter(position, move, ply);
    let worth = 0;
    for (const { draw, share } of draws) {
      if (this.#meter.endsSlice()) {
        yield;
        this.#meter.resume();
      }
      if (!this.#meter.isWithin(this.#effort)) throw new OutOfEffort();
      this.#meter.moves++;
      const after = advance(rules, position, move, draw, this.#left);
      const outcome = rules.outcome(after);
      // A bound on one draw says nothing of the mean.
      const within = draws.length > 1 ? ANY : window;
      if (outcome) worth += share * this.#appraisal.ofEnding(after, outcome, ply);
      else if (depth > 0 || (depth > -MOST_FORCED && this.#game.unsettled?.(after)))
        worth += share * (yield* this.#bestIn(after, depth - 1, ply + 1, within));
      else worth += share * (yield* this.#atHorizon(position, after, ply, within));
    }
    return worth;
  }

  /**
   * Unless the game says when a position is `unsettled`, what this seat's last move gains counts only if it survives a
   * reply. Otherwise taking a guarded piece would look free.
   */
  *#atHorizon(before: Position, after: Position, ply: number, window: Window): Search<number> {
    const appraisal = this.#appraisal;
    this.metHorizon = true;
    const worth = appraisal.ofPosition(after);
    if (this.#game.unsettled) return worth;
    const mayBeAnswered = ply > 1 && !appraisal.isRival(before.turn) && appraisal.isRival(after.turn);
    if (!mayBeAnswered || worth <= window[0] || worth <= appraisal.ofPosition(before)) return worth;
    return Math.min(worth, yield* this.#bestIn(after, 0, ply + 1, [window[0], Math.min(worth, window[1])]));
  }

  *#bestIn(position: Position, depth: number, ply: number, [low, high]: Window): Search<number> {
    const moves = movesToTry(this.#game, position, this.#random, SAMPLES).map((move) => ({
      move,
      merit: this.#merits.of(position.turn, move),
    }));
    const sign = this.#appraisal.isRival(position.turn) ? -1 : 1;
    let best: { merit: Merit; worth: number } | undefined;
    for (const { move, merit } of moves.sort((a, b) => b.merit.points - a.merit.points)) {
      const worth = yield* this.worthOf(position, move, depth, ply, [low, high]);
      if (!best || sign * worth > sign * best.worth) best = { merit, worth };
      if (sign > 0) low = Math.max(low, worth);
      else high = Math.min(high, worth);
      if (low >= high) break;
    }
    if (!best) return this.#appraisal.ofPosition(position);
    best.merit.points += (Math.max(depth, 0) + 1) ** 2;
    return best.worth;
  }

  /** Some of what chance may bring after a move, each with its share of the odds. */
  #drawsAfter(position: Position, move: object, ply: number): { draw?: object | undefined; share: number }[] {
    const { rules } = this.#game;
    if (!rules.draw) return [{ share: 1 }];
    const found = new Map<string, { draw: object | undefined; times: number }>();
    const luck = seededRandom(this.#luck + ply);
    for (let index = 0; index < DRAWS; index++) {
      let asked = 0;
      // The first number is spread evenly over its range, and any others fall as they will.
      const random: Random = (bound) =>
        asked++ > 0 ? luck(bound) : Math.floor((index * bound + luck(bound)) / DRAWS);
      const draw = rules.draw(position, move, random) ?? undefined;
      if (asked === 0) return [{ draw, share: 1 }];
      const key = JSON.stringify(draw);
      found.set(key, { draw, times: (found.get(key)?.times ?? 0) + 1 });
    }
    return [...found.values()].map(({ draw, times }) => ({ draw, share: times / DRAWS }));
  }
}

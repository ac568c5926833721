import type { Game } from "../game.ts";
import type { Outcome, Position } from "../rules.ts";

/** Far above any evaluation, and small enough that one move sooner still counts for more. */
const WIN = 1e15;
const MOST_WORTH = 1e12;

/** Whether a worth is that of a sure win or loss, which looking further wouldn't change. */
export function isDecisive(worth: number): boolean {
  return Math.abs(worth) > WIN - MOST_WORTH;
}

/** What positions are worth to one seat and its partners, as one number that all the other seats want lower. */
export class Appraisal {
  readonly #game: Game;
  readonly #seat: number;
  readonly #rivals: number[];

  /** For the seat that is to move. */
  constructor(game: Game, position: Position, left: number[] = []) {
    const { turn, players } = position;
    const sides = players > 1 ? game.sides?.(position) : undefined;
    const isPartner = (seat: number): boolean =>
      seat === turn || (!!sides && sides[seat - 1] === sides[turn - 1]);
    const seats = Array.from({ length: players }, (_, index) => index + 1);
    this.#game = game;
    this.#seat = turn;
    this.#rivals = seats.filter((seat) => !isPartner(seat) && !left.includes(seat));
  }

  isRival(seat: number): boolean {
    return this.#rivals.includes(seat);
  }

  /** The lead over the rivals, so that a game may count just a seat's own pieces. */
  ofPosition(position: Position): number {
    const worthTo = (seat: number): number =>
      Math.max(-MOST_WORTH, Math.min(MOST_WORTH, this.#game.evaluate?.(position, seat) ?? 0));
    return worthTo(this.#seat) - this.#overRivals(worthTo);
  }

  /** `ply` moves from now. A win is better sooner, and a loss later. */
  ofEnding(position: Position, { winner, places, scores }: Outcome, ply: number): number {
    if (this.#rivals.length === 0) {
      if (scores) return this.ofPosition(position);
      return winner || places?.includes(1) ? WIN - ply : ply - WIN;
    }
    const placeOf = (seat: number): number => places?.[seat - 1] ?? 0;
    if (places)
      return (WIN - ply) * this.#overRivals((seat) => Math.sign(placeOf(seat) - placeOf(this.#seat)));
    if (winner === null) return 0;
    return this.isRival(winner) ? ply - WIN : WIN - ply;
  }

  #overRivals(measure: (seat: number) => number): number {
    return this.#rivals.reduce((sum, seat) => sum + measure(seat), 0) / (this.#rivals.length || 1);
  }
}

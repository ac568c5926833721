import { signal } from "@preact/signals";
import type { GameInfo, Match } from "../../../packages/match/index.ts";
import { seatsHeld } from "../saved/matches.ts";
/** By match, an author's choice of viewer, which hides nothing: a seat, or 0 for whoever is to move. */
export const pinned = signal<Record<string, number>>({});

/** Whose side a device shows, which may hold several seats. */
export class Viewing {
  readonly #id: string;
  readonly #game: GameInfo | undefined;
  /** Of several seats, the one whose player has asked to see. That lasts for its turn. */
  asked: number | null = null;

  constructor(id: string, game: GameInfo | undefined) {
    this.#id = id;
    this.#game = game;
  }

  /** The first seat held here that must prepare or move. */
  awaited(match: Match): number | undefined {
    return seatsHeld(this.#id).find((seat) => this.#awaits(match, seat));
  }

  /** Where seats have secrets, a device that holds several shows none of them unasked. */
  viewerOf(match: Match): number | null {
    const seats = seatsHeld(this.#id);
    const [asked, chosen] = [this.asked, pinned.value[this.#id]];
    if (chosen && seats.includes(chosen)) return chosen;
    if (asked && seats.includes(asked) && this.#awaits(match, asked)) return asked;
    this.asked = null;
    const secret = this.#game?.private || (this.#game?.setup && !match.counts.deal);
    return secret && seats.length > 1 && chosen === undefined
      ? null
      : (this.awaited(match) ?? seats[0] ?? null);
  }

  /** False if nobody had asked to see. */
  stopShowing(): boolean {
    const { asked } = this;
    this.asked = null;
    return asked !== null;
  }

  #awaits({ turn, prepared, phase }: Match, seat: number): boolean {
    return turn.includes(seat) || (phase === "joining" && !!this.#game?.setup && !prepared.includes(seat));
  }
}

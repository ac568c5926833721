/** Counts a search's work, so that the count and never the clock decides when it pauses and when it stops. */
export class Budget {
  spent = 0;
  readonly #total: number;
  readonly #slice: number;
  #pauseAt: number;

  /** `slice` is at most about a millisecond's work. */
  constructor(total: number, slice: number) {
    this.#total = total;
    this.#slice = slice;
    this.#pauseAt = slice;
  }

  get exhausted(): boolean {
    return this.spent >= this.#total;
  }

  /** Records work done, and says whether it is time to yield. */
  spend(work: number): boolean {
    this.spent += work;
    if (this.spent < this.#pauseAt) return false;
    this.#pauseAt = this.spent + this.#slice;
    return true;
  }
}

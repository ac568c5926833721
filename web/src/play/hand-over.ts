import { announce, onOtherTab } from "../platform/storage.ts";

/** A player who was in another tab this lately may have made moves there that this one is yet to hear of. */
const LATELY_MS = 2_000;
const QUIET_MS = 200;

const HOLDING = "holding:";

/**
 * Holds a run of keys back while a player's last moves in another tab may still be arriving, and then plays them in
 * order. Otherwise both tabs would move from one position, and one of the moves would be put back.
 */
export class HandOver {
  readonly #mark: string;
  readonly #held: (() => void)[] = [];
  #heardAt = Number.NEGATIVE_INFINITY;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(id: string, closed: AbortSignal) {
    this.#mark = HOLDING + id;
    onOtherTab(this.#mark, () => this.hearOtherTab(), closed);
  }

  hearOtherTab(): void {
    this.#heardAt = Date.now();
    if (this.#held.length > 0) this.#wait();
  }

  run(press: () => void): void {
    if (this.#held.length === 0 && Math.abs(Date.now() - this.#heardAt) > LATELY_MS) press();
    else if (this.#held.push(press) === 1) {
      // The player may be back in the other tab before it has heard of these moves.
      announce(this.#mark, true);
      this.#wait();
    }
  }

  #wait(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#heardAt = Number.NEGATIVE_INFINITY;
      for (const press of this.#held.splice(0)) press();
    }, QUIET_MS);
  }
}

import { effect, untracked } from "@preact/signals";
import type { Match } from "../../../packages/match/index.ts";
import { notJoined, openSeats } from "../../../packages/match/index.ts";
import { boundSeats, seatsHeld, secretsOf } from "../saved/matches.ts";
import { liveKey } from "../saved/profile.ts";
import { isBeingReplaced } from "./delivery.ts";
import type { Opened } from "./open.ts";
import { readAs, readByKey } from "./open.ts";
import { isHandedOver } from "./people.ts";
import type { Session } from "./session.ts";

/** The seats that this browser holds in a match, and what has become of those that it held. */
export class Holding {
  readonly #session: Session;
  /** By each seat that this browser has held, whether it had already been handed over when it came here. */
  readonly #everHeld = new Map<number, boolean>();

  constructor(session: Session, { match, tokenRefused, before }: Opened, closed: AbortSignal) {
    const { id } = session;
    this.#session = session;
    session.tokenRefused.value = tokenRefused;
    if (before) this.#noteHeld(before.match, before.seats);

    // A reset, a new key or leaving may have ended a token held here, and another device may have handed in this seat's setup.
    const seating = ({ counts, prepared }: Match): string =>
      JSON.stringify([
        counts.reseat,
        counts.vacate,
        boundSeats(id).length > 0 && liveKey(),
        Object.values(secretsOf(id).tokens).filter((token) => !isBeingReplaced(token)),
        seatsHeld(id).filter((seat) => prepared.includes(seat)),
      ]);
    let checked = "you" in match && !match.counts.reseat ? seating(match) : "";
    const stop = effect(() => {
      this.#noteHeld(session.match.value, seatsHeld(id));
      if (checked === seating(session.match.value)) return;
      checked = seating(session.match.value);
      untracked(() => this.#readAsHolder(closed).catch(() => {}));
    });
    closed.addEventListener("abort", stop);
  }

  /** True if the host has taken a seat from this browser, which now has none. */
  get displaced(): boolean {
    const match = this.#session.match.value;
    const isReissued = (seat: number): boolean =>
      match.vacant.includes(seat) && !notJoined(match).includes(seat);
    return (
      seatsHeld(match.id).length === 0 &&
      [...this.#everHeld].some(([seat, was]) => isReissued(seat) || (!was && isHandedOver(match, seat)))
    );
  }

  #noteHeld(match: Match, seats: number[]): void {
    for (const seat of seats)
      if (!this.#everHeld.has(seat)) this.#everHeld.set(seat, isHandedOver(match, seat));
  }

  async #readAsHolder(signal: AbortSignal): Promise<void> {
    const { id, match: shown, setup, tokenRefused } = this.#session;
    const options = { signal, retryForMs: Number.POSITIVE_INFINITY };
    const hasLeft = seatsHeld(id).some((seat) => openSeats(shown.value).includes(seat));
    // The key comes last, and only if it then stands in for a token.
    for (const token of [...Object.values(secretsOf(id).tokens), ""]) {
      if (!token && boundSeats(id).every((seat) => secretsOf(id).tokens[seat])) return;
      const match = await (token ? readAs(id, token, options) : readByKey(id, options));
      if (match === null && !hasLeft) tokenRefused.value = true;
      if (match?.you?.setup) setup.value = match.you.setup;
    }
  }
}

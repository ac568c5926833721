import { createHash } from "node:crypto";
import type { Venue } from "./venue.ts";

/** Enough to tell, and little to keep. */
const SAMPLE = 500;

/** Notices programs that play the same matches again and again, which a narrow interval would hide. */
export class Repeats {
  readonly #seen = new Set<string>();
  #matches = 0;

  add({ records, snapshot: { match, game } }: Venue): void {
    // A forfeit says nothing of how varied the play is, and where there is chance no two deals are alike.
    if (this.#matches === SAMPLE || match.result?.reason !== "rules" || game.rules.draw) return;
    const played = records.flatMap(({ status, payload }) =>
      status === "move" || status === "deal" ? payload : [],
    );
    this.#seen.add(
      createHash("sha1")
        .update(JSON.stringify([match.labels, played]))
        .digest("base64"),
    );
    this.#matches++;
  }

  get areMost(): boolean {
    return this.#seen.size < this.#matches / 2;
  }
}

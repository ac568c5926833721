import { randomUUID } from "node:crypto";
import { type Core, createCore } from "../core/index.ts";
import { memoryStore } from "../log/memory.ts";
import { signText } from "../machine/index.ts";
import type { MatchRecord, MatchView } from "../match/index.ts";
import type { Seat } from "../players/index.ts";
import {
  type Catalog,
  createMatch,
  type SentCommand,
  type Snapshot,
  submit,
  viewOf,
} from "../referee/index.ts";

export interface Terms {
  catalog: Catalog;
  type: string;
  options: object;
}

/** One ordinary match, with a referee and a store that last no longer than it does. */
export class Venue {
  readonly records: MatchRecord[] = [];
  readonly core: Core;
  snapshot!: Snapshot;
  #tokens: string[] = [];
  #failure: unknown;

  /** The same `deal` gives the same seed. The id is always new, so that runs can be imported side by side. */
  static async open({ catalog, type, options }: Terms, names: string[], deal: string): Promise<Venue> {
    const venue = new Venue(catalog);
    let drawn = 0;
    const dealer = { ...venue.core, entropy: () => signText(deal, `${drawn++}`) };
    const seats = names.map((name) => ({ seat: "me", name, kind: "bot" }) as const);
    const created = await createMatch(dealer, { type, options, seats, name: "Arena" }, randomUUID());
    venue.#tokens = created.seats.map(({ token = "" }) => token);
    venue.#check();
    return venue;
  }

  private constructor(catalog: Catalog) {
    this.core = createCore({
      store: memoryStore(),
      catalog,
      onAppend: (_id, after) => {
        if (!after) return;
        this.snapshot = after;
        this.records.push(...after.recent.slice(-1));
      },
      onError: (error) => {
        this.#failure ??= error;
      },
    });
  }

  viewOf(seat: number): MatchView {
    return viewOf(this.snapshot, seat);
  }

  async send(seat: number, command: SentCommand): Promise<Snapshot> {
    const caller = { token: this.#tokens[seat - 1] ?? "", roles: ["seat"] } as const;
    await submit(this.core, this.snapshot.match.id, caller, command);
    this.#check();
    return this.snapshot;
  }

  /** Nothing happens between a view and its answer, so no command needs `after`. */
  seat(seat: number): Seat<Snapshot> {
    return {
      prepare: (setup) => this.send(seat, { action: "prepare", setup }),
      move: (move, { next, finish }) =>
        this.send(seat, { action: "move", move: move ?? undefined, next, finish }),
      answerUndo: (accept) => this.send(seat, { action: "undo-answer", accept }),
      tie: (accept) => this.send(seat, { action: "tie", accept }),
      history: async () => this.records.flatMap(({ status, payload }) => (status === "move" ? payload : [])),
    };
  }

  /** A server leaves what it failed to write to the next request. Here the game's fault ends the run. */
  #check(): void {
    if (this.#failure) throw this.#failure;
  }
}

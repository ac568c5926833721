import { computed, effect, signal, untracked } from "@preact/signals";
import type { GameInfo } from "../../../../packages/client/types.ts";
import type { EarlierPosition, MatchView } from "../../../../packages/match/index.ts";
import { seatsStillIn } from "../../../../packages/match/index.ts";
import type { GameView, Step } from "../../games/board.ts";
import { credentialsOf } from "../../saved/matches.ts";
import type { Opened } from "../open.ts";
import { type Scene, type Surroundings, Table } from "../table.ts";
import { ServedSession } from "./session.ts";
import { ServedTimeline } from "./timeline.ts";

/** The list of moves shows no more than this on either side of the ply on show. */
const PLIES_IN_SIGHT = 40;

/** A table for a game that only the server knows, which may hide its state or let several seats move at once. */
export class ServedTable extends Table {
  declare readonly session: ServedSession;
  declare readonly timeline: ServedTimeline;
  /** The position last fetched for looking back. It stays on show until the next one has come. */
  readonly #earlier = signal<EarlierPosition | null>(null);
  #fetching = new AbortController();

  /** `info` is what the server says of the game. */
  constructor(opened: Opened, view: GameView, surroundings: Surroundings, info: GameInfo | undefined) {
    const session = new ServedSession(opened.match, info, surroundings);
    super(opened, view, surroundings, session, new ServedTimeline(session));
    this.game = {
      rules: { reveal: () => (info?.setup ? "deal" : null), ...(info?.private && { view: () => null }) },
      computer: info?.hints,
    };

    session.onRefused = () => {
      this.tokenRefused.value = true;
    };

    const held = computed(() => JSON.stringify(credentialsOf(this.id)));
    const untold = computed(() => {
      const ply = this.browsing.value ?? this.match.ply;
      return this.timeline.untold(ply - PLIES_IN_SIGHT, Math.min(ply + PLIES_IN_SIGHT, this.match.ply));
    });
    const stops = [
      held.subscribe(() => void session.show().catch(() => {})),
      // An earlier position may show the last viewer's hand.
      session.viewer.subscribe(() => void this.browse(Number.POSITIVE_INFINITY)),
      effect(() => {
        const [ply, wanted] = [untold.value, new AbortController()];
        session.viewer.value;
        if (ply) untracked(() => this.timeline.tell(ply, wanted.signal));
        return () => wanted.abort();
      }),
    ];
    surroundings.closed.addEventListener("abort", () => {
      for (const stop of stops) stop();
    });
  }

  get viewer(): number | null {
    return this.session.viewer.value;
  }

  /** The game's words for each of the scene's moves. */
  get descriptions(): string[] | undefined {
    return (this.match as MatchView).descriptions;
  }

  /** The seats that were to move in the position on show. */
  get turnShown(): number[] {
    return (this.browsing.value !== null && this.#earlier.value?.turn) || this.match.turn;
  }

  /** The seat whose player must take the device and ask, before their side is shown. */
  get handOverTo(): number | undefined {
    return this.viewer === null && this.seats.length > 1 ? this.session.awaited(this.match) : undefined;
  }

  override get seat(): number | undefined {
    const stillIn = seatsStillIn(this.match).filter((seat) => this.seats.includes(seat));
    const likeliest = [this.viewer, this.session.awaited(this.match), ...stillIn];
    return likeliest.find((seat) => seat && stillIn.includes(seat)) ?? super.seat;
  }

  override async browse(ply: number): Promise<void> {
    this.#fetching.abort();
    this.#fetching = new AbortController();
    const { signal } = this.#fetching;
    const to = ply < this.match.ply ? Math.max(ply, 0) : null;
    if (to === null || this.browsing.value === null) this.#earlier.value = null;
    this.browsing.value = to;
    if (to === null) return;
    try {
      const position = await this.timeline.fetchPosition(to, signal);
      if (!signal.aborted) this.#earlier.value = position;
    } catch (error) {
      if (signal.aborted) return;
      this.browsing.value = this.#earlier.value?.ply ?? null;
      throw error;
    }
  }

  protected override past(): Scene | null {
    if (this.browsing.value === null) return null;
    const { state, ply, turn } = this.#earlier.value ?? this.match;
    const position = { ...this.forecast.position, state, turn: turn[0] ?? 1 };
    return { position, ply, last: this.#stepTo(ply), moves: [], active: false };
  }

  protected override present(): Scene {
    const { position, ply, uncertain } = this.forecast;
    const active = !!this.viewer && this.allows("move", this.viewer);
    const moves = (active && !uncertain && (this.match as MatchView).moves) || [];
    return { position, ply, last: this.#stepTo(ply), moves, active };
  }

  /** A move is told once its words are known, so that a screen reader says it once. */
  #stepTo(ply: number): Step | null {
    const step = this.timeline.stepTo(ply);
    return step?.words === null ? null : step;
  }
}

import { batch, signal } from "@preact/signals";
import { pause } from "../../../../packages/client/timing.ts";
import type { GameInfo } from "../../../../packages/client/types.ts";
import type { Match, MatchRecord, MatchView } from "../../../../packages/match/index.ts";
import { isComputer } from "../../../../packages/match/index.ts";
import { client, type MatchApi } from "../../platform/api.ts";
import { credentialsOf, seatsHeld, secretsOf } from "../../saved/matches.ts";
import type { Answer } from "../commands.ts";
import { readAs, readByKey } from "../open.ts";
import { Session } from "../session.ts";
import type { Surroundings } from "../table.ts";

/** Enough for a round of computers at a full table. More is a backlog. */
const MOST_PLAYED_OUT = 12;
const POSITION_PATIENCE_MS = 1_500;
const REPLACING_MS = 200;

/**
 * A match whose rules the site lacks. Records only say that it has changed: it is then read again as the viewer, and
 * the page goes from one of the viewer's views straight to the next.
 */
export class ServedSession extends Session {
  /** The seat whose view `match` holds, or null for a watcher's. */
  readonly viewer = signal<number | null>(null);
  onRefused?: () => void;
  readonly #game: GameInfo | undefined;
  readonly #closed: AbortSignal;
  /** Of several seats, the one whose player has asked to see. That lasts for its turn. */
  #asked: number | null = null;
  /** An author's choice of viewer, which hides nothing: a seat, or 0 for whoever is to move. */
  #pinned: number | undefined;
  /** The match in the newest answer, which can spare a read. */
  #answered: MatchView | undefined;

  constructor(
    match: Match | MatchView,
    game: GameInfo | undefined,
    { closed, computerPauseMs }: Surroundings,
  ) {
    super(match, null, computerPauseMs);
    this.#game = game;
    this.#closed = closed;
  }

  /** The first seat held here that must prepare or move. */
  awaited(match: Match): number | undefined {
    return seatsHeld(this.id).find((seat) => this.#awaits(match, seat));
  }

  /** The viewer's client. A key that holds several seats speaks for whichever is to move, so it isn't used for them. */
  get api(): MatchApi {
    const held = seatsHeld(this.id).length > 1 ? secretsOf(this.id).tokens : credentialsOf(this.id);
    return client.match(this.id, held[this.viewer.value ?? -1]);
  }

  /** Shows a seat's view. With no seat, it makes sure that the view suits the seats now held. */
  show(seat?: number): Promise<void> {
    return this.inOrder(async () => {
      if (seat) this.#asked = seat;
      this.#reach(await this.#read(this.match.peek().last), []);
    });
  }

  pin(seat: number): Promise<void> {
    this.#pinned = seat;
    return this.show();
  }

  override absorb(answer: Answer): Promise<void> {
    if (answer.match?.id === this.id) this.#answered = answer.match;
    return super.absorb(answer);
  }

  protected override async advance(fresh: MatchRecord[]): Promise<void> {
    const before = this.match.peek();
    const [seen, stops] = await Promise.all([this.#read(fresh.at(-1)?.number ?? 0), this.#stops(fresh)]);
    let taken = before.last;
    for (const stop of stops) {
      this.reach(
        stop,
        fresh.filter(({ number }) => number > taken && number <= stop.last),
      );
      taken = stop.last;
      await pause(this.pauseMs);
    }
    this.#reach(seen, stops.length > 0 ? fresh.filter(({ number }) => number > taken) : fresh);
  }

  #reach([match, viewer]: [Match | MatchView, number | null], records: MatchRecord[]): void {
    batch(() => {
      this.viewer.value = viewer;
      this.reach(match, records);
    });
  }

  #awaits({ turn, prepared, phase }: Match, seat: number): boolean {
    return turn.includes(seat) || (phase === "joining" && !!this.#game?.setup && !prepared.includes(seat));
  }

  /** Where seats have secrets, a device that holds several shows none of them unasked. */
  #viewerOf(match: Match): number | null {
    const seats = seatsHeld(this.id);
    const [asked, pinned] = [this.#asked, this.#pinned];
    if (pinned && seats.includes(pinned)) return pinned;
    if (asked && seats.includes(asked) && this.#awaits(match, asked)) return asked;
    this.#asked = null;
    const secret = this.#game?.private || (this.#game?.setup && !match.counts.deal);
    return secret && seats.length > 1 && pinned === undefined
      ? null
      : (this.awaited(match) ?? seats[0] ?? null);
  }

  /** The match as of a record or later, as whoever should then be looking sees it. */
  async #read(last: number): Promise<[Match | MatchView, number | null]> {
    const shown = this.match.peek();
    const answered = this.#answered && this.#answered.last >= Math.max(last, shown.last) && this.#answered;
    let match = answered || shown;
    for (let asked: number | null | undefined; ; ) {
      const viewer = this.#viewerOf(match);
      const whose = (match as MatchView).you?.player || null;
      const isTheirs = match.format === 1 || whose === viewer;
      if (isTheirs && match.last >= last && "moves" in match) return [match, viewer];
      if (asked === viewer) {
        // A key has spoken for another of its seats, whose player hasn't asked to see.
        if (!this.#asked) return [match, whose];
        this.#asked = null;
      } else {
        const read = await this.#readAs(viewer);
        if (read) [asked, match] = [viewer, read];
      }
    }
  }

  /** It gives nothing if the seat's credential is refused, and so has been forgotten or is being replaced. */
  async #readAs(seat: number | null): Promise<MatchView | null | undefined> {
    const options = { signal: this.#closed, retryForMs: Number.POSITIVE_INFINITY };
    if (!seat) return (await client.match(this.id).read(options)) as MatchView;
    const token = secretsOf(this.id).tokens[seat];
    const match = await (token ? readAs(this.id, token, options) : readByKey(this.id, options));
    if (match === undefined) await pause(REPLACING_MS, this.#closed);
    if (match === null) this.onRefused?.();
    return match;
  }

  /** The match before each of the computer's replies, so that the eye can follow them. They are only a nicety. */
  async #stops(fresh: MatchRecord[]): Promise<MatchView[]> {
    const before = this.match.peek();
    const asides = fresh.findIndex(({ status }) => status !== "adopt" && status !== "message");
    const end = fresh.findIndex(({ status }, index) => index >= asides && status !== "move");
    const moves = fresh.slice(asides, end < 0 ? undefined : end);
    const replies = moves.slice(1).every(({ player }) => isComputer(before, player));
    if (!this.pauseMs || !replies || moves.length > MOST_PLAYED_OUT || fresh[0]?.number !== before.last + 1)
      return [];
    const options = { signal: AbortSignal.timeout(POSITION_PATIENCE_MS), retryForMs: 0 };
    const positions = await Promise.all(
      moves.slice(1).map((_, index) => this.api.position(before.ply + index + 1, options)),
    ).catch(() => []);
    // No clock runs while the computer moves.
    const idle = { ...before, moves: [], deadline: null, ...(before.active && { active: [] }) };
    return positions.map((position, index) => {
      const last = before.last + asides + index + 1;
      return { ...idle, ...position, last, lastChange: last };
    });
  }
}

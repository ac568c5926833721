import { computed, signal } from "@preact/signals";
import type { EarlierPosition, PastMove, RecordOf } from "../../../../packages/match/index.ts";
import { positionOf } from "../../../../packages/match/index.ts";
import type { Step } from "../../games/board.ts";
import { Timeline } from "../timeline.ts";
import type { ServedSession } from "./session.ts";

/** The past of a match whose rules the site lacks, as the server tells it to the viewer. */
export class ServedTimeline extends Timeline {
  readonly #session: ServedSession;
  /** What may be seen depends on who is looking, and on whether the match has ended. */
  readonly #reader = computed(() => `${this.#session.viewer.value}:${!!this.#session.match.value.result}`);
  /** By reader and record. */
  readonly #told = signal<Record<string, Partial<PastMove>>>({});
  readonly #positions = new Map<string, EarlierPosition>();
  readonly #described: boolean;

  constructor(session: ServedSession) {
    super(session);
    this.#session = session;
    this.#described = "descriptions" in session.match.peek();
  }

  /** Each is set in the present position, since only its mover is known. */
  override steps(from: number, to: number): Step[] {
    const position = positionOf(this.#session.match.value);
    return this.#moves(from, to).map((record) => {
      const told = this.#told.value[this.#keyOf(record)];
      const move = record.payload.move ?? told?.move;
      return {
        before: { ...position, turn: record.player },
        move: move ?? {},
        draw: record.payload.draw,
        hidden: !move,
        words: this.#isUntold(record) ? null : told?.description,
      };
    });
  }

  /** The newest ply in a stretch whose move only the server can put into words, or 0. */
  untold(from: number, to: number): number {
    const start = Math.max(from, this.line.value ? 0 : to - 1);
    const index = this.#moves(start, to).findLastIndex((record) => this.#isUntold(record));
    return index < 0 ? 0 : start + index + 1;
  }

  /** Fetches the words for a ply's move and some before it. If they are refused, the record has to do. */
  async tell(ply: number, signal: AbortSignal): Promise<void> {
    const asked = this.#moves(ply - 1, ply);
    const options = { to: ply, signal, retryForMs: Number.POSITIVE_INFINITY };
    const moves = await this.#session.api.history(options).catch(() => []);
    if (signal.aborted) return;
    const told = [...asked.map(({ number }) => ({ number })), ...moves].map((move) => [
      this.#keyOf(move),
      move,
    ]);
    this.#told.value = { ...this.#told.value, ...Object.fromEntries(told) };
  }

  async fetchPosition(ply: number, signal: AbortSignal): Promise<EarlierPosition> {
    const key = `${this.#reader.value}:${this.#session.match.value.counts.undo}:${ply}`;
    const position = this.#positions.get(key) ?? (await this.#session.api.position(ply, { signal }));
    this.#positions.set(key, position);
    return position;
  }

  /** Until the history is loaded, only the latest move is known, if it was made while this page was open. */
  #moves(from: number, to: number): RecordOf<"move">[] {
    if (this.line.value) return this.line.value.moves.slice(from, to);
    const { ply, lastChange } = this.#session.match.value;
    const latest = this.#session.records.value.findLast(({ number }) => number === lastChange);
    return latest?.status === "move" && from < ply && to >= ply ? [latest] : [];
  }

  #keyOf({ number }: { number: number }): string {
    return `${this.#reader.value}:${number}`;
  }

  #isUntold(record: RecordOf<"move">): boolean {
    return (this.#described || !!record.payload.sealed) && !this.#told.value[this.#keyOf(record)];
  }
}

import type { MatchRecord } from "../match/index.ts";
import { isHidden, type Poll, Poller, type Source } from "./poller.ts";
import { backedOff } from "./timing.ts";
import type { EventsPage } from "./types.ts";

const OWN_TURN_MS = 15_000;
const HIDDEN_MS = 60_000;
/** Whoever took long over their last reply will hardly answer at once, so the first poll waits for this share of that. */
const FIRST_PAUSE = { share: 1 / 2, mostMs: 4_500 };

export interface PollerOptions extends Pick<Source<unknown>, "onConnection"> {
  /** The newest record already held. */
  after?: number | undefined;
  /** On its own turn a seat expects no move, so it polls less often. */
  isMyTurn?: (() => boolean) | undefined;
  /** If a few seconds can't matter to the clock, the first poll after `advance` waits longer for a slow opponent. */
  isUnhurried?: (() => boolean) | undefined;
}

/** Polls a match's log, no faster than the server advises. */
export class RecordPoller extends Poller<MatchRecord[]> {
  /** Says that records up to `last` came another way, as in a command's answer. */
  readonly advance: (last: number) => void;

  constructor(
    fetchPage: (query: Poll & { after: number }) => Promise<EventsPage>,
    { after = 0, isMyTurn, isUnhurried, onConnection }: PollerOptions = {},
  ) {
    let advisedMs = 0;
    let serverHolds = false;
    /** When this side last acted, until the reply has come. */
    let actedAt: number | undefined;
    let replyMs = 0;
    super({
      async ask(poll) {
        const page = await fetchPage({ ...poll, after });
        if (poll.wait > 0 && !page.more) serverHolds = page.retryAfterMs === 0;
        advisedMs = page.more ? 0 : page.retryAfterMs;
        const fresh = page.events.filter(({ number }) => number > after);
        if (fresh.length === 0) return null;
        after = page.next;
        // A hidden tab hears late of even a quick reply.
        if (actedAt) replyMs = isHidden() ? 0 : Date.now() - actedAt;
        actedAt = undefined;
        return fresh;
      },
      gapMs(quietMs) {
        if (advisedMs === 0) return 0;
        const waits = actedAt && quietMs === 0 && !serverHolds && isUnhurried?.();
        const first = waits ? Math.min(replyMs * FIRST_PAUSE.share, FIRST_PAUSE.mostMs) : 0;
        const usual = Math.max(advisedMs, isMyTurn?.() ? OWN_TURN_MS : first);
        // A server that holds requests isn't billed for each, so a hidden tab can keep up with it.
        return isHidden() && !serverHolds ? Math.max(usual, HIDDEN_MS) : backedOff(usual, quietMs);
      },
      onConnection,
    });
    this.advance = (last) => {
      after = Math.max(after, last);
      actedAt = Date.now();
      this.heard();
    };
  }

  /**
   * New records, in order and without gaps, until the signal aborts. Outages are waited out.
   * Only a refusal, such as `not-found` or `ahead-of-log`, is thrown.
   */
  async *batches(signal?: AbortSignal): AsyncGenerator<MatchRecord[], void> {
    for (;;) yield await this.next(signal);
  }
}

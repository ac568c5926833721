import { isDeepStrictEqual } from "node:util";
import { StoreUnavailable } from "../../log/errors.ts";
import { NO_SEAT } from "../../match/index.ts";
import type { Referee, Snapshot } from "../../referee/index.ts";
import { retryAt } from "../lists/due.ts";
import { compose } from "./compose.ts";
import { type Notice, nextNotice } from "./notices.ts";
import { type Received, SEND_MS, type Send } from "./outgoing.ts";
import {
  dropProgress,
  type Progress,
  readProgress,
  releaseLease,
  saveProgress,
  takeLease,
} from "./progress.ts";
import { endSubscription, isInForce, readSlot, type Stored } from "./subscriptions.ts";

const FIRST_PAUSE_MS = 1_000;
const LONGEST_PAUSE_MS = 60 * 60 * 1000;
/** About three days of failures, after which the subscription ends. */
export const MOST_ATTEMPTS = 84;
const LEASE_MS = SEND_MS + 5_000;
/** One slow host can't take every place. */
const AT_ONCE = { all: 256, host: 64 };
/** Progress is saved over this many records with nothing to tell, so that no look reads far back. */
const MOST_UNSAVED = 64;

/** Tells subscribers what they have yet to hear, in order. Whatever it can't do now, it leaves a due row for. */
export class Notifier {
  readonly #referee: Referee;
  readonly #send: Send;
  /** The host of each delivery under way. */
  readonly #busy: string[] = [];

  constructor(referee: Referee, send: Send) {
    this.#referee = referee;
    this.#send = send;
  }

  /** `from` must be no older than the subscription. No delivery begins once `hasTime` says no. */
  async deliver(subscription: Stored, from: Snapshot, hasTime: () => boolean): Promise<void> {
    const { store, cache, now } = this.#referee;
    const { side } = store;
    const { id, match, slot, target } = subscription;
    const { host } = new URL(target.url);
    // Loading again after each lease picks up what other looks left to its holder.
    for (let snapshot = from; ; snapshot = await cache.load(match)) {
      if (!isInForce(subscription, snapshot)) return endSubscription(side, subscription);
      const progress = await readProgress(side, subscription);
      if (progress.nextTry > now()) return;
      const notice = await nextNotice(this.#referee, snapshot, subscription, progress);
      if (!notice && !isFarBehind(subscription, progress, snapshot)) return;
      if (!hasTime() || this.#isCrowded(host)) return retryAt(side, now() + FIRST_PAUSE_MS, match);

      this.#busy.push(host);
      try {
        const heldUntil = await takeLease(side, subscription, now(), now() + LEASE_MS);
        if (heldUntil !== null) return await retryAt(side, heldUntil, match);
        await this.#attempt(subscription, snapshot, notice, progress).finally(() =>
          releaseLease(side, subscription),
        );
      } finally {
        this.#busy.splice(this.#busy.indexOf(host), 1);
      }
      if ((await readSlot(side, match, slot))?.id !== id) return dropProgress(side, subscription);
    }
  }

  #isCrowded(host: string): boolean {
    const busy = this.#busy;
    return busy.length >= AT_ONCE.all || busy.filter((other) => other === host).length >= AT_ONCE.host;
  }

  async #attempt(
    subscription: Stored,
    snapshot: Snapshot,
    notice: Notice | null,
    progress: Progress,
  ): Promise<void> {
    const { store, now } = this.#referee;
    const { side } = store;
    const { id, match, slot, target } = subscription;
    // Before the lease was taken, another look may have delivered this, or the seat have unsubscribed.
    const [latest, stored] = await Promise.all([
      readProgress(side, subscription),
      readSlot(side, match, slot),
    ]);
    if (stored?.id !== id || !isDeepStrictEqual(latest, progress)) return;
    if (!notice) return saveProgress(side, subscription, { ...progress, delivered: snapshot.match.last });

    const { status, retryAfterSeconds = 0 } = await this.#tell(stored, snapshot, notice);
    if (status >= 200 && status < 300) {
      const delivered = "record" in notice ? notice.record.number : progress.delivered;
      return saveProgress(side, subscription, { delivered, greeted: true, attempts: 0, nextTry: 0 });
    }
    const attempts = progress.attempts + 1;
    // Push services answer 404 for a subscription that has expired (RFC 8030).
    const gone = status === 410 || (status === 404 && target.format === "push");
    if (gone || attempts >= MOST_ATTEMPTS) return endSubscription(side, subscription);
    const nextTry = Math.ceil(now() + this.#pauseAfter(attempts, retryAfterSeconds));
    // The due row goes first: progress that says to wait must never be left with nothing to end the wait.
    await retryAt(side, nextTry, match);
    await saveProgress(side, subscription, { ...progress, attempts, nextTry });
  }

  /** Status 0 stands for no answer. */
  async #tell(subscription: Stored, snapshot: Snapshot, notice: Notice): Promise<Received> {
    try {
      const request = await compose(this.#referee, notice, snapshot, subscription);
      return await this.#send(request).catch(() => ({ status: 0 }));
    } catch (error) {
      if (error instanceof StoreUnavailable) throw error;
      this.#referee.onError(error);
      return { status: 0 };
    }
  }

  /** Doubles with each failure. Up to a tenth more spreads out the retries of a receiver's many subscribers. */
  #pauseAfter(attempts: number, retryAfterSeconds: number): number {
    const pause = Math.max(FIRST_PAUSE_MS * 2 ** (attempts - 1), retryAfterSeconds * 1000);
    const spread = Number.parseInt(this.#referee.entropy(1), 16) / 2560;
    return Math.min(pause, LONGEST_PAUSE_MS) * (1 + spread);
  }
}

/** The host's progress is left alone, since nothing is read for it before the finish. */
function isFarBehind({ player }: Stored, { delivered }: Progress, { match }: Snapshot): boolean {
  return player !== NO_SEAT && match.last - delivered > MOST_UNSAVED;
}

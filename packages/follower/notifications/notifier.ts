import { isDeepStrictEqual } from "node:util";
import { StoreUnavailable } from "../../log/errors.ts";
import { NO_SEAT } from "../../match/index.ts";
import type { Referee, Snapshot } from "../../referee/index.ts";
import { retryAt } from "../lists/due.ts";
import { compose } from "./compose.ts";
import type { Courier, Outcome } from "./courier.ts";
import { afterFailure, codeOf, describeFailure, type Failed } from "./failures.ts";
import type { Lane, Place } from "./lanes.ts";
import { type Notice, nextNotice } from "./notices.ts";
import { SEND_MS } from "./outgoing.ts";
import {
  dropProgress,
  type Progress,
  readProgress,
  releaseLease,
  saveProgress,
  takeLease,
} from "./progress.ts";
import { endSubscription, isInForce, readSlot, type Stored } from "./subscriptions.ts";

const SOON_MS = 1_000;
const LEASE_MS = SEND_MS + 5_000;
/** Progress is saved over this many records with nothing to tell, so that no look reads far back. */
const MOST_UNSAVED = 64;

/** What is to be done for a subscription. With no notice, only its progress is to be saved. */
interface Task {
  subscription: Stored;
  snapshot: Snapshot;
  progress: Progress;
  notice: Notice | null;
}

/** Tells subscribers what they have yet to hear, in order. Whatever it can't do now, it leaves a due row for. */
export class Notifier {
  readonly #referee: Referee;
  readonly #courier: Courier;
  readonly #log: (line: string) => void;
  /** The subscriptions that are in a lane here, and when another look should check on each. */
  readonly #inHand = new Map<string, number>();

  constructor(referee: Referee, courier: Courier, log: (line: string) => void) {
    this.#referee = referee;
    this.#courier = courier;
    this.#log = log;
  }

  /** `from` must be no older than the subscription. No delivery begins once `hasTime` says no. */
  async deliver(subscription: Stored, from: Snapshot, hasTime: () => boolean): Promise<void> {
    const { store, cache, now } = this.#referee;
    const { side } = store;
    const { id, match, slot, target } = subscription;
    const key = `${match} ${id}`;
    // Loading again after each lease picks up what other looks left to its holder.
    for (let snapshot = from; ; snapshot = await cache.load(match)) {
      const task = await this.#taskOf(subscription, snapshot);
      if (!task) return;
      const checkAt = this.#inHand.get(key) ?? 0;
      if (checkAt > now()) return retryAt(side, checkAt, match);
      const lane = hasTime() && this.#courier.laneFor(target.url, task.progress);
      if (!lane) return retryAt(side, now() + SOON_MS, match);

      this.#inHand.set(key, now() + 2 * LEASE_MS);
      const leased = await this.#inLane(lane, task, hasTime).finally(() => this.#inHand.delete(key));
      if (!leased) return;
      if ((await readSlot(side, match, slot))?.id !== id) return dropProgress(side, subscription);
    }
  }

  async #taskOf(subscription: Stored, snapshot: Snapshot): Promise<Task | null> {
    const { store, now } = this.#referee;
    if (!isInForce(subscription, snapshot)) return endSubscription(store.side, subscription).then(() => null);
    const progress = await readProgress(store.side, subscription);
    if (progress.nextTry > now()) return null;
    const notice = await nextNotice(this.#referee, snapshot, subscription, progress);
    const task = { subscription, snapshot, progress, notice };
    return notice || isFarBehind(task) ? task : null;
  }

  /** False if another look holds the lease, and has been left the rest. */
  async #inLane(lane: Lane, first: Task, hasTime: () => boolean): Promise<boolean> {
    const { cache, now } = this.#referee;
    const { subscription } = first;
    const { url } = subscription.target;
    const place = await lane.enter(url, hasTime);
    if (!place) {
      const nextTry = Math.ceil(lane.bookReturn(url, now()));
      return this.#underLease(first, () => this.#putOff(subscription, { ...first.progress, nextTry }));
    }
    try {
      const task = place.waited
        ? await this.#taskOf(subscription, await cache.load(subscription.match))
        : first;
      return (
        !task ||
        (await this.#underLease(task, (stored) => this.#attempt({ ...task, subscription: stored }, place)))
      );
    } finally {
      place.leave();
    }
  }

  async #underLease(
    { subscription, progress }: Task,
    work: (stored: Stored) => Promise<void>,
  ): Promise<boolean> {
    const { store, now } = this.#referee;
    const { side } = store;
    const { id, match, slot } = subscription;
    const heldUntil = await takeLease(side, subscription, now(), now() + LEASE_MS);
    if (heldUntil !== null) return retryAt(side, heldUntil, match).then(() => false);
    try {
      // Before the lease was taken, another look may have delivered this, or the seat have unsubscribed.
      const [latest, stored] = await Promise.all([
        readProgress(side, subscription),
        readSlot(side, match, slot),
      ]);
      if (stored?.id === id && isDeepStrictEqual(latest, progress)) await work(stored);
    } finally {
      await releaseLease(side, subscription);
    }
    return true;
  }

  async #attempt({ subscription, snapshot, progress, notice }: Task, place: Place): Promise<void> {
    const { store, now } = this.#referee;
    if (!notice)
      return saveProgress(store.side, subscription, { ...progress, delivered: snapshot.match.last });
    const outcome = await compose(this.#referee, notice, snapshot, subscription).then(
      (request) => this.#courier.carry(request, place),
      (error: unknown): Outcome => {
        if (error instanceof StoreUnavailable) throw error;
        this.#referee.onError(error);
        return { kind: "failed", failed: { error } };
      },
    );
    if (outcome.kind === "stopped") return;
    if (outcome.kind === "failed") return this.#fail(subscription, progress, outcome.failed);
    if (outcome.kind === "cut") {
      return this.#putOff(subscription, { ...progress, pace: "silent", nextTry: Math.ceil(now()) + SOON_MS });
    }
    const delivered = "record" in notice ? notice.record.number : progress.delivered;
    const told = { delivered, greeted: true, attempts: 0, nextTry: 0 };
    await saveProgress(store.side, subscription, outcome.slow ? { ...told, pace: "slow" } : told);
  }

  async #fail(subscription: Stored, progress: Progress, failed: Failed): Promise<void> {
    const { store, now, entropy } = this.#referee;
    const { id, match, target } = subscription;
    const jitter = Number.parseInt(entropy(1), 16) / 256;
    const next = afterFailure(progress, failed, { isPush: target.format === "push", now: now(), jitter });
    const code = codeOf(failed);
    // The host alone, since a URL's password, path or query may be a secret.
    const what = `Notifying ${new URL(target.url).host} failed (${id} of match ${match}${code ? `, ${code}` : ""}).`;
    const sequel = next
      ? `The next try is at ${new Date(next.nextTry).toISOString()}.`
      : "The subscription has ended.";
    this.#log(`${what} ${describeFailure(failed, now()).detail} ${sequel}`);
    await (next ? this.#putOff(subscription, next) : endSubscription(store.side, subscription));
  }

  async #putOff(subscription: Stored, progress: Progress): Promise<void> {
    const { side } = this.#referee.store;
    // The due row goes first: progress that says to wait must never be left with nothing to end the wait.
    await retryAt(side, progress.nextTry, subscription.match);
    await saveProgress(side, subscription, progress);
  }
}

/** The host's progress is left alone, since nothing is read for it before the finish. */
function isFarBehind({ subscription, progress, snapshot }: Task): boolean {
  return subscription.player !== NO_SEAT && snapshot.match.last - progress.delivered > MOST_UNSAVED;
}

import { isDeepStrictEqual } from "node:util";
import type { Core } from "../../core/index.ts";
import { StoreUnavailable } from "../../log/errors.ts";
import type { DeliveryFailure } from "../../match/index.ts";
import { retryAt } from "../due.ts";
import type { Courier, Outcome } from "./courier.ts";
import { afterFailure, codeOf, describeFailure, type Failed } from "./failures.ts";
import type { Feed, Step } from "./feed.ts";
import { isMailbox } from "./mail/address.ts";
import type { Mailer } from "./mail/settings.ts";
import { SEND_MS } from "./outgoing.ts";
import { noteFailure, stands } from "./profile/rows.ts";
import {
  dropProgress,
  type Progress,
  readProgress,
  releaseLease,
  saveProgress,
  takeLease,
  toldSoFar,
} from "./progress.ts";
import type { Place, Queue, Receiver } from "./queue.ts";
import { endSubscription, readSlot, type Stored } from "./subscriptions.ts";

const SOON_MS = 1_000;
const LEASE_MS = SEND_MS + 5_000;

/** What is to be done next for a feed. */
interface Task {
  feed: Feed;
  progress: Progress;
  step: Step;
}

/** Tells subscribers what they have yet to hear, in order. Whatever it can't do now, it leaves a due row for. */
export class Notifier {
  readonly #core: Core;
  readonly #courier: Courier;
  readonly #mail: Mailer | undefined;
  readonly #log: (line: string) => void;
  /** The feeds that are in a queue here, and when another look should check on each. */
  readonly #inHand = new Map<string, number>();

  constructor(core: Core, courier: Courier, mail: Mailer | undefined, log: (line: string) => void) {
    this.#core = core;
    this.#courier = courier;
    this.#mail = mail;
    this.#log = log;
  }

  /** No delivery begins once `hasTime` says no. */
  async deliver(first: Feed, hasTime: () => boolean): Promise<void> {
    const { store, now } = this.#core;
    const { side } = store;
    const { subscription, subject, cursor } = first;
    const key = `${cursor.match} ${cursor.id}`;
    // Loading again after each lease picks up what other looks left to its holder.
    for (let feed: Feed | null = first; feed; feed = await feed.again()) {
      const task = await this.#taskOf(feed);
      if (!task) return;
      const checkAt = this.#inHand.get(key) ?? 0;
      if (checkAt > now()) return retryAt(side, checkAt, subject);
      const way = hasTime() && this.#courier.queueFor(subscription.target.url, task.progress);
      if (!way) return retryAt(side, now() + SOON_MS, subject);

      this.#inHand.set(key, now() + 2 * LEASE_MS);
      const leased = await this.#inQueue(way, task, hasTime).finally(() => this.#inHand.delete(key));
      if (!leased) return;
      if (await this.#current(subscription)) continue;
      await this.#noteFailure(subscription, null);
      return dropProgress(side, cursor);
    }
  }

  async #taskOf(feed: Feed | null): Promise<Task | null> {
    if (!feed) return null;
    const progress = await readProgress(this.#core.store.side, feed.cursor);
    const step = progress.nextTry > this.#core.now() ? null : await feed.next(progress);
    return step && { feed, progress, step };
  }

  /** A subscription as it is now. Null if it has ended, or its profile's key has. */
  async #current({ id, match, slot }: Stored): Promise<Stored | null> {
    const stored = await readSlot(this.#core.store.side, match, slot);
    if (stored?.id !== id) return null;
    if (stored.since !== undefined && !stands(stored, await this.#core.profiles.load(match))) return null;
    // Its own origin may have come from a stranger's request.
    return this.#mail && stored.target.format === "email"
      ? { ...stored, origin: this.#mail.publicUrl }
      : stored;
  }

  /** False if another look holds the lease, and has been left the rest. */
  async #inQueue(
    { queue, receiver }: { queue: Queue; receiver: Receiver },
    first: Task,
    hasTime: () => boolean,
  ): Promise<boolean> {
    const { feed } = first;
    const place = await queue.enter(receiver, hasTime);
    if (!place) {
      const nextTry = queue.bookReturn(receiver, this.#core.now());
      return this.#underLease(first, () => this.#putOff(feed, { ...first.progress, nextTry }));
    }
    try {
      const task = place.waited ? await this.#taskOf(await feed.again()) : first;
      return !task || (await this.#underLease(task, (stored) => this.#attempt(task, stored, place)));
    } finally {
      place.leave();
    }
  }

  async #underLease({ feed, progress }: Task, work: (stored: Stored) => Promise<void>): Promise<boolean> {
    const { store, now } = this.#core;
    const { side } = store;
    const { subscription, subject, cursor } = feed;
    const heldUntil = await takeLease(side, cursor, now(), now() + LEASE_MS);
    if (heldUntil !== null) return retryAt(side, heldUntil, subject).then(() => false);
    try {
      // Before the lease was taken, another look may have delivered this, or its holder have unsubscribed.
      const [latest, stored] = await Promise.all([readProgress(side, cursor), this.#current(subscription)]);
      if (stored && isDeepStrictEqual(latest, progress)) await work(stored);
    } finally {
      await releaseLease(side, cursor);
    }
    return true;
  }

  async #attempt({ feed, progress, step }: Task, subscription: Stored, place: Place): Promise<void> {
    const { store, now } = this.#core;
    const outcome = await step.request(subscription).then(
      (request) => request && this.#courier.carry(request, place),
      (error: unknown): Outcome => {
        if (error instanceof StoreUnavailable) throw error;
        this.#core.onError(error);
        return { kind: "failed", failed: { error } };
      },
    );
    if (!outcome)
      return saveProgress(store.side, feed.cursor, { ...progress, ...step.done }).then(step.after);
    if (outcome.kind === "stopped") return;
    place.failed = outcome.kind === "failed";
    if (outcome.kind === "failed") return this.#fail(feed, progress, outcome.failed);
    if (outcome.kind === "cut") {
      return this.#putOff(feed, { ...progress, pace: "silent", nextTry: Math.ceil(now()) + SOON_MS });
    }
    const told = { ...toldSoFar(progress), greeted: true, ...step.done };
    await saveProgress(store.side, feed.cursor, outcome.slow ? { ...told, pace: "slow" } : told);
    await step.after?.();
    await this.#noteFailure(subscription, null);
  }

  async #fail(feed: Feed, progress: Progress, failed: Failed): Promise<void> {
    const { store, now, entropy } = this.#core;
    const { subscription, subject } = feed;
    const { id, match, since, target } = subscription;
    const [isPush, isMail] = [target.format === "push", target.format === "email"];
    const jitter = Number.parseInt(entropy(1), 16) / 256;
    const next = afterFailure(progress, failed, { isPush, isMail, now: now(), jitter });
    const failure = describeFailure(failed, now(), isMail);
    const code = codeOf(failed);
    // The host alone, since a URL's password, path or query may be a secret, and a mail address is someone's own.
    const whom = isMail ? "by mail" : new URL(target.url).host;
    const whose =
      since !== undefined && (subject === match || isMailbox(subject)) ? "a profile" : `match ${subject}`;
    const sequel = next
      ? `The next try is at ${new Date(next.nextTry).toISOString()}.`
      : "The subscription has ended.";
    this.#log(
      `Notifying ${whom} failed (${id} of ${whose}${code ? `, ${code}` : ""}). ${failure.detail} ${sequel}`,
    );
    if (!next) return endSubscription(store.side, subscription);
    await this.#putOff(feed, next);
    await this.#noteFailure(subscription, failure);
  }

  /** A seat's subscription has one feed, whose progress shows its failure. A profile's has many. */
  async #noteFailure(subscription: Stored, failure: DeliveryFailure | null): Promise<void> {
    if (subscription.since !== undefined) await noteFailure(this.#core.store.side, subscription, failure);
  }

  async #putOff({ subject, cursor }: Feed, progress: Progress): Promise<void> {
    const { side } = this.#core.store;
    // The due row goes first: progress that says to wait must never be left with nothing to end the wait.
    await retryAt(side, progress.nextTry, subject);
    await saveProgress(side, cursor, progress);
  }
}

import type { Core } from "../../core/index.ts";
import { NO_SEAT } from "../../match/index.ts";
import { afterPlan, type Referee, type Snapshot } from "../../referee/index.ts";
import { retryAt } from "../due.ts";
import { compose, messageOf } from "./compose.ts";
import { type Notice, nextNotice, type Reader } from "./notices.ts";
import type { Outgoing } from "./outgoing.ts";
import type { Progress, Subscriber } from "./progress.ts";
import { shared } from "./shared-reads.ts";
import { endSubscription, isInForce, type Stored } from "./subscriptions.ts";
import { nextReminder } from "./turns.ts";

/** Progress is saved over this many records with nothing to tell, so that no look reads far back. */
const MOST_UNSAVED = 64;

/** What one subscription is told, in order, of one match or of its profile. */
export interface Feed {
  subscription: Stored;
  /** The match, profile, league or mailbox whose looks deliver it. */
  subject: string;
  /** Where its progress is kept. */
  cursor: Subscriber;
  next(progress: Progress): Promise<Step | null>;
  /** The same feed as the store has it now. Null if there is no more of it. */
  again(): Promise<Feed | null>;
}

export interface Step {
  /** Null if nothing is to be sent, and only the progress moves on. */
  request(subscription: Stored): Promise<Outgoing | null>;
  done: Partial<Progress>;
  /** Clears away the rows that it was made from, once it is done. */
  after?(): Promise<void>;
}

/** A seat's or the host's own subscription. It is ended here if its token has been. */
export async function seatFeed(core: Core, subscription: Stored, snapshot: Snapshot): Promise<Feed | null> {
  if (!(await isInForce(core, subscription, snapshot)))
    return endSubscription(core.store.side, subscription).then(() => null);
  const { match, player, from, greet } = subscription;
  const tell: Tell = (notice, current) => compose(core, current, messageOf(notice, snapshot, current));
  return {
    subscription,
    subject: match,
    cursor: subscription,
    async next(progress) {
      if (!greet || progress.greeted)
        return nextStep(core, snapshot, { seats: [player], from }, progress, tell);
      return { request: (current) => tell({ type: "greeting", player }, current), done: {} };
    },
    again: async () => seatFeed(core, subscription, await afterPlan(core, await core.matches.require(match))),
  };
}

export type Tell = (notice: Notice, subscription: Stored) => Promise<Outgoing | null>;

/** A match's news, and then its reminder. One that isn't due yet is left a due row. */
export async function nextStep(
  core: Referee,
  snapshot: Snapshot,
  reader: Reader,
  progress: Progress,
  tell: Tell,
): Promise<Step | null> {
  const { id, last } = snapshot.match;
  const news = await nextNotice(core, snapshot, reader, progress.delivered);
  if (news) return { request: (current) => tell(news, current), done: { delivered: news.record.number } };
  // The host's progress is left alone, since nothing is read for it before the finish.
  if (!reader.seats.includes(NO_SEAT) && last - progress.delivered > MOST_UNSAVED)
    return { request: async () => null, done: { delivered: last } };
  const reminder = await nextReminder(core, snapshot, reader.seats, progress.reminded ?? 0);
  if (!reminder) return null;
  const { at, turn } = reminder;
  if (at <= core.now()) return { request: (current) => tell(reminder, current), done: { reminded: turn } };
  await shared(snapshot, `reminder at ${at}`, () => retryAt(core.store.side, at, id));
  return null;
}

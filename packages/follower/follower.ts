import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { isKnownLeague } from "../leagues/index.ts";
import { RecordDamaged, StoreUnavailable } from "../log/errors.ts";
import type { Row } from "../log/store.ts";
import { onlyComputers, Refusal } from "../match/index.ts";
import { endOldTokens, tidyProfile } from "../profiles/index.ts";
import type { Referee, Snapshot } from "../referee/index.ts";
import { owed, settle } from "../referee/index.ts";
import { followLeague } from "./leagues.ts";
import { listDue, retryAt } from "./lists/due.ts";
import { type Kept, keepLists, samePlace } from "./lists/keep.ts";
import { loadIfPresent } from "./load.ts";
import { allowing } from "./notifications/address.ts";
import { Courier, PATIENCE_MS } from "./notifications/courier.ts";
import { feedsOf } from "./notifications/feeds.ts";
import { isMailUrl } from "./notifications/mail/address.ts";
import type { MailSettings } from "./notifications/mail/settings.ts";
import { Notifier } from "./notifications/notifier.ts";
import type { Send } from "./notifications/outgoing.ts";
import { listSubscriptions, type Stored } from "./notifications/subscriptions.ts";
import { continueRemoval, isRemovalRow } from "./removal.ts";
import { type Sleep, sleepUntil } from "./sleep.ts";

const BUDGET_MS = 20_000;
const AT_ONCE = 8;
const DUE_PAGE = 100;
/** How long a due row is passed over when its match can't be refereed here. Another server may be able to. */
const STUCK_MS = 60_000;
const MOST_STUCK = 10_000;
/** When to try again a computer's move that found no room among the searches. */
const SEARCH_AGAIN_MS = 10_000;

export interface FollowerOptions {
  /** Hosts, or `host:port`, that deliveries may go to even if they are private or on plain HTTP. */
  allowWebhookHosts?: readonly string[] | undefined;
  /** Without it, subscriptions by mail are passed over. */
  mail?: MailSettings | undefined;
  /** Replaces the network, as in a simulation. */
  send?: Send | undefined;
  /** A look or a sweep begins nothing new after this long. A delivery under way may take 15 seconds more. */
  budgetMs?: number | undefined;
  /** Cuts deliveries short. They are left due, for the next process. */
  signal?: AbortSignal | undefined;
  /** Replaces the timers that pace deliveries, as in a simulation. */
  sleep?: Sleep | undefined;
  /** For looks that others queue behind: receivers that are slow or failing are left to another follower's sweep. */
  hurried?: boolean | undefined;
  /** Given a line for each delivery that fails. By default it goes to the console. */
  onDeliveryFailure?: ((line: string) => void) | undefined;
}

/** Keeps the lists and sends notifications. It starts nothing by itself: whoever runs it says when. */
export interface Follower {
  /**
   * Writes what the referee owes a match, brings its rows in the lists up to date and delivers what is due.
   * Looks may come twice, late or at once. It rejects only if the store is unavailable: then look again.
   */
  look(id: string): Promise<void>;
  /** Renews the heartbeat, and looks at every match whose time has come. It rejects only if the store is unavailable. */
  sweep(): Promise<void>;
}

interface Refreshed extends Kept {
  id: string;
  subscriptions: Stored[];
}

export function createFollower(referee: Referee, options: FollowerOptions = {}): Follower {
  const { side } = referee.store;
  const { signal, sleep = sleepUntil(signal), hurried = false, onDeliveryFailure = console.warn } = options;
  const { budgetMs = hurried ? PATIENCE_MS : BUDGET_MS } = options;
  const isAllowed = allowing(options.allowWebhookHosts);
  const { mail } = options;
  const overNetwork: Send = async (request, cut) =>
    mail && isMailUrl(request.url)
      ? (await import("./notifications/mail/send.ts")).sendMail(request, mail, cut)
      : (await import("./notifications/send.ts")).send(request, { isAllowed, signal: cut });
  const courier = new Courier({
    send: options.send ?? overNetwork,
    sleep,
    now: referee.now,
    hurried,
    signal,
  });
  const notifier = new Notifier(referee, courier, onDeliveryFailure);
  // Deadlines queue behind no wake-ups, and neither behind a receiver: deliveries run outside both limits.
  const [lookLimit, sweepLimit] = [pLimit(AT_ONCE), pLimit(AT_ONCE)];
  // Where a game is at fault, the next request tries again. A look that did would wake itself for ever.
  const unsettled = new WeakSet<Snapshot>();
  const sweeping = new Set<string>();
  const stuckUntil = new LRUCache<string, number>({ maxSize: MOST_STUCK, sizeCalculation: () => 1 });

  function startBudget(): () => boolean {
    const until = referee.now() + budgetMs;
    return () => referee.now() < until && !signal?.aborted;
  }

  /** Lets only the store's failures through. A refusal is no fault: the match is gone, or not for this server. */
  function contain(error: unknown): null {
    if (error instanceof StoreUnavailable) throw error;
    if (!(error instanceof Refusal)) referee.onError(error);
    return null;
  }

  function needsSearch(snapshot: Snapshot): boolean {
    const owing = owed(snapshot, referee.now());
    const isMove = owing !== null && "computer" in owing && owing.computer === "move";
    return isMove && !onlyComputers(snapshot.match) && !unsettled.has(snapshot);
  }

  /** Null if what is owed couldn't all be written. */
  async function trySettling(snapshot: Snapshot): Promise<Snapshot | null> {
    try {
      return await settle(referee, snapshot);
    } catch (error) {
      if (error instanceof Refusal && error.code === "rate-limited") {
        await retryAt(side, referee.now() + SEARCH_AGAIN_MS, snapshot.match.id);
        return null;
      }
      contain(error);
      unsettled.add(snapshot);
      return null;
    }
  }

  async function loadSettled(id: string): Promise<Snapshot | null> {
    const snapshot = await loadIfPresent(referee, id);
    if (!snapshot || unsettled.has(snapshot) || needsSearch(snapshot)) return snapshot;
    return (await trySettling(snapshot)) ?? loadIfPresent(referee, id);
  }

  /** Null if the match can't be read here. */
  async function refresh(id: string): Promise<Refreshed | null> {
    if (isKnownLeague(referee, id)) return { id, snapshot: null, rows: [], subscriptions: [] };
    // Read before the match, or one made with a newer token would seem to belong to a seat since reset.
    const subscriptions = await listSubscriptions(side, id);
    const kept = await keepLists(referee, id, () => loadSettled(id)).catch((error: unknown) =>
      error instanceof RecordDamaged ? null : contain(error),
    );
    // After the rows, so that a reset either finds this match in its list or is seen here.
    if (kept)
      await (kept.snapshot ? endOldTokens(referee, kept.snapshot) : tidyProfile(referee, id)).catch(contain);
    return kept && { ...kept, id, subscriptions };
  }

  /** A search may queue for seconds, so a computer moves outside the limits, where no other match waits for it. */
  async function afterComputer(refreshed: Refreshed | null): Promise<Refreshed | null> {
    const snapshot = refreshed?.snapshot;
    if (!snapshot || !needsSearch(snapshot)) return refreshed;
    await trySettling(snapshot);
    return lookLimit(refresh, snapshot.match.id);
  }

  async function notify({ id, snapshot, subscriptions }: Refreshed, hasTime: () => boolean): Promise<void> {
    if (isKnownLeague(referee, id)) return;
    const feeds = (await feedsOf(referee, id, snapshot, subscriptions).catch(contain)) ?? [];
    const deliveries = feeds
      .filter(({ subscription }) => mail || subscription.target.format !== "email")
      .map((feed) => notifier.deliver(feed, hasTime).catch(contain));
    await Promise.allSettled(deliveries);
    await Promise.all(deliveries);
  }

  /** What follows a refresh, outside the limits. A league waits for no receiver. */
  async function follow(refreshed: Refreshed, hasTime: () => boolean): Promise<void> {
    const parts = [
      followLeague(referee, refreshed.id, refreshed.snapshot, hasTime).catch(contain),
      notify(refreshed, hasTime),
    ];
    await Promise.allSettled(parts);
    await Promise.all(parts);
  }

  /** A due row goes only once all that it stood for is done, or has a later row of its own. */
  async function discharge(due: Row[], first: Refreshed | null, hasTime: () => boolean): Promise<void> {
    const refreshed = await afterComputer(first);
    if (refreshed) await follow(refreshed, hasTime);
    for (const row of due) {
      const stuck = !refreshed || refreshed.rows.some((wanted) => samePlace(wanted, row));
      if (stuck) stuckUntil.set(row.key, referee.now() + STUCK_MS);
      else await side.delete(row.partition, row.key);
    }
  }

  /** Undefined for a match that is being removed, whose rows are the removal's to drop. */
  async function takeUp(
    id: string,
    due: Row[],
    hasTime: () => boolean,
  ): Promise<Refreshed | null | undefined> {
    const removal = due.find(isRemovalRow);
    if (!removal) return refresh(id);
    await continueRemoval(referee, removal, hasTime);
    return undefined;
  }

  /** The rows that no other sweep has in hand, by match. */
  function claim(rows: Row[]): Map<string, Row[]> {
    const byMatch = new Map<string, Row[]>();
    for (const row of rows) {
      if (sweeping.has(row.key) || (stuckUntil.get(row.key) ?? 0) > referee.now()) continue;
      sweeping.add(row.key);
      const id = String(row.value.match);
      byMatch.set(id, [...(byMatch.get(id) ?? []), row]);
    }
    return byMatch;
  }

  return {
    async look(id: string): Promise<void> {
      const refreshed = await afterComputer(await lookLimit(refresh, id));
      if (refreshed) await follow(refreshed, startBudget());
    },

    async sweep(): Promise<void> {
      await referee.outages.beat();
      const hasTime = startBudget();
      const now = referee.now();
      const underWay: Promise<void>[] = [];
      try {
        for (let after: string | undefined; hasTime(); ) {
          const page = await listDue(side, now, DUE_PAGE, after);
          const refreshes = [...claim(page)].map(([id, due]) => {
            const refreshing = sweepLimit(() => (hasTime() ? takeUp(id, due, hasTime) : undefined));
            const done = refreshing
              .then((refreshed) => (refreshed === undefined ? undefined : discharge(due, refreshed, hasTime)))
              .catch(referee.onError)
              .finally(() => {
                for (const { key } of due) sweeping.delete(key);
              });
            underWay.push(done);
            return refreshing;
          });
          await Promise.allSettled(refreshes);
          if (page.length < DUE_PAGE) break;
          after = page.at(-1)?.key;
        }
      } finally {
        await Promise.all(underWay);
      }
    },
  };
}

import type { LimitFunction } from "p-limit";
import type { Core } from "../../core/index.ts";
import { endingOf, recordResults } from "../../leagues/index.ts";
import { allEnded } from "../../log/all-ended.ts";
import { RecordDamaged } from "../../log/errors.ts";
import { onlyComputers, Refusal } from "../../match/index.ts";
import { fateOf } from "../../profiles/index.ts";
import {
  dropPlans,
  followProfiles,
  hasSpentPlans,
  keepLastPosition,
  owed,
  profilesIn,
  type Snapshot,
  settle,
} from "../../referee/index.ts";
import { retryAt } from "../due.ts";
import { keepLists } from "../lists/keep.ts";
import { feedsOf } from "../notifications/feeds.ts";
import type { Notify } from "../notifications/notify.ts";
import { listSubscriptions } from "../notifications/subscriptions.ts";
import { orLater } from "./league.ts";
import { containing, type Look, type Rest, UNREADABLE } from "./look.ts";

/** When to try again a computer's move that found no room among the searches. */
const SEARCH_AGAIN_MS = 10_000;

/** Writes what a match owes, keeps its rows, gives its league the result and tells its subscribers. */
export function matchLook(core: Core, notify: Notify, limit: LimitFunction): Look {
  const { store, matches, now } = core;
  const contain = containing(core);
  // Where a game is at fault, the next request tries again. A look that did would wake itself for ever.
  const unsettled = new WeakSet<Snapshot>();

  function needsSearch(snapshot: Snapshot): boolean {
    const owing = owed(snapshot, now());
    const isMove = owing !== null && "computer" in owing && owing.computer === "move";
    return isMove && !onlyComputers(snapshot.match) && !unsettled.has(snapshot);
  }

  /** Null if what is owed couldn't all be written. */
  async function trySettling(snapshot: Snapshot): Promise<Snapshot | null> {
    try {
      return await settle(core, snapshot);
    } catch (error) {
      if (error instanceof Refusal && error.code === "rate-limited") {
        await retryAt(store.side, now() + SEARCH_AGAIN_MS, snapshot.match.id);
        return null;
      }
      contain(error);
      unsettled.add(snapshot);
      return null;
    }
  }

  async function loadSettled(id: string): Promise<Snapshot | null> {
    const snapshot = await matches.load(id);
    // A reminder goes by the deadline, which an outage may have moved.
    if (snapshot?.match.deadline) await core.outages.catchUp(Date.parse(snapshot.match.updated));
    if (!snapshot || unsettled.has(snapshot) || needsSearch(snapshot)) return snapshot;
    return (await trySettling(snapshot)) ?? matches.load(id);
  }

  async function look(id: string, searched = false): Promise<Rest> {
    // Read before the match, or one made with a newer token would seem to belong to a seat since reset.
    const subscriptions = await listSubscriptions(store.side, id);
    const kept = await keepLists(core, id, () => loadSettled(id)).catch((error: unknown) =>
      error instanceof RecordDamaged ? null : contain(error),
    );
    if (!kept) return UNREADABLE;
    const { snapshot, rows, entered } = kept;
    if (!snapshot) return async () => rows;
    // Making the rows has just loaded these profiles.
    // A reset either finds this match in its list or is seen here, so after a new row its profiles are read again.
    const loaded = entered ? [] : profilesIn(snapshot);
    await followProfiles({ ...core, fateOf: (id) => fateOf(core, id, loaded.includes(id)) }, snapshot).catch(
      contain,
    );
    await keepLastPosition(store.side, snapshot).catch(contain);
    if (hasSpentPlans(snapshot)) await dropPlans(store.side, id);
    return async (hasTime) => {
      // A search may queue for seconds, so a computer moves outside the limit, where no other match waits for it.
      if (!searched && needsSearch(snapshot)) {
        await trySettling(snapshot);
        return (await limit(look, id, true))(hasTime);
      }
      const { league, result } = snapshot.match;
      // A league waits for no receiver.
      await allEnded([
        league &&
          result &&
          orLater(core, id, () => recordResults(core, league, new Map([[id, endingOf(snapshot.match)]]))),
        notify(feedsOf(core, snapshot, subscriptions), hasTime, contain),
      ]);
      return rows;
    };
  }

  return look;
}

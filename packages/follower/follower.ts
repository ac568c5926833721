import pLimit from "p-limit";
import type { Core } from "../core/index.ts";
import { passOver } from "../referee/index.ts";
import { leagueLook } from "./looks/league.ts";
import { containing, type Look, UNREADABLE } from "./looks/look.ts";
import { matchLook } from "./looks/match.ts";
import { profileLook } from "./looks/profile.ts";
import { PATIENCE_MS } from "./notifications/courier.ts";
import { isMailbox } from "./notifications/mail/address.ts";
import { feedsOfMailbox } from "./notifications/mail/sign-in.ts";
import { createNotify, type NotifyOptions } from "./notifications/notify.ts";
import { createSweep } from "./waking/sweep.ts";

const BUDGET_MS = 20_000;
const AT_ONCE = 8;

export interface FollowerOptions extends NotifyOptions {
  /** A look or a sweep begins nothing new after this long. A delivery under way may take 15 seconds more. */
  budgetMs?: number | undefined;
}

/** Does what follows from the logs. It starts nothing by itself: whoever runs it says when. */
export interface Follower {
  /**
   * Writes what a log owes, brings its rows in the lists up to date and delivers what is due.
   * Looks may come twice, late or at once. It rejects only if the store is unavailable: then look again.
   */
  look(id: string): Promise<void>;
  /** Renews the heartbeat, and looks at every log whose time has come. It rejects only if the store is unavailable. */
  sweep(): Promise<void>;
}

export function createFollower(core: Core, options: FollowerOptions = {}): Follower {
  const { matches, profiles, leagues, store, now } = core;
  const { budgetMs = options.hurried ? PATIENCE_MS : BUDGET_MS } = options;
  const notify = createNotify(core, options);
  const limit = pLimit(AT_ONCE);
  const atMatch = matchLook(core, notify, limit);
  const atProfile = profileLook(core, notify, (id) => limit(atMatch, id));
  const kinds = [
    { logs: matches, look: atMatch },
    { logs: profiles, look: atProfile },
    { logs: leagues, look: leagueLook(core) },
  ];

  const look: Look = async (id) => {
    if (isMailbox(id))
      return (hasTime) => notify(feedsOfMailbox(core, id), hasTime, containing(core)).then(() => []);
    const known = kinds.find(({ logs }) => logs.remembered(id));
    if (known) return known.look(id);
    const entries = await store.log.read(id, 1, 1).catch(passOver);
    if (!entries) return UNREADABLE;
    const owner = kinds.find(({ logs }) => entries.some((first) => logs.owns(first)));
    if (owner) return owner.look(id);
    // What a removed log was can't be told, so the rows of either kind go.
    const [ofMatch, ofProfile] = [await atMatch(id), await atProfile(id)];
    return (hasTime) => ofProfile(hasTime).then(() => ofMatch(hasTime));
  };

  /** It runs from the first asking. */
  function budget(): () => boolean {
    let until: number | undefined;
    return () => {
      until ??= now() + budgetMs;
      return now() < until && !options.signal?.aborted;
    };
  }

  const sweep = createSweep(core, look);
  return {
    look: async (id) => void (await (await limit(look, id))(budget())),
    sweep: () => sweep(budget()),
  };
}

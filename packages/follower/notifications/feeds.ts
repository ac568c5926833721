import type { Core } from "../../core/index.ts";
import type { Snapshot } from "../../referee/index.ts";
import { type Feed, seatFeed } from "./feed.ts";
import { feedsToProfiles } from "./profile/match-feeds.ts";
import type { Stored } from "./subscriptions.ts";

/** All that a look at a match may deliver. `subscriptions` are its own, read before the snapshot. */
export async function feedsOf(core: Core, snapshot: Snapshot, subscriptions: Stored[]): Promise<Feed[]> {
  const bySeat = await Promise.all(subscriptions.map((one) => seatFeed(core, one, snapshot)));
  const inForce = subscriptions.filter((_, index) => bySeat[index]);
  return [...bySeat.flatMap((feed) => feed ?? []), ...(await feedsToProfiles(core, snapshot, inForce))];
}

import type { Referee, Snapshot } from "../../referee/index.ts";
import { type Feed, seatFeed } from "./feed.ts";
import { feedsToProfiles } from "./profile/match-feeds.ts";
import { feedsOfProfile } from "./profile/own-feeds.ts";
import type { Stored } from "./subscriptions.ts";

/** All that a look at an id may deliver. `subscriptions` are those under it, read before the snapshot. */
export async function feedsOf(
  referee: Referee,
  id: string,
  snapshot: Snapshot | null,
  subscriptions: Stored[],
): Promise<Feed[]> {
  if (!snapshot) return feedsOfProfile(referee, id);
  const bySeat = await Promise.all(subscriptions.map((one) => seatFeed(referee, one, snapshot)));
  return [
    ...bySeat.flatMap((feed) => feed ?? []),
    ...(await feedsToProfiles(referee, snapshot, subscriptions)),
  ];
}

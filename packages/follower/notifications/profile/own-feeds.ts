import type { Core } from "../../../core/index.ts";
import { awaitedMatches, publicProfile, type StoredProfile } from "../../../profiles/index.ts";
import { retryAt } from "../../due.ts";
import { compose, type Message, messageId } from "../compose.ts";
import type { Feed, Step } from "../feed.ts";
import { linkFor } from "../mail/links.ts";
import { DELIVERIES_PREFIX } from "../progress.ts";
import { endSubscription, listSubscriptions, type Stored } from "../subscriptions.ts";
import { type ProfileNotice, profileWording } from "../wording.ts";
import { summaryDue } from "./ration.ts";
import { isListening, notePlace, stands } from "./rows.ts";

/**
 * What a profile's subscriptions are told apart from any match: a greeting, a confirmation or a summary.
 * It first erases what a reset, a deletion or an ending left behind, and is harmless for an id that isn't a profile's.
 */
export async function feedsOfProfile(core: Core, id: string): Promise<Feed[]> {
  const { side } = core.store;
  // Each is read before what it depends on, so that nothing new seems to be left over.
  const notes = await side.list(DELIVERIES_PREFIX + id);
  const held = await listSubscriptions(side, id);
  const profile = held.length > 0 ? await core.profiles.load(id) : null;
  const standing = held.filter((one) => one.since === undefined || stands(one, profile));
  for (const ended of held) if (!standing.includes(ended)) await endSubscription(side, ended);
  for (const { partition, key } of notes)
    if (key.startsWith("sub_") && !standing.some(({ id }) => key.startsWith(id)))
      await side.delete(partition, key);
  if (!profile) return [];

  const unarmed = standing
    .filter(isListening)
    .map((subscription) => notePlace(subscription, "armed"))
    .filter(([, note]) => !notes.some(({ key }) => key === note));
  // A turn that is already running gets its reminder from a look at its match.
  for (const { id, deadline } of unarmed.length > 0 ? await awaitedMatches(side, profile.id) : [])
    if (deadline) await retryAt(side, core.now(), id);
  for (const place of unarmed) await side.put(...place, {});
  return standing.map((subscription) => feedOf(core, subscription, profile));
}

function feedOf(core: Core, subscription: Stored, profile: StoredProfile): Feed {
  const step = (notice: ProfileNotice, mark: number, done: Step["done"]): Step => ({
    request(current) {
      const { origin, language } = current;
      const message: Message = {
        id: messageId(profile.id, current, mark, notice),
        link: notice === "confirmation" ? linkFor(current, "confirm and sign in") : `${origin}/`,
        tag: notice,
        words: (quote) => profileWording(notice, quote(publicProfile(profile).name), language),
      };
      return compose(core, current, message);
    },
    done,
  });
  const feed: Feed = {
    subscription,
    subject: profile.id,
    cursor: subscription,
    async next({ greeted, asked = 0, summarized = 0 }) {
      const { greet, target, since = 0 } = subscription;
      if (target.format === "email" && !target.signIn && !greeted)
        return step("confirmation", since + asked, {});
      if (greet && !greeted && target.format !== "email") return step("greeting", since, {});
      const at = await summaryDue(core, subscription);
      return at > summarized && at <= core.now() ? step("summary", at, { summarized: at }) : null;
    },
    again: async () => feed,
  };
  return feed;
}

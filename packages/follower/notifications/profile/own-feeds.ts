import type { Core } from "../../../core/index.ts";
import type { Row } from "../../../log/store.ts";
import { awaitedMatches, publicProfile, type StoredProfile } from "../../../profiles/index.ts";
import { retryAt } from "../../due.ts";
import { compose, type Message, messageId } from "../compose.ts";
import type { Feed, Step } from "../feed.ts";
import { owesConfirmation } from "../mail/confirmations.ts";
import { nextDigest } from "../mail/digest.ts";
import { confirmLink } from "../mail/links.ts";
import { isStopped } from "../mail/stops.ts";
import { DELIVERIES_PREFIX } from "../progress.ts";
import { endSubscription, listSubscriptions, type Stored } from "../subscriptions.ts";
import { areTwins, withoutTwins } from "../twins.ts";
import { type ProfileNotice, profileWording } from "../wording.ts";
import { passOnSubscriptions } from "./inherit.ts";
import { summaryDue } from "./ration.ts";
import { ARMED, isListening, notePlace, stands } from "./rows.ts";

/**
 * What a profile's subscriptions are told apart from any match: a greeting, a confirmation, a summary or a digest.
 * It first erases what a reset, a deletion or an ending left behind, and is harmless for an id that isn't a profile's.
 */
export async function feedsOfProfile(core: Core, id: string): Promise<Feed[]> {
  const { side } = core.store;
  // Each is read before what it depends on, so that nothing new seems to be left over.
  const notes = await side.list(DELIVERIES_PREFIX + id);
  const held = await listSubscriptions(side, id);
  const profile = held.length > 0 ? await core.profiles.load(id) : null;
  if (profile) await passOnSubscriptions(core, profile);
  const standing = held.filter((one) => one.since === undefined || stands(one, profile));
  for (const ended of held) if (!standing.includes(ended)) await endSubscription(side, ended);
  const strays = notesOfNone(notes, standing);
  for (const { partition, key } of strays.length > 0 ? notesOfNone(strays, await arriving(core, id)) : [])
    await side.delete(partition, key);
  if (!profile) return [];

  const unarmed = standing
    .filter(isListening)
    .map((subscription) => notePlace(subscription, ARMED))
    .filter(([, note]) => !notes.some(({ key }) => key === note));
  // A turn that is already running gets its reminder from a look at its match.
  for (const { id, deadline } of unarmed.length > 0 ? await awaitedMatches(side, profile.id) : [])
    if (deadline) await retryAt(side, core.now(), id);
  for (const place of unarmed) await side.put(...place, {});
  const heard = withoutTwins(standing).filter(isListening);
  return standing.map((subscription) => {
    const twins = heard.includes(subscription) ? standing.filter((one) => areTwins(one, subscription)) : [];
    return feedOf(core, subscription, profile, twins);
  });
}

function notesOfNone(notes: Row[], subscriptions: Stored[]): Row[] {
  return notes.filter(
    ({ key }) => key.startsWith("sub_") && !subscriptions.some(({ id }) => key.startsWith(id)),
  );
}

/** In a merge a subscription's notes come before it does. Read in this order, it is found on one side or the other. */
async function arriving({ store: { side }, profiles }: Core, id: string): Promise<Stored[]> {
  const profile = await profiles.load(id);
  const others = profile
    ? [...profile.ids.slice(1), ...(profile.absorbing ? [profile.absorbing.id] : [])]
    : [];
  const found: Stored[] = [];
  for (const holder of [...others, id]) found.push(...(await listSubscriptions(side, holder)));
  return found;
}

/** `twins` are those whose gathered mail it sends, itself among them. */
function feedOf(core: Core, subscription: Stored, profile: StoredProfile, twins: Stored[]): Feed {
  const step = (notice: ProfileNotice, mark: number, done: Step["done"]): Step => ({
    request(current) {
      const { origin, language } = current;
      const message: Message = {
        id: messageId(profile.id, current, mark, notice),
        link: notice === "confirmation" ? confirmLink(current) : `${origin}/`,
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
    async next(progress) {
      const { greeted, asked = 0, summarized = 0 } = progress;
      const { greet, target, since = 0 } = subscription;
      if (target.format === "email") {
        const isAsked =
          owesConfirmation(subscription, progress) &&
          !(await isStopped(core.store.side, target.url, profile));
        return isAsked ? step("confirmation", since + asked, {}) : nextDigest(core, profile, twins);
      }
      if (greet && !greeted) return step("greeting", since, {});
      const at = await summaryDue(core, subscription);
      return at > summarized && at <= core.now() ? step("summary", at, { summarized: at }) : null;
    },
    again: async () => feed,
  };
  return feed;
}

import { TurnlogError } from "../../../packages/client/error.ts";
import type { NewProfileSubscription, ProfileSubscription } from "../../../packages/client/types.ts";
import { hasCode } from "../platform/api.ts";
import { reader } from "../platform/i18n.ts";
import { load, save } from "../platform/storage.ts";
import { asProfile } from "../profile/key.ts";
import { profileLink } from "../profile/links.ts";
import { WHOLE_PROFILE } from "../saved/push-seats.ts";

export interface Made {
  id?: string;
  secret?: string;
  /** The browser's, unless the server doesn't know it. */
  timeZone?: string | undefined;
}

/** Whoever asks to be told: a seat, or a profile. */
export interface Subscriber {
  list(signal?: AbortSignal): Promise<ProfileSubscription[]>;
  /** Null if the address has a subscription already. */
  add(target: NewProfileSubscription): Promise<Made | null>;
  remove(id: string): Promise<void>;
  /** What the service worker needs to renew a push subscription. */
  holder: { match: string; token: string };
  /** What brings it to a Home Screen app. */
  link: string;
}

/** Asks for messages in the reader's language and zone, or in UTC if the server doesn't know that zone. */
export async function subscribeAsReader(
  subscriber: Subscriber,
  target: NewProfileSubscription,
): Promise<Made | null> {
  async function add(timeZone?: string): Promise<Made | null> {
    const made = await subscriber.add({ ...target, language: reader.language, timeZone });
    return made && { ...made, timeZone };
  }
  return add(Intl.DateTimeFormat().resolvedOptions().timeZone).catch((error: unknown) => {
    if (error instanceof TurnlogError && error.errors[0]?.path === "timeZone") return add();
    throw error;
  });
}

/** By subscription, the address given here. The server lists only a part of each. */
const ADDRESSES = "addresses";

const addresses = (): Record<string, string | undefined> => load(ADDRESSES) ?? {};

export function profileSubscriber(key: string): Subscriber {
  const list: Subscriber["list"] = (signal) => asProfile((me) => me.subscriptions({ signal }));
  return {
    list,
    async add(target) {
      const address =
        "url" in target
          ? target.url
          : "email" in target
            ? `mailto:${target.email}`
            : (target.push as PushSubscriptionJSON).endpoint;
      const same = (await list()).find(({ id, url }) => (addresses()[id] ?? url) === address);
      // An address that can't sign in is asked to confirm again. Release 0.2's confirmation didn't say that it could.
      if (same && (!same.email || same.signIn)) return null;
      const made = await asProfile((me) => me.subscribe(target));
      save(ADDRESSES, { ...addresses(), [made.id]: address });
      return made;
    },
    async remove(id) {
      await asProfile((me) => me.unsubscribe(id)).catch((error: unknown) => {
        if (!hasCode(error, "not-found")) throw error;
      });
      save(ADDRESSES, { ...addresses(), [id]: undefined });
    },
    holder: { match: WHOLE_PROFILE, token: key },
    link: profileLink(key),
  };
}

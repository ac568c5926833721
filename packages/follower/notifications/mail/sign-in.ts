import type { Core } from "../../../core/index.ts";
import type { Runtime } from "../../../machine/index.ts";
import { makeSignInLink } from "../../../match/index.ts";
import { publicProfile } from "../../../profiles/index.ts";
import { passOver } from "../../../referee/index.ts";
import { timeKey } from "../../due.ts";
import { compose, messageId } from "../compose.ts";
import type { Feed } from "../feed.ts";
import type { Outgoing } from "../outgoing.ts";
import { cursorIn, standingSubscriptions } from "../profile/rows.ts";
import { DAY_MS, HOUR_MS, type Quota, takeShare } from "../quota.ts";
import { type Stored, SUBSCRIPTIONS_PREFIX } from "../subscriptions.ts";
import { signInWording } from "../wording.ts";
import { mailboxOf } from "./address.ts";
import { profilesAt, signsIn } from "./directory.ts";
import { signInCode } from "./sign-in-codes.ts";

/** Past the day's mails there is still one an hour, so that a stranger who uses them up locks nobody out. */
export const SIGN_IN_RATIONS = {
  day: { most: 5, periodMs: DAY_MS },
  hour: { most: 1, periodMs: HOUR_MS },
} satisfies Record<string, Quota>;

/** A request outlasts the longest pause between two tries, and no more. */
const KEPT_MS = 1.5 * HOUR_MS;
const UNIQUE_BYTES = 8;

interface Account {
  name: string;
  subscription: Stored;
}

/** One write and no read, whatever the address. Whether it is known, and its ration, are the follower's business. */
export function requestSignIn({ store, now, entropy }: Runtime, mailbox: string): Promise<void> {
  return store.side.put(SUBSCRIPTIONS_PREFIX + mailbox, `${timeKey(now())}#${entropy(UNIQUE_BYTES)}`, {});
}

/** One mail answers all the requests that wait for a mailbox. */
export async function feedsOfMailbox(core: Core, mailbox: string): Promise<Feed[]> {
  const { side } = core.store;
  const partition = SUBSCRIPTIONS_PREFIX + mailbox;
  const waiting = async (): Promise<string[]> => (await side.list(partition)).map(({ key }) => key);
  const drop = async (keys: string[]): Promise<void> => {
    for (const key of keys) await side.delete(partition, key);
  };
  const requests = await waiting();
  const accounts = requests.length > 0 ? await accountsAt(core, mailbox) : [];
  const subscription = accounts[0]?.subscription;
  await drop(requests.filter((key) => !subscription || key < timeKey(core.now() - KEPT_MS)));
  if (!subscription) return [];
  const feed: Feed = {
    subscription,
    subject: mailbox,
    cursor: cursorIn(subscription, "sign-in"),
    async next({ asked = 0 }) {
      const keys = await waiting();
      const [ticket] = keys;
      if (!ticket) return null;
      return {
        request: async (current) =>
          (await withinRations(core, mailbox, ticket)) ? signInMail(core, current, accounts, ticket) : null,
        done: { asked: asked + 1 },
        after: () => drop(keys),
      };
    },
    again: async () => (await feedsOfMailbox(core, mailbox))[0] ?? null,
  };
  return [feed];
}

async function accountsAt(core: Core, mailbox: string): Promise<Account[]> {
  const accounts = new Map<string, Account>();
  for (const id of await profilesAt(core.store.side, mailbox)) {
    const standing = (await standingSubscriptions(core, id).catch(passOver)) ?? [];
    const subscription = standing.find((one) => signsIn(one) && mailboxOf(one.target.url) === mailbox);
    const profile = subscription && (await core.profiles.load(id));
    if (profile) accounts.set(profile.id, { name: publicProfile(profile).name, subscription });
  }
  return [...accounts.values()];
}

async function withinRations({ store, now }: Runtime, mailbox: string, ticket: string): Promise<boolean> {
  for (const [period, ration] of Object.entries(SIGN_IN_RATIONS))
    if (await takeShare(store.side, ration, { name: `${period} ${mailbox}`, ticket, now: now() }))
      return true;
  return false;
}

function signInMail(core: Core, to: Stored, accounts: Account[], ticket: string): Promise<Outgoing> {
  const items = accounts.map(({ name, subscription }) => ({
    name,
    link: makeSignInLink({ server: to.origin, code: signInCode(core, subscription) }),
  }));
  return compose(core, to, {
    id: messageId(ticket, to, 0, "sign-in"),
    link: "",
    tag: "sign-in",
    words: (quote) => signInWording(items, to.language, quote),
  });
}

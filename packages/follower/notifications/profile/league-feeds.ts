import type { Core } from "../../../core/index.ts";
import type { LeagueNotice, LeagueState } from "../../../leagues/index.ts";
import { makeLeagueLink } from "../../../match/index.ts";
import { compose, type Message, messageId } from "../compose.ts";
import type { Feed } from "../feed.ts";
import type { Subscription } from "../subscriptions.ts";
import type { LeagueWebhook } from "../webhook.ts";
import { leagueWording } from "../wording.ts";
import { type Listener, listenersOf } from "./listeners.ts";
import { withinEntryRation } from "./ration.ts";
import { cursorIn } from "./rows.ts";

/** What a league has to tell apart from its fixtures: that an entrant was entered, withdrawn or handed over. */
export async function feedsOfLeague(core: Core, id: string): Promise<Feed[]> {
  const league = core.leagues.remembered(id) ?? (await core.leagues.load(id));
  if (!league) return [];
  // A new season is old news by its first result, and each look would read the whole field's subscriptions.
  const current = league.notices.filter(({ number }) => number > 1 || !league.counts.results);
  const listeners = await listenersOf(core, [...new Set(current.map(({ profile }) => profile))]);
  return listeners.map((listener) => feedOf(core, listener, league));
}

function feedOf(core: Core, subscription: Listener, league: LeagueState): Feed {
  const { person, heedsFrom } = subscription;
  return {
    subscription,
    subject: league.id,
    cursor: cursorIn(subscription, league.id),
    async next({ delivered }) {
      const notice = league.notices.find(
        ({ profile, number, date }) =>
          number > delivered && person.ids.includes(profile) && Date.parse(date) >= heedsFrom,
      );
      if (!notice) return null;
      return {
        async request(current) {
          const message = messageOf(notice, league, current);
          const isSent = notice.type !== "entered" || (await withinEntryRation(core, current, message.id));
          return isSent ? compose(core, current, message) : null;
        },
        done: { delivered: notice.number },
      };
    },
    again: async () => feedOf(core, subscription, await core.leagues.require(league.id)),
  };
}

function messageOf(
  { type, entrant, number, date }: LeagueNotice,
  { id, terms }: LeagueState,
  to: Subscription,
): Message {
  const link = makeLeagueLink({ server: to.origin, id });
  const webhook: LeagueWebhook = { type: `league.${type}`, timestamp: date, data: { id, link, entrant } };
  return {
    id: messageId(id, to, number, type),
    link,
    tag: id,
    words: (quote) => leagueWording(type, quote(terms.title), to.language),
    webhook,
  };
}

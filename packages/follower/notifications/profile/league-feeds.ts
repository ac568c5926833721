import type { Core } from "../../../core/index.ts";
import type { LeagueState } from "../../../leagues/index.ts";
import { makeLeagueLink } from "../../../match/index.ts";
import { compose, type Message, messageId } from "../compose.ts";
import type { Feed } from "../feed.ts";
import type { Subscription } from "../subscriptions.ts";
import type { LeagueWebhook } from "../webhook.ts";
import { leagueWording } from "../wording.ts";
import { type Listener, listenersOf } from "./listeners.ts";
import { cursorIn } from "./rows.ts";

type Loss = LeagueState["displaced"][number];

/** What a league has to tell apart from its fixtures: that its host has handed an entrant to someone else. */
export async function feedsOfLeague(core: Core, id: string): Promise<Feed[]> {
  const league = core.leagues.remembered(id) ?? (await core.leagues.load(id));
  if (!league) return [];
  const listeners = await listenersOf(core, [...new Set(league.displaced.map(({ profile }) => profile))]);
  return listeners.map((listener) => feedOf(core, listener, league));
}

function feedOf(core: Core, subscription: Listener, league: LeagueState): Feed {
  const { person, heedsFrom } = subscription;
  return {
    subscription,
    subject: league.id,
    cursor: cursorIn(subscription, league.id),
    async next({ delivered }) {
      const loss = league.displaced.find(
        ({ profile, number, date }) =>
          number > delivered && person.ids.includes(profile) && Date.parse(date) >= heedsFrom,
      );
      if (!loss) return null;
      return {
        request: (current) => compose(core, current, messageOf(loss, league, current)),
        done: { delivered: loss.number },
      };
    },
    again: async () => feedOf(core, subscription, await core.leagues.require(league.id)),
  };
}

function messageOf({ entrant, number, date }: Loss, { id, terms }: LeagueState, to: Subscription): Message {
  const link = makeLeagueLink({ server: to.origin, id });
  const webhook: LeagueWebhook = { type: "league.displaced", timestamp: date, data: { id, link, entrant } };
  return {
    id: messageId(id, to, number, "displaced"),
    link,
    tag: id,
    words: (quote) => leagueWording(quote(terms.title), to.language),
    webhook,
  };
}

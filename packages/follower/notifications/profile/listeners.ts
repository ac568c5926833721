import { lineOf, type Profiles } from "../../../profiles/index.ts";
import { type Person, passOver } from "../../../referee/index.ts";
import { listSubscriptions, type Stored } from "../subscriptions.ts";
import { withoutTwins } from "../twins.ts";
import { type Heir, heirOf } from "./inherit.ts";
import { isListening } from "./rows.ts";

/** A profile's subscription, as it stands to one match or league. */
export interface Listener extends Stored {
  person: Person;
  /** Nothing older is told: it is from before the subscription, or before a merge made the match its business. */
  heedsFrom: number;
}

/** The subscriptions of the people behind the ids that a match or a league knows them by. */
export async function listenersOf(core: Profiles, ids: string[]): Promise<Listener[]> {
  const heirs = await Promise.all(ids.map((id) => subscribedHeir(core, id).catch(passOver)));
  const listeners: Listener[] = [];
  for (const [index, heir] of heirs.entries()) {
    const own = ids.filter((_, other) => heirs[other]?.profile.id === heir?.profile.id);
    if (!heir || own[0] !== ids[index]) continue;
    // Half-way through a merge, the heir has yet to take an id in.
    const person = { ids: [...heir.profile.ids, ...own] };
    const all: Listener[] = [];
    for (const subscription of heir.standing.filter(isListening)) {
      const maker = subscription.moved?.from ?? subscription.match;
      const met = await Promise.all(own.map((id) => becameOne(core, maker, id)));
      all.push({ ...subscription, person, heedsFrom: Math.max(subscription.since ?? 0, Math.min(...met)) });
    }
    listeners.push(...withoutTwins(all, ({ heedsFrom }) => heedsFrom));
  }
  return listeners;
}

/** A look has just loaded its profiles for their lists, so one with no subscription costs a single read. */
async function subscribedHeir(core: Profiles, id: string): Promise<Heir | null> {
  const known = core.profiles.remembered(id);
  if (known && !known.into && (await listSubscriptions(core.store.side, id)).length === 0) return null;
  return heirOf(core, id);
}

/** The time of the merge that joined two ids. A later merge of a third changes nothing between them. */
async function becameOne(core: Profiles, a: string, b: string): Promise<number> {
  if (a === b) return 0;
  const both = [...(await lineOf(core, a)), ...(await lineOf(core, b))];
  const apart = both.filter(({ id }) => both.filter((other) => other.id === id).length === 1);
  return Math.max(0, ...apart.map(({ updated }) => Date.parse(updated)));
}

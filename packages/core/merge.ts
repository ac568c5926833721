import { entrantOf, leaguesListedFor } from "../leagues/index.ts";
import type { Changed } from "../machine/index.ts";
import { Refusal } from "../match/index.ts";
import type { StoredProfile } from "../profiles/index.ts";
import { mergeProfile, runningMatches } from "../profiles/index.ts";
import type { Person } from "../referee/index.ts";
import { challengeTo, passOver, seatsOf } from "../referee/index.ts";
import type { Core } from "./index.ts";

/** Merges two profiles, unless that would put one person on both sides of something that is still being played. */
export function mergeProfiles(core: Core, key: string, otherKey: string): Promise<Changed<StoredProfile>> {
  return mergeProfile(core, key, otherKey, async (...pair) => {
    const match = await matchWithBoth(core, pair);
    const league = match ? null : await leagueWithBoth(core, pair);
    const where = match ? `match ${match}` : league && `league ${league}`;
    if (where) throw new Refusal("seat-taken", `Both profiles play in ${where}. End or leave it first.`);
  });
}

type Pair = [StoredProfile, StoredProfile];

async function matchWithBoth({ store, matches, listMemory }: Core, pair: Pair): Promise<string | null> {
  const candidates = await listedByBoth(pair, async (id) => [
    ...(await runningMatches(store.side, id)).map((listed) => listed.id),
    ...listMemory.changed(id),
  ]);
  for (const id of candidates) {
    const snapshot = await matches.load(id).catch(passOver);
    const playsIn = (one: Person): boolean =>
      !!snapshot && (seatsOf(snapshot, one).length > 0 || challengeTo(snapshot, one) !== null);
    if (!snapshot?.match.result && pair.every(playsIn)) return id;
  }
  return null;
}

async function leagueWithBoth(core: Core, pair: Pair): Promise<string | null> {
  for (const id of await listedByBoth(pair, (profile) => leaguesListedFor(core, profile))) {
    const league = await core.leagues.load(id).catch(passOver);
    if (
      league &&
      league.phase !== "finished" &&
      pair.every((one) => entrantOf(league, one)?.withdrawn === false)
    )
      return id;
  }
  return null;
}

/** An earlier merge may have left rows under a profile's other ids. */
async function listedByBoth(pair: Pair, listed: (id: string) => Promise<string[]>): Promise<string[]> {
  const all = async ({ ids }: Person): Promise<Set<string>> =>
    new Set((await Promise.all(ids.map(listed))).flat());
  const [first, second] = [await all(pair[0]), await all(pair[1])];
  return [...first].filter((id) => second.has(id));
}

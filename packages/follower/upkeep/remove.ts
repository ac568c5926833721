import type { Core } from "../../core/index.ts";
import { createCore, deleteProfile } from "../../core/index.ts";
import type { Leagues } from "../../leagues/index.ts";
import { endingOf, leaguesListedFor, recordResults, unlistLeague } from "../../leagues/index.ts";
import { blankRest, isBlank, readIfSound, removeLog, stopLog } from "../../log/remove.ts";
import type { Row, SideTable, Store } from "../../log/store.ts";
import type { StoredProfile } from "../../profiles/index.ts";
import { eraseList, findProfile, profileListedIn } from "../../profiles/index.ts";
import { dropCheckpoints, dropPlans, passOver } from "../../referee/index.ts";
import { allDue, comeBack, retryAt } from "../due.ts";
import { eraseLists, readIndex } from "../lists/keep.ts";
import { eraseProgressIn } from "../notifications/profile/rows.ts";
import { eraseSubscriptions } from "../notifications/subscriptions.ts";

/** Erases a match, a league or a profile, and all that is kept about it. If it is interrupted, run it again. False if there is none. */
export async function removeMatch(store: Store, id: string): Promise<boolean> {
  const { log, side } = store;
  const core = createCore({ store });
  const profile = await findProfile(core, id).catch(passOver);
  if (profile) await removeProfile(core, profile);
  await leaveLeagues(core, id);
  // The log goes first, so that no look writes the rows again.
  const found = await removeLog(log, id);
  await eraseRows(side, profile ? [...profile.ids] : [id]);
  return found;
}

/** No server hears of this process's appends, so the sweep is sent to the leagues that it withdraws from. */
async function removeProfile(core: Core, { id, ids }: StoredProfile): Promise<void> {
  const leagues = await Promise.all(ids.map((one) => leaguesListedFor(core, one)));
  await deleteProfile(core, id);
  for (const league of leagues.flat()) await comeBack(core, league, 0);
}

/** The due rows go last, since one of them may be what has an interrupted removal finished. */
export async function eraseRows(side: SideTable, ids: string[]): Promise<void> {
  const rows =
    ids.length > 0 ? (await allDue(side)).filter(({ value }) => ids.includes(String(value.match))) : [];
  for (const id of ids) {
    await dropCheckpoints(side, id);
    await dropPlans(side, id);
    for (const { partition } of await readIndex(side, id)) {
      const profile = profileListedIn(partition);
      if (profile) await eraseProgressIn(side, profile, id);
    }
    await eraseLists(side, id);
    await eraseList(side, id);
    await eraseSubscriptions(side, id);
  }
  for (const { partition, key } of rows) await side.delete(partition, key);
}

// A removal while servers run. A request stops play, and leaves a due row for a sweep to erase the rest.

/** False if the id never was one of that kind. What a removed log was can't be told, so a repeat is true. */
export async function beginRemoval(core: Leagues, id: string, kind: "matches" | "leagues"): Promise<boolean> {
  const { log, side } = core.store;
  const [first] = await readIfSound(log, id, 1, 1);
  const exists = first && !isBlank(first) ? core[kind].owns(first) : (await log.last(id)) > 0;
  if (!exists) return false;
  // The row goes first, so that no kill can leave a log half removed.
  await noteRemoval(side, id, 2);
  await stopPlay(core, id);
  return true;
}

export function isRemovalRow({ value }: Row): boolean {
  return typeof value.eraseFrom === "number";
}

/** Erases for as long as there is time. The row goes only once nothing else is left. */
export async function continueRemoval(core: Leagues, { value }: Row, hasTime: () => boolean): Promise<void> {
  const { log, side } = core.store;
  const id = String(value.match);
  const last = await stopPlay(core, id);
  const next = await blankRest(log, id, { from: Number(value.eraseFrom), last }, hasTime);
  await (next === null ? eraseRows(side, [id]) : noteRemoval(side, id, next));
}

async function stopPlay(core: Leagues, id: string): Promise<number> {
  await leaveLeagues(core, id);
  const last = await stopLog(core.store.log, id);
  for (const logs of [core.matches, core.leagues]) logs.wake(id);
  return last;
}

/** At time 0 it is due by any clock, and there is one row however often it is written. */
function noteRemoval(side: SideTable, id: string, eraseFrom: number): Promise<void> {
  return retryAt(side, 0, id, { eraseFrom });
}

/** Before a log is removed: a league leaves its profiles' lists, and a fixture stops holding up its league. */
async function leaveLeagues(core: Leagues, id: string): Promise<void> {
  const { log } = core.store;
  const league = await core.leagues.load(id).catch(passOver);
  if (league) await unlistLeague(core, league);
  for (const { profile } of league?.notices ?? []) {
    const heir = (await core.fateOf(profile).catch(passOver))?.heir;
    if (heir) await eraseProgressIn(core.store.side, heir, id);
  }
  const parent = (await log.read(id, 1, 1).catch(passOver))?.[0]?.record.payload.league;
  if (typeof parent !== "string") return;
  const ending = endingOf((await core.matches.load(id).catch(passOver))?.match);
  await recordResults(core, parent, new Map([[id, ending]])).then(() => comeBack(core, parent, 0), passOver);
}

import type { Row } from "../../log/store.ts";
import type { Patience } from "../../machine/index.ts";
import { invalid, type MatchList } from "../../match/index.ts";
import { afterPlan, passOver, type Referee } from "../../referee/index.ts";
import { authenticate } from "../keys.ts";
import type { Profiles, StoredProfile } from "../profile.ts";
import type { ListMemory } from "./memory.ts";
import { GROUP, LIST_PREFIX, type Place, placeAfter, placesIn, runningPlaces } from "./rows.ts";

export const LIST_PAGE = 20;

const KEY = /^[012]#\d{15}#[0-9a-f-]{36}$/;
/** How often a held list is read again. Only a shared store has appends that this process doesn't hear of. */
const LOOK_EVERY_MS = { shared: 700, exclusive: 5_000 };

/** What a process needs to read profiles' lists of matches. */
export interface ProfileLists extends Profiles, Referee {
  listMemory: ListMemory;
}

export interface ListQuery {
  /** Only what waits for the profile. */
  awaited: boolean;
  cursor?: string | undefined;
}

/** What the store has for a page that starts after the key `after`. */
interface Rows {
  after: string;
  running: Place[];
  finished: Row[];
}

/**
 * One page: the running matches, which are put in order here, and then the finished ones, which are stored in order.
 * Where this process has seen a match change since its row was written, the change shows.
 */
export async function readList(
  core: ProfileLists,
  person: StoredProfile,
  query: ListQuery,
): Promise<MatchList> {
  return pageOf(core, person, query, await readRows(core, person.id, query));
}

async function readRows(
  { store: { side }, listMemory }: ProfileLists,
  profile: string,
  { awaited, cursor }: ListQuery,
): Promise<Rows> {
  const after = cursor === undefined ? GROUP.awaited : parseCursor(cursor);
  const onlyFinished = after > GROUP.finished;
  // In this order, since a match's finished row is written before its running one goes.
  const running = onlyFinished ? [] : await listMemory.running(profile, () => runningPlaces(side, profile));
  const range = { after: onlyFinished ? after : GROUP.finished, limit: LIST_PAGE + 1, mayLag: true };
  return { after, running, finished: awaited ? [] : await side.list(LIST_PREFIX + profile, range) };
}

async function pageOf(
  core: ProfileLists,
  person: StoredProfile,
  { awaited }: ListQuery,
  { after, running, finished }: Rows,
): Promise<MatchList> {
  const { matches, listMemory } = core;
  const unread = finished[LIST_PAGE]?.key;

  const newest = new Map<string, Place>();
  for (const place of [...running, ...placesIn(finished.slice(0, LIST_PAGE))])
    if (place.last >= (newest.get(place.id)?.last ?? 0)) newest.set(place.id, place);
  for (const id of [...newest.keys(), ...listMemory.changed(person.id)]) {
    const snapshot = matches.remembered(id, newest.get(id)?.last);
    if (!snapshot) continue;
    const place = placeAfter(snapshot, person);
    // A plan may be about to answer this turn.
    const settled = place.listed?.awaited && (await afterPlan(core, snapshot).catch(passOver));
    newest.set(id, settled && settled !== snapshot ? placeAfter(settled, person) : place);
  }
  const before = awaited ? GROUP.unfinished : (unread ?? "~");
  const inOrder = [...newest.values()]
    .filter(({ key }) => key > after && key < before)
    .sort((a, b) => (a.key < b.key ? -1 : 1));

  const page = inOrder.slice(0, LIST_PAGE);
  const shownTo = page.at(-1)?.key ?? "";
  const next =
    inOrder.length > LIST_PAGE ? shownTo : unread && [shownTo, finished[LIST_PAGE - 1]?.key].sort()[1];
  return {
    matches: page.flatMap(({ listed }) => listed ?? []),
    cursor: next ? Buffer.from(next).toString("base64url") : null,
  };
}

/** Holds an empty page until there is a match to put in it, the time is up or the caller has left. */
export async function awaitList(
  core: ProfileLists,
  key: string,
  first: StoredProfile,
  query: ListQuery,
  { ms, signal }: Patience,
): Promise<MatchList> {
  const { profiles, store } = core;
  const pause = LOOK_EVERY_MS[store.exclusive ? "exclusive" : "shared"];
  for (let until = performance.now() + ms, me = first; ; ) {
    const rows = await readRows(core, me.id, query);
    let list = await pageOf(core, me, query, rows);
    const left = until - performance.now();
    const ends = list.matches.length > 0 || left <= 0 || profiles.released;
    if (!ends) {
      if (!(await profiles.wait(me.id, me.last, { ms: Math.min(left, pause), signal }))) {
        if (signal?.()?.aborted) return list;
        continue;
      }
      // As a rule the news is a move that this process has just stored, of which no row knows yet.
      if (store.exclusive) list = await pageOf(core, me, query, rows);
    }
    // The key may have been replaced meanwhile.
    me = await authenticate(core, key);
    if (ends || list.matches.length > 0) return list;
  }
}

function parseCursor(cursor: string): string {
  const key = Buffer.from(cursor, "base64url").toString();
  if (KEY.test(key)) return key;
  throw invalid({ path: "cursor", message: "Send the `cursor` of the page before, or none for the first" });
}

import type { Row } from "../../log/store.ts";
import { invalid, type ListedMatch, listedMatchSchema, type MatchList } from "../../match/index.ts";
import type { Referee } from "../../referee/index.ts";
import { GROUP, LIST_PREFIX, listedMatchOf, listKey } from "./rows.ts";

export const LIST_PAGE = 20;

const KEY = /^[012]#\d{15}#[0-9a-f-]{36}$/;
/** How often a held list is read again. Only a shared store has appends that this process doesn't hear of. */
const LOOK_EVERY_MS = { shared: 700, exclusive: 5_000 };

export interface ListQuery {
  /** Only what waits for the profile. */
  awaited: boolean;
  cursor?: string | undefined;
}

/** A place in the list. `listed` is null if the match has left it. */
interface Place {
  id: string;
  key: string;
  last: number;
  listed: ListedMatch | null;
}

/** One page, in one read. Where this process has seen a match change since its row was written, the change shows. */
export async function readList(
  referee: Referee,
  profile: string,
  { awaited, cursor }: ListQuery,
): Promise<MatchList> {
  const after = cursor === undefined ? GROUP.awaited : parseCursor(cursor);
  const before = awaited ? GROUP.unfinished : "~";
  const range = { after, before, limit: LIST_PAGE + 1, mayLag: true };
  const rows = after < before ? await referee.store.side.list(LIST_PREFIX + profile, range) : [];
  const unread = rows[LIST_PAGE]?.key;

  const stored = rows.slice(0, LIST_PAGE).flatMap(placeOf);
  const ids = new Set([...stored.map(({ id }) => id), ...referee.profileNews.matchesOf(profile)]);
  const remembered = [...ids].flatMap((id) => rememberedPlace(referee, profile, id));
  // A match has two rows for the moment in which it moves.
  const newest = new Map(
    [...stored, ...remembered].sort((a, b) => a.last - b.last).map((place) => [place.id, place]),
  );
  const places = [...newest.values()]
    .filter(({ key, listed }) => listed && key > after && key < (unread ?? before))
    .sort((a, b) => (a.key < b.key ? -1 : 1));

  const page = places.slice(0, LIST_PAGE);
  const ends = [page.at(-1)?.key ?? "", places.length > LIST_PAGE ? "" : (rows[LIST_PAGE - 1]?.key ?? "")];
  const next = unread || places.length > LIST_PAGE ? ends.sort().at(-1) : undefined;
  return {
    matches: page.flatMap(({ listed }) => listed ?? []),
    cursor: next ? Buffer.from(next).toString("base64url") : null,
  };
}

/** Holds an empty page until there is a match to put in it, the time is up or the caller has left. */
export async function awaitList(
  referee: Referee,
  profile: string,
  query: ListQuery,
  { ms, signal, onNews }: { ms: number; signal: AbortSignal; onNews(): Promise<unknown> },
): Promise<MatchList> {
  const { holds } = referee.profileNews;
  const pause = LOOK_EVERY_MS[referee.store.exclusive ? "exclusive" : "shared"];
  for (const until = performance.now() + ms; ; ) {
    const list = await readList(referee, profile, query);
    const left = until - performance.now();
    if (list.matches.length > 0 || left <= 0 || signal.aborted || holds.released) return list;
    if (await holds.wait(profile, 0, Math.min(left, pause), signal)) await onNews();
  }
}

function placeOf({ key, value }: Row): Place[] {
  const listed = listedMatchSchema.safeParse(value.listed).data;
  return listed ? [{ id: listed.id, key, last: listed.last, listed }] : [];
}

function rememberedPlace({ cache }: Referee, profile: string, id: string): Place[] {
  const snapshot = cache.remembered(id);
  if (!snapshot) return [];
  const listed = listedMatchOf(snapshot, profile);
  return [{ id, key: listed ? listKey(snapshot, listed) : "", last: snapshot.match.last, listed }];
}

function parseCursor(cursor: string): string {
  const key = Buffer.from(cursor, "base64url").toString();
  if (KEY.test(key)) return key;
  throw invalid({ path: "cursor", message: "Send the `cursor` of the page before, or none for the first" });
}

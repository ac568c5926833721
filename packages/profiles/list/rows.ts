import type { Row, SideTable } from "../../log/store.ts";
import { awaitedSeats, deadlineOf, type ListedMatch, listedMatchSchema } from "../../match/index.ts";
import type { Person } from "../../referee/index.ts";
import {
  challengeTo,
  firstAwaited,
  lossOf,
  profilesIn,
  type Snapshot,
  seatsOf,
} from "../../referee/index.ts";
import { findProfile } from "../fate.ts";
import type { Profiles, StoredProfile } from "../profile.ts";

/** Each is followed by a profile's id. The second only counts its open challenges. */
export const LIST_PREFIX = "profile#";
export const CHALLENGES_PREFIX = "challenges#";
/** Followed by a profile's id: the open challenges that it has sent. */
const SENT_PREFIX = `${CHALLENGES_PREFIX}from#`;
/** Followed by a profile's id: the leagues that it entered or made. */
export const LEAGUES_PREFIX = "leagues#";

/** What a place's key starts with, which puts the list in order. */
export const GROUP = { awaited: "0", unfinished: "1", finished: "2" } as const;

const END_OF_TIME = 999_999_999_999_999;
/** Later than any deadline. Twice this is still before the end of time. */
const NO_DEADLINE = 400_000_000_000_000;

/** Every move rewrites the row, and DynamoDB charges a write by the kilobyte. */
const LONGEST_OPTIONS = 120;

/** A match as a profile's list shows it, or null if it isn't in that list. */
export function listedMatchOf(snapshot: Snapshot, profile: Person): ListedMatch | null {
  const { id, type, phase, turn, result, players, seats, last, updated, rematch } = snapshot.match;
  const { options, clock, ply, counts, rematchOf } = snapshot.match;
  const offered = result ? null : challengeTo(snapshot, profile);
  const held = offered ?? firstAwaited(snapshot.match, seatsOf(snapshot, profile));
  const player = held ?? lossOf(snapshot, profile)?.player;
  if (player === undefined) return null;
  const invited = offered !== null;
  const awaited = invited || (held !== null && awaitedSeats(snapshot.match).includes(player));
  return {
    id,
    type,
    player,
    invited,
    awaited,
    ...(held === null && { handedOver: true }),
    phase,
    turn,
    deadline: deadlineOf(snapshot.match, player),
    result,
    players,
    league: snapshot.match.league ?? null,
    ...(snapshot.match.league && { labels: snapshot.match.labels }),
    ...(JSON.stringify(options).length <= LONGEST_OPTIONS && { options }),
    ...(invited && { clock }),
    ply,
    ...(counts.message && { messages: counts.message }),
    seats,
    last,
    updated,
    rematch,
    ...(invited && rematchOf && { rematchOf }),
  };
}

/** A match's place in a list. `listed` is null if it has left it. */
export interface Place {
  id: string;
  /** What waits for the profile sorts by its deadline, and the rest newest first. */
  key: string;
  last: number;
  listed: ListedMatch | null;
}

const digits = (time: number): string => String(time).padStart(15, "0");

/** It is the same for as long as a match runs, so that a move only overwrites its rows. */
function rowKey({ match, vault }: Snapshot): string {
  const age = END_OF_TIME - Date.parse(vault.finished ?? match.created);
  return `${match.result ? GROUP.finished : GROUP.unfinished}#${digits(age)}#${match.id}`;
}

function placeOf(key: string, listed: ListedMatch): Place {
  const { id, last, awaited, deadline, invited, league } = listed;
  // Anyone can send a challenge, so those come after every turn.
  const time = (deadline ? Date.parse(deadline) : NO_DEADLINE) + (invited && !league ? NO_DEADLINE : 0);
  return { id, last, listed, key: awaited ? `${GROUP.awaited}#${digits(time)}#${id}` : key };
}

export function placeAfter(snapshot: Snapshot, profile: Person): Place {
  const { id, last } = snapshot.match;
  const listed = listedMatchOf(snapshot, profile);
  return listed ? placeOf(rowKey(snapshot), listed) : { id, last, listed, key: "" };
}

export function placesIn(rows: Row[]): Place[] {
  return rows.flatMap(({ key, value }) => {
    const listed = listedMatchSchema.safeParse(value.listed).data;
    return listed ? placeOf(key, listed) : [];
  });
}

export async function runningPlaces(side: SideTable, profile: string): Promise<Place[]> {
  return placesIn(await side.list(LIST_PREFIX + profile, { before: GROUP.finished }));
}

export async function runningMatches(side: SideTable, profile: string): Promise<ListedMatch[]> {
  return (await runningPlaces(side, profile)).flatMap(({ listed }) => listed ?? []);
}

/** The ids of the matches that hold an open challenge to or from a profile. */
export async function challengesOf(side: SideTable, profile: string): Promise<string[]> {
  const rows = await Promise.all(
    [CHALLENGES_PREFIX, SENT_PREFIX].map((prefix) => side.list(prefix + profile)),
  );
  return rows.flat().map(({ value }) => String(value.match));
}

/** The profiles that have a match in their lists, as they are after any merges. */
export async function profilesListing(core: Profiles, snapshot: Snapshot): Promise<StoredProfile[]> {
  const found = new Map<string, StoredProfile>();
  for (const id of profilesIn(snapshot)) {
    const profile = await findProfile(core, id);
    if (!profile) continue;
    // Half-way through a merge, the heir doesn't know this id yet.
    const { ids } = found.get(profile.id) ?? profile;
    found.set(profile.id, { ...profile, ids: ids.includes(id) ? ids : [...ids, id] });
  }
  return [...found.values()];
}

/** A match's rows in the lists of its profiles. */
export async function listRows(core: Profiles, snapshot: Snapshot): Promise<Row[]> {
  const [match, { challenger }] = [snapshot.match.id, snapshot.vault];
  const rows = (await profilesListing(core, snapshot)).flatMap((profile): Row[] => {
    const listed = listedMatchOf(snapshot, profile);
    if (!listed) return [];
    const row = { partition: LIST_PREFIX + profile.id, key: rowKey(snapshot), value: { match, listed } };
    if (!listed.invited || listed.league || listed.rematchOf) return [row];
    const key = challenger ? `${challenger}#${match}` : match;
    return [row, { partition: CHALLENGES_PREFIX + profile.id, key, value: { match } }];
  });
  const [host, ...seats] = snapshot.vault.seats;
  const sender = !snapshot.match.result && seats.some(({ challenged }) => challenged) && host?.profile?.id;
  return sender ? [...rows, { partition: SENT_PREFIX + sender, key: match, value: { match } }] : rows;
}

export function isProfileRow({ partition }: Row): boolean {
  return partition.startsWith(LIST_PREFIX) || partition.startsWith(CHALLENGES_PREFIX);
}

/** The profile whose list a partition is, if it is one's. */
export function profileListedIn(partition: string): string | null {
  return partition.startsWith(LIST_PREFIX) ? partition.slice(LIST_PREFIX.length) : null;
}

/** Every match that waits for a profile. */
export async function awaitedMatches(side: SideTable, profile: string): Promise<ListedMatch[]> {
  return (await runningMatches(side, profile)).filter(({ awaited }) => awaited);
}

/** The ids of a profile's matches and leagues. */
export async function logsListedFor(side: SideTable, profile: string): Promise<string[]> {
  const lists = await Promise.all([LIST_PREFIX, LEAGUES_PREFIX].map((prefix) => side.list(prefix + profile)));
  return lists.flat().map(({ value }) => String(value.match ?? value.league));
}

export async function eraseList(side: SideTable, profile: string): Promise<void> {
  for (const prefix of [LIST_PREFIX, CHALLENGES_PREFIX, SENT_PREFIX, LEAGUES_PREFIX])
    for (const { partition, key } of await side.list(prefix + profile)) await side.delete(partition, key);
}

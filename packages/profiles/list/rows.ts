import type { Row, SideTable } from "../../log/store.ts";
import {
  awaitedSeats,
  deadlineOf,
  invalid,
  LIMITS,
  type ListedMatch,
  listedMatchSchema,
  Refusal,
} from "../../match/index.ts";
import { challengeTo, profilesIn, type Snapshot, seatOf } from "../../referee/index.ts";
import type { Profiles } from "../profile.ts";

/** Each is followed by a profile's id. The second only counts its open challenges. */
export const LIST_PREFIX = "profile#";
const CHALLENGES_PREFIX = "challenges#";
/** Followed by a profile's id: the leagues that it entered or made. */
export const LEAGUES_PREFIX = "leagues#";

/** What a place's key starts with, which puts the list in order. */
export const GROUP = { awaited: "0", unfinished: "1", finished: "2" } as const;

const END_OF_TIME = 999_999_999_999_999;

/** A match as a profile's list shows it, or null if it isn't in that list. */
export function listedMatchOf(snapshot: Snapshot, profile: string): ListedMatch | null {
  const { id, type, phase, turn, result, players, seats, last, updated, rematch } = snapshot.match;
  const offered = result ? null : challengeTo(snapshot, { id: profile });
  const player = offered ?? seatOf(snapshot, { id: profile });
  if (player === null) return null;
  const invited = offered !== null;
  const awaited = invited || awaitedSeats(snapshot.match).includes(player);
  return {
    id,
    type,
    player,
    invited,
    awaited,
    phase,
    turn,
    deadline: deadlineOf(snapshot.match, player),
    result,
    players,
    league: snapshot.match.league ?? null,
    ...(snapshot.match.league && { labels: snapshot.match.labels }),
    seats,
    last,
    updated,
    rematch,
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
  const { id, last, awaited, deadline } = listed;
  const time = deadline ? Date.parse(deadline) : END_OF_TIME;
  return { id, last, listed, key: awaited ? `${GROUP.awaited}#${digits(time)}#${id}` : key };
}

export function placeAfter(snapshot: Snapshot, profile: string): Place {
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

/** A match's rows in the lists of its profiles. */
export async function listRows(core: Profiles, snapshot: Snapshot): Promise<Row[]> {
  const match = snapshot.match.id;
  const rows: Row[] = [];
  for (const profile of profilesIn(snapshot)) {
    const listed = listedMatchOf(snapshot, profile);
    if (!listed || !(await core.profiles.load(profile))) continue;
    rows.push({ partition: LIST_PREFIX + profile, key: rowKey(snapshot), value: { match, listed } });
    if (listed.invited && !listed.league)
      rows.push({ partition: CHALLENGES_PREFIX + profile, key: match, value: { match } });
  }
  return rows;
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
  return (await runningPlaces(side, profile)).flatMap(({ listed }) => (listed?.awaited ? listed : []));
}

/** The ids of a profile's matches and leagues. */
export async function logsListedFor(side: SideTable, profile: string): Promise<string[]> {
  const lists = await Promise.all([LIST_PREFIX, LEAGUES_PREFIX].map((prefix) => side.list(prefix + profile)));
  return lists.flat().map(({ value }) => String(value.match ?? value.league));
}

export async function eraseList(side: SideTable, profile: string): Promise<void> {
  for (const prefix of [LIST_PREFIX, CHALLENGES_PREFIX, LEAGUES_PREFIX])
    for (const { partition, key } of await side.list(prefix + profile)) await side.delete(partition, key);
}

/** The rows lag the logs, so a burst of challenges may pass the limit. */
export async function checkChallenge(core: Profiles, profile: string, path: string): Promise<void> {
  if (!(await core.profiles.load(profile))) throw invalid({ path, message: "There is no such profile here" });
  const limit = LIMITS.openChallengesPerProfile;
  if ((await core.store.side.list(CHALLENGES_PREFIX + profile, { limit })).length < limit) return;
  throw new Refusal(
    "limit-reached",
    `That profile has ${limit} challenges to answer. Try again when it has fewer.`,
  );
}

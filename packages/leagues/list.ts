import pLimit from "p-limit";
import type { Row } from "../log/store.ts";
import type { Runtime } from "../machine/index.ts";
import { type Fixture, invalid, type LeagueList } from "../match/index.ts";
import type { StoredProfile } from "../profiles/index.ts";
import { findProfile, LEAGUES_PREFIX } from "../profiles/index.ts";
import { passOver } from "../referee/index.ts";
import type { Leagues } from "./kind.ts";
import { entrantOf, isHostedBy, type LeagueState } from "./state.ts";
import { leagueView, summaryOf } from "./view.ts";

// A profile's leagues. A row only points at a league, whose log says whether the profile is still in it.

export const LEAGUES_PAGE = 20;

const AT_ONCE = 8;
const END_OF_TIME = 999_999_999_999_999;
const KEY = /^\d{15}_[0-9a-f-]{36}$/;

/** The newest sorts first. */
function leagueRow({ id, created }: LeagueState, profile: string): Row {
  const key = `${END_OF_TIME - Date.parse(created)}_${id}`;
  return { partition: LEAGUES_PREFIX + profile, key, value: { league: id } };
}

export function listLeague({ store }: Runtime, league: LeagueState, profile: string): Promise<void> {
  const { partition, key, value } = leagueRow(league, profile);
  return store.side.put(partition, key, value);
}

export async function listForAll(core: Leagues, league: LeagueState): Promise<void> {
  await pLimit(AT_ONCE).map(profilesOf(league), async (bound) => {
    const profile = await findProfile(core, bound).catch(passOver);
    if (profile) await listLeague(core, league, profile.id);
  });
}

export async function unlistLeague(core: Leagues, league: LeagueState): Promise<void> {
  for (const bound of profilesOf(league)) {
    const heir = (await core.fateOf(bound).catch(passOver))?.heir;
    const { partition, key } = leagueRow(league, heir ?? bound);
    await core.store.side.delete(partition, key);
  }
}

/** The profiles that made a league, play in it or did, by the ids that they had then. */
function profilesOf({ host, entrants, notices }: LeagueState): string[] {
  const displaced = notices.filter(({ type }) => type === "displaced");
  const ids = [host.profile?.id, ...entrants.map(({ holder }) => holder?.profile.id)];
  return [...ids.flatMap((id) => id ?? []), ...displaced.map(({ profile }) => profile)];
}

export async function leaguesListedFor({ store }: Runtime, profile: string): Promise<string[]> {
  return (await store.side.list(LEAGUES_PREFIX + profile)).map(({ value }) => String(value.league));
}

export async function readLeagues(
  core: Leagues,
  profile: StoredProfile,
  cursor?: string,
): Promise<LeagueList> {
  if (cursor !== undefined && !KEY.test(cursor))
    throw invalid({ path: "cursor", message: "Send the `cursor` of the page before, or none for the first" });
  const range = { limit: LEAGUES_PAGE + 1, ...(cursor && { after: cursor }) };
  const rows = await core.store.side.list(LEAGUES_PREFIX + profile.id, range);
  const leagues: LeagueList["leagues"] = [];
  for (const { value } of rows.slice(0, LEAGUES_PAGE)) {
    const league = await core.leagues.load(String(value.league)).catch(passOver);
    if (!league || !profilesOf(league).some((id) => profile.ids.includes(id))) continue;
    const entrant = entrantOf(league, profile)?.entrant ?? null;
    const isLost =
      entrant === null &&
      league.notices.some((one) => one.type === "displaced" && profile.ids.includes(one.profile));
    const rulings = entrant && league.counts.ruling ? rulingsFor(league, entrant) : [];
    leagues.push({
      ...summaryOf(league),
      entrant,
      made: isHostedBy(league, profile),
      ...(isLost && { handedOver: true }),
      ...(rulings.length > 0 && { rulings }),
    });
  }
  return { leagues, cursor: rows.length > LEAGUES_PAGE ? (rows[LEAGUES_PAGE - 1]?.key ?? null) : null };
}

function rulingsFor(league: LeagueState, entrant: number): Fixture[] {
  return leagueView(league).fixtures.filter(
    ({ entrants, result }) => result?.reason === "ruling" && entrants.includes(entrant),
  );
}

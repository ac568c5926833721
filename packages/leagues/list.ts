import type { Row } from "../log/store.ts";
import type { Runtime } from "../machine/index.ts";
import { invalid, type LeagueList } from "../match/index.ts";
import { LEAGUES_PREFIX } from "../profiles/index.ts";
import { passOver } from "../referee/index.ts";
import type { Leagues } from "./kind.ts";
import { entrantOf, type LeagueState } from "./state.ts";
import { summaryOf } from "./view.ts";

// A profile's leagues. A row only points at a league, whose log says whether the profile is still in it.

export const LEAGUES_PAGE = 20;

const END_OF_TIME = 999_999_999_999_999;
const KEY = /^\d{15}_[0-9a-f-]{36}$/;

/** The newest sorts first. */
export function leagueRow({ id, created }: LeagueState, profile: string): Row {
  const key = `${END_OF_TIME - Date.parse(created)}_${id}`;
  return { partition: LEAGUES_PREFIX + profile, key, value: { league: id } };
}

export function listLeague({ store }: Runtime, league: LeagueState, profile: string): Promise<void> {
  const { partition, key, value } = leagueRow(league, profile);
  return store.side.put(partition, key, value);
}

/** The profiles that made a league or play in it. */
export function profilesOf({ secrets, entrants }: LeagueState): string[] {
  return [secrets.maker, ...entrants.map(({ holder }) => holder?.profile.id)].flatMap((id) => id ?? []);
}

export async function readLeagues(core: Leagues, profile: string, cursor?: string): Promise<LeagueList> {
  if (cursor !== undefined && !KEY.test(cursor))
    throw invalid({ path: "cursor", message: "Send the `cursor` of the page before, or none for the first" });
  const range = { limit: LEAGUES_PAGE + 1, ...(cursor && { after: cursor }) };
  const rows = await core.store.side.list(LEAGUES_PREFIX + profile, range);
  const leagues: LeagueList["leagues"] = [];
  for (const { value } of rows.slice(0, LEAGUES_PAGE)) {
    const league = await core.leagues.load(String(value.league)).catch(passOver);
    if (!league || !profilesOf(league).includes(profile)) continue;
    const entrant = entrantOf(league, profile)?.entrant ?? null;
    leagues.push({ ...summaryOf(league), entrant, made: league.secrets.maker === profile });
  }
  return { leagues, cursor: rows.length > LEAGUES_PAGE ? (rows[LEAGUES_PAGE - 1]?.key ?? null) : null };
}

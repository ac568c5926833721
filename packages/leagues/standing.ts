import { hashText } from "../machine/index.ts";
import { Refusal } from "../match/index.ts";
import type { Caller, Fates, Person } from "../referee/index.ts";
import { hasEnded, passOver } from "../referee/index.ts";
import type { Leagues } from "./kind.ts";
import type { LeagueState } from "./state.ts";
import { entrantOf, isHostedBy } from "./state.ts";

/** What a credential is to a league. */
export interface LeagueStanding {
  entrant: number | null;
  host: boolean;
}

export function standingOf(league: LeagueState, profile: Person): LeagueStanding {
  return { entrant: entrantOf(league, profile)?.entrant ?? null, host: isHostedBy(league, profile) };
}

export async function standingInLeague(
  fates: Fates,
  league: LeagueState,
  { token, profile }: Pick<Caller, "token" | "profile">,
): Promise<LeagueStanding> {
  if (profile) return standingOf(league, profile);
  if (await isHostToken(fates, league, token)) return { entrant: null, host: true };
  throw notTheHost();
}

async function isHostToken(fates: Fates, { host }: LeagueState, token: string): Promise<boolean> {
  return hashText(token) === host.token && !(await hasEnded(fates, host));
}

/** Set if a match is a fixture of a league that the bearer hosts. */
export async function hostOfFixture(
  core: Leagues,
  id: string,
  { token, profile }: Pick<Caller, "token" | "profile">,
): Promise<Caller["leagueHost"]> {
  const { match } = await core.matches.require(id);
  const league = match.league && (await core.leagues.load(match.league).catch(passOver));
  const isHost = league && (profile ? isHostedBy(league, profile) : await isHostToken(core, league, token));
  return isHost ? { profile: league.host.profile?.id } : undefined;
}

/** Refuses a caller that has none of its request's roles. `entrant` is the one that the request is about. */
export async function requireRole(
  fates: Fates,
  league: LeagueState,
  caller: Caller,
  entrant = 0,
): Promise<LeagueStanding> {
  const { roles, profile } = caller;
  const standing = await standingInLeague(fates, league, caller);
  if (standing.host && roles.includes("league host")) return standing;
  if (!roles.includes("entrant")) throw notTheHost();
  // A withdrawal before the start parts the entrant from its profile, which may still ask again.
  const { withdrawn, holder } = league.entrants[entrant - 1] ?? {};
  if (holder ? profile?.ids.includes(holder.profile.id) : withdrawn) return standing;
  throw new Refusal("not-allowed", "Only the host or the entrant itself can withdraw it.");
}

function notTheHost(): Refusal {
  const detail =
    "This is neither the league's host token, which follows `#host=` in the host's newest link, nor the key that made it.";
  return new Refusal("token-invalid", detail);
}

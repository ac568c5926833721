import * as z from "zod";
import * as leagues from "../../leagues/index.ts";
import { type Invitations, LEAGUE_LIMITS, type League, MATCH_ID, makeLeagueLink } from "../../match/index.ts";
import { leagueSchema } from "../../match/league-answers.ts";
import type { Call, Reply } from "../http/route.ts";
import type { Services } from "../http/services.ts";

// What the routes of leagues share.

export const params = z.object({ league: z.string().describe("The league's id.") });
export const entrantParams = params.extend({ entrant: z.coerce.number().int().min(1) });
export const rounds = z
  .int()
  .min(1)
  .max(LEAGUE_LIMITS.entrantsPerLeague - 1)
  .optional();
export const leagueAnswer = z.object({ league: leagueSchema });

export const UNREADABLE = ["not-found", "record-damaged", "format-unsupported", "rate-limited"] as const;
type LeagueCall = Call<unknown, unknown, z.output<typeof params>>;

export function idOf({ params }: LeagueCall): string {
  if (MATCH_ID.test(params.league)) return params.league.toLowerCase();
  throw leagues.noSuchLeague();
}

/** A league that this process hasn't seen may be thousands of records long. */
export function read(call: LeagueCall, { core, limiter, addressOf }: Services): Promise<leagues.LeagueState> {
  const load = (): Promise<leagues.LeagueState> => core.leagues.require(idOf(call));
  return core.leagues.remembered(idOf(call)) ? load() : limiter.longRead(addressOf(call.c), load);
}

export async function youIn(
  call: Call,
  { core }: Services,
  league: leagues.LeagueState,
): Promise<Pick<League, "you">> {
  return call.token ? { you: await leagues.standingInLeague(core, league, call) } : {};
}

/** The command is stored, so it is answered even if its token has ended since. */
export function changed(
  call: Call,
  { league, repeat }: { league: leagues.LeagueState; repeat: boolean },
): Reply<z.output<typeof leagueAnswer>> {
  const you = call.profile ? leagues.standingOf(league, call.profile) : { entrant: null, host: true };
  return { answer: { league: { ...leagues.leagueView(league), you } }, repeat };
}

export function withLinks(server: string, id: string, { entrants, signUp }: leagues.Issued): Invitations {
  const link = (invite: string): string => makeLeagueLink({ server, id, invite });
  return {
    entrants: entrants.map((one) => ({ ...one, link: link(one.invite) })),
    ...(signUp && { signUp: { invite: signUp, link: link(signUp) } }),
  };
}

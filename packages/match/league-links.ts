import { linkUnder, type MatchLink } from "./links.ts";

/** With `invite` it enters the league, with `host` it runs it, and with neither it shows it. */
export type LeagueLink = Omit<MatchLink, "token">;

export function makeLeagueLink({ server, id, invite, host }: LeagueLink): string {
  return `${server}/l/${id}${invite ? `#invite=${invite}` : host ? `#host=${host}` : ""}`;
}

/** The first league link in some text, as people paste it. */
export function parseLeagueLink(text: string): LeagueLink | null {
  return linkUnder("l", text);
}

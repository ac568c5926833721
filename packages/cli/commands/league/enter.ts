import { makeLeagueLink, newProfile } from "../../../client/index.ts";
import { entrantName } from "../../../match/index.ts";
import { SYSTEMS } from "../../../match/systems/index.ts";
import { Failure } from "../../failure.ts";
import type { Flags } from "../playing/flags.ts";
import { say, sayJson } from "../playing/output.ts";
import { connectProfile } from "../playing/profile.ts";
import { asProfile, findEntrant, reach, readLink } from "./reach.ts";
import { named, progress } from "./words.ts";

interface EnterFlags extends Flags {
  profile?: string;
  team?: string;
  entrant?: string;
  bot?: true;
}

export async function join(text: string, flags: EnterFlags): Promise<void> {
  const link = readLink(text, flags);
  const { invite } = link;
  if (!invite) throw new Failure("This needs an invitation, which ends in #invite=…. Put it in quotes.");
  const outsider = await reach(link);
  // First, so that no profile is made for an invitation that is no good.
  const invited = await outsider.checkInvitation(invite);
  const league = await outsider.read();
  const entrant = flags.entrant ? findEntrant(league, flags.entrant) : (invited ?? undefined);
  const name = flags.name ?? league.entrants[(entrant ?? 0) - 1]?.name;
  if (!name && !flags.profile) throw new Failure("Give --name, or a profile's link with --profile.");
  const namesake =
    !entrant && league.entrants.find((one) => !one.joined && !one.withdrawn && one.name === name);
  if (namesake)
    throw new Failure(
      `The host has named ${named(namesake)} already. If that is you, add --entrant ${namesake.entrant}. If not, give a fuller name.`,
    );
  if (SYSTEMS[league.system].needsTeams && !entrant && !flags.team)
    throw new Failure("Say which team you play for, with --team.");
  const profile =
    flags.profile ?? (await newProfile(link.server, { name, kind: flags.bot ? "bot" : "human" })).link;
  const { me, client } = await asProfile(link, { ...flags, profile });
  const joined = await client.join({ invite, entrant, name: flags.name, team: flags.team });
  if (flags.json) return sayJson({ ...joined, profileLink: me.link });
  say(
    `${entrantName(joined.league, joined.entrant)} is entrant ${joined.entrant} of ${joined.league.title}.`,
  );
  if (!flags.profile)
    say("Its fixtures will come to this new profile. Keep the link private:", `  ${me.link}`);
}

export async function list(flags: EnterFlags): Promise<void> {
  const { me, server } = await connectProfile(flags);
  let [cursor, count]: [string | undefined, number] = [undefined, 0];
  do {
    const page = await me.leagues({ cursor });
    for (const listed of page.leagues) {
      if (flags.json) sayJson(listed);
      else say(progress(listed), `  ${makeLeagueLink({ server, id: listed.id })}`);
    }
    count += page.leagues.length;
    cursor = page.cursor ?? undefined;
  } while (cursor);
  if (count === 0 && !flags.json) say("This profile has no leagues yet.");
}

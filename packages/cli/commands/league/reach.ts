import {
  type League,
  LeagueClient,
  type LeagueLink,
  type ProfileClient,
  parseLeagueLink,
} from "../../../client/index.ts";
import { Failure } from "../../failure.ts";
import { connect, patiently } from "../playing/connect.ts";
import type { Flags } from "../playing/flags.ts";
import { connectProfile } from "../playing/profile.ts";

export function readLink(text: string, { server }: Flags): LeagueLink {
  const link = parseLeagueLink(text);
  if (link) return { ...link, server: server ?? link.server };
  throw new Failure("That isn't a link to a league. One looks like https://example.org/l/<id>.");
}

export async function reach(
  { server, id }: LeagueLink,
  token?: string,
  createKey?: string,
): Promise<LeagueClient> {
  await connect(server);
  return new LeagueClient(server, id, token, { ...patiently(server), createKey });
}

/** A key goes only to its own profile's server, wherever the league's link leads. */
export async function asProfile(
  link: LeagueLink,
  flags: Flags & { profile?: string },
): Promise<{ client: LeagueClient; me: ProfileClient }> {
  const { me, server } = await connectProfile(flags);
  return { me, client: await reach({ ...link, server: flags.server ?? server }, me.key, flags.createKey) };
}

export async function asHost(text: string, flags: Flags & { profile?: string }): Promise<LeagueClient> {
  const link = readLink(text, flags);
  if (link.host) return reach(link, link.host, flags.createKey);
  if (flags.profile) return (await asProfile(link, flags)).client;
  throw new Failure(
    "This needs the host's link, which ends in #host=…. Put it in quotes, or give --profile.",
  );
}

/** An entrant's number, from that, its name or one word of its name. */
export function findEntrant({ entrants }: League, text: string): number {
  const wanted = text.trim().toLowerCase();
  const exact = entrants.filter(({ name }) => name.toLowerCase() === wanted);
  const byWord = /^\d+$/.test(wanted)
    ? []
    : entrants.filter(({ name }) => name.toLowerCase().split(" ").includes(wanted));
  const found = exact.length > 0 ? exact : byWord;
  // Someone may be called 007 or 2048. An entrant's own number comes first, so that each can be reached.
  const isNumber =
    found.length === 0 ? /^\d+$/.test(wanted) : entrants.some(({ entrant }) => `${entrant}` === wanted);
  if (isNumber) return Number(wanted);
  if (found[0] && found.length === 1) return found[0].entrant;
  const numbers = found.map(({ entrant }) => entrant).join(" and ");
  throw new Failure(
    numbers
      ? `Entrants ${numbers} have that name. Give a number.`
      : `No entrant is called "${text}". \`turnlog league show\` lists them.`,
  );
}

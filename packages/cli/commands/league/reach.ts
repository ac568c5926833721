import { type League, LeagueClient, type LeagueLink, parseLeagueLink } from "../../../client/index.ts";
import { Failure } from "../../failure.ts";
import { connect, patiently } from "../playing/connect.ts";
import type { Flags } from "../playing/flags.ts";

export function readLink(text: string, { server }: Flags): LeagueLink {
  const link = parseLeagueLink(text);
  if (link) return { ...link, server: server ?? link.server };
  throw new Failure("That isn't a link to a league. One looks like https://example.org/l/<id>.");
}

export async function reach({ server, id }: LeagueLink, token?: string): Promise<LeagueClient> {
  await connect(server);
  return new LeagueClient(server, id, token, patiently(server));
}

export function asHost(text: string, flags: Flags): Promise<LeagueClient> {
  const link = readLink(text, flags);
  if (link.host) return reach(link, link.host);
  throw new Failure("This needs the host's link, which ends in #host=…. Put it in quotes.");
}

/** An entrant's number, from that or from its name. */
export function findEntrant({ entrants }: League, text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  const found = entrants.filter(({ name }) => name.toLowerCase() === text.trim().toLowerCase());
  if (found[0] && found.length === 1) return found[0].entrant;
  const numbers = found.map(({ entrant }) => entrant).join(" and ");
  throw new Failure(
    numbers
      ? `Entrants ${numbers} have that name. Give a number.`
      : `No entrant is called "${text}". \`turnlog league show\` lists them.`,
  );
}

import { type League, parseLink } from "../../../client/index.ts";
import { entrantName } from "../../../match/index.ts";
import type { Flags } from "../playing/flags.ts";
import { say, sayJson } from "../playing/output.ts";
import { asHost, findEntrant } from "./reach.ts";
import { invitationLines, named, progress } from "./words.ts";

// What the host does.

export async function start(link: string, flags: Flags & { rounds?: number }): Promise<void> {
  const league = await (await asHost(link, flags)).start({ rounds: flags.rounds });
  const late = league.entrants.filter(({ joined, withdrawn }) => !joined && !withdrawn);
  tell(
    flags,
    league,
    progress(league),
    ...late.map((one) => `${named(one)} hadn't joined, and is left out.`),
  );
}

export async function invitations(link: string, flags: Flags): Promise<void> {
  const unused = await (await asHost(link, flags)).invitations();
  const lines = invitationLines(unused);
  if (flags.json) sayJson(unused);
  else say(...(lines.length > 0 ? lines : ["No invitation is left to use."]));
}

export async function withdraw(link: string, who: string, flags: Flags): Promise<void> {
  const client = await asHost(link, flags);
  const entrant = findEntrant(await client.read(), who);
  const league = await client.withdraw(entrant);
  tell(flags, league, `${entrantName(league, entrant)} has withdrawn.`);
}

export async function reissue(link: string, who: string, flags: Flags): Promise<void> {
  const client = await asHost(link, flags);
  const league = await client.read();
  const entrant = findEntrant(league, who);
  const issued = await client.reset(entrant);
  if (flags.json) sayJson(issued);
  else say(`Whoever uses this plays for ${entrantName(league, entrant)}:`, `  ${issued.link}`);
}

export async function resetHost(link: string, flags: Flags): Promise<void> {
  const replaced = await (await asHost(link, flags)).resetHost();
  if (flags.json) return sayJson(replaced);
  say(
    "The host's new link. Keep it private:",
    `  ${replaced.hostLink}`,
    "The unused invitations are new too: `turnlog league invitations` prints them.",
  );
}

export async function rule(
  link: string,
  match: string,
  who: string,
  flags: Flags & { note: string },
): Promise<void> {
  const client = await asHost(link, flags);
  const winner = /^tie$/i.test(who) ? null : findEntrant(await client.read(), who);
  const league = await client.rule({ match: parseLink(match)?.id ?? match.trim(), winner, note: flags.note });
  tell(
    flags,
    league,
    winner ? `${entrantName(league, winner)} wins that fixture.` : "That fixture is a tie.",
  );
}

function tell({ json }: Flags, league: League, ...lines: string[]): void {
  if (json) sayJson({ league });
  else say(...lines);
}

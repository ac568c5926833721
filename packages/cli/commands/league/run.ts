import { daysOffLines } from "../playing/clock.ts";
import type { Flags } from "../playing/flags.ts";
import { say, sayJson } from "../playing/output.ts";
import type { Options } from "../playing/terms.ts";
import { asHost, readLink } from "./reach.ts";
import { changesOf, type TermsFlags } from "./terms.ts";
import { invitationLines, named, progress, tell, tellOfCreated, termsLine } from "./words.ts";

// What the host does about the whole league.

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

export async function edit(link: string, options: Options | undefined, flags: TermsFlags): Promise<void> {
  const client = await asHost(link, flags);
  const before = await client.read();
  const league = await client.amend(
    await changesOf(before, readLink(client.link, {}).server, options, flags),
  );
  const signUp = league.signUp && !before.signUp ? (await client.invitations()).signUp : undefined;
  tell(
    flags,
    league,
    league.last === before.last ? "Nothing has changed." : `Changed. ${league.title}: ${termsLine(league)}.`,
    ...(flags.daysOff ? daysOffLines(league.clock) : []),
    ...invitationLines({ entrants: [], signUp }),
  );
}

export async function cancel(link: string, flags: Flags): Promise<void> {
  const league = await (await asHost(link, flags)).cancel();
  tell(flags, league, progress(league));
}

export async function next(link: string, options: Options | undefined, flags: TermsFlags): Promise<void> {
  const client = await asHost(link, flags);
  const before = await client.read();
  const created = await client.next(
    await changesOf(before, readLink(client.link, {}).server, options, flags),
  );
  const entered = created.league.entrants.filter(({ joined }) => joined).length;
  tellOfCreated(
    created,
    before.next ? "Its next season was made already" : `The next season, with ${entered} entered`,
    flags,
  );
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

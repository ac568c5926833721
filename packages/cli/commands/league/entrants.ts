import { mayHoldAddress, partAddress } from "../../../client/names/cells.ts";
import { entrantName } from "../../../match/index.ts";
import { Failure } from "../../failure.ts";
import type { Flags } from "../playing/flags.ts";
import { say, sayJson } from "../playing/output.ts";
import { asHost, findEntrant } from "./reach.ts";
import { named, tell } from "./words.ts";

// What the host does about an entrant.

type TeamFlags = Flags & { team?: string };

export async function add(link: string, name: string, flags: TeamFlags): Promise<void> {
  const added = await (await asHost(link, flags)).add({
    name: withoutAddress(name),
    team: flags.team && withoutAddress(flags.team),
  });
  if (flags.json) sayJson(added);
  else
    say(
      `${added.entrant}. ${named(added.league.entrants[added.entrant - 1] ?? { name })}`,
      `  ${added.link}`,
    );
}

export async function rename(
  link: string,
  who: string,
  name: string | undefined,
  flags: TeamFlags,
): Promise<void> {
  if (name === undefined && flags.team === undefined)
    throw new Failure("Give the right name, --team or both.");
  const client = await asHost(link, flags);
  const entrant = findEntrant(await client.read(), who);
  const league = await client.rename(entrant, {
    name: name && withoutAddress(name),
    team: flags.team && withoutAddress(flags.team),
  });
  tell(flags, league, `Entrant ${entrant} is ${named(league.entrants[entrant - 1] ?? { name: "" })}.`);
}

function withoutAddress(sent: string): string {
  const { text, address } = partAddress(sent);
  if ((address && !text) || mayHoldAddress(text))
    throw new Failure(
      "Anyone with the league's link can read a name, so give one that isn't a mail address.",
    );
  return text;
}

export async function withdraw(link: string, who: string, flags: Flags): Promise<void> {
  const client = await asHost(link, flags);
  const entrant = findEntrant(await client.read(), who);
  const league = await client.withdraw(entrant);
  tell(flags, league, `${entrantName(league, entrant)} has withdrawn.`);
}

export async function reinstate(link: string, who: string, flags: Flags): Promise<void> {
  const client = await asHost(link, flags);
  const entrant = findEntrant(await client.read(), who);
  const league = await client.reinstate(entrant);
  tell(flags, league, `${entrantName(league, entrant)} is back in the league.`);
}

export async function reissue(link: string, who: string, flags: Flags): Promise<void> {
  const client = await asHost(link, flags);
  const league = await client.read();
  const entrant = findEntrant(league, who);
  const issued = await client.reset(entrant);
  if (flags.json) sayJson(issued);
  else say(`Whoever uses this plays for ${entrantName(league, entrant)}:`, `  ${issued.link}`);
}

import { type Fixture, type League, parseLink } from "../../../client/index.ts";
import { entrantName } from "../../../match/index.ts";
import { Failure } from "../../failure.ts";
import type { Flags } from "../playing/flags.ts";
import { say, sayJson } from "../playing/output.ts";
import { asHost, findEntrant } from "./reach.ts";
import { tell } from "./words.ts";

// What the host does about a fixture.

export async function rule(
  link: string,
  which: string,
  who: string,
  flags: Flags & { note: string },
): Promise<void> {
  const client = await asHost(link, flags);
  const before = await client.read();
  const { match, round, entrants } = findFixture(before, which);
  const bothLose = /^both-lose$/i.test(who);
  const winner = bothLose || /^tie$/i.test(who) ? null : findEntrant(before, who);
  const league = await client.rule({
    ...(match ? { match } : { round, entrants }),
    winner,
    bothLose,
    note: flags.note,
  });
  const even = bothLose ? "Both lose that fixture." : "That fixture is a tie.";
  tell(flags, league, winner ? `${entrantName(league, winner)} wins that fixture.` : even);
}

export async function extend(link: string, which: string, seconds: number, flags: Flags): Promise<void> {
  const client = await asHost(link, flags);
  const { match } = findFixture(await client.read(), which);
  if (!match) throw new Failure("That fixture has no match.");
  const deadline = await client.extend(match, seconds);
  if (flags.json) sayJson({ deadline });
  else say(`The deadline is now ${deadline}.`);
}

/** By its match's link or id, or as ROUND:ENTRANT, which is the newest if there was a replay. */
function findFixture(league: League, text: string): Fixture {
  const [, round, who] = /^(\d+):(.+)$/.exec(text.trim()) ?? [];
  const [entrant, match] = [
    who && findEntrant(league, who),
    (parseLink(text)?.id ?? text.trim()).toLowerCase(),
  ];
  const found = league.fixtures.findLast((one) =>
    entrant ? one.round === Number(round) && one.entrants.includes(entrant) : one.match === match,
  );
  if (found) return found;
  throw new Failure(
    "This league has no such fixture. Give its match's link, or a round and an entrant, as in 3:Ann.",
  );
}

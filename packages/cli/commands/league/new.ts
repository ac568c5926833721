import { makeLeagueLink, newLeague } from "../../../client/index.ts";
import type { System } from "../../../match/index.ts";
import { Failure } from "../../failure.ts";
import { type ClockFlags, clockOf, daysOffLines } from "../playing/clock.ts";
import { connect } from "../playing/connect.ts";
import { type Flags, LOCAL_SERVER } from "../playing/flags.ts";
import { say, sayJson } from "../playing/output.ts";
import { connectProfile } from "../playing/profile.ts";
import { type Options, withLists } from "../playing/terms.ts";
import { readNamesFile } from "./names.ts";
import { readLink } from "./reach.ts";
import { invitationLines, named } from "./words.ts";

interface NewFlags extends Flags, ClockFlags {
  title: string;
  names?: string;
  signUp?: true;
  system: System;
  legs?: number;
  rounds?: number;
  atOnce?: true;
  clock: number;
  dryRun?: true;
  encoding?: string;
  profile?: string;
}

export async function makeLeague(type: string, sent: Options, flags: NewFlags): Promise<void> {
  const { title, names, signUp, system, legs, rounds, atOnce, json } = flags;
  if (!names && !signUp) throw new Failure("Give --names FILE, --sign-up or both.");
  const read = names ? await readNamesFile(names, system === "teams", flags.encoding) : [];
  const entrants = read.map(({ name, team }) => ({ name, team }));
  if (flags.dryRun)
    return json ? sayJson({ entrants }) : say(...entrants.map((one, index) => `${index + 1}. ${named(one)}`));

  const profile = flags.profile ? await connectProfile(flags) : undefined;
  const server = flags.server ?? profile?.server ?? LOCAL_SERVER;
  const game = (await connect(server)).games.find((game) => game.type === type);
  const options = withLists({ ...sent }, game?.options ?? {});
  const clock = clockOf(flags);
  const body = { title, type, options, clock, system, legs, rounds, atOnce, entrants, signUp };
  const created = await newLeague(server, body, { profileKey: profile?.me.key, createKey: flags.createKey });

  // A server with a public address puts that in its links.
  const link = makeLeagueLink({ server: readLink(created.hostLink, {}).server, id: created.league.id });
  if (json) return sayJson({ ...created, link });
  say(
    `A new league of ${game?.title ?? type}: ${created.league.title}`,
    ...daysOffLines(created.league.clock),
    ...invitationLines(created),
    "To follow it",
    `  ${link}`,
    "For the host, to start and run it: keep it private",
    `  ${created.hostLink}`,
  );
}

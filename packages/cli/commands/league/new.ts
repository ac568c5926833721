import { closeSync, openSync, statSync, writeFileSync } from "node:fs";
import { type CreatedLeague, newLeague } from "../../../client/index.ts";
import { hasTwoTeams, type PastedName } from "../../../client/names/index.ts";
import { tableCsv } from "../../../match/index.ts";
import { SYSTEMS } from "../../../match/systems/index.ts";
import { Failure } from "../../failure.ts";
import { clockOf } from "../playing/clock.ts";
import { connect } from "../playing/connect.ts";
import { LOCAL_SERVER } from "../playing/flags.ts";
import { say, sayJson, warn } from "../playing/output.ts";
import { connectProfile } from "../playing/profile.ts";
import { type Options, withLists } from "../playing/terms.ts";
import { type NamesFlags, readNamesFile } from "./names.ts";
import type { TermsFlags } from "./terms.ts";
import { named, tellOfCreated } from "./words.ts";

interface NewFlags extends TermsFlags, NamesFlags {
  title: string;
  names?: string;
  clock: number;
  dryRun?: true;
  invitations?: string;
  profile?: string;
}

export async function makeLeague(type: string, sent: Options, flags: NewFlags): Promise<void> {
  const { title, names, signUp, system = "round-robin", legs, rounds, atOnce, json } = flags;
  if (!names && !signUp) throw new Failure("Give --names FILE, --sign-up or both.");
  const read = names ? await readNamesFile(names, !!SYSTEMS[system].needsTeams, flags) : [];
  if (!flags.system && hasTwoTeams(read))
    warn("The list has two teams. To play team against team, give --system teams.");
  const entrants = read.map(({ name, team }) => ({ name, team }));
  if (flags.dryRun)
    return json ? sayJson({ entrants }) : say(...entrants.map((one, index) => `${index + 1}. ${named(one)}`));

  const profile = flags.profile ? await connectProfile(flags) : undefined;
  const server = flags.server ?? profile?.server ?? LOCAL_SERVER;
  const game = (await connect(server)).games.find((game) => game.type === type);
  const options = withLists({ ...sent }, game?.options ?? {});
  const clock = clockOf(flags);
  const body = { title, type, options, clock, system, legs, rounds, atOnce, entrants, signUp };
  // First, so that no league is made whose invitations can't be saved.
  const file = flags.invitations ? openNew(flags.invitations) : undefined;
  const created = await newLeague(server, body, { profileKey: profile?.me.key, createKey: flags.createKey });
  tellOfCreated(created, `A new league of ${game?.title ?? type}`, flags);
  if (file) saveInvitations(file, created, read);
  else if (read.some(({ address }) => address))
    warn("The mail addresses weren't sent to the server. --invitations FILE saves them beside the links.");
}

/** An empty file may be left from a try that failed. Any other may be the list itself. */
function openNew(path: string): number {
  if (statSync(path, { throwIfNoEntry: false })?.size)
    throw new Failure(`${path} exists already. Name a new file for the invitations.`);
  try {
    return openSync(path, "w", 0o600);
  } catch (error) {
    throw new Failure(`Can't write ${path}: ${(error as Error).message}`);
  }
}

function saveInvitations(file: number, { entrants }: CreatedLeague, read: PastedName[]): void {
  const rows = entrants.map(({ entrant, name, team, link }) => [
    name,
    team,
    link,
    read[entrant - 1]?.address ?? null,
  ]);
  writeFileSync(file, tableCsv([["name", "team", "link", "email"], ...rows]));
  closeSync(file);
}

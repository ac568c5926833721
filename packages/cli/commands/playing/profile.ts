import {
  type GameInfo,
  type ListedMatch,
  makeLink,
  newProfile,
  type Profile,
  ProfileClient,
} from "../../../client/index.ts";
import { firstPlaced, parseProfileLink, winnersOf } from "../../../match/index.ts";
import { Failure } from "../../failure.ts";
import { connect, patiently } from "./connect.ts";
import { type Flags, LOCAL_SERVER } from "./flags.ts";
import { say, sayJson } from "./output.ts";

interface ProfileFlags extends Flags {
  profile?: string;
}

interface Connected {
  me: ProfileClient;
  profile: Profile;
  server: string;
  challengeLink: string;
  games: GameInfo[];
}

export async function connectProfile(flags: ProfileFlags): Promise<Connected> {
  if (!flags.profile)
    throw new Failure(
      "Give a link: a match's, or a profile's with --profile. `turnlog profile new` makes one.",
    );
  const link = parseProfileLink(flags.profile);
  if (!link)
    throw new Failure("That isn't a profile's link. One looks like https://example.org/me#key=<key>.");
  const server = flags.server ?? link.server;
  const { games } = await connect(server);
  const me = new ProfileClient(server, link.key, { ...patiently(server), createKey: flags.createKey });
  const profile = await me.read();
  return {
    me,
    profile,
    server: link.server,
    challengeLink: `${link.server}/p/${profile.id}`,
    games,
  };
}

export async function makeProfile({
  server = LOCAL_SERVER,
  name,
  bot,
  json,
}: Flags & { bot?: true }): Promise<void> {
  await connect(server);
  const me = await newProfile(server, { name, kind: bot ? "bot" : "human" });
  const profile = await me.read();
  if (json) return sayJson({ profile, key: me.key, link: me.link });
  say(
    `A new profile for ${profile.name}. Whoever has its link can play all its matches, so keep it private:`,
    `  ${me.link}`,
    "To challenge it",
    `  ${server}/p/${profile.id}`,
  );
}

export async function listMatches(
  link: string | undefined,
  flags: ProfileFlags & { mine?: true },
): Promise<void> {
  const { me, server } = await connectProfile({ ...flags, ...(link && { profile: link }) });
  let [cursor, count]: [string | undefined, number] = [undefined, 0];
  do {
    const page = await me.matches({ turn: flags.mine && "mine", cursor });
    for (const listed of page.matches) {
      if (flags.json) sayJson(listed);
      else say(describe(listed), `  ${makeLink({ server, id: listed.id })}`);
    }
    count += page.matches.length;
    cursor = page.cursor ?? undefined;
  } while (cursor);
  if (count === 0 && !flags.json)
    say(flags.mine ? "No match is waiting for you." : "This profile has no matches yet.");
}

function describe(listed: ListedMatch): string {
  const { type, player, players, deadline } = listed;
  const others = players.filter((other) => other.player !== player).map(({ name }) => name);
  return `${standing(listed)}: ${type}${others.length > 0 ? ` with ${others.join(", ")}` : ""}${deadline ? `, by ${deadline}` : ""}`;
}

function standing({ player, invited, awaited, turn, result, handedOver, rematchOf }: ListedMatch): string {
  if (handedOver) return "Handed over";
  if (invited) return rematchOf ? "Rematch" : "Challenge";
  if (awaited) return turn.includes(player) ? "Your turn" : "Your answer";
  if (!result) return "Waiting";
  const winners = winnersOf(result);
  if (winners.length > 0) return winners.includes(player) ? "Won" : "Lost";
  const first = firstPlaced(result);
  if (first.length > 0) return first.includes(player) ? "Shared first place" : "Lost";
  return result.reason === "cancelled" ? "Cancelled" : "No winner";
}

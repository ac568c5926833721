import { type Created, makeLink, type NewMatch, type Seat } from "../../../client/index.ts";
import { levelOf } from "../../../match/index.ts";
import { Failure } from "../../failure.ts";
import { type ClockFlags, clockIfAny, daysOffLines } from "./clock.ts";
import { connect } from "./connect.ts";
import { type Flags, LOCAL_SERVER } from "./flags.ts";
import { say, sayJson } from "./output.ts";
import { connectProfile } from "./profile.ts";
import { readTarget } from "./target.ts";
import { type Options, withLists } from "./terms.ts";

interface NewFlags extends Flags, ClockFlags {
  seats?: Seat[];
  profile?: string;
  challenge?: string;
  play?: true;
}

const LABELS: Partial<Record<Seat, string>> = {
  me: "yours: keep it private",
  invite: "an invitation: send it to one player",
  open: "open: anyone can take it",
};

export async function startMatch(type: string, sent: Options, flags: NewFlags): Promise<void> {
  const { name, seats } = flags;
  const clock = clockIfAny(flags);
  if (flags.play && seats && !seats.includes("me")) throw new Failure("--play needs a seat that is `me`.");
  const atHand = flags.play ? await (await import("./games.ts")).gamesAtHand(flags) : [];
  const profile = flags.profile ? await connectProfile(flags) : undefined;
  const server = flags.server ?? profile?.server ?? LOCAL_SERVER;
  const { client, games } = await connect(server, flags.createKey);
  const game = games.find((game) => game.type === type);
  const options = withLists({ ...sent }, game?.options ?? {});
  const created = await (profile?.me ?? client).create({
    type,
    name,
    options,
    seats: withChallenge(flags),
    clock,
  });

  // A server with a public address puts that in its links.
  const { id } = created.match;
  const site = readTarget(created.seats.find(({ link }) => link)?.link ?? `${server}/m/${id}`).server;
  if (flags.json) sayJson({ ...created, link: makeLink({ server: site, id }) });
  else
    say(
      `A new match of ${game?.title ?? type}.`,
      ...daysOffLines(created.match.clock),
      ...labelledLinks(created, site),
    );

  const own = created.seats.find(({ token }) => token);
  if (!flags.play || !own) return;
  const seating = { seat: client.match(id, own.token), player: own.player, match: created.match };
  const { playSeat } = await import("./play.ts");
  await playSeat(seating, { atHand, listed: games }, flags);
}

function withChallenge({ seats, challenge }: NewFlags): NewMatch["seats"] {
  if (!challenge) return seats;
  const asked = seats ?? ["me", "invite"];
  if (!asked.includes("invite")) throw new Failure("--challenge needs a seat that is `invite`.");
  const profile = challenge.trim().split("/").findLast(Boolean);
  return asked.map((seat, index) => (index === asked.indexOf("invite") ? { seat, profile } : seat));
}

function labelledLinks({ match: { id, seats: asked }, seats, host }: Created, server: string): string[] {
  return [
    ...seats.flatMap(({ player, link }) => {
      const seat = asked[player - 1];
      if (seat === "invite" && !link) return [`Seat ${player}, challenged`];
      if (!seat || !link) return [`Seat ${player}, the computer (${levelOf(seat)})`];
      return [`Seat ${player}, ${LABELS[seat]}`, `  ${link}`];
    }),
    "To watch",
    `  ${makeLink({ server, id })}`,
    "For the host, to replace a lost link: keep it private",
    `  ${makeLink({ server, id, host })}`,
  ];
}

import { type Created, makeLink, type Seat } from "../../../client/index.ts";
import { levelOf } from "../../../match/index.ts";
import { Failure } from "../../failure.ts";
import { connect } from "./connect.ts";
import { type Flags, LOCAL_SERVER } from "./flags.ts";
import { say, sayJson } from "./output.ts";
import { playSeat } from "./play.ts";
import { readTarget } from "./target.ts";
import { type Options, withLists } from "./terms.ts";

interface NewFlags extends Flags {
  seats?: Seat[];
  clock?: number;
  joinWithin?: number;
  play?: true;
}

const LABELS: Partial<Record<Seat, string>> = {
  me: "yours: keep it private",
  invite: "an invitation: send it to one player",
  open: "open: anyone can take it",
};

export async function startMatch(type: string, sent: Options, flags: NewFlags): Promise<void> {
  const { server = LOCAL_SERVER, name, seats, clock: secondsPerMove, joinWithin: secondsToJoin } = flags;
  if (secondsToJoin && !secondsPerMove) throw new Failure("--join-within needs --clock too.");
  if (flags.play && seats && !seats.includes("me")) throw new Failure("--play needs a seat that is `me`.");
  const { client, games } = await connect(server);
  const game = games.find((game) => game.type === type);
  const options = withLists({ ...sent }, game?.options ?? {});
  const clock = secondsPerMove ? { secondsPerMove, secondsToJoin } : undefined;
  const created = await client.create({ type, name, options, seats, clock });

  // A server with a public address puts that in its links.
  const { id } = created.match;
  const site = readTarget(created.seats.find(({ link }) => link)?.link ?? `${server}/m/${id}`).server;
  if (flags.json) sayJson({ ...created, link: makeLink({ server: site, id }) });
  else say(`A new match of ${game?.title ?? type}.`, ...labelledLinks(created, site));

  const own = created.seats.find(({ token }) => token);
  if (!flags.play || !own) return;
  await playSeat({ seat: client.match(id, own.token), player: own.player, match: created.match }, flags);
}

function labelledLinks({ match: { id, seats: asked }, seats, host }: Created, server: string): string[] {
  return [
    ...seats.flatMap(({ player, link }) => {
      const seat = asked[player - 1];
      if (!seat || !link) return [`Seat ${player}, the computer (${levelOf(seat)})`];
      return [`Seat ${player}, ${LABELS[seat]}`, `  ${link}`];
    }),
    "To watch",
    `  ${makeLink({ server, id })}`,
    "For the host, to replace a lost link: keep it private",
    `  ${makeLink({ server, id, host })}`,
  ];
}

import type { Client, Joined, MatchClient, MatchLink, MatchOf, Player } from "../../../client/index.ts";
import { Failure } from "../../failure.ts";
import { connect } from "./connect.ts";
import type { Flags } from "./flags.ts";
import { say, sayJson } from "./output.ts";
import { readTarget } from "./target.ts";

export interface Seating {
  seat: MatchClient;
  player: number;
  match: MatchOf;
}

export async function join(link: string, flags: Flags): Promise<void> {
  const target = readTarget(link, flags.server);
  const { client } = await connect(target.server, flags.createKey);
  await takeSeat(client, target, { name: flags.name }, flags.json);
}

/** Uses an invitation, takes an open seat or resumes a seat, and prints the link that leads back to it. */
export async function takeSeat(
  client: Client,
  target: MatchLink,
  who: Player,
  json: boolean | undefined,
): Promise<Seating> {
  const { player, token, match } = await claim(client, target, who);
  const seat = client.match(target.id, token);
  if (json) sayJson({ player, token, link: seat.link, match });
  else say(`You have seat ${player}. Keep its private link, which is the way back in:`, `  ${seat.link}`);
  return { seat, player, match };
}

async function claim(
  client: Client,
  { id, token, invite }: MatchLink,
  who: Player,
): Promise<Omit<Joined, "link">> {
  if (!token) return client.match(id).join({ ...who, invite });
  const match = await client.match(id, token).read();
  if (!match.you?.player) throw new Failure("That is the host's token, which holds no seat.");
  return { player: match.you.player, token, match };
}

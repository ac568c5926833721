import type { GameInfo, MatchClient } from "../../../client/index.ts";
import { Failure } from "../../failure.ts";
import { connect } from "./connect.ts";
import type { Flags } from "./flags.ts";
import { connectProfile } from "./profile.ts";
import { readTarget } from "./target.ts";

/** A match as the seat or the host that its link names, or else as the profile. */
export async function reachMatch(
  link: string,
  role: "token" | "host",
  flags: Flags & { profile?: string },
): Promise<{ api: MatchClient; games: GameInfo[] }> {
  const target = readTarget(link, flags.server);
  if (target[role]) {
    const { client, games } = await connect(target.server);
    return { api: client.match(target.id, target[role]), games };
  }
  const wanted = role === "host" ? "the host's link" : "your seat's private link";
  if (!flags.profile) throw new Failure(`Give ${wanted}, or add --profile.`);
  const { me, games } = await connectProfile(flags);
  return { api: me.match(target.id), games };
}

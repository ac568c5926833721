import { admitAdopt, hashText, SEED_BYTES } from "../../match/index.ts";
import { decideReset } from "../decide/seating.ts";
import type { Referee } from "../referee.ts";
import { requireSeat } from "../secrets/tokens.ts";
import type { Binding } from "../secrets/vault.ts";
import { type Accepted, runCommand } from "./loop.ts";

/** Binds the seat that a token holds to a profile. The record says that it happened, and not to whom. */
export function adoptSeat(referee: Referee, id: string, token: string, profile: Binding): Promise<Accepted> {
  return runCommand(referee, id, (snapshot) => {
    const player = requireSeat(snapshot, hashText(token));
    if (snapshot.vault.seats[player]?.profile?.id === profile.id) return { repeatOf: snapshot.match.last };
    admitAdopt(snapshot.match, player);
    return { status: "adopt", player, payload: {}, secret: { profile } };
  });
}

/** Ends the token of a seat that got it before its profile's key was replaced. The new key still holds the seat. */
export function endOldToken(
  referee: Referee,
  id: string,
  player: number,
  profile: Binding,
): Promise<Accepted> {
  return runCommand(referee, id, (current) => {
    const { match, vault } = current;
    const bound = vault.seats[player]?.profile;
    if (match.result || bound?.id !== profile.id || bound.generation >= profile.generation)
      return { repeatOf: match.last };
    // The hash of a token that nobody is given.
    return {
      ...decideReset(current, player, player),
      secret: { token: referee.entropy(SEED_BYTES), profile },
    };
  });
}

import { admitJoin, hashText, invalid, type Label, NO_SEAT, openSeats, Refusal } from "../../match/index.ts";
import { decideJoin, firstOpenSeat } from "../decide/seating.ts";
import { readMatch } from "../reading/polling.ts";
import type { Referee } from "../referee.ts";
import { deriveToken, secretKey } from "../secrets/credentials.ts";
import type { SeatedProfile } from "../secrets/profile-caller.ts";
import { makeReceipt, repeatAmong, repeatIn } from "../secrets/receipts.ts";
import { challengeTo, requireInvitation, seatOf } from "../secrets/tokens.ts";
import type { Binding } from "../secrets/vault.ts";
import type { Snapshot } from "../storage/snapshot.ts";
import { alongChain } from "./chain.ts";
import { type Accepted, runCommand } from "./loop.ts";

export interface JoinRequest extends Label {
  invite?: string | undefined;
}

export interface Seated extends Pick<Accepted, "snapshot" | "repeat"> {
  player: number;
  token: string;
}

/** Takes the seat that an invitation names, or that the profile is challenged to, or else the first open one. */
export async function joinMatch(
  referee: Referee,
  id: string,
  request: JoinRequest,
  idempotencyKey?: string,
  profile?: SeatedProfile,
): Promise<Seated> {
  const key = secretKey(referee.entropy, idempotencyKey);
  if (request.invite && key.includes(request.invite)) {
    throw invalid({
      path: "Idempotency-Key",
      message: "The creator knows the invitation, so use a new UUID instead",
    });
  }
  const token = deriveToken(key, id, "join");
  const receipt = makeReceipt(NO_SEAT, key, { ...request, profile: profile?.binding.id });
  const { invite, kind = profile?.label.kind } = request;
  const joinOne = (match: string): Promise<Accepted> =>
    runCommand(referee, match, (current) => {
      for (const by of current.vault.seats.keys()) repeatIn(referee, current, { ...receipt, by });
      const repeated = repeatAmong(current.vault.seatingKeys, receipt);
      if (repeated) return repeated;
      const player =
        invite === undefined ? seatFor(current, profile?.binding) : requireInvitation(current, invite);
      // In a fixture, the seat is labelled with the name that the league knows.
      const name =
        request.name ??
        (current.match.league ? current.vault.seats[player]?.challengedAs : profile?.label.name);
      return {
        ...decideJoin(current.match, player, { ...(name && { name }), ...(kind && { kind }) }),
        secret: { token: hashText(token), profile: profile?.binding, receipt },
      };
    });
  const { event, snapshot, repeat } = await joinOne(id);
  // An invitation that the host issued for a whole chain is used up everywhere at once.
  if (invite !== undefined) await alongChain(referee, snapshot.match, joinOne);
  return { player: event.player, token, snapshot, repeat };
}

function seatFor(current: Snapshot, profile: Binding | undefined): number {
  const offered = challengeTo(current, profile);
  if (offered !== null) return offered;
  // As when a challenge was accepted on another device.
  if (profile && seatOf(current, profile) !== null && openSeats(current.match).length === 0)
    throw new Refusal("seat-taken", "This profile has taken its seat already. Its key plays it.");
  return firstOpenSeat(current.match);
}

/** The seat that an invitation would take now. It throws what a join would, and changes nothing. */
export async function checkInvitation(referee: Referee, id: string, invite: string): Promise<number> {
  const snapshot = await readMatch(referee, id);
  const player = requireInvitation(snapshot, invite);
  admitJoin(snapshot.match, player);
  return player;
}

import { hashText } from "../../machine/index.ts";
import { admitJoin, invalid, type Label, NO_SEAT, openSeats, Refusal } from "../../match/index.ts";
import type { Person, SeatedProfile } from "../authority/caller.ts";
import { firstOpenSeat } from "../decide/seating.ts";
import { readMatch } from "../reading/polling.ts";
import type { Referee } from "../referee.ts";
import { deriveToken, secretKey } from "../secrets/credentials.ts";
import { makeReceipt, repeatAmong, repeatIn } from "../secrets/receipts.ts";
import { challengeTo, requireInvitation, seatsOf } from "../secrets/tokens.ts";
import type { Snapshot } from "../storage/snapshot.ts";
import { alongChain } from "./chain.ts";
import { type Accepted, runCommand } from "./loop.ts";
import { type FormerSeat, formerSeat } from "./rematch.ts";
import { type Seated, takeSeat } from "./take-seat.ts";

export interface JoinRequest extends Label {
  invite?: string | undefined;
}

export interface Joining {
  /** The idempotency key. */
  key?: string | undefined;
  profile?: SeatedProfile | undefined;
  /** Refuses a caller that may not take an open seat. */
  checkOpenSeat?: () => void;
}

/** Takes the seat that an invitation names, or that the profile is challenged to, or else the first open one. */
export async function joinMatch(
  referee: Referee,
  id: string,
  request: JoinRequest,
  { key: idempotencyKey, profile, checkOpenSeat }: Joining = {},
): Promise<Seated & { before?: FormerSeat | undefined }> {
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
  const heldBefore = async (
    { match: { rematchOf } }: Snapshot,
    player: number,
  ): Promise<FormerSeat | undefined> => {
    if (!rematchOf || !profile || invite !== undefined) return undefined;
    const caller = { token: "", profile: { ...profile.binding, ids: profile.ids }, roles: ["seat"] as const };
    return formerSeat(referee, rematchOf, caller, player);
  };
  const joinOne = (match: string): Promise<Accepted> =>
    runCommand(referee, match, async (current) => {
      for (const by of current.vault.seats.keys()) repeatIn(referee, current, { ...receipt, by });
      const repeated = repeatAmong(current.vault.seatingKeys, receipt);
      if (repeated) return repeated;
      const player =
        invite === undefined ? seatFor(current, profile, checkOpenSeat) : requireInvitation(current, invite);
      // A fixture's seat is labelled with the name that the league knows, and a rematch's with the one that it had.
      const isLabelled = (await heldBefore(current, player)) ?? current.match.league;
      const name =
        request.name ?? (isLabelled ? current.vault.seats[player]?.challengedAs : profile?.label.name);
      const secret = { token: hashText(token), profile: profile?.binding, receipt };
      return takeSeat(referee, current, player, { ...(name && { name }), ...(kind && { kind }) }, secret);
    });
  const { event, snapshot, repeat } = await joinOne(id);
  // An invitation that the host issued for a whole chain is used up everywhere at once.
  if (invite !== undefined) await alongChain(referee, snapshot.match, joinOne);
  return { player: event.player, token, snapshot, repeat, before: await heldBefore(snapshot, event.player) };
}

function seatFor(current: Snapshot, profile: Person | undefined, checkOpenSeat?: () => void): number {
  const offered = challengeTo(current, profile);
  if (offered !== null) return offered;
  // As when a challenge was accepted on another device.
  if (profile && seatsOf(current, profile).length > 0 && openSeats(current.match).length === 0)
    throw new Refusal("seat-taken", "This profile has taken its seat already. Its key plays it.");
  const seat = firstOpenSeat(current.match);
  checkOpenSeat?.();
  return seat;
}

/** The seat that an invitation would take now. It throws what a join would, and changes nothing. */
export async function checkInvitation(referee: Referee, id: string, invite: string): Promise<number> {
  const snapshot = await readMatch(referee, id);
  const player = requireInvitation(snapshot, invite);
  admitJoin(snapshot.match, player);
  return player;
}

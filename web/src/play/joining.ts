import type { Player } from "../../../packages/client/types.ts";
import type { Match } from "../../../packages/match/index.ts";
import {
  admitJoin,
  invitedSeat,
  isComputer,
  NO_SEAT,
  openSeats,
  reopens,
} from "../../../packages/match/index.ts";
import { client, hasCode, isRefusal } from "../platform/api.ts";
import { listed } from "../profile/list.ts";
import { credentialsOf } from "../saved/matches.ts";
import { liveKey } from "../saved/profile.ts";
import { unsent } from "../saved/unsent.ts";
import type { Answer } from "./commands.ts";
import { ask } from "./outbox.ts";
import { passes } from "./passes.ts";
import type { Table } from "./table.ts";

const WHOLE_INVITATION = /^invite\d+_[0-9a-f]{32}$/;

/** Why a visitor can't have the seat that they came for. */
export type Obstacle = "used" | "invalid" | "cancelled" | "expired" | "taken";

/** The seat that an invitation would take, or why it wouldn't. Asking doesn't use it up. */
export async function checkInvitation(
  match: Match,
  invite: string,
  signal: AbortSignal,
): Promise<number | Obstacle> {
  if (isComputer(match, invitedSeat(invite) ?? 0)) return "taken";
  // Until a seat has been reset no invitation has been replaced, so a whole one for a taken seat was used.
  const taken = match.players.some(({ player }) => player === invitedSeat(invite));
  if (taken && !match.counts.reseat && WHOLE_INVITATION.test(invite)) return "used";
  try {
    const options = { signal, retryForMs: Number.POSITIVE_INFINITY };
    return (await client.match(match.id).invitation(invite, options)).player;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (hasCode(error, "wrong-phase"))
      return whyEnded((await client.match(match.id).read({ signal })).result);
    return hasCode(error, "seat-taken") ? "used" : "invalid";
  }
}

/** What a visitor is offered now: the seat that their invitation was found good for, or else an open one. */
export function seatOnOffer(match: Match, invited?: number): number | Obstacle {
  const seat = invited ?? openSeats(match)[0];
  if (seat && passes(() => admitJoin(match, seat))) return seat;
  const empty = seat ? match.vacant.includes(seat) : match.vacant.length > 0 && match.result;
  return empty ? whyEnded(match.result) : invited ? "used" : "taken";
}

/** Only the profile's list says which seat a challenge is to. Without it, any that is kept for someone may be. */
export function challengedSeats({ id, vacant, seats, challenged, rematchOf }: Match): number[] {
  const entry = listed().find((match) => match.id === id);
  if (entry) return [entry.player];
  return challenged?.length ? challenged : vacant.filter((seat) => rematchOf ?? seats[seat - 1] === "invite");
}

function whyEnded(result: Match["result"]): Obstacle {
  return result?.reason === "timeout" ? "expired" : "cancelled";
}

/** Cancels a match whose seat was offered to this browser's profile. */
export function declineChallenge({ id, last }: Pick<Match, "id" | "last">): Promise<Answer> {
  return ask(id, { action: "resign", only: "cancel", player: NO_SEAT, after: last, byKey: true });
}

/** Gives an open seat back. False if the match has filled. */
export function leave(table: Table, seat: number): boolean {
  if (!reopens(table.match, seat)) return false;
  table.send({ action: "resign", only: "leave", leaving: credentialsOf(table.id)[seat] }, seat);
  return true;
}

/** A second press is the first over again, even under a new name: another join would find the seat taken. */
export function join(id: string, body: Player & { invite?: string | undefined }): Promise<Answer> {
  const earlier = unsent.value[id]?.find(
    (command) => command.action === "join" && command.body.invite === body.invite,
  );
  return ask(id, earlier ?? { action: "join", body, byKey: !!liveKey() });
}

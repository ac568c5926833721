import type { Label } from "../../match/index.ts";
import { hashText, invalid, NO_SEAT } from "../../match/index.ts";
import { decideJoin, decideReset, firstOpenSeat } from "../decide/seating.ts";
import type { Referee } from "../referee.ts";
import { deriveInvite, deriveToken, secretKey } from "../secrets/credentials.ts";
import { makeReceipt, repeatAmong } from "../secrets/receipts.ts";
import type { Caller } from "../secrets/tokens.ts";
import { requireInvitation, requireSeat } from "../secrets/tokens.ts";
import type { SeatCredentials } from "./create.ts";
import { type Accepted, runCommand } from "./loop.ts";

export interface JoinRequest extends Label {
  invite?: string | undefined;
}

export interface Seated extends Pick<Accepted, "snapshot" | "repeat"> {
  player: number;
  token: string;
}

/** Takes the seat that an invitation names, or else the first open one. */
export async function joinMatch(
  referee: Referee,
  id: string,
  request: JoinRequest,
  idempotencyKey?: string,
): Promise<Seated> {
  const key = secretKey(referee.entropy, idempotencyKey);
  if (request.invite && key.includes(request.invite)) {
    throw invalid({
      path: "Idempotency-Key",
      message: "The creator knows the invitation, so use a new UUID instead",
    });
  }
  const token = deriveToken(key, id, "join");
  const receipt = makeReceipt(NO_SEAT, key, request);
  const { invite, ...joiner } = request;
  const { event, snapshot, repeat } = await runCommand(referee, id, (current) => {
    const repeated = repeatAmong(current.vault.seatingKeys, receipt);
    if (repeated) return repeated;
    const player = invite === undefined ? firstOpenSeat(current.match) : requireInvitation(current, invite);
    return { ...decideJoin(current.match, player, joiner), secret: { token: hashText(token), receipt } };
  });
  return { player: event.player, token, snapshot, repeat };
}

/** Ends a seat's credentials. The seat itself gets a new token, and the host a new invitation. */
export async function resetSeat(
  referee: Referee,
  id: string,
  caller: Caller,
  player: number,
): Promise<SeatCredentials & { repeat: boolean }> {
  const key = secretKey(referee.entropy, caller.key);
  const token = deriveToken(key, id, `reset:${player}`);
  const invite = deriveInvite(key, id, player, "reset");
  const callerHash = hashText(caller.token);
  const receipt = makeReceipt(player, key, { action: "reset", player });
  let by = NO_SEAT;
  const { repeat } = await runCommand(referee, id, (snapshot) => {
    const { match, vault } = snapshot;
    const { retired } = vault.seats[player] ?? {};
    // If the answer to a seat's own reset was lost, its old token is all that it has.
    by =
      retired?.token === callerHash && retired.key === receipt.key
        ? player
        : requireSeat(snapshot, callerHash);
    const repeated = repeatAmong(vault.seats[by]?.keys, receipt);
    if (repeated) return repeated;
    const credential = by === NO_SEAT ? { invite: hashText(invite) } : { token: hashText(token) };
    return { ...decideReset(match, player, by), secret: { ...credential, receipt: { ...receipt, by } } };
  });
  return by === NO_SEAT ? { player, invite, repeat } : { player, token, repeat };
}

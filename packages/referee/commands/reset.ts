import { hashText, NO_SEAT } from "../../match/index.ts";
import { decideReset } from "../decide/seating.ts";
import type { Referee } from "../referee.ts";
import { deriveHost, deriveInvite, deriveToken, secretKey } from "../secrets/credentials.ts";
import { makeReceipt, repeatIn } from "../secrets/receipts.ts";
import { bindingIn, type Caller, credentialOf, requireSeat, seatsOf } from "../secrets/tokens.ts";
import { alongChain } from "./chain.ts";
import type { SeatCredentials } from "./create.ts";
import { type Accepted, runCommand } from "./loop.ts";

export interface ResetRequest {
  /** 0 for the host's own token. */
  player: number;
  /** Whether the same goes for the match's rematches, and the matches that it follows. */
  chain?: boolean | undefined;
}

/** Ends a seat's credentials. Their holder gets a new token, and the host a new invitation. Only its own key keeps it in a profile. */
export async function resetSeat(
  referee: Referee,
  id: string,
  caller: Caller,
  { player, chain }: ResetRequest,
): Promise<SeatCredentials & { repeat: boolean }> {
  const key = secretKey(referee.entropy, caller.key);
  const token = player === NO_SEAT ? deriveHost(key, id) : deriveToken(key, id, `reset:${player}`);
  const invite = deriveInvite(key, id, player, "reset");
  const held = credentialOf(caller);
  const request = makeReceipt(player, key, { action: "reset", player, ...(chain && { chain: id }) });

  async function resetOne(match: string): Promise<Accepted & { by: number }> {
    let by = NO_SEAT;
    const accepted = await runCommand(referee, match, (snapshot) => {
      const { retired } = snapshot.vault.seats[player] ?? {};
      // If the answer to a seat's own reset was lost, its old token is all that it has.
      const isRetired = retired?.token === held && retired.key === request.key;
      by = isRetired || seatsOf(snapshot, held).includes(player) ? player : requireSeat(snapshot, held);
      const receipt = { ...request, by };
      const credential =
        by === player ? { token: hashText(token), profile: bindingIn(caller) } : { invite: hashText(invite) };
      return (
        repeatIn(referee, snapshot, receipt) ?? {
          ...decideReset(snapshot, player, by),
          secret: { ...credential, receipt },
        }
      );
    });
    return { ...accepted, by };
  }

  const { snapshot, repeat, by } = await resetOne(id);
  // A repeat goes along the chain too, to finish what a crash cut short.
  if (chain) await alongChain(referee, snapshot.match, resetOne);
  return by === player ? { player, token, repeat } : { player, invite, repeat };
}

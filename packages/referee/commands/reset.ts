import { hashText } from "../../machine/index.ts";
import { NO_SEAT } from "../../match/index.ts";
import type { Caller } from "../authority/caller.ts";
import { bindingIn } from "../authority/caller.ts";
import { admitHostsReset } from "../authority/host.ts";
import { actingIn } from "../authority/standing.ts";
import { decideReset } from "../decide/seating.ts";
import type { Referee } from "../referee.ts";
import { deriveHost, deriveInvite, deriveToken, secretKey } from "../secrets/credentials.ts";
import { makeReceipt, repeatIn } from "../secrets/receipts.ts";

import { alongChain } from "./chain.ts";
import type { SeatCredentials } from "./create.ts";
import { type Accepted, runCommand } from "./loop.ts";

export interface ResetRequest {
  /** 0 for the host's own token. */
  player: number;
  /** Whether the same goes for the match's rematches, and the matches that it follows. By default it does. */
  chain?: boolean | undefined;
}

/** Ends a seat's credentials. Their holder gets a new token, and the host a new invitation. */
export async function resetSeat(
  referee: Referee,
  id: string,
  caller: Caller,
  { player, chain }: ResetRequest,
): Promise<SeatCredentials & { repeat: boolean }> {
  const key = secretKey(referee.entropy, caller.key);
  const token = player === NO_SEAT ? deriveHost(key, id) : deriveToken(key, id, `reset:${player}`);
  const invite = deriveInvite(key, id, player, "reset");
  const held = hashText(caller.token);
  const request = makeReceipt(player, key, { action: "reset", player, ...(chain && { chain: id }) });

  async function resetOne(match: string, roles: Caller["roles"]): Promise<Accepted & { by: number }> {
    let by = NO_SEAT;
    const accepted = await runCommand(referee, match, async (snapshot) => {
      const { retired, profile, adopted } = snapshot.vault.seats[player] ?? {};
      // If the answer to a seat's own reset was lost, its old token is all that it has.
      const isRetired = retired?.token === held && retired.key === request.key;
      by = isRetired ? player : (await actingIn(referee, snapshot, { ...caller, roles }, player)).player;
      const receipt = { ...request, by };
      const repeated = repeatIn(referee, snapshot, receipt);
      if (repeated) return repeated;
      const newRecord = decideReset(snapshot, player, by);
      if (by === player) {
        // Whichever of a token and a profile held the seat first can shut the other out.
        const owner = bindingIn(caller) ?? (adopted ? undefined : profile);
        return { ...newRecord, secret: { token: hashText(token), profile: owner, receipt } };
      }
      await admitHostsReset(referee, snapshot, player);
      return { ...newRecord, secret: { invite: hashText(invite), displaced: profile?.id, receipt } };
    });
    return { ...accepted, by };
  }

  const { snapshot, repeat, by } = await resetOne(id, caller.roles);
  // A key that is both a seat and the host must act as the same one all the way.
  const role = by === NO_SEAT ? "host" : "seat";
  // A repeat goes along the chain too, to finish what a crash cut short.
  if (chain !== false) await alongChain(referee, snapshot.match, (match) => resetOne(match, [role]));
  return by === player ? { player, token, repeat } : { player, invite, repeat };
}

import type { MatchRecord } from "../records.ts";
import { keepsOwnOffers } from "../seats.ts";

/** For telling a log without folding it: the seats that have agreed to a tie after a record, the one that offered first. */
export function agreedAfter(
  agreed: number[],
  { status, player, payload }: MatchRecord,
  edition?: number,
): number[] {
  if (status === "tie") return payload.accept ? [...agreed, player] : [];
  if (status === "move") return keepsOwnOffers(edition) && agreed.includes(player) ? agreed : [];
  return status === "undo" || status === "leave" ? [] : agreed;
}

import type { Level } from "../../games/game.ts";
import { NO_SEAT } from "../../match/index.ts";
import type { Caller } from "../authority/caller.ts";
import { actingIn } from "../authority/standing.ts";
import { decideComputer } from "../decide/seating.ts";
import type { Referee } from "../referee.ts";
import { makeReceipt, repeatIn } from "../secrets/receipts.ts";
import { type Accepted, runCommand } from "./loop.ts";

/** The host gives an empty seat to a computer, whose `join` the referee then owes. */
export function seatComputer(
  referee: Referee,
  id: string,
  caller: Caller,
  request: { player: number; level?: Level | undefined },
): Promise<Accepted> {
  const receipt = makeReceipt(NO_SEAT, caller.key, { action: "computer", ...request });
  return runCommand(referee, id, async (snapshot) => {
    await actingIn(referee, snapshot, caller);
    // Whoever comes late with the seat's invitation is told that it is taken.
    const invite = snapshot.vault.seats[request.player]?.invite;
    return (
      repeatIn(referee, snapshot, receipt) ?? {
        ...decideComputer(snapshot, request.player, request.level),
        secret: { receipt, invite },
      }
    );
  });
}

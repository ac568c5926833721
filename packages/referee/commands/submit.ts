import { NO_SEAT, reopens, SALT_BYTES } from "../../match/index.ts";
import type { Caller } from "../authority/caller.ts";
import { admitGift } from "../authority/host.ts";
import { actingIn } from "../authority/standing.ts";
import { admitCommand, type Command, decide } from "../decide/decide.ts";
import { decideVacate } from "../decide/seating.ts";
import type { SentCommand } from "../decide/sent-command.ts";
import { refuseStale, shaped } from "../decide/sent-command.ts";
import type { Referee } from "../referee.ts";
import { makeReceipt } from "../secrets/receipts.ts";
import { SEAL_NONCE_BYTES } from "../secrets/sealing.ts";
import { firstAwaited, seatsOf } from "../secrets/tokens.ts";
import type { Snapshot } from "../storage/snapshot.ts";
import { findHint } from "./computer.ts";
import { type Accepted, runCommand } from "./loop.ts";
import { formerSeat } from "./rematch.ts";
import { findDeparture, findRepeat } from "./retry.ts";
import { findRewind } from "./rewind.ts";

export interface Submitted extends Accepted {
  /** Whose view the caller is shown afterwards. Null once it has left its seat, and for a league's host. */
  player: number | null;
}

/** Runs a seat's command. Refusals come in this order: token, shape, retry, stale, phase, turn, legality. */
export async function submit(
  referee: Referee,
  id: string,
  caller: Caller,
  sent: SentCommand,
): Promise<Submitted> {
  const { key, profile } = caller;
  let player = 0;
  const accepted = await runCommand(referee, id, async (snapshot) => {
    const departure = findDeparture(snapshot, caller, sent);
    if (departure) return departure;
    const acting = await actingIn(referee, snapshot, caller);
    ({ player } = acting);
    const { rematchOf } = snapshot.match;
    if (acting.role === "challenged" && rematchOf)
      await formerSeat(referee, rematchOf, { ...caller, roles: ["seat"] }, player);
    const command = shaped(snapshot, sent);
    // With neither, nothing can ever be recognized as a retry of this command.
    const receipt =
      key === undefined && command.after === undefined ? null : makeReceipt(player, key, command);
    // A key may have acted for another of its seats the first time.
    for (const by of acting.role === "seat" ? acting.seats : [player]) {
      const repeat =
        receipt &&
        (await findRepeat(referee, snapshot, command, by === player ? receipt : { ...receipt, by }));
      if (repeat) return repeat;
    }
    refuseStale(snapshot, player, command);
    admitCommand(snapshot, player, command);
    if (command.action === "extend")
      await admitGift(referee, snapshot, acting, command.seconds, caller.leagueHost);
    const newRecord =
      command.action === "resign" &&
      (command.only === "leave" || (command.only !== "resign" && reopens(snapshot.match, player)))
        ? decideVacate(snapshot.match, player)
        : decide(snapshot, player, await complete(referee, snapshot, player, command));
    if (receipt) newRecord.secret = { receipt, ...newRecord.secret };
    return newRecord;
  });
  const { event, snapshot, repeat } = accepted;
  const next = profile && firstAwaited(snapshot.match, seatsOf(snapshot, profile));
  const isOutside = event.status === "vacate" || (player === NO_SEAT && !!caller.leagueHost);
  return { event, snapshot, repeat, player: isOutside ? null : (next ?? player) };
}

async function complete(
  referee: Referee,
  snapshot: Snapshot,
  player: number,
  command: SentCommand,
): Promise<Command> {
  switch (command.action) {
    case "prepare":
      return { ...command, salt: referee.entropy(SALT_BYTES) };
    case "move":
      return snapshot.game.rules.view ? { ...command, nonce: referee.entropy(SEAL_NONCE_BYTES) } : command;
    case "undo":
      return { action: "undo", ...(await findRewind(referee, snapshot, player, command.to)) };
    case "hint":
      return { action: "hint", advice: await findHint(referee, snapshot, player) };
    default:
      return command;
  }
}

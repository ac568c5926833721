import { SALT_BYTES } from "../../match/index.ts";
import { admitCommand, type Command, decide } from "../decide/decide.ts";
import type { SentCommand } from "../decide/sent-command.ts";
import { refuseStale, shaped } from "../decide/sent-command.ts";
import type { Referee } from "../referee.ts";
import { makeReceipt } from "../secrets/receipts.ts";
import { SEAL_NONCE_BYTES } from "../secrets/sealing.ts";
import type { Caller } from "../secrets/tokens.ts";
import { challengeTo, credentialOf, requireSeat, seatOf, seatsOf } from "../secrets/tokens.ts";
import type { Snapshot } from "../storage/snapshot.ts";
import { findHint } from "./computer.ts";
import { type Accepted, runCommand } from "./loop.ts";
import { findRepeat } from "./retry.ts";
import { findRewind } from "./rewind.ts";

/** Runs a seat's command. Refusals come in this order: token, shape, retry, stale, phase, turn, legality. */
export async function submit(
  referee: Referee,
  id: string,
  caller: Caller,
  sent: SentCommand,
): Promise<Accepted & { player: number }> {
  const { key, profile } = caller;
  const credential = credentialOf(caller);
  let player = 0;
  const accepted = await runCommand(referee, id, async (snapshot) => {
    const declines = sent.action === "resign" && seatOf(snapshot, credential) === null;
    player = (declines ? challengeTo(snapshot, profile) : null) ?? requireSeat(snapshot, credential);
    const command = shaped(snapshot, sent);
    // With neither, nothing can ever be recognized as a retry of this command.
    const receipt =
      key === undefined && command.after === undefined ? null : makeReceipt(player, key, command);
    // A key may have acted for another of its seats the first time.
    for (const by of declines || !profile ? [player] : seatsOf(snapshot, profile)) {
      const repeat = receipt && (await findRepeat(referee, snapshot, command, { ...receipt, by }));
      if (repeat) return repeat;
    }
    refuseStale(snapshot, player, command);
    admitCommand(snapshot, player, command);
    const newRecord = decide(snapshot, player, await complete(referee, snapshot, player, command));
    return receipt ? { ...newRecord, secret: { ...newRecord.secret, receipt } } : newRecord;
  });
  return { ...accepted, player: (profile && seatOf(accepted.snapshot, profile)) ?? player };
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

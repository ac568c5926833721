import { hashText, SALT_BYTES } from "../../match/index.ts";
import { admitCommand, type Command, decide } from "../decide/decide.ts";
import type { SentCommand } from "../decide/sent-command.ts";
import { refuseStale, shaped } from "../decide/sent-command.ts";
import type { Referee } from "../referee.ts";
import { makeReceipt } from "../secrets/receipts.ts";
import type { Caller } from "../secrets/tokens.ts";
import { requireSeat } from "../secrets/tokens.ts";
import type { Snapshot } from "../storage/snapshot.ts";
import { findHint } from "./computer.ts";
import { findRewind } from "./history.ts";
import { type Accepted, runCommand } from "./loop.ts";
import { findRepeat } from "./retry.ts";

/** Runs a seat's command. Refusals come in this order: token, shape, retry, stale, phase, turn, legality. */
export async function submit(
  referee: Referee,
  id: string,
  { token, key }: Caller,
  sent: SentCommand,
): Promise<Accepted & { player: number }> {
  const tokenHash = hashText(token);
  let player = 0;
  const accepted = await runCommand(referee, id, async (snapshot) => {
    player = requireSeat(snapshot, tokenHash);
    const command = shaped(snapshot, sent);
    // With neither, nothing can ever be recognized as a retry of this command.
    const receipt =
      key === undefined && command.after === undefined ? null : makeReceipt(player, key, command);
    const repeat = receipt && (await findRepeat(referee, snapshot, command, receipt));
    if (repeat) return repeat;
    refuseStale(snapshot, command);
    admitCommand(snapshot, player, command);
    const newRecord = decide(snapshot, player, await complete(referee, snapshot, player, command));
    return receipt ? { ...newRecord, secret: { ...newRecord.secret, receipt } } : newRecord;
  });
  return { ...accepted, player };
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
    case "undo":
      return { action: "undo", ...(await findRewind(referee, snapshot, player, command.to)) };
    case "hint":
      return { action: "hint", advice: await findHint(referee, snapshot) };
    default:
      return command;
  }
}

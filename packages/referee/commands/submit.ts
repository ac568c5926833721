import { admit, hashText, SALT_BYTES } from "../../match/index.ts";
import { type Command, decide } from "../decide/decide.ts";
import type { SentCommand } from "../decide/sent-command.ts";
import { refuseStale, shaped } from "../decide/sent-command.ts";
import type { Referee } from "../referee.ts";
import { makeReceipt, repeatIn } from "../secrets/receipts.ts";
import type { Caller } from "../secrets/tokens.ts";
import { requireSeat } from "../secrets/tokens.ts";
import { type Receipt, secretSchema } from "../secrets/vault.ts";
import type { Snapshot } from "../storage/snapshot.ts";
import { findHint } from "./computer.ts";
import { findRewind } from "./history.ts";
import { type Accepted, runCommand } from "./loop.ts";

/** How many records past its `after` a retry is looked for, since hints and messages can pile up there. */
const RETRY_REACH = 500;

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
    admit(snapshot, command.action, player);
    const newRecord = decide(snapshot, player, await complete(referee, snapshot, player, command));
    return receipt ? { ...newRecord, secret: { ...newRecord.secret, receipt } } : newRecord;
  });
  return { ...accepted, player };
}

async function findRepeat(
  referee: Referee,
  snapshot: Snapshot,
  { action, after }: SentCommand,
  receipt: Receipt,
): Promise<{ repeatOf: number } | null> {
  const { match } = snapshot;
  const keyed = repeatIn(referee, snapshot, receipt);
  if (keyed || after === undefined || after >= match.last) return keyed;
  // A stored move would have changed the position or ended the match, so the usual move costs no read.
  if (action === "move" && after >= match.lastChange && match.phase !== "finished") return null;
  const last = Math.min(match.last, after + RETRY_REACH);
  for await (const { record, secret } of referee.cache.entries(match.id, after + 1, last)) {
    const stored = secretSchema.safeParse(secret).data?.receipt;
    if (stored?.by === receipt.by && stored.request === receipt.request) return { repeatOf: record.number };
    // Past the first change of position, this `after` would have been refused as stale.
    if (record.status === "move" || record.status === "undo") break;
  }
  return null;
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

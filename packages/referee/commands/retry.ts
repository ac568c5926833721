import { hashText } from "../../machine/index.ts";
import { lastChangeFor, NO_SEAT } from "../../match/index.ts";
import type { Caller } from "../authority/caller.ts";
import type { SentCommand } from "../decide/sent-command.ts";
import type { Referee } from "../referee.ts";
import { makeReceipt, repeatIn } from "../secrets/receipts.ts";
import { type Receipt, secretSchema } from "../secrets/vault.ts";
import type { Snapshot } from "../storage/snapshot.ts";

/** How many records past its `after` a retry is looked for, since hints and messages can pile up there. */
const RETRY_REACH = 500;

/** The record that this command stored before, known by its key or by its `after`. */
export async function findRepeat(
  referee: Referee,
  snapshot: Snapshot,
  { action, after }: SentCommand,
  receipt: Receipt,
): Promise<{ repeatOf: number } | null> {
  const { match, vault } = snapshot;
  const keyed = repeatIn(referee, snapshot, receipt);
  if (keyed || after === undefined || after >= match.last) return keyed;
  // A stored move would have changed the position or ended the match, so the usual move costs no read.
  if (action === "move" && after >= lastChangeFor(match, receipt.by) && match.phase !== "finished")
    return null;
  const last = Math.min(match.last, after + RETRY_REACH);
  // Whoever had the seat before may have sent the same, and a 200 would tell what that was.
  const first = Math.max(after, vault.seats[receipt.by]?.since ?? 0) + 1;
  for await (const { record, secret } of referee.matches.entries(match.id, first, last)) {
    const stored = secretSchema.safeParse(secret).data?.receipt;
    if (stored?.by === receipt.by && stored.request === receipt.request) return { repeatOf: record.number };
    // Past the seat's own next change of position, this `after` would have been refused as stale.
    if (record.player === receipt.by && (record.status === "move" || record.status === "undo")) break;
  }
  return null;
}

/** The record in which this caller left an open seat by this very command. Its credential no longer shows it. */
export function findDeparture(
  { vault }: Snapshot,
  { token, profile, key }: Caller,
  command: SentCommand,
): { repeatOf: number } | null {
  if (command.action !== "resign" || !vault.departed) return null;
  const sent = makeReceipt(NO_SEAT, key, command);
  const found = vault.departed.find(
    ({ receipt, ...who }) =>
      (profile ? profile.ids.includes(who.profile ?? "") : who.token === hashText(token)) &&
      receipt.request === sent.request &&
      (command.after !== undefined || receipt.key === sent.key),
  );
  return found ? { repeatOf: found.number } : null;
}

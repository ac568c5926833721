import type { Referee, Snapshot } from "../../referee/index.ts";
import { passOver } from "../../referee/index.ts";
import { retryAt } from "../due.ts";
import { listSubscriptions } from "./subscriptions.ts";
import { nextReminder } from "./turns.ts";

/** For a rebuild: writes again the due rows of a match's reminders. One that was sent isn't sent again. */
export async function restoreReminders(core: Referee, snapshot: Snapshot): Promise<void> {
  const { side } = core.store;
  const { id, turn } = snapshot.match;
  for (const seat of turn) {
    const reminder = await nextReminder(core, snapshot, [seat], 0);
    if (!reminder) continue;
    const bound = snapshot.vault.seats[seat]?.profile?.id;
    const profile = bound && (await core.fateOf(bound).catch(passOver))?.heir;
    const bySeat = (await listSubscriptions(side, id)).some(({ player }) => player === seat);
    if (bySeat || (profile && (await listSubscriptions(side, profile)).length > 0))
      await retryAt(side, reminder.at, id);
  }
}

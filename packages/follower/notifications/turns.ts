import { deadlineOf } from "../../match/index.ts";
import type { Referee } from "../../referee/index.ts";
import { recordsAfter, type Snapshot } from "../../referee/index.ts";
import { shared } from "./shared-reads.ts";

const SHORTEST_REMINDED_SECONDS = 60 * 60;
const SHARE_LEFT = 1 / 5;

export interface Reminder {
  type: "reminder";
  player: number;
  /** The record that gave the turn, which is reminded of once however often its deadline moves. */
  turn: number;
  /** In epoch milliseconds. */
  at: number;
}

/** The record that gave a seat its turn. In format 1 that is the last move or undo, or else the deal or the last join. */
export async function turnGivenAt(core: Referee, snapshot: Snapshot, seat: number): Promise<number> {
  const { lastChange, phase, active } = snapshot.match;
  const own = active?.find(({ player }) => player === seat);
  if (own) return own.since;
  return shared(snapshot, "turn", async () => {
    if (lastChange > 0) return lastChange;
    let givenAt = 0;
    for await (const { status, number } of recordsAfter(core, snapshot, 0)) {
      if (status === (phase === "playing" ? "deal" : "join")) givenAt = number;
    }
    return givenAt;
  });
}

/** The soonest reminder for these seats, of a turn given after the record `reminded`. */
export async function nextReminder(
  core: Referee,
  snapshot: Snapshot,
  seats: number[],
  reminded: number,
): Promise<Reminder | null> {
  const { match } = snapshot;
  if (!match.clock || match.clock.secondsPerMove < SHORTEST_REMINDED_SECONDS) return null;
  const reminders: Reminder[] = [];
  for (const player of match.turn.filter((seat) => seats.includes(seat))) {
    const deadline = deadlineOf(match, player);
    const turn = await turnGivenAt(core, snapshot, player);
    if (!deadline || turn <= reminded) continue;
    const seconds = match.clock.secondsPerMove + (match.reserves?.[player - 1] ?? 0);
    const at = Date.parse(deadline) - Math.round(seconds * 1000 * SHARE_LEFT);
    reminders.push({ type: "reminder", player, turn, at });
  }
  return reminders.sort((a, b) => a.at - b.at)[0] ?? null;
}

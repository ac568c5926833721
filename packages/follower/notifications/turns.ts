import { calendarOf, deadlineOf, secondsForTurn, whenRunning } from "../../match/index.ts";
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
  const calendar = calendarOf(match.clock);
  const reminders: Reminder[] = [];
  for (const player of match.turn.filter((seat) => seats.includes(seat))) {
    if (secondsForTurn(match, player) < SHORTEST_REMINDED_SECONDS) continue;
    const deadline = deadlineOf(match, player);
    const turn = await turnGivenAt(core, snapshot, player);
    if (!deadline || turn <= reminded) continue;
    const seconds = secondsForTurn(match, player) + (match.reserves?.[player - 1] ?? 0);
    const due = calendar.later(Date.parse(deadline), -Math.round(seconds * 1000 * SHARE_LEFT));
    // One that is overdue still waits for the days off to end.
    const now = core.now();
    const resumed = whenRunning(calendar, now);
    const at = resumed > now ? Math.max(due, resumed) : due;
    reminders.push({ type: "reminder", player, turn, at });
  }
  return reminders.sort((a, b) => a.at - b.at)[0] ?? null;
}

import type { Calendar, Match, MatchRecord } from "../../match/index.ts";
import { calendarOf, LIMITS, movesClockOf, NO_SEAT, reserveAt } from "../../match/index.ts";
import type { Vault } from "../secrets/vault.ts";
import type { MatchState } from "./match-state.ts";
import type { NewRecord } from "./new-record.ts";

/** A time when a match couldn't be played, in epoch milliseconds. */
export interface Outage {
  from: number;
  to: number;
  /** Where its end is only guessed: a moment within it. It is nothing to a clock that is counted from after that. */
  seen?: number;
}

type Clocks = Pick<Vault, "clockStarted" | "seatClocks">;

/** The next record that gives back what outages took from the running clocks, if they took any. */
export function forgive({ match, vault }: MatchState, outages: Outage[]): NewRecord | null {
  if (outages.length === 0 || !match.deadline) return null;
  if ((match.counts.extend ?? 0) >= 2 * LIMITS.extensionsPerMatch) return null;
  const running = match.active?.length ? match.active : [{ player: NO_SEAT, deadline: match.deadline }];
  const losses = running.flatMap(({ player, deadline }) => {
    // A checkpoint may have been saved with neither.
    const since = vault.seatClocks?.[player] ?? vault.clockStarted ?? match.updated;
    return deadline
      ? {
          player,
          lost: secondsLost(Date.parse(since), Date.parse(deadline), outages, calendarOf(match.clock)),
        }
      : [];
  });
  const seconds = Math.max(...losses.map(({ lost }) => lost));
  if (seconds === 0) return null;
  const seats = losses.filter(({ lost }) => lost === seconds).map(({ player }) => player);
  const some = seats.length < losses.length && { seats };
  return { status: "extend", player: NO_SEAT, payload: { seconds, by: "outage", ...some } };
}

/** Outages may overlap. Each puts the deadline off, and one that began after it comes too late. A day off loses nothing. */
function secondsLost(since: number, deadline: number, outages: Outage[], calendar: Calendar): number {
  let [counted, lost] = [since, 0];
  const later = outages.filter(({ to, seen = to }) => seen >= since);
  for (const { from, to } of later.sort((a, b) => a.from - b.from)) {
    if (to <= counted || from >= calendar.later(deadline, lost)) continue;
    lost += calendar.between(Math.max(from, counted), to);
    counted = to;
  }
  return Math.ceil(lost / 1000);
}

/** Whether a seat that acted now would pay from its reserve. */
export function isInReserve(match: Match, now: number): boolean {
  const { reserves, turn, clock } = match;
  return (
    !!reserves && turn.some((seat) => reserveAt(match, seat, now, calendarOf(clock)) !== reserves[seat - 1])
  );
}

/** Outages count from a clock's start, or from the last record that gave them back, so that each is given once. */
export function clocksAfter({ match, vault }: MatchState, after: Match, record: MatchRecord): Clocks {
  const { date, number } = record;
  const forgives = record.status === "extend" && record.payload.by === "outage";
  const restarts = forgives || (record.status !== "extend" && after.deadline !== match.deadline);
  const clockStarted = restarts ? date : vault.clockStarted;
  if (!after.clock || !after.active) return { clockStarted };
  const own = after.active.map(({ player, since }) => {
    const isNew = since === number || (forgives && movesClockOf(record, player));
    return [player, isNew ? date : (vault.seatClocks?.[player] ?? vault.clockStarted)];
  });
  return { clockStarted, seatClocks: Object.fromEntries(own) };
}

import type { Calendar } from "./calendar.ts";
import type { Match } from "./match.ts";
import type { RecordOf } from "./records.ts";
import { isComputer, notJoined } from "./seats.ts";

/** The seats whose time is running. */
export function onTheClock(match: Match): number[] {
  return match.phase === "joining" ? notJoined(match) : match.turn;
}

/** When a seat that is on the clock runs out of time. */
export function deadlineOf({ active, deadline }: Match, seat: number): string | null {
  return active?.find(({ player }) => player === seat)?.deadline ?? deadline;
}

/** The seconds that a seat has for a turn, before its reserve. */
export function secondsForTurn({ clock, unstarted }: Match, seat: number): number {
  return Math.max(clock?.secondsPerMove ?? 0, (unstarted?.includes(seat) && clock?.secondsToStart) || 0);
}

/** The deadline of a turn given at `from`. Seats share a clock only to prepare, when they all have the same time. */
export function deadlineAfter(match: Match, turn: number[], from: string, calendar: Calendar): string | null {
  const seat = turn.find((seat) => !isComputer(match, seat));
  if (!seat || !match.clock) return null;
  return later(from, secondsForTurn(match, seat) + (match.reserves?.[seat - 1] ?? 0), calendar);
}

/** The seconds in a seat's reserve at a moment. It is the last part of the seat's time. */
export function reserveAt(match: Match, seat: number, time: number, calendar: Calendar): number {
  const held = match.reserves?.[seat - 1] ?? 0;
  const deadline = held > 0 && match.turn.includes(seat) && deadlineOf(match, seat);
  if (!deadline || calendar.later(time, Math.round(held * 1000)) <= Date.parse(deadline)) return held;
  return calendar.between(time, Date.parse(deadline)) / 1000;
}

/** The match once a seat has prepared or moved at `date`. */
export function withClockStopped(match: Match, player: number, date: string, calendar: Calendar): Match {
  const { reserves, unstarted, turn } = match;
  if (!(reserves || unstarted) || !turn.includes(player)) return match;
  return {
    ...match,
    reserves: reserves?.with(player - 1, reserveAt(match, player, Date.parse(date), calendar)) ?? null,
    ...(unstarted && { unstarted: unstarted.filter((seat) => seat !== player) }),
  };
}

export function movesClockOf({ payload }: RecordOf<"extend">, seat: number): boolean {
  return payload.seats?.includes(seat) ?? true;
}

export function later(date: string | null, seconds: number | undefined, calendar: Calendar): string | null {
  if (!date || !seconds) return null;
  return new Date(calendar.later(Date.parse(date), Math.round(seconds * 1000))).toISOString();
}

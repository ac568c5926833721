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

/** The deadline of a turn given at `from`. Seats share a clock only to prepare, when their reserves are all whole. */
export function deadlineAfter(match: Match, turn: number[], from: string): string | null {
  const seat = turn.find((seat) => !isComputer(match, seat));
  if (!seat || !match.clock) return null;
  return later(from, match.clock.secondsPerMove + (match.reserves?.[seat - 1] ?? 0));
}

/** The match once a seat has acted at `date`. The reserve is the last part of its time, so what is left of either is kept. */
export function withReserveSpent(match: Match, player: number, date: string): Match {
  const { reserves, turn } = match;
  const deadline = reserves && deadlineOf(match, player);
  if (!reserves || !deadline || !turn.includes(player)) return match;
  const left = Math.max(0, Date.parse(deadline) - Date.parse(date)) / 1000;
  return {
    ...match,
    reserves: reserves.map((held, index) => (index === player - 1 ? Math.min(held, left) : held)),
  };
}

export function movesClockOf({ payload }: RecordOf<"extend">, seat: number): boolean {
  return payload.seats?.includes(seat) ?? true;
}

export function later(date: string | null, seconds: number | undefined): string | null {
  return date && seconds ? new Date(Date.parse(date) + Math.round(seconds * 1000)).toISOString() : null;
}

import type { Clock } from "../../../packages/match/index.ts";

export const DAY = 86_400;
export const WEEKEND = ["sat", "sun"];

/** Long enough to come back from making tea. */
const SECONDS_TO_START = 600;

/** What a form asks of a clock. It is remembered, and earlier releases' have no `daysOff`. */
export interface ClockTerms {
  /** 0 is no clock. */
  secondsPerMove: number;
  /** 0 is no reserve. */
  secondsInReserve: number;
  daysOff?: string[];
}

export function ownTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** As a date field has it. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Only a clock of a day or more has them. Weekdays sort after any date, so only past dates go. */
export function daysOffIn({ secondsPerMove, daysOff = WEEKEND }: ClockTerms): string[] {
  return secondsPerMove < DAY ? [] : daysOff.filter((day) => day >= today());
}

export function clockOf(terms: ClockTerms): Clock {
  const [{ secondsPerMove, secondsInReserve }, daysOff] = [terms, daysOffIn(terms)];
  return {
    secondsPerMove,
    ...(secondsInReserve > 0 && { secondsInReserve }),
    ...(daysOff.length > 0 && { daysOff, timeZone: ownTimeZone() }),
  };
}

/** Whoever sat down first may be away when the last seat fills. */
export function withFairStart(clock: Clock): Clock {
  const isShort = Math.max(clock.secondsPerMove, clock.secondsToStart ?? 0) < SECONDS_TO_START;
  return isShort ? { ...clock, secondsToStart: SECONDS_TO_START } : clock;
}

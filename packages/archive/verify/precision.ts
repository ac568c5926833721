import type { LogRecord } from "../../log/record.ts";

export const MILLISECOND = 1;
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

/**
 * The step that a log's dates come in. Spreadsheets drop milliseconds and even seconds, which moves the time
 * between any two records by less than one step.
 */
export function precisionOf(records: readonly LogRecord[]): number {
  const whole = (step: number): boolean => records.every(({ date }) => Date.parse(date) % step === 0);
  return [MINUTE, SECOND].find(whole) ?? MILLISECOND;
}

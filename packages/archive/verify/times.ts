import type { Rules } from "../../games/rules.ts";
import type { Calendar, Match, MatchRecord, Times } from "../../match/index.ts";
import { calendarOf } from "../../match/index.ts";
import { timesOf } from "../../referee/index.ts";
import { Fault } from "./fault.ts";

const FIELDS = ["deadline", "deadlines", "reserve"] as const;

/**
 * Whether what a record says of the clocks is what this machine's zone data gives, to within `slack`. It throws only if
 * the record says too little or too much.
 */
export function timesAgree(before: Match | null, record: MatchRecord, rules: Rules, slack: number): boolean {
  const stored = record.payload as Times;
  // An outage is taken on trust, and may be too long to count out.
  const isTrusted = record.status === "extend" && record.payload.by === "outage";
  const counted = isTrusted ? { ...record, payload: { ...record.payload, seconds: 1 } } : record;
  const due = timesOf(before, counted, rules) ?? {};
  for (const field of FIELDS) {
    if (stored[field] === undefined && due[field] !== undefined)
      throw new Fault(`With days off it must have \`payload.${field}\`.`);
    if (stored[field] !== undefined && due[field] === undefined)
      throw new Fault(`It has \`payload.${field}\`, which no referee would have given it.`);
  }
  const calendar = calendarOf(record.status === "start" ? record.payload.clock : (before?.clock ?? null));
  const [said, found] = [stored, due].map(({ deadline, deadlines = [] }) => [deadline, ...deadlines]);
  return (
    isTrusted ||
    (Math.abs((stored.reserve ?? 0) - (due.reserve ?? 0)) * 1000 < slack &&
      !!found?.every((date, index) => isNear(calendar, date, said?.[index], slack)))
  );
}

/** On the clock, since a moment's rounding can carry a deadline over a weekend. */
function isNear(calendar: Calendar, a: string | null | undefined, b: typeof a, slack: number): boolean {
  if (!a || !b) return a === b;
  const times = [a, b].map(Date.parse);
  return a === b || calendar.later(Math.min(...times), slack) > Math.max(...times);
}

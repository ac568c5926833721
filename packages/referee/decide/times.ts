import type { Rules } from "../../games/rules.ts";
import type { Match, MatchRecord, Times } from "../../match/index.ts";
import { calendarOf, evolveBy, timesFor } from "../../match/index.ts";

/** What a new record must say of the clocks, by this machine's zone data. Null unless its match has days off. */
export function timesOf(before: Match | null, record: MatchRecord, rules: Rules): Times | null {
  const clock = record.status === "start" ? record.payload.clock : before?.clock;
  return clock?.daysOff ? timesFor(record, evolveBy(calendarOf(clock), before, record, rules)) : null;
}

import type { Rules } from "../../games/rules.ts";
import type { Calendar } from "../calendar.ts";
import type { Match } from "../match.ts";
import type { MatchRecord, Payload } from "../records.ts";

/** The half of a record format that needs no secret. The referee has the other. */
export interface PublicFormat {
  hasUndo: boolean;
  /** The fields that only its matches have, as they are at the start. */
  started(start: Payload<"start">): Partial<Match>;
  /** What a record does to the position, the turn and those fields. */
  fold(before: Match, record: MatchRecord, calendar: Calendar, rules?: Rules): Partial<Match> | null;
}

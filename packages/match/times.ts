import type { Match } from "./match.ts";
import type { MatchRecord, Payload } from "./records.ts";

/** What a record says of the clocks in a match with days off, so that folding it takes no zone data. */
export type Times = Pick<Payload<"move">, "deadline" | "deadlines" | "reserve">;

const SETS_DEADLINE = ["start", "join", "deal", "move", "undo", "leave", "extend"];
const SPENDS_RESERVE = ["prepare", "move"];

/** Those that a record must have, given the match after it. */
export function timesFor({ status, player }: MatchRecord, after: Match): Times {
  const { clock, deadline, active = [], reserves, phase } = after;
  if (!clock?.daysOff) return {};
  const starts = deadline && SETS_DEADLINE.includes(status) && !(status === "join" && phase === "joining");
  return {
    ...(starts && { deadline }),
    ...(starts && active.length > 1 && { deadlines: active.map((seat) => seat.deadline) }),
    ...(reserves && SPENDS_RESERVE.includes(status) && { reserve: reserves[player - 1] }),
  };
}

/** A match that was folded without its days off, put right by the record that it ends with. */
export function withTimesIn(record: MatchRecord, after: Match): Match {
  const wanted = timesFor(record, after);
  const stored = record.payload as Times;
  const deadline = wanted.deadline && stored.deadline;
  const reserve = wanted.reserve === undefined ? undefined : stored.reserve;
  const active =
    deadline &&
    after.active?.map((seat, at) => ({ ...seat, deadline: (stored.deadlines ?? [deadline])[at] ?? null }));
  return {
    ...after,
    ...(deadline && { deadline }),
    ...(active && { active }),
    ...(reserve !== undefined && { reserves: after.reserves?.with(record.player - 1, reserve) ?? null }),
  };
}

/** A record as it was decided. */
export function withoutTimes(record: MatchRecord): MatchRecord {
  const {
    deadline: _deadline,
    deadlines: _deadlines,
    reserve: _reserve,
    ...payload
  } = record.payload as Times;
  return { ...record, payload } as MatchRecord;
}

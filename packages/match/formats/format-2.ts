import type { Calendar } from "../calendar.ts";
import { deadlineAfter, later, movesClockOf } from "../clock.ts";
import type { Match } from "../match.ts";
import type { RecordOf } from "../records.ts";
import type { PublicFormat } from "./format.ts";

type Active = NonNullable<Match["active"]>;

/** A record says what a watcher now sees and who may move, so it takes no rules to follow. Each seat has a clock. */
export const format2: PublicFormat = {
  hasUndo: false,

  started: ({ prepares = false }) => ({ active: [], left: [], prepares }),

  fold(match, record, calendar) {
    const { active = [], left = [] } = match;
    switch (record.status) {
      case "deal":
      case "move":
        return followed(match, record, calendar);
      case "leave":
        return { ...followed(match, record, calendar), left: [...left, record.player] };
      case "undo":
        throw new Error("format 2 has no undo");
      case "extend":
        return active.length > 0 ? extended(active, record, calendar) : null;
      case "finish":
        return { active: [] };
      default:
        return null;
    }
  },
};

/** A seat that stays active while another acts keeps its clock. */
function followed(
  match: Match,
  record: RecordOf<"deal" | "move" | "leave">,
  calendar: Calendar,
): Partial<Match> {
  const { state = null, turn = [] } = record.payload;
  const active = turn.map(
    (seat) =>
      (seat !== record.player && match.active?.find(({ player }) => player === seat)) || {
        player: seat,
        since: record.number,
        deadline: deadlineAfter(match, [seat], record.date, calendar),
      },
  );
  return { state, turn, ...running(active) };
}

function extended(active: Active, record: RecordOf<"extend">, calendar: Calendar): Partial<Match> {
  return running(
    active.map((seat) =>
      movesClockOf(record, seat.player)
        ? { ...seat, deadline: later(seat.deadline, record.payload.seconds, calendar) }
        : seat,
    ),
  );
}

function running(active: Active): Partial<Match> {
  const [deadline = null] = active.flatMap((seat) => seat.deadline ?? []).sort();
  return { active, deadline };
}

import { admitAnswer } from "../../../packages/match/index.ts";
import { passes } from "./passes.ts";
import type { Table } from "./table.ts";

/** The seat of this browser's that may give this answer to the undo request. Its own request it may withdraw. */
export function answeringSeat(table: Table, accept: boolean): number | undefined {
  return table.seats.find(
    (seat) =>
      table.allows("undo-answer", seat) && passes(() => admitAnswer(table.forecast.match, seat, accept)),
  );
}

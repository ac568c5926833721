import type { MatchRecord } from "../../../packages/match/index.ts";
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

/** The seat that declined this browser's request, until play goes on. */
export function declinedBy(records: MatchRecord[], seats: number[]): number | undefined {
  const answer = records.findLast(({ status }) => /^(move|undo|finish)/.test(status));
  if (answer?.status !== "undo-answer" || answer.payload.accept || seats.includes(answer.player)) return;
  const request = records.findLast(({ status }) => status === "undo-request");
  return request && seats.includes(request.player) ? answer.player : undefined;
}

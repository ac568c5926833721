import { deadlineAfter } from "../clock.ts";
import { positionOf, replayMove } from "../position.ts";
import type { PublicFormat } from "./format.ts";

/** A record holds a move, and the game's rules say where it leads. */
export const format1: PublicFormat = {
  hasUndo: true,

  started: () => ({}),

  fold(match, { status, payload, date }, calendar, rules) {
    if (status === "leave") throw new Error("format 1 has no `leave`");
    if (status !== "deal" && status !== "move" && status !== "undo") return null;
    if (!rules) throw new Error("format 1 needs the game's rules");
    const before = positionOf(match);
    const position =
      status === "move"
        ? replayMove(before, payload, rules)
        : { ...before, state: payload.state, turn: status === "deal" ? payload.first : payload.turn };
    const ending = (status === "move" && payload.finish) || rules.outcome(position);
    const turn = ending ? [] : [position.turn];
    return { state: position.state, turn, ending, deadline: deadlineAfter(match, turn, date, calendar) };
  },
};

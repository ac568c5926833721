import type { Say } from "../../words/say.ts";
import { appendOverflows, type NineteenMove, type NineteenState } from "./rules.ts";
import { cellName } from "./terminal.ts";

/** It names both cells as `text` does, since one row may hold two pairs of the same numbers. */
export function describeMove(state: NineteenState, move: NineteenMove, say: Say): string {
  if ("append" in move) return say(appendOverflows(state) ? "noRoom" : "append");
  const [low, high] = [Math.min(...move.pair), Math.max(...move.pair)];
  return say("move", {
    first: state.cells[low] ?? 0,
    from: cellName(low, state.width),
    second: state.cells[high] ?? 0,
    to: cellName(high, state.width),
  });
}

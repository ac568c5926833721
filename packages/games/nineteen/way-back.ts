import type { Search } from "../helpers/search.ts";
import { findSteps } from "./beam.ts";
import { isDeadEnd } from "./dead-end.ts";
import { liveNumbers, type NineteenPosition } from "./rules.ts";
import { cellBudget } from "./work.ts";

/** The search budget for one position. A hint's search begins the same way and goes on longer, so it clears it too. */
export const GLANCE_CELLS = 2_000_000;
/** After so many positions each step back is twice the last, so that a match of any length takes seconds. */
const SINGLE_STEPS = 40;

/** Whether a short search clears the board. A longer one might where this doesn't. */
export function* canClear({ state: { cells }, options }: NineteenPosition): Search<boolean> {
  let live = liveNumbers(cells).length;
  for (const step of yield* findSteps(cells, options, cellBudget(GLANCE_CELLS)))
    live = step === "append" ? live * 2 : live - 2;
  return live === 0;
}

/** The latest ply before `from` at which the solver clears the board. It gives up where `positionAt` has none. */
export function* findWayBack(
  from: number,
  positionAt: (ply: number) => NineteenPosition | null,
): Search<number | null> {
  for (let ply = from, tried = 0; ply > 0; ) {
    ply = Math.max(0, ply - 2 ** Math.max(0, tried - SINGLE_STEPS));
    const position = positionAt(ply);
    if (!position) break;
    if (isDeadEnd(position)) continue;
    if (yield* canClear(position)) return ply;
    tried++;
  }
  return null;
}

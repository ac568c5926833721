import * as z from "zod";
import type { Advice } from "../game.ts";
import { advance } from "../helpers/play.ts";
import type { Search } from "../helpers/search.ts";
import { findSteps, type Step } from "./beam.ts";
import { findPairs, liveNumbers, type NineteenMove, type NineteenPosition, nineteenRules } from "./rules.ts";
import { canClear, GLANCE_CELLS } from "./way-back.ts";
import { cellBudget, workOn } from "./work.ts";

const planSchema = z.object({
  /** Pairs, and for each append the number of cells written before it. Moves stay listed once played, for undo. */
  line: z.array(z.union([z.tuple([z.int(), z.int()]), z.int()])),
  /** How many numbers are live at the end of the line. */
  left: z.int(),
});
type Plan = z.infer<typeof planSchema>;

function* makePlan(start: NineteenPosition, steps: Step[]): Search<Plan> {
  const pace = cellBudget(Infinity);
  const line: Plan["line"] = [];
  let position = start;
  for (const step of steps) {
    const { state, options } = position;
    const pair = step === "append" ? undefined : findPairs(state, options.sum, step + 1)[step];
    line.push(pair ?? state.cells.length);
    position = advance(nineteenRules, position, pair ? { pair } : { append: true });
    if (pace.spend(workOn(state.cells))) yield;
  }
  return { line, left: liveNumbers(position.state.cells).length };
}

/** The plan's next move, if what remains of it can be played from here and still ends where it promised. */
function* follow({ line, left }: Plan, start: NineteenPosition): Search<NineteenMove | null> {
  const { cells } = start.state;
  const remaining = line
    .filter((entry) =>
      Array.isArray(entry) ? entry.some((cell) => cells[cell] !== 0) : entry >= cells.length,
    )
    .map((entry): NineteenMove => (Array.isArray(entry) ? { pair: entry } : { append: true }));
  const pace = cellBudget(Infinity);
  let position = start;
  for (const move of remaining) {
    if (nineteenRules.illegalMove(position, move)) return null;
    position = advance(nineteenRules, position, move);
    if (pace.spend(workOn(position.state.cells))) yield;
  }
  return liveNumbers(position.state.cells).length === left ? (remaining[0] ?? null) : null;
}

/** A solo move. Searching afresh at every step would wander, so an earlier plan is kept while it holds. */
export function* planSolo(
  position: NineteenPosition,
  cells: number,
  earlier: unknown,
): Search<Advice<NineteenMove>> {
  const kept = planSchema.safeParse(earlier).data;
  const next = kept && (yield* follow(kept, position));
  // A plan that leaves numbers may lead to a dead end, so the expert drops it as soon as a way to clear is in sight.
  const outdone = next && kept.left > 0 && cells > GLANCE_CELLS && (yield* canClear(position));
  if (next && !outdone) return { move: next, plan: kept };
  const plan = yield* makePlan(
    position,
    yield* findSteps(position.state.cells, position.options, cellBudget(cells)),
  );
  return { move: (yield* follow(plan, position)) ?? { append: true }, plan };
}

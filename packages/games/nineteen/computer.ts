import type { Computer } from "../game.ts";
import { bestOf, pick } from "../helpers/chance.ts";
import { planSolo } from "./plan.ts";
import { outplay, pointsFor } from "./rivals.ts";
import { findPairs, type NineteenMove, type NineteenOptions, type NineteenState } from "./rules.ts";
import { cellBudget } from "./work.ts";

/** Search budgets, in cells. */
const SOLO_CELLS = { medium: 200_000, expert: 50_000_000 };
const RIVAL_CELLS = 1_500_000;

export const nineteenComputer: Computer<NineteenOptions, NineteenState, NineteenMove> = {
  *move(position, { level, random, plan }) {
    const solo = position.players === 1;
    if (solo && level !== "easy") return yield* planSolo(position, SOLO_CELLS[level], plan);
    if (level === "expert") return { move: yield* outplay(position, cellBudget(RIVAL_CELLS), random) };
    const pairs = findPairs(position.state, position.options.sum).map((pair) => ({ pair }));
    if (pairs.length === 0) return { move: { append: true } };
    return {
      move: pick(level === "easy" ? pairs : bestOf(pairs, (move) => pointsFor(position, move)), random),
    };
  },
};

import type { Budget } from "../helpers/budget.ts";
import { shuffled } from "../helpers/chance.ts";
import { advance } from "../helpers/play.ts";
import type { Search } from "../helpers/search.ts";
import type { Random } from "../rules.ts";
import {
  findPairs,
  type NineteenMove,
  type NineteenPosition,
  nineteenRules,
  RIVAL_APPENDS,
} from "./rules.ts";
import { workOn } from "./work.ts";

/** Only so many pairs of a board are tried, the richest first. */
const PAIRS_TRIED = 12;
/** Outweighs any lead. */
const WIN = 2 ** 40;

interface Lookahead {
  seat: number;
  budget: Budget;
  /** Whether any line was cut short before the game's end, so that looking deeper could tell more. */
  cutShort: boolean;
}

export function pointsFor({ state: { cells } }: NineteenPosition, move: NineteenMove): number {
  return "pair" in move ? (cells[move.pair[0]] ?? 0) + (cells[move.pair[1]] ?? 0) : 0;
}

function candidates(position: NineteenPosition): NineteenMove[] {
  const { state, options } = position;
  const moves = findPairs(state, options.sum)
    .map((pair): NineteenMove => ({ pair }))
    .sort((one, other) => pointsFor(position, other) - pointsFor(position, one))
    .slice(0, PAIRS_TRIED);
  // Passing by further appends would only drag the game out.
  const mayPass = options.append === "any" && state.appends < RIVAL_APPENDS;
  return moves.length === 0 || mayPass ? [...moves, { append: true }] : moves;
}

/** Alpha-beta on the seat's lead over its best rival. With three seats, it assumes that both play against it. */
function* leadAfter(
  position: NineteenPosition,
  depth: number,
  floor: number,
  ceiling: number,
  look: Lookahead,
): Search<number> {
  const { cells, scores } = position.state;
  if (look.budget.spend(workOn(cells) * (depth > 0 ? 4 : 1))) yield;
  const lead = (scores[look.seat - 1] ?? 0) - Math.max(...scores.toSpliced(look.seat - 1, 1));
  if (nineteenRules.outcome(position)) return lead + Math.sign(lead) * WIN;
  if (depth === 0 || look.budget.exhausted) {
    look.cutShort = true;
    return lead;
  }
  const own = position.turn === look.seat;
  let [low, high] = [floor, ceiling];
  for (const move of candidates(position)) {
    const worth = yield* leadAfter(advance(nineteenRules, position, move), depth - 1, low, high, look);
    if (own) low = Math.max(low, worth);
    else high = Math.min(high, worth);
    if (low >= high) break;
  }
  return own ? low : high;
}

/** The best move against rivals, looking a whole round further at a time while the budget lasts. */
export function* outplay(position: NineteenPosition, budget: Budget, random: Random): Search<NineteenMove> {
  const look = { seat: position.turn, budget, cutShort: true };
  let moves = shuffled(candidates(position), random);
  for (let depth = position.players - 1; moves.length > 1 && look.cutShort; depth += position.players) {
    look.cutShort = false;
    let [best, floor] = [moves, -Infinity];
    for (const move of moves) {
      const worth = yield* leadAfter(advance(nineteenRules, position, move), depth, floor, Infinity, look);
      if (worth > floor) [best, floor] = [[move, ...moves.filter((other) => other !== move)], worth];
    }
    if (budget.exhausted) break;
    moves = best;
  }
  return moves[0] ?? { append: true };
}

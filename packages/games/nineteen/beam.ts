import type { Budget } from "../helpers/budget.ts";
import { scramble } from "../helpers/chance.ts";
import type { Search } from "../helpers/search.ts";
import { appendOverflows, findPairs, liveNumbers, type NineteenOptions, type NineteenPair } from "./rules.ts";
import { workOn } from "./work.ts";

/** An index into the board's list of pairs, or an append. Dropping empty rows doesn't change that list's order. */
export type Step = number | "append";

/** Only so many pairs of a board are tried, from the top, which keeps a step cheap on a huge board. */
const PAIRS_TRIED = 24;
/** Keeps a plan well under its 32 KB. */
const MAX_STEPS = 1000;
const BREADTHS = [4, 12, 36, 108, 324, 972];
/** Once a line clears the board, a broader beam looks for a shorter one only if less than this has been spent. */
const POLISH_CELLS = 500_000;

interface Trail {
  step: Step;
  before: Trail | null;
}

interface Node {
  /** Without its empty rows. */
  cells: number[];
  live: number;
  pairs: NineteenPair[];
  trail: Trail | null;
  /** Lower is more promising. */
  cost: number;
}

function makeNode(cells: number[], live: number, trail: Trail | null, { width, sum }: NineteenOptions): Node {
  const pairs = findPairs({ width, cells }, sum, PAIRS_TRIED);
  return { cells, live, pairs, trail, cost: live + cells.length / 2 - pairs.length };
}

function crossOut(cells: readonly number[], [low, high]: NineteenPair, width: number): number[] {
  const left = cells.slice();
  for (const cell of [high, low]) {
    left[cell] = 0;
    const start = cell - (cell % width);
    let end = start;
    while (end < start + width && left[end] === 0) end++;
    if (end === start + width) left.splice(start, width);
  }
  return left;
}

/** The same for boards that play alike: a number and its complement are interchangeable. */
function fingerprint(cells: readonly number[], sum: number, salt: number): number {
  let hash = salt;
  for (const number of cells) hash = (Math.imul(hash, 0x01000193) + Math.min(number, sum - number) + 1) | 0;
  return scramble(hash) >> 2;
}

function stepsFrom(
  { cells, pairs }: Node,
  { width, append }: NineteenOptions,
  worthAppending: boolean,
): Step[] {
  const steps: Step[] = pairs.map((_, index) => index);
  const mayAppend = (pairs.length === 0 || append === "any") && !appendOverflows({ width, cells });
  return mayAppend && worthAppending ? [...steps, "append"] : steps;
}

function fewerLive(one: Node | null, other: Node | null): Node | null {
  return one && (!other || one.live < other.live) ? one : other;
}

function cheapest(nodes: Node[], count: number): Node[] {
  return nodes.sort((one, other) => one.cost - other.cost).slice(0, count);
}

interface Sweep {
  options: NineteenOptions;
  breadth: number;
  maxSteps: number;
  budget: Budget;
}

/** One beam search. Answers with the board it reached that has the fewest live numbers. */
function* sweep(root: Node, { options, breadth, maxSteps, budget }: Sweep): Search<Node | null> {
  const seen = new Set<number>();
  let best: Node | null = null;
  let beam = [root];
  for (let depth = 0; depth < maxSteps && beam.length > 0; depth++) {
    let next: Node[] = [];
    // Holding every child until the end of the step would take tens of megabytes.
    let cutoff = Infinity;
    for (const node of beam) {
      // After an append, it takes as many pairs to clear the board as there were live numbers.
      for (const step of stepsFrom(node, options, depth === 0 || depth + node.live < maxSteps)) {
        const pair = step === "append" ? undefined : node.pairs[step];
        const cells = pair
          ? crossOut(node.cells, pair, options.width)
          : node.cells.concat(liveNumbers(node.cells));
        if (budget.spend(workOn(cells))) yield;
        const hash = fingerprint(cells, options.sum, breadth);
        if (seen.has(hash)) continue;
        seen.add(hash);
        const child = makeNode(
          cells,
          pair ? node.live - 2 : node.live * 2,
          { step, before: node.trail },
          options,
        );
        if (child.live === 0) return child;
        // Noise from 0 to 6 keeps the beam from filling up with near copies of one board.
        child.cost += (hash & 0xff) * (6 / 0xff);
        best = fewerLive(child, best);
        if (child.cost < cutoff) next.push(child);
      }
      if (next.length >= 2 * breadth) {
        next = cheapest(next, breadth);
        cutoff = next.at(-1)?.cost ?? cutoff;
      }
      if (budget.exhausted) return best;
    }
    beam = cheapest(next, breadth);
  }
  return best;
}

function stepsTo(node: Node | null): Step[] {
  const steps: Step[] = [];
  for (let trail = node?.trail; trail; trail = trail.before) steps.push(trail.step);
  return steps.reverse();
}

/**
 * Steps that clear the board, from ever broader beams. If the budget runs out first, the steps that leave the
 * fewest numbers. Empty only if the one move left is an append that doesn't fit.
 */
export function* findSteps(cells: number[], options: NineteenOptions, budget: Budget): Search<Step[]> {
  const root = makeNode(cells, liveNumbers(cells).length, null, options);
  let best: Node | null = null;
  for (const breadth of BREADTHS) {
    // A narrow beam that hasn't cleared the board soon has lost its way; a broad one may take a longer road.
    const patience = Math.min(MAX_STEPS, root.live + 120 + 6 * Math.sqrt(breadth));
    const maxSteps: number = best?.live === 0 ? stepsTo(best).length - 1 : patience;
    const found: Node | null = yield* sweep(root, { options, breadth, maxSteps, budget });
    best = found?.live === 0 ? found : fewerLive(found, best);
    if (budget.exhausted || (best?.live === 0 && budget.spent >= POLISH_CELLS)) break;
  }
  return stepsTo(best);
}

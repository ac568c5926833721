import blossom from "edmonds-blossom-fixed";
import type { Search } from "../../../games/helpers/search.ts";

/** Two vertices that may be paired. */
export interface Edge {
  a: number;
  b: number;
  cost: number;
}

/** How many more edges may be handed to the matching. Work is counted, not timed, so every server finds the same. */
export interface Budget {
  left: number;
}

/** More than any cost. */
const WEIGHT = 1e14;
/** What a call takes apart from its edges, as so many edges. */
const OVERHEAD = 20;

/** The cheapest set of that many edges with no vertex in two, or null if there is none. */
export function cheapest(edges: Edge[], pairs: number, budget: Budget = { left: 0 }): Edge[] | null {
  budget.left -= edges.length + OVERHEAD;
  const partners = blossom(
    edges.map(({ a, b, cost }) => [a, b, WEIGHT - cost]),
    true,
  );
  const found = edges.filter(({ a, b }) => partners[a] === b);
  return found.length === pairs ? found : null;
}

interface Branch {
  /** The edges that every matching of this branch has, and those that it may have. */
  kept: Edge[];
  free: Edge[];
  rest: Edge[];
  cost: number;
}

/** The cheapest matching that `accepts` takes, by Lawler's partition. Null if there is none, or the budget runs out. */
export function* cheapestThat(
  edges: Edge[],
  pairs: number,
  budget: Budget,
  accepts: (matching: Edge[]) => Search<boolean>,
): Search<Edge[] | null> {
  const branches: Branch[] = [];
  function* branch(kept: Edge[], free: Edge[]): Search<void> {
    yield;
    const rest = budget.left > 0 && cheapest(free, pairs - kept.length, budget);
    if (rest)
      branches.push({ kept, free, rest, cost: [...kept, ...rest].reduce((sum, { cost }) => sum + cost, 0) });
  }
  yield* branch([], edges);
  for (let best = branches.shift(); best; best = budget.left > 0 ? branches.shift() : undefined) {
    let { kept, free } = best;
    if (yield* accepts([...kept, ...best.rest])) return [...kept, ...best.rest];
    for (const edge of best.rest.slice(0, -1)) {
      yield* branch(
        kept,
        free.filter((other) => other !== edge),
      );
      kept = [...kept, edge];
      free = free.filter(({ a, b }) => a !== edge.a && a !== edge.b && b !== edge.a && b !== edge.b);
    }
    branches.sort((x, y) => x.cost - y.cost);
  }
  return null;
}

import type { Arrangement } from "./fen.ts";
import { writeRoute } from "./notation.ts";
import { distinct, endsOf, outcomeOf, type Route, routesOf } from "./routes.ts";
import type { Variant } from "./variants.ts";

export interface DraughtsMove {
  /** The square that the piece starts from, and each that it lands on, named as in chess. */
  path: string[];
}

export interface Legal {
  routes: Route[];
  /** One route for each different move. */
  listed: Route[];
}

/** Longer than any line that a search follows. */
const MOST_REMEMBERED = 100;

/**
 * A search asks about a position several times, and between those about the positions after it, which it then has done
 * with. A WeakMap of them all would cost the collector as much as the search.
 */
const line: (Legal & Arrangement & { variant: Variant })[] = [];

export function legalIn(variant: Variant, { squares, side }: Arrangement): Legal {
  const at = line.findLastIndex(
    (one) => one.squares === squares && one.side === side && one.variant === variant,
  );
  const known = at < 0 ? undefined : line[at];
  if (known) {
    while (line.length > at + 1) line.pop();
    return known;
  }
  const routes = routesOf(variant, squares, side);
  const found = { variant, squares, side, routes, listed: distinct(routes) };
  if (line.push(found) > MOST_REMEMBERED) line.shift();
  return found;
}

export function toMove({ board }: Variant, { path }: Route): DraughtsMove {
  return { path: path.map((square) => board.names[square] ?? "") };
}

function spells({ board }: Variant, route: Route, { path }: DraughtsMove): boolean {
  return route.path.length === path.length && route.path.every((at, step) => board.names[at] === path[step]);
}

export function findListed(variant: Variant, position: Arrangement, move: DraughtsMove): Route | undefined {
  return legalIn(variant, position).listed.find((route) => spells(variant, route, move));
}

/** The listed moves that one could mean: that which its route comes to, or else those that have just its two ends. */
export function meantBy(variant: Variant, position: Arrangement, move: DraughtsMove): Route[] {
  const { routes, listed } = legalIn(variant, position);
  const spelt = routes.find((route) => spells(variant, route, move));
  if (spelt) return listed.filter((route) => outcomeOf(route) === outcomeOf(spelt));
  return listed.filter((route) => spells(variant, { ...route, path: endsOf(route) }, move));
}

export function tidied(variant: Variant, position: Arrangement, move: DraughtsMove): DraughtsMove {
  const [route, other] = meantBy(variant, position, move);
  return route && !other ? toMove(variant, route) : move;
}

/** A listed move in the variant's notation. */
export function writeMove(variant: Variant, position: Arrangement, move: DraughtsMove): string {
  const route = findListed(variant, position, move);
  return route ? writeRoute(variant, route, legalIn(variant, position).listed) : move.path.join("-");
}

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

/** A search asks about a position several times, and between those about the positions after it. */
const remembered = new WeakMap<Arrangement, Legal & { variant: Variant }>();

export function legalIn(variant: Variant, position: Arrangement): Legal {
  const known = remembered.get(position);
  if (known?.variant === variant) return known;
  const routes = routesOf(variant, position.squares, position.side);
  const found = { variant, routes, listed: distinct(routes) };
  remembered.set(position, found);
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

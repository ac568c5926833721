import { endsOf, type Route } from "./routes.ts";
import type { Variant } from "./variants.ts";

/** A square as the variant's players write it. */
export function writeSquare({ numbered, board }: Variant, square: number): string {
  return numbered ? `${square + 1}` : (board.names[square] ?? "");
}

/** A square given by its number or as in chess, or -1 if no dark square is called that. */
export function readSquare({ board }: Variant, written: string): number {
  if (!/^\d+$/.test(written)) return board.names.indexOf(written.toLowerCase());
  return Number(written) <= board.names.length ? Number(written) - 1 : -1;
}

/** Just its two ends, as PDN asks, unless another of the `legal` moves shares them. */
export function writeRoute(variant: Variant, route: Route, legal: Route[]): string {
  const { path, taken } = route;
  const alike = legal.filter((other) => other.path[0] === path[0] && other.path.at(-1) === path.at(-1));
  const named = alike.length > 1 ? path : endsOf(route);
  return named.map((square) => writeSquare(variant, square)).join(taken.length > 0 ? variant.takes : "-");
}

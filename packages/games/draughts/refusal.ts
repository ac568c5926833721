import { counted } from "../helpers/wording.ts";
import type { Arrangement } from "./fen.ts";
import { type DraughtsMove, findListed, legalIn, meantBy } from "./legal.ts";
import { writeRoute } from "./notation.ts";
import { capturesOf, isKing, type Route, sideOf } from "./routes.ts";
import type { Variant } from "./variants.ts";

export const COLOURS = { w: "White", b: "Black" } as const;

const MOST_NAMED = 6;

/** Why a move isn't allowed, or null if it is. */
export function whyIllegal(variant: Variant, position: Arrangement, move: DraughtsMove): string | null {
  if (findListed(variant, position, move)) return null;
  const meant = meantBy(variant, position, move);
  const { squares, side } = position;
  const { listed, routes } = legalIn(variant, position);
  const anyOf = (some: Route[]): string =>
    some
      .slice(0, MOST_NAMED)
      .map((route) => writeRoute(variant, route, listed))
      .join(" or ");
  if (meant.length > 0) return `Name each square that the piece lands on: ${anyOf(meant)}.`;

  const path = move.path.map((name) => variant.board.names.indexOf(name));
  if (path.includes(-1)) return `${move.path[path.indexOf(-1)]} isn't one of this board's dark squares.`;
  const nameOf = (step: number): string =>
    `${move.path.at(step)}${variant.numbered ? ` (${(path.at(step) ?? 0) + 1})` : ""}`;
  const piece = squares[path[0] ?? 0];
  const owner = sideOf(piece);
  if (!owner) return `There is no piece on ${nameOf(0)}.`;
  const named = `The ${isKing(piece) ? "king" : "man"} on ${nameOf(0)}`;
  if (owner !== side) return `${named} is ${COLOURS[owner]}'s, and ${COLOURS[side]} is to move.`;

  const begins = (route: Route): boolean => path.every((square, step) => route.path[step] === square);
  const most = listed[0]?.taken.length ?? 0;
  if (routes.some(begins)) return `${named} has to go on capturing from ${nameOf(-1)}.`;
  if (variant.takesMost && capturesOf(variant, squares, side).some(begins))
    return `The capture that takes the most has to be played. That is ${counted(most, "piece")}: ${anyOf(listed)}.`;
  if (most > 0) return `${COLOURS[side]} has to capture: ${anyOf(listed)}.`;
  const own = listed.filter((route) => route.path[0] === path[0]);
  return own.length > 0 ? `${named} can only play ${anyOf(own)}.` : `${named} is blocked.`;
}

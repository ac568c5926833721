import type { Rules } from "../rules.ts";
import { type Arrangement, opening, readFen } from "./fen.ts";
import { type DraughtsMove, findListed, legalIn, toMove } from "./legal.ts";
import { whyIllegal } from "./refusal.ts";
import { canMove, isKing, sideOf, squaresAfter } from "./routes.ts";
import { type Countdowns, countdownsIn } from "./ties.ts";
import { type Kind, otherSide, VARIANTS, type Variant } from "./variants.ts";

export type { DraughtsMove };

export interface DraughtsOptions {
  rules: Kind;
  fen?: string | undefined;
  first: number | "random";
}

export interface DraughtsState extends Arrangement {
  /** The seat that plays White. */
  white: number;
  /** The earlier `squares`, back to when a man last moved or a piece was taken. */
  seen: string[];
  countdowns: Countdowns;
}

function whyTied({ kingMoves }: Variant, { squares, seen, countdowns }: DraughtsState): string | null {
  let earlier = 0;
  // Only every other one had this side to move.
  for (let at = seen.length - 2; at >= 0; at -= 2) if (seen[at] === squares) earlier++;
  if (earlier >= 2) return "repetition";
  if (seen.length >= 2 * kingMoves) return "kings-only";
  return Object.values(countdowns).includes(0) ? "ending" : null;
}

export const draughtsRules: Rules<DraughtsOptions, DraughtsState, DraughtsMove> & { type: "draughts" } = {
  type: "draughts",

  open({ options, first }) {
    const variant = VARIANTS[options.rules];
    const given = options.fen === undefined ? opening(variant) : readFen(variant, options.fen);
    if ("key" in given) throw new RangeError(`No match can open at ${options.fen}.`);
    const countdowns = countdownsIn(variant, given.squares, {}, true);
    return { ...given, white: given.side === "w" ? first : 3 - first, seen: [], countdowns };
  },

  moves({ options, state }) {
    const variant = VARIANTS[options.rules];
    return whyTied(variant, state)
      ? []
      : legalIn(variant, state).listed.map((route) => toMove(variant, route));
  },

  illegalMove: ({ options, state }, move) => whyIllegal(VARIANTS[options.rules], state, move),

  apply({ options, state }, move) {
    const variant = VARIANTS[options.rules];
    const route = findListed(variant, state, move);
    if (!route) throw new RangeError(`${move.path.join("-")} isn't a legal move.`);
    const moved = state.squares[route.path[0] ?? 0];
    const takes = route.taken.length > 0;
    const squares = squaresAfter(state.squares, route);
    return {
      squares,
      side: otherSide(state.side),
      white: state.white,
      seen: isKing(moved) && !takes ? [...state.seen, state.squares] : [],
      countdowns: countdownsIn(variant, squares, state.countdowns, takes || moved !== route.piece),
    };
  },

  outcome({ options, state, turn }) {
    const variant = VARIANTS[options.rules];
    if (!canMove(variant, state.squares, state.side)) {
      const hasPieces = [...state.squares].some((piece) => sideOf(piece) === state.side);
      return { winner: 3 - turn, why: hasPieces ? "no-move" : "no-pieces" };
    }
    const why = whyTied(variant, state);
    return why ? { winner: null, why } : null;
  },
};

import type { Position } from "../rules.ts";
import { canCapture, isKing, sideOf } from "./routes.ts";
import type { DraughtsOptions, DraughtsState } from "./rules.ts";
import { type Side, VARIANTS, type Variant } from "./variants.ts";

type DraughtsPosition = Position<DraughtsOptions, DraughtsState>;

const MAN = 100;

/** The worth of a seat's own pieces. */
export function evaluate({ options, state }: DraughtsPosition, seat: number): number {
  const variant = VARIANTS[options.rules];
  const { squares } = state;
  const side = seat === state.white ? "w" : "b";
  let [own, rivals] = [0, 0];
  for (let square = 0; square < squares.length; square++) {
    const owner = sideOf(squares[square]);
    if (owner === side) own++;
    else if (owner) rivals++;
  }
  const lateness = 1 - (own + rivals) / (2 * variant.men);
  let worth = 0;
  for (let square = 0; square < squares.length; square++) {
    if (sideOf(squares[square]) !== side) continue;
    if (!isKing(squares[square])) worth += ofMan(variant, square, side, lateness);
    else worth += variant.kingsFly ? 2.8 * MAN : ofShortKing(variant, squares, square, own > rivals);
  }
  // A lead counts for more with fewer pieces left, so whoever is ahead makes exchanges.
  return worth + (own > rivals ? 30 * lateness * (own - rivals) : 0);
}

/** Early on, men hold the centre and the back row. Later they run for a crown. */
function ofMan({ board }: Variant, square: number, side: Side, lateness: number): number {
  const [row, column, last] = [board.rows[square] ?? 0, board.columns[square] ?? 0, board.size - 1];
  const advance = side === "w" ? last - row : row;
  const central = Math.min(column, last - column, 2);
  const guards = advance === 0 && central > 0;
  return MAN + (1 - lateness) * (2 * central + (guards ? 12 : 0)) + 0.8 * lateness * advance * advance;
}

/** A king that can't fly has to walk up to its prey, further than a search sees. */
function ofShortKing({ board }: Variant, squares: string, king: number, hunts: boolean): number {
  const [row, column] = [board.rows[king] ?? 0, board.columns[king] ?? 0];
  let nearest = board.size;
  for (let square = 0; hunts && square < squares.length; square++) {
    if (squares[square] === "." || sideOf(squares[square]) === sideOf(squares[king])) continue;
    const [down, across] = [(board.rows[square] ?? 0) - row, (board.columns[square] ?? 0) - column];
    nearest = Math.min(nearest, Math.max(Math.abs(down), Math.abs(across), 2));
  }
  const central = Math.min(row, column, board.size - 1 - row, board.size - 1 - column);
  return 1.4 * MAN + 2 * central + 3 * (board.size - nearest);
}

/** A capture is compulsory, so the pieces on the board aren't yet what each side has. */
export function unsettled({ options, state }: DraughtsPosition): boolean {
  return canCapture(VARIANTS[options.rules], state.squares, state.side);
}

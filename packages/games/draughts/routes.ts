import type { Side, Variant } from "./variants.ts";

/** One way to make a whole turn. */
export interface Route {
  /** The square that it starts from, and each that it lands on. */
  path: number[];
  taken: number[];
  /** The piece as it ends the turn. */
  piece: string;
}

const NOTHING: number[] = [];

/** A piece is `w` or `b`, in capitals if it is a king. An empty square is a dot. */
export function sideOf(piece: string | undefined): Side | null {
  if (piece === "w" || piece === "W") return "w";
  return piece === "b" || piece === "B" ? "b" : null;
}

export function isKing(piece: string | undefined): boolean {
  return piece === "W" || piece === "B";
}

/** The piece as it would stand on a square: a man on the far row is a king. */
export function crowned({ board }: Variant, piece: string, square: number): string {
  if (piece === "w") return board.rows[square] === 0 ? "W" : piece;
  return piece === "b" && board.rows[square] === board.size - 1 ? "B" : piece;
}

/** Every legal route. A capture is compulsory, and several routes may come to the same thing. */
export function routesOf(variant: Variant, squares: string, side: Side): Route[] {
  if (!canCapture(variant, squares, side)) return stepsOf(variant, squares, side);
  const captures = capturesOf(variant, squares, side);
  if (!variant.takesMost) return captures;
  const most = captures.reduce((longest, { taken }) => Math.max(longest, taken.length), 0);
  return captures.filter(({ taken }) => taken.length === most);
}

/** A search asks this of every position, and wants the routes of few. */
export function canMove(variant: Variant, squares: string, side: Side): boolean {
  return stepsOf(variant, squares, side, 1).length > 0 || canCapture(variant, squares, side);
}

export function canCapture(variant: Variant, squares: string, side: Side): boolean {
  for (let from = 0; from < squares.length; from++) if (canJump(variant, squares, side, from)) return true;
  return false;
}

/** The first of each set of routes that take the same pieces and leave the same board. */
export function distinct(routes: Route[]): Route[] {
  if (routes.length < 2 || !routes.some(({ taken }) => taken.length > 1)) return routes;
  const byOutcome = new Map<string, Route>();
  for (const route of routes) if (!byOutcome.has(outcomeOf(route))) byOutcome.set(outcomeOf(route), route);
  return [...byOutcome.values()];
}

export function endsOf({ path }: Route): number[] {
  return [path[0] ?? 0, path.at(-1) ?? 0];
}

export function outcomeOf(route: Route): string {
  return `${endsOf(route)} ${route.piece} ${route.taken.reduce((set, square) => set + 2 ** square, 0)}`;
}

export function squaresAfter(squares: string, { path, taken, piece }: Route): string {
  let after = put(squares, path[0] ?? 0, ".");
  for (const square of taken) after = put(after, square, ".");
  return put(after, path.at(-1) ?? 0, piece);
}

function put(squares: string, square: number, letter: string): string {
  return squares.slice(0, square) + letter + squares.slice(square + 1);
}

function isForward(piece: string, direction: number): boolean {
  return isKing(piece) || (piece === "w") === direction < 2;
}

/** It stops at the piece that gives it `enough`. */
function stepsOf(variant: Variant, squares: string, side: Side, enough = Number.POSITIVE_INFINITY): Route[] {
  const steps: Route[] = [];
  for (let from = 0; from < squares.length && steps.length < enough; from++) {
    const piece = squares.charAt(from);
    if (sideOf(piece) !== side) continue;
    for (let direction = 0; direction < 4; direction++) {
      if (!isForward(piece, direction)) continue;
      for (const to of variant.board.rays[from]?.[direction] ?? NOTHING) {
        if (squares[to] !== ".") break;
        steps.push({ path: [from, to], taken: NOTHING, piece: crowned(variant, piece, to) });
        if (!variant.kingsFly || !isKing(piece)) break;
      }
    }
  }
  return steps;
}

function canJump(variant: Variant, squares: string, side: Side, from: number): boolean {
  const piece = squares.charAt(from);
  if (sideOf(piece) !== side) return false;
  for (let direction = 0; direction < 4; direction++)
    if (victimAlong(variant, squares, piece, from, direction) >= 0) return true;
  return false;
}

/** How far along a diagonal is the piece that one on `from` can jump, or -1. */
function victimAlong(
  variant: Variant,
  squares: string,
  piece: string,
  from: number,
  direction: number,
): number {
  if (!variant.menTakeBackwards && !isForward(piece, direction)) return -1;
  const ray = variant.board.rays[from]?.[direction] ?? NOTHING;
  for (let over = 0; over + 1 < ray.length; over++) {
    const met = sideOf(squares.charAt(ray[over] ?? 0));
    if (met) return met !== sideOf(piece) && squares.charAt(ray[over + 1] ?? 0) === "." ? over : -1;
    if (!variant.kingsFly || !isKing(piece)) break;
  }
  return -1;
}

/** Each chain of captures, carried as far as it goes, however few pieces it takes. */
export function capturesOf(variant: Variant, squares: string, side: Side): Route[] {
  const found: Route[] = [];
  const path: number[] = [];
  // They stay on the board until the turn is over, so they block the way and can't be jumped again.
  const taken: number[] = [];
  /** The board without the piece that is moving. */
  let rest = squares;

  /** Finds every chain that goes on from here, and says whether there is one. */
  function goesOn(from: number, piece: string): boolean {
    const before = found.length;
    const flies = variant.kingsFly && isKing(piece);
    path.push(from);
    for (let direction = 0; direction < 4; direction++) {
      const over = victimAlong(variant, rest, piece, from, direction);
      if (over < 0) continue;
      const ray = variant.board.rays[from]?.[direction] ?? NOTHING;
      const victim = ray[over] ?? 0;
      if (taken.includes(victim)) continue;
      let beyond = over + 2;
      while (flies && beyond < ray.length && rest[ray[beyond] ?? 0] === ".") beyond++;
      jump(victim, ray.slice(over + 1, beyond), piece);
    }
    path.pop();
    return found.length > before;
  }

  /** A king may stop where it likes behind its victim only if it can capture on from none of those squares. */
  function jump(victim: number, landings: number[], piece: string): void {
    taken.push(victim);
    const onward = landings.filter((to) =>
      goesOn(to, variant.crownsInPassing ? crowned(variant, piece, to) : piece),
    );
    for (const to of onward.length > 0 ? NOTHING : landings)
      found.push({ path: [...path, to], taken: [...taken], piece: crowned(variant, piece, to) });
    taken.pop();
  }

  for (let from = 0; from < squares.length; from++) {
    if (!canJump(variant, squares, side, from)) continue;
    rest = put(squares, from, ".");
    goesOn(from, squares.charAt(from));
  }
  return found;
}

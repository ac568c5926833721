import { Budget } from "../../helpers/budget.ts";
import { scramble, shuffled } from "../../helpers/chance.ts";
import type { Search } from "../../helpers/search.ts";
import type { Random } from "../../rules.ts";
import { BLACK, Board, KIND, KING, PAWN, promotionOf, toOf } from "./board.ts";
import { evaluate, WORTH } from "./evaluate.ts";
import { candidates, legalMoves, tryMove } from "./moves.ts";
import { isLosingCapture, Ordering } from "./ordering.ts";
import { EXACT, LOWER, MATE, SURE, Table, UPPER } from "./table.ts";

export interface Strength {
  /** In plies, before captures are played out. */
  depth: number;
  nodes: number;
  /** The most by which it misjudges a position, in hundredths of a pawn. */
  error: number;
}

const NODES_A_SLICE = 500;
/** Captures are played out with no pause, so even in a heap of queens they stop here. */
const MOST_UNPAID = 1_000;
const LAST_PLY = 60;
/** In a heap of pieces, captures could go on for seconds. Beyond this many, only the last square is fought over. */
const FREE_CAPTURES = 4;

/** The best move in a position that has one. `seen` are the positions before it that could come again. */
export function* bestMove(fen: string, seen: string[], strength: Strength, random: Random): Search<number> {
  const board = new Board(fen);
  const moves = shuffled(legalMoves(board), random);
  const line = seen.map((earlier) => new Board(earlier).key);
  const searcher = new Searcher(board, line, strength, random(2 ** 30));
  for (let depth = 1; depth <= strength.depth && moves.length > 1; depth++) {
    const worth = yield* searcher.putBestFirst(moves, depth);
    // Another pass takes longer than all so far, and would seldom get through its first move.
    if (MATE - Math.abs(worth) <= depth || searcher.budget.spent > 0.6 * strength.nodes) break;
  }
  return moves[0] ?? 0;
}

/** Principal variation search, with a table of positions, null moves and late moves searched less deeply. */
class Searcher {
  readonly budget: Budget;
  readonly #board: Board;
  /** The keys of the positions that led to this one, in the match and then in the search. */
  readonly #line: number[];
  readonly #table: Table;
  readonly #ordering = new Ordering();
  readonly #error: number;
  readonly #mood: number;
  /** Nodes among captures, which can't pause and so are paid for afterwards. */
  #unpaid = 0;

  constructor(board: Board, line: number[], { nodes, error }: Strength, mood: number) {
    this.budget = new Budget(nodes, NODES_A_SLICE);
    this.#board = board;
    this.#line = line;
    this.#table = new Table(nodes / 4);
    this.#error = error;
    this.#mood = mood;
  }

  /** The first move is the best so far, so a pass that is cut short can only improve on it. */
  *putBestFirst(moves: number[], depth: number): Search<number> {
    let best = -MATE;
    this.#line.push(this.#board.key);
    for (const [index, move] of moves.entries()) {
      this.#board.make(move);
      let worth = index === 0 ? MATE : -(yield* this.#search(depth - 1, 1, -best - 1, -best));
      if (worth > best) worth = -(yield* this.#search(depth - 1, 1, -MATE, -best));
      this.#board.unmake(move);
      if (this.budget.exhausted && depth > 1) break;
      if (worth <= best) continue;
      best = worth;
      moves.unshift(...moves.splice(index, 1));
    }
    this.#line.pop();
    return best;
  }

  *#search(depth: number, ply: number, low: number, high: number): Search<number> {
    const work = this.#unpaid + 1;
    this.#unpaid = 0;
    if (this.budget.spend(work)) yield;
    const board = this.#board;
    const { key } = board;
    const inCheck = board.isInCheck(board.side);
    if (this.#repeats(key) || (board.quiet >= 100 && !inCheck)) return 0;
    // A stalemate right after the move that is being chosen must never pass for a win.
    if (ply === 1 && !inCheck && legalMoves(board).length === 0) return 0;
    if (inCheck) depth = Math.max(depth, 0) + 1;
    if (depth <= 0 || ply >= LAST_PLY) return this.#settle(low, high, 0, 0);
    const isScout = high - low === 1;
    const known = isScout ? this.#table.worth(key, depth, ply, low, high) : null;
    if (known !== null) return known;

    const mayPrune = isScout && !inCheck && Math.abs(high) < SURE;
    const standing = mayPrune ? this.#judge() : 0;
    if (mayPrune && depth <= 3 && standing - 100 * depth >= high) return standing;
    this.#line.push(key);
    const canPass = mayPrune && depth >= 3 && standing >= high && board.quiet > 0 && this.#hasPieces();
    const isHopeless = mayPrune && depth <= 2 && standing + 60 + 90 * depth <= low;
    const worth =
      canPass && (yield* this.#afterPassing(depth, ply, high)) >= high
        ? high
        : yield* this.#tryMoves(depth, ply, low, high, inCheck, isHopeless);
    this.#line.pop();
    return worth;
  }

  /** If doing nothing is good enough, a move will be too. That fails in zugzwang, so it takes pieces. */
  *#afterPassing(depth: number, ply: number, high: number): Search<number> {
    this.#board.make(0);
    const worth = -(yield* this.#search(depth - 3 - (depth >> 2), ply + 1, -high, 1 - high));
    this.#board.unmake(0);
    return worth;
  }

  /** `isHopeless` passes over quiet moves, none of which would make up enough. */
  *#tryMoves(
    depth: number,
    ply: number,
    floor: number,
    high: number,
    inCheck: boolean,
    isHopeless: boolean,
  ): Search<number> {
    const board = this.#board;
    const { key } = board;
    const moves = this.#ordering.sorted(board, candidates(board, false), ply, this.#table.move(key));
    let low = floor;
    let best = -MATE;
    let bestMove = 0;
    let tried = 0;
    for (let index = 0; index < moves.length && low < high; index++) {
      const move = moves[index] ?? 0;
      const takesNothing = !board.at(toOf(move)) && !promotionOf(move);
      if (!tryMove(board, move)) continue;
      const isQuiet = tried++ > 0 && takesNothing && !inCheck && !board.isInCheck(board.side);
      let worth = tried === 1 ? MATE : low;
      if (tried > 1 && !(isQuiet && isHopeless)) {
        const less = isQuiet && depth >= 3 && tried > 3 ? (tried > 8 && depth > 4 ? 2 : 1) : 0;
        worth = -(yield* this.#search(depth - 1 - less, ply + 1, -low - 1, -low));
        if (worth > low && (less > 0 || worth < high)) worth = MATE;
      }
      if (worth === MATE) worth = -(yield* this.#search(depth - 1, ply + 1, -high, -low));
      board.unmake(move);
      if (this.budget.exhausted) return worth;
      best = Math.max(best, worth);
      if (worth <= low) continue;
      low = worth;
      bestMove = move;
      if (low >= high && takesNothing) this.#ordering.reward(board, move, depth, ply);
    }
    if (tried === 0) return inCheck ? ply - MATE : 0;
    this.#table.store(key, depth, ply, best, best >= high ? LOWER : best > floor ? EXACT : UPPER, bestMove);
    return best;
  }

  /** Plays out the captures, so that no position is judged in the middle of an exchange. */
  #settle(low: number, high: number, captures: number, last: number): number {
    this.#unpaid++;
    const board = this.#board;
    const standing = this.#judge();
    let best = standing;
    if (best >= high || this.#unpaid > MOST_UNPAID) return best;
    for (const move of this.#ordering.sorted(board, candidates(board, true), LAST_PLY, 0)) {
      const gain = (WORTH[board.at(toOf(move)) & KIND] || 100) + (WORTH[promotionOf(move)] ?? 0);
      if (captures >= FREE_CAPTURES && toOf(move) !== toOf(last)) continue;
      if (standing + gain + 200 <= low || isLosingCapture(board, move) || !tryMove(board, move)) continue;
      best = Math.max(best, -this.#settle(-high, -Math.max(low, best), captures + 1, move));
      board.unmake(move);
      if (best >= high) break;
    }
    return best;
  }

  /** The error goes by the position, so that a search agrees with itself. It is left out when it's time to mate. */
  #judge(): number {
    const worth = evaluate(this.#board);
    return Math.abs(worth) > 700 ? worth : worth + (scramble(this.#board.key ^ this.#mood) % this.#error);
  }

  /** A position that comes a second time can come a third. */
  #repeats(key: number): boolean {
    const line = this.#line;
    const oldest = Math.max(0, line.length - this.#board.quiet);
    for (let index = line.length - 4; index >= oldest; index -= 2) if (line[index] === key) return true;
    return false;
  }

  #hasPieces(): boolean {
    const { side, squares } = this.#board;
    return squares.some(
      (piece) => (piece & BLACK) === side && (piece & KIND) > PAWN && (piece & KIND) < KING,
    );
  }
}

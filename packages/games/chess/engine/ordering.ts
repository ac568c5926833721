import { BLACK, type Board, fromOf, KIND, promotionOf, toOf } from "./board.ts";
import { WORTH } from "./evaluate.ts";

const [KNOWN_BEST, CAPTURE, KILLER] = [1 << 28, 1 << 26, 1 << 24];

/** Whether it gives a piece for a cheaper one that is guarded. */
export function isLosingCapture(board: Board, move: number): boolean {
  const spent = (WORTH[board.at(fromOf(move)) & KIND] ?? 0) - (WORTH[board.at(toOf(move)) & KIND] ?? 0);
  return spent > 100 && board.isAttacked(toOf(move), board.side ^ BLACK);
}

/** Guesses which moves are best. The sooner a search tries those, the more of the rest it can skip. */
export class Ordering {
  /** Two a ply: the latest quiet moves that were too good to allow. */
  readonly #killers = new Int32Array(2 * 64);
  /** By piece × 128 + where it goes. */
  readonly #merits = new Int32Array(16 * 128);
  readonly #ranks = new Int32Array(256);

  /** Sorts in place, by insertion, since the lists are short. */
  sorted(board: Board, moves: number[], ply: number, knownBest: number): number[] {
    const ranks = this.#ranks;
    for (let index = 0; index < moves.length; index++) {
      const move = moves[index] ?? 0;
      const rank = move === knownBest ? KNOWN_BEST : this.#rank(board, move, ply);
      let at = index;
      for (; at > 0 && (ranks[at - 1] ?? 0) < rank; at--) {
        ranks[at] = ranks[at - 1] ?? 0;
        moves[at] = moves[at - 1] ?? 0;
      }
      ranks[at] = rank;
      moves[at] = move;
    }
    return moves;
  }

  reward(board: Board, move: number, depth: number, ply: number): void {
    const at = board.at(fromOf(move)) * 128 + toOf(move);
    this.#merits[at] = (this.#merits[at] ?? 0) + depth * depth;
    if (this.#killers[2 * ply] === move) return;
    this.#killers[2 * ply + 1] = this.#killers[2 * ply] ?? 0;
    this.#killers[2 * ply] = move;
  }

  #rank(board: Board, move: number, ply: number): number {
    const piece = board.at(fromOf(move));
    const gain = (board.at(toOf(move)) & KIND) + promotionOf(move);
    if (gain > 0) return CAPTURE + 8 * gain - (piece & KIND);
    if (move === this.#killers[2 * ply]) return KILLER + 1;
    return move === this.#killers[2 * ply + 1] ? KILLER : (this.#merits[piece * 128 + toOf(move)] ?? 0);
  }
}

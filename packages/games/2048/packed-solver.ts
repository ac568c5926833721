import type { Budget } from "../helpers/budget.ts";
import type { Search } from "../helpers/search.ts";
import type { Ranks } from "./lines.ts";
import {
  judgeHalf,
  markEmpty,
  pack,
  type RowTables,
  slideHalf,
  transposedBottom,
  transposedTop,
} from "./packed-board.ts";
import { NODES_A_SLICE, type Solver, triesFours } from "./solver.ts";

const EVERY_CELL = 0x11111111;

export interface PackedTask {
  size: number;
  tables: RowTables;
  /** The worth of a board on which nothing can move. */
  lost: number;
  /** About how many nodes the search will take. It sizes the memo. */
  nodes: number;
  budget: Budget;
}

/**
 * The fast solver, for sizes 3 and 4 and tiles up to 32,768. Its recursion is plain calls, far cheaper than
 * generators. To pause, it unwinds; to resume, it starts again and finds the finished subtrees in its memo.
 */
export class PackedSolver implements Solver {
  private readonly task: PackedTask;
  private readonly topCells: number;
  private readonly bottomCells: number;
  /** Four numbers a slot: top, bottom, horizon, worth. */
  private readonly memo: Int32Array;
  private readonly hashShift: number;
  private sliceNodes = 0;
  private unwinding = false;

  constructor(task: PackedTask) {
    this.task = task;
    this.topCells = task.size === 3 ? 0x01110111 : EVERY_CELL;
    this.bottomCells = task.size === 3 ? 0x00000111 : EVERY_CELL;
    this.hashShift = Math.clz32(task.nodes >> 2);
    this.memo = new Int32Array(4 << (32 - this.hashShift));
  }

  *solve(board: Ranks, horizon: number): Search<number> {
    const { size, budget } = this.task;
    const [top, bottom] = pack(board, size);
    for (;;) {
      this.sliceNodes = 0;
      this.unwinding = false;
      const worth = this.recall(top, bottom, horizon);
      if (budget.spend(this.sliceNodes)) yield;
      if (!this.unwinding || budget.exhausted) return worth;
    }
  }

  private recall(top: number, bottom: number, horizon: number): number {
    // A board and its transpose are worth the same, so they share a slot.
    const flipped = transposedTop(top, bottom);
    if (flipped < top) return this.recall(flipped, transposedBottom(top, bottom), horizon);
    const { memo } = this;
    const hash = Math.imul(Math.imul(top, 0x9e3779b1) ^ (top >>> 15) ^ bottom, 0x85ebca6b);
    const slot = (hash >>> this.hashShift) << 2;
    if (memo[slot] === top && memo[slot + 1] === bottom && memo[slot + 2] === horizon) {
      return memo[slot + 3] as number;
    }
    if (this.sliceNodes >= NODES_A_SLICE) this.unwinding = true;
    if (this.unwinding) return 0;
    const worth = this.averageOverTiles(top, bottom, horizon);
    // The larger subtree keeps the slot, or resuming would repeat much of the work.
    if (this.unwinding || (memo[slot + 2] as number) > horizon) return worth;
    memo[slot] = top;
    memo[slot + 1] = bottom;
    memo[slot + 2] = horizon;
    memo[slot + 3] = worth;
    return worth;
  }

  private averageOverTiles(top: number, bottom: number, horizon: number): number {
    const emptyTop = markEmpty(top) & this.topCells;
    const emptyBottom = markEmpty(bottom) & this.bottomCells;
    const count = Math.imul(emptyTop + emptyBottom, EVERY_CELL) >>> 28;
    const fours = triesFours(horizon, count);
    let tenths = 0;
    for (let empty = emptyTop | (emptyBottom << 1); empty !== 0; empty &= empty - 1) {
      const mark = empty & -empty;
      const inTop = mark & EVERY_CELL;
      const inBottom = (mark >>> 1) & EVERY_CELL;
      const two = this.bestSlide(top | inTop, bottom | inBottom, horizon - 1);
      tenths +=
        9 * two + (fours ? this.bestSlide(top | (inTop << 1), bottom | (inBottom << 1), horizon - 2) : two);
    }
    return (tenths / (10 * count)) | 0;
  }

  private bestSlide(top: number, bottom: number, horizon: number): number {
    this.sliceNodes += 4;
    // Up and down are left and right on the transpose.
    const upright = this.bestSideways(transposedTop(top, bottom), transposedBottom(top, bottom), horizon);
    return Math.max(upright, this.bestSideways(top, bottom, horizon));
  }

  private bestSideways(top: number, bottom: number, horizon: number): number {
    const { left, right, worth } = this.task.tables;
    const leftTop = slideHalf(left, top);
    const leftBottom = slideHalf(left, bottom);
    const rightTop = slideHalf(right, top);
    const rightBottom = slideHalf(right, bottom);
    let best = this.task.lost;
    if (leftTop !== top || leftBottom !== bottom) {
      best = Math.max(
        best,
        horizon > 0 ? this.recall(leftTop, leftBottom, horizon) : judge(worth, leftTop, leftBottom),
      );
    }
    if (rightTop !== top || rightBottom !== bottom) {
      best = Math.max(
        best,
        horizon > 0 ? this.recall(rightTop, rightBottom, horizon) : judge(worth, rightTop, rightBottom),
      );
    }
    return best;
  }
}

function judge(worth: Int32Array, top: number, bottom: number): number {
  const rows = judgeHalf(worth, top) + judgeHalf(worth, bottom);
  return (
    rows + judgeHalf(worth, transposedTop(top, bottom)) + judgeHalf(worth, transposedBottom(top, bottom))
  );
}

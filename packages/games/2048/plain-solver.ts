import type { Budget } from "../helpers/budget.ts";
import type { Search } from "../helpers/search.ts";
import { judgeLine, type Ranks, slideLine } from "./lines.ts";
import { cellAt, DIRECTIONS, type Direction } from "./rules.ts";
import { type Solver, triesFours } from "./solver.ts";

/** The cells of each row or column, in order from the edge that the tiles slide to. */
type Lanes = number[][];

function lanesOf(size: number, direction: Direction): Lanes {
  const indices = [...new Array(size).keys()];
  return indices.map((line) => indices.map((depth) => cellAt(size, direction, line, depth)));
}

function readLane(board: Ranks, lane: number[], line: Ranks): Ranks {
  for (let depth = 0; depth < lane.length; depth++) line[depth] = board[lane[depth] ?? 0] ?? 0;
  return line;
}

export function boardJudge(size: number): (board: Ranks) => number {
  const lanes = [...lanesOf(size, "up"), ...lanesOf(size, "left")];
  const line = new Uint8Array(size);
  return (board) => lanes.reduce((worth, lane) => worth + judgeLine(readLane(board, lane, line)), 0);
}

/** The solver for any size and any tile. A slide costs it about one node for each cell. */
export function plainSolver(size: number, lost: number, budget: Budget): Solver {
  const judge = boardJudge(size);
  const ways = DIRECTIONS.map((direction) => lanesOf(size, direction));
  const line = new Uint8Array(size);

  /** Writes the board after a slide into `slid`, and says whether anything moved. */
  function slide(board: Ranks, lanes: Lanes, slid: Ranks): boolean {
    let moved = false;
    for (const lane of lanes) {
      slideLine(readLane(board, lane, line));
      for (let depth = 0; depth < size; depth++) {
        const cell = lane[depth] ?? 0;
        slid[cell] = line[depth] ?? 0;
        moved ||= slid[cell] !== board[cell];
      }
    }
    return moved;
  }

  function* bestSlide(board: Ranks, horizon: number): Search<number> {
    if (budget.spend(ways.length * board.length)) yield;
    const slid = new Uint8Array(board.length);
    let best = lost;
    for (const lanes of ways) {
      if (slide(board, lanes, slid))
        best = Math.max(best, horizon > 0 ? yield* solve(slid, horizon) : judge(slid));
    }
    return best;
  }

  function* solve(board: Ranks, horizon: number): Search<number> {
    if (budget.exhausted) return 0;
    const empty = [...board.keys()].filter((cell) => board[cell] === 0);
    const fours = triesFours(horizon, empty.length);
    let tenths = 0;
    for (const cell of empty) {
      const two = yield* bestSlide(board.with(cell, 1), horizon - 1);
      tenths += 9 * two + (fours ? yield* bestSlide(board.with(cell, 2), horizon - 2) : two);
    }
    return tenths / (10 * empty.length);
  }

  return { solve };
}

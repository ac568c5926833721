import type { Computer } from "../game.ts";
import { Budget } from "../helpers/budget.ts";
import { bestOf, pick } from "../helpers/chance.ts";
import type { Search } from "../helpers/search.ts";
import { costOfLosing, type Ranks, toRanks } from "./lines.ts";
import { rowTables } from "./packed-board.ts";
import { PackedSolver } from "./packed-solver.ts";
import { boardJudge, plainSolver } from "./plain-solver.ts";
import { type Game2048Move, type Game2048Options, type Game2048State, game2048Rules } from "./rules.ts";
import { NODES_A_SLICE, type Solver } from "./solver.ts";

/** A deeper pass that would go beyond this is dropped, and the last whole one decides. */
const MAX_NODES = 4_000_000;
const MAX_HORIZON = { easy: 0, medium: 1, expert: 20 };

/**
 * The search deepens until it has used this many nodes, by how many large tiles are on the board.
 * Games are lost when those take up the room, so that is where the time goes.
 */
const EFFORT = {
  small: { largeTile: 16, nodes: [2000, 4000, 30_000, 250_000, 800_000] },
  classic: { largeTile: 128, nodes: [3000, 3000, 6000, 15_000, 40_000, 100_000, 250_000, 500_000] },
};
const PLAIN_NODES = 8000;

/** Whether every tile within the horizon fits in four bits. */
function fitsPacked({ size, cells }: Game2048State): boolean {
  return size <= 4 && cells.reduce((sum, tile) => sum + tile, 0) + 2 * MAX_HORIZON.expert + 2 < 2 ** 16;
}

function nodesFor(state: Game2048State): number {
  if (!fitsPacked(state)) return PLAIN_NODES;
  const { largeTile, nodes } = state.size === 3 ? EFFORT.small : EFFORT.classic;
  return nodes[state.cells.filter((tile) => tile >= largeTile).length] ?? Math.max(...nodes);
}

function* solverFor(state: Game2048State, lost: number, budget: Budget): Search<Solver> {
  const { size } = state;
  if (!fitsPacked(state)) return plainSolver(size, lost, budget);
  return new PackedSolver({ size, tables: yield* rowTables(size), lost, nodes: nodesFor(state), budget });
}

/** The worth of each board that a move leads to, by the deepest search that the effort allows. */
function* weigh(state: Game2048State, boards: Ranks[], maxHorizon: number): Search<number[]> {
  let worths = boards.map(boardJudge(state.size));
  if (boards.length < 2 || maxHorizon === 0) return worths;
  const budget = new Budget(MAX_NODES, NODES_A_SLICE);
  const solver = yield* solverFor(state, Math.max(...worths) - costOfLosing(toRanks(state.cells)), budget);
  const nodes = nodesFor(state);
  for (let horizon = 1; horizon <= maxHorizon && budget.spent < nodes; horizon++) {
    const deeper: number[] = [];
    for (const board of boards) deeper.push(yield* solver.solve(board, horizon));
    if (!budget.exhausted) worths = deeper;
  }
  return worths;
}

export const game2048Computer: Computer<Game2048Options, Game2048State, Game2048Move> = {
  *move(position, { level, random }) {
    const moves = game2048Rules.moves(position) ?? [];
    const boards = moves.map((move) => toRanks(game2048Rules.apply(position, move).cells));
    const worths = yield* weigh(position.state, boards, MAX_HORIZON[level]);
    return {
      move: pick(
        bestOf(moves, (_, index) => worths[index] ?? 0),
        random,
      ),
    };
  },
};

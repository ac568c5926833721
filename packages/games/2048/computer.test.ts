import fc from "fast-check";
import { expect, test } from "vitest";
import { LEVELS } from "../game.ts";
import { Budget } from "../helpers/budget.ts";
import { finishSearch } from "../helpers/search.ts";
import { boards, positionOf } from "../testing/boards-2048.ts";
import { brief, forAll, interleave, range } from "../testing/cases.ts";
import { selfPlay } from "../testing/self-play.ts";
import { game2048 } from "./game.ts";
import { judgeLine, toRanks } from "./lines.ts";
import { rowTables } from "./packed-board.ts";
import { PackedSolver } from "./packed-solver.ts";
import { boardJudge, plainSolver } from "./plain-solver.ts";
import { NODES_A_SLICE, triesFours } from "./solver.ts";

const { rules, computer } = game2048;
const LOST = -3_000_000;
const CROWDED = [8192, 4096, 2048, 1024, 64, 128, 256, 512, 4, 8, 2, 0, 0, 2, 0, 0];
const unlimited = () => new Budget(Infinity, NODES_A_SLICE);
const packedSolver = (size, budget = unlimited(), nodes = 20_000) =>
  new PackedSolver({ size, tables: finishSearch(rowTables(size)), lost: LOST, nodes, budget });

/** Expectimax straight from the rules. */
function reference(cells, horizon, judge) {
  if (horizon <= 0) return judge(toRanks(cells));
  const empty = range(cells.length).filter((cell) => cells[cell] === 0);
  const best = (cell, tile) => {
    const position = positionOf(cells.with(cell, tile));
    const worths = rules
      .moves(position)
      .map((move) => reference(rules.apply(position, move).cells, horizon - tile / 2, judge));
    return Math.max(LOST, ...worths);
  };
  const other = triesFours(horizon, empty.length) ? 4 : 2;
  return empty.reduce((sum, cell) => sum + 0.9 * best(cell, 2) + 0.1 * best(cell, other), 0) / empty.length;
}

const withRoom = (sizes, tiles) => boards(sizes, tiles).filter((cells) => cells.includes(0));

test("the plain solver agrees with expectimax on the rules", () => {
  forAll(
    withRoom([3, 4, 5, 6], [2, 2 ** 14]),
    (cells) => {
      const size = Math.sqrt(cells.length);
      const horizon = size === 3 ? 2 : 1;
      const worth = finishSearch(plainSolver(size, LOST, unlimited()).solve(toRanks(cells), horizon));
      expect(worth).toBeCloseTo(reference(cells, horizon, boardJudge(size)), 3);
    },
    60,
  );
});

test("the packed solver agrees with the plain one, but for rounding", () => {
  forAll(
    fc.tuple(withRoom([3, 4], [2, 16]), fc.constantFrom(1, 2)),
    ([cells, horizon]) => {
      const size = Math.sqrt(cells.length);
      // On 3×3, the packed board's unused row and column count as empty lines.
      const padding = size === 3 ? 2 * judgeLine(new Uint8Array(3)) : 0;
      const plain = finishSearch(
        plainSolver(size, LOST - padding, unlimited()).solve(toRanks(cells), horizon),
      );
      const packed = finishSearch(packedSolver(size).solve(toRanks(cells), horizon));
      expect(Math.abs(packed - padding - plain)).toBeLessThanOrEqual(horizon);
    },
    100,
  );
});

test("pausing and a crowded memo don't change the packed solver's answer", () => {
  const board = toRanks(CROWDED.with(15, 2));
  const [roomy, cramped] = interleave(
    [400_000, 4000].map((nodes) => packedSolver(4, unlimited(), nodes).solve(board, 7)),
  );
  expect(roomy.pauses).toBeGreaterThan(1);
  expect(cramped.found).toBe(roomy.found);
  const plain = finishSearch(plainSolver(4, LOST, unlimited()).solve(board, 3));
  expect(Math.abs(finishSearch(packedSolver(4).solve(board, 3)) - plain)).toBeLessThanOrEqual(3);
});

test.each([
  ["packed", (budget) => packedSolver(4, budget)],
  ["plain", (budget) => plainSolver(4, LOST, budget)],
])("the %s solver stops when its budget is spent", (_, solverWith) => {
  const budget = new Budget(100_000, NODES_A_SLICE);
  finishSearch(solverWith(budget).solve(toRanks(CROWDED), 20));
  expect(budget.spent).toBeGreaterThanOrEqual(100_000);
  expect(budget.spent).toBeLessThan(100_000 + 2 * NODES_A_SLICE);
});

test("every level's move is legal, on any size and with any tiles", () => {
  const playable = boards([3, 4, 5, 6], [2, 2 ** 13, 2 ** 30]).filter(
    (cells) => !rules.outcome(positionOf(cells)),
  );
  forAll(
    fc.tuple(playable, fc.constantFrom(...LEVELS)),
    ([cells, level]) => {
      const { move } = finishSearch(computer.move(positionOf(cells), brief(level)));
      expect(rules.moves(positionOf(cells))).toContainEqual(move);
    },
    80,
  );
});

test.each([32_768, 65_536, 2 ** 35])("the expert merges two tiles of %i", (tile) => {
  const cells = [tile, tile, 16, 8, 2, 4, 8, 4, 4, 8, 32, 2, 2, 4, 0, 8];
  expect(finishSearch(computer.move(positionOf(cells), brief("expert"))).move.direction).toMatch(
    /left|right/,
  );
});

test("searches yield, and give the same moves when interleaved", () => {
  const positions = [
    CROWDED,
    CROWDED.toReversed(),
    [256, 128, 64, 0, 16, 32, 0, 2, 0],
    range(36).map((cell) => (cell < 22 ? 2 ** (cell + 1) : 0)),
  ];
  const searches = () => positions.map((cells) => computer.move(positionOf(cells), brief("expert")));
  const together = interleave(searches());
  expect(together.map(({ found }) => found)).toEqual(searches().map(finishSearch));
  for (const { pauses } of together) expect(pauses).toBeGreaterThan(1);
});

test("medium outscores easy", () => {
  const [easy, medium] = ["easy", "medium"].map((level) =>
    range(3).reduce((sum, seed) => sum + selfPlay(game2048, { levels: [level], seed }).state.score, 0),
  );
  expect(medium).toBeGreaterThan(1.5 * easy);
});

test("the expert folds a ladder of tiles into the next one", () => {
  const options = { cells: [1024, 512, 256, 128, 2, 4, 16, 64, 0, 0, 0, 2, 0, 0, 0, 0] };
  const until = ({ cells }) => cells.includes(2048);
  expect(selfPlay(game2048, { levels: ["expert"], options, seed: 1, until }).state.cells).toContain(2048);
});

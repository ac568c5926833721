import { expect, test } from "vitest";
import { seededRandom } from "../helpers/chance.ts";
import { boards, positionOf } from "../testing/boards-2048.ts";
import { complaints, expectLegalMoves, forAll, range } from "../testing/cases.ts";
import { game2048 } from "./game.ts";
import { DIRECTIONS, traceSlide } from "./rules.ts";

const { rules, schemas, ranking } = game2048;
const anyBoard = boards([3, 4, 5, 6], [2, 2 ** 15, 2 ** 30]);
const slide = (cells, direction) => rules.apply(positionOf(cells), { direction });
const topRow = (row) => [...row, ...new Array(12).fill(0)];

/** Pushes tiles a cell at a time, those nearest the far edge first. */
function reference(start, direction) {
  const size = Math.sqrt(start.length);
  const [dx, dy] = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }[direction];
  const cells = [...start];
  const merged = new Set();
  let score = 0;
  for (let cell of dx + dy > 0 ? range(cells.length).reverse() : range(cells.length)) {
    while (cells[cell] !== 0 && !merged.has(cell)) {
      const [x, y] = [(cell % size) + dx, Math.floor(cell / size) + dy];
      const to = y * size + x;
      if (x < 0 || y < 0 || x >= size || y >= size) break;
      if (cells[to] !== 0 && (cells[to] !== cells[cell] || merged.has(to))) break;
      if (cells[to] !== 0) {
        merged.add(to);
        score += 2 * cells[to];
      }
      [cells[to], cells[cell]] = [cells[to] + cells[cell], 0];
      cell = to;
    }
  }
  return { size, cells, score };
}

test.each([
  [[8, 8, 16, 0], "left", [16, 16, 0, 0], 16],
  [[2, 2, 2, 0], "left", [4, 2, 0, 0], 4],
  [[2, 2, 2, 0], "right", [0, 0, 2, 4], 4],
  [[4, 4, 4, 4], "left", [8, 8, 0, 0], 16],
  [[2, 0, 0, 2], "right", [0, 0, 0, 4], 4],
  [[65536, 65536, 2, 0], "left", [131072, 2, 0, 0], 131072],
])("%j %s gives %j", (row, direction, slid, score) => {
  expect(slide(topRow(row), direction)).toEqual({ size: 4, cells: topRow(slid), score });
});

test("moves agree with the reference, and one that changes nothing is illegal", () => {
  forAll(anyBoard, (cells) => {
    for (const direction of DIRECTIONS) expect(slide(cells, direction)).toEqual(reference(cells, direction));
    const changes = ({ direction }) => reference(cells, direction).cells.join() !== cells.join();
    const legal = expectLegalMoves(
      rules,
      positionOf(cells),
      DIRECTIONS.map((direction) => ({ direction })),
      changes,
    );
    expect(rules.outcome(positionOf(cells)) === null).toBe(legal.length > 0);
  });
});

test.each([
  [
    "rotation",
    (x, y, size) => (size - 1 - x) * size + y,
    { up: "right", right: "down", down: "left", left: "up" },
  ],
  [
    "reflection",
    (x, y, size) => y * size + size - 1 - x,
    { up: "up", right: "left", down: "down", left: "right" },
  ],
])("moves agree under %s", (_, source, turned) => {
  forAll(anyBoard, (cells) => {
    const size = Math.sqrt(cells.length);
    const turn = (board) => board.map((_, cell) => board[source(cell % size, Math.floor(cell / size), size)]);
    for (const direction of DIRECTIONS) {
      const slid = slide(cells, direction);
      expect(slide(turn(cells), turned[direction])).toEqual({ ...slid, cells: turn(slid.cells) });
    }
  });
});

test("the trace follows every tile", () => {
  expect(traceSlide(positionOf(topRow([4, 2, 0, 2])).state, "left")).toEqual([
    { from: 0, to: 0, value: 4, merged: false },
    { from: 1, to: 1, value: 2, merged: true },
    { from: 3, to: 1, value: 2, merged: true },
  ]);
});

test("draws keep their stored order: the cell among the empty ones, then the value", () => {
  const bounds = [];
  const answers = [4, 0, 4, 9, 0, 1];
  const random = (bound) => answers[bounds.push(bound) - 1];
  const { cells } = rules.open({ options: { size: 3, score: 0 }, players: 1, setups: [] }, random);
  expect(cells).toEqual([0, 0, 0, 0, 4, 2, 0, 0, 0]);
  const draw = rules.draw(positionOf(cells), { direction: "up" }, random);
  expect(rules.apply(positionOf(cells), { direction: "up" }, draw).cells).toEqual([
    2, 4, 2, 0, 0, 0, 0, 0, 0,
  ]);
  expect(bounds).toEqual([9, 10, 8, 10, 7, 10]);
});

test("a new tile lands on any cell that the move left empty, and is a 4 one time in ten", () => {
  const random = seededRandom(1);
  const draws = range(3000).map(() =>
    rules.draw(positionOf([0, 0, 2, 4, 8, 8, 2, 4, 8]), { direction: "left" }, random),
  );
  expect(new Set(draws.map(({ cell }) => cell))).toEqual(new Set([1, 2, 5]));
  expect(draws.filter(({ value }) => value === 4).length / draws.length).toBeCloseTo(0.1, 1);
});

test.each([
  [[512, 2, 0, 0, 0, 0, 0, 0, 0], 1],
  [topRow([1024, 512, 0, 0]), null],
  [topRow([2048, 2, 0, 0]), 1],
  [topRow([4096, 2, 0, 0]), 1],
])("play goes on in %j, and stopping makes %s the winner", (cells, winner) => {
  expect(rules.outcome(positionOf(cells, 70))).toBeNull();
  expect(rules.standing(positionOf(cells, 70))).toEqual({ winner, scores: [70] });
});

test.each([
  [256, null],
  [512, 1],
])("a stuck 3×3 board with a %i has the winner %s", (tile, winner) => {
  expect(rules.outcome(positionOf([tile, 4, 2, 4, 2, 4, 2, 4, 2], 9))).toEqual({ winner, scores: [9] });
});

test("a given position sets the size, gets no opening tiles and never ranks", () => {
  const cells = range(25).map((cell) => (cell === 3 ? 2 ** 33 : 0));
  const options = schemas.options.parse({ cells, score: 12 });
  expect(rules.open({ options, players: 1, setups: [] })).toEqual({ size: 5, cells, score: 12 });
  expect(ranking.table(options)).toBeNull();
});

test("dealt matches rank by score, in a table for each size", () => {
  expect([{}, { size: 5 }].map((sent) => ranking.table(schemas.options.parse(sent)))).toEqual([
    "size=4",
    "size=5",
  ]);
  expect(ranking.score(positionOf(topRow([2, 0, 0, 0]), 70), { winner: null, ply: 9 })).toBe(70);
});

test.each([
  [{ size: 3, cells: topRow([2, 0, 0, 0]) }, /^cells: A board of size 3 has 9 cells, not 16/],
  [{ cells: [2, 2, 2, 2] }, /^cells: A board of size 4 has 16 cells, not 4/],
  [{ cells: topRow([2, 6, 0, 0]) }, /^cells\.1: 6 is not a tile/],
  [{ cells: topRow([1, 0, 0, 0]) }, /^cells\.0: 1 is not a tile/],
  [{ cells: topRow([2 ** 32 + 2, 0, 0, 0]) }, /^cells\.0: 4294967298 is not a tile/],
  [{ cells: topRow([2 ** 41, 0, 0, 0]) }, /^cells\.0: Too big/],
  [{ cells: topRow([0, 0, 0, 0]) }, /^cells: The board needs at least one tile/],
  [{ score: 4 }, /^score: A score needs a position/],
  [{ size: 7 }, /^size: /],
])("options %j get one complaint", (options, complaint) => {
  expect(complaints(schemas.options, options)).toEqual([expect.stringMatching(complaint)]);
});

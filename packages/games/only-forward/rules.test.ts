import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../helpers/chance.ts";
import { complaints, expectLegalMoves, forAll, range } from "../testing/cases.ts";
import { randomSetup, onlyForwardRules as rules } from "./rules.ts";
import { onlyForwardSchemas as schemas } from "./schemas.ts";

/** The board as it would be drawn: by column, cells from seat 1's back row, each 0 or the seat that stands there. */
function draw({ height, pieces: [ones, twos] }) {
  return ones.map((row, column) =>
    range(height).map((cell) => (cell === row ? 1 : cell === height - 1 - twos[column] ? 2 : 0)),
  );
}

/** Walks a piece a cell at a time. Null if something is in its way. */
function walk(board, seat, { column, steps }) {
  const cells = board[column]?.slice() ?? [];
  for (let step = 0; step < steps; step++) {
    const from = cells.indexOf(seat);
    const to = seat === 1 ? from + 1 : from - 1;
    if (cells[to] !== 0) return null;
    [cells[from], cells[to]] = [0, seat];
  }
  return board.with(column, cells);
}

test("whole matches agree with pieces walked over a drawn board", () => {
  const boards = fc.record({
    width: fc.integer({ min: 1, max: 5 }),
    height: fc.integer({ min: 4, max: 11 }),
    seed: fc.nat(),
  });
  forAll(
    boards,
    ({ seed, ...options }) => {
      const random = seededRandom(seed);
      const setups = [randomSetup(options, random), randomSetup(options, random)];
      const position = {
        options,
        players: 2,
        state: rules.open({ options, players: 2, setups }),
        turn: random(2) + 1,
      };
      const candidates = range(6).flatMap((column) => range(11, 1).map((steps) => ({ column, steps })));
      let board = draw({ height: options.height, pieces: setups.map(({ rows }) => rows) });
      for (; ; position.turn = 3 - position.turn) {
        expect(draw(position.state)).toEqual(board);
        const legal = expectLegalMoves(rules, position, candidates, (move) =>
          walk(board, position.turn, move),
        );
        expect(rules.outcome(position)).toEqual(
          legal.length > 0 ? null : { winner: 3 - position.turn, why: "no-move" },
        );
        if (legal.length === 0) break;
        const move = legal[random(legal.length)];
        position.state = rules.apply(position, move);
        board = walk(board, position.turn, move);
      }
    },
    150,
  );
});

test("two front rows lose for the first mover before any move", () => {
  const options = { width: 2, height: 8 };
  const state = rules.open({ options, players: 2, setups: [{ rows: [3, 3] }, { rows: [3, 3] }] });
  expect(rules.outcome({ options, players: 2, state, turn: 2 })).toEqual({ winner: 1, why: "no-move" });
});

test.each([
  [8, [3, 0], null],
  [8, [0, 4], "Row 4 in column 1 is outside your half, which is rows 0 to 3."],
  [9, [4, 0], "Row 4 in column 0 is outside your half, which is rows 0 to 3."],
  [8, [0], "The board has 2 columns, but the setup places 1 piece."],
  [8, range(20), "The board has 2 columns, but the setup places 20 pieces."],
])("at height %i, the setup %j", (height, rows, reason) => {
  expect(complaints(schemas.setup, { rows })).toEqual([]);
  expect(rules.illegalSetup({ width: 2, height }, { rows })).toBe(reason);
});

test.each([
  [{ column: 2, steps: 1 }, "There is no column 2: columns are numbered from 0 to 1."],
  [{ column: 0, steps: 1 }, "The piece in column 0 is blocked by the opposing piece."],
  [{ column: 1, steps: 2 }, "The piece in column 1 can move only 1 step, not 2."],
])("%j is illegal", (move, reason) => {
  const state = {
    width: 2,
    height: 8,
    pieces: [
      [3, 5],
      [3, 0],
    ],
  };
  expect(rules.illegalMove({ state, turn: 1 }, move)).toBe(reason);
});

test.each([0, -1, 0.5])("%d steps are malformed", (steps) => {
  expect(complaints(schemas.move, { column: 0, steps })).toEqual([expect.stringMatching(/^steps: /)]);
});

test("a given position sets the width and skips placement", () => {
  const pieces = [
    [6, 0, 1],
    [0, 2, 1],
  ];
  const options = schemas.options.parse({ pieces });
  expect(options).toEqual({ width: 3, height: 8, first: "random", pieces });
  expect(rules.reveal(options)).toBeNull();
  expect(rules.reveal(schemas.options.parse({}))).toBe("deal");
  expect(rules.open({ options, players: 2, setups: [] })).toEqual({ width: 3, height: 8, pieces });
});

test.each([
  [{ width: 8, pieces: [[0], [0]] }, /^pieces\.0: The board has 8 columns, but seat 1 has 1 piece/],
  [{ pieces: [[0, 0], [0]] }, /^pieces\.1: The board has 2 columns, but seat 2 has 1 piece/],
  [
    {
      pieces: [
        [0, 4],
        [0, 3],
      ],
    },
    /^pieces\.1\.1: The pieces in column 1 overlap/,
  ],
  [{ pieces: [[-1], [0]] }, /^pieces\.0\.0: /],
  [{ pieces: "none" }, /^pieces: /],
  [{ width: 17 }, /^width: /],
  [{ width: null }, /^width: /],
  [{ height: 3 }, /^height: /],
  [[], /expected object/],
])("options %j get one complaint", (options, complaint) => {
  expect(complaints(schemas.options, options)).toEqual([expect.stringMatching(complaint)]);
});

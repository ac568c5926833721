import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../helpers/chance.ts";
import { advance } from "../helpers/play.ts";
import { opened, stuckCells } from "../testing/boards-nineteen.ts";
import { complaints, expectLegalMoves, forAll, range } from "../testing/cases.ts";
import { nineteen } from "./game.ts";

const { rules, schemas, ranking } = nineteen;
const APPEND = { append: true };

function canCross({ width, cells }, sum, [low, high]) {
  const between = range(high - low - 1, low + 1);
  const inColumn = between.filter((cell) => cell % width === low % width);
  const crossed = (cell) => cells[cell] === 0;
  return (
    cells[low] > 0 &&
    cells[high] > 0 &&
    (cells[low] === cells[high] || cells[low] + cells[high] === sum) &&
    (between.every(crossed) || (low % width === high % width && inColumn.every(crossed)))
  );
}

function reference({ cells, scores, appends, width }, turn, { pair }) {
  if (!pair) return { width, cells: [...cells, ...cells.filter(Boolean)], scores, appends: appends + 1 };
  return {
    width,
    cells: cells.map((number, cell) => (pair.includes(cell) ? 0 : number)),
    scores: scores.map((score, seat) =>
      seat + 1 === turn ? score + cells[pair[0]] + cells[pair[1]] : score,
    ),
    appends,
  };
}

test("matches agree with the reference", () => {
  const terms = fc.integer({ min: 4, max: 12 }).chain((sum) =>
    fc.record({
      sum: fc.constant(sum),
      width: fc.integer({ min: 4, max: 6 }),
      append: fc.constantFrom("stuck", "any"),
      cells: fc
        .array(fc.oneof(fc.constant(0), fc.nat(sum - 1)), { maxLength: 20, size: "max" })
        .filter((cells) => cells.some(Boolean)),
    }),
  );
  forAll(
    fc.tuple(terms, fc.integer({ min: 1, max: 3 }), fc.nat()),
    ([options, players, seed]) => {
      const random = seededRandom(seed);
      for (let position = opened(options, players); position.state.cells.length <= 30; ) {
        const { state } = position;
        const pairs = range(state.cells.length).flatMap((low) =>
          range(state.cells.length - low, low + 1).map((high) => [low, high]),
        );
        const stuck = !pairs.some((pair) => canCross(state, options.sum, pair));
        const over = !state.cells.some(Boolean) || (players > 1 && stuck && state.appends >= 2);
        const allowed = ({ pair }) =>
          !over && (pair ? canCross(state, options.sum, pair) : stuck || options.append === "any");
        const legal = expectLegalMoves(
          rules,
          position,
          [...pairs.map((pair) => ({ pair })), APPEND],
          allowed,
        );
        expect(rules.outcome(position) !== null).toBe(over);
        if (over) break;
        const move = legal[random(legal.length)];
        const sent = move.pair && random(2) ? { pair: move.pair.toReversed() } : move;
        expect(rules.illegalMove(position, sent)).toBeNull();
        const expected = reference(state, position.turn, move);
        position = advance(rules, position, sent);
        expect(position.state).toEqual(expected);
      }
    },
    200,
  );
});

test.each([
  [[0, 12], "There is no cell 12: cells are numbered from 0 to 11."],
  [[1, 1], "A pair needs two cells, but both are cell 1."],
  [[3, 2], "Cell 3 is already crossed out."],
  [[0, 1], "1 and 2 are not equal and don't add up to 10."],
  [[0, 5], expect.stringMatching(/^Cells 0 and 5 are not neighbours/)],
  [[11, 0], expect.stringMatching(/^Cells 0 and 11 are not neighbours/)],
  [[2, 4], null],
  [[0, 8], expect.stringMatching(/not equal/)],
])("the pair %j", (pair, reason) => {
  const position = opened({ width: 4, cells: [1, 2, 3, 0, 7, 9, 4, 5, 8, 6, 3, 1] });
  expect(rules.illegalMove(position, { pair })).toEqual(reason);
});

describe("the deal", () => {
  test.each([
    [10, "easy", [1, 2, 8, 9]],
    [10, "medium", [1, 2, 3, 7, 8, 9]],
    [10, "hard", range(9, 1)],
    [4, "easy", [1, 2, 3]],
    [5, "medium", [1, 2, 3, 4]],
    [7, "easy", [1, 2, 5, 6]],
    [30, "medium", [1, 2, 3, 27, 28, 29]],
  ])("for sum %i on %s is one draw a cell from %j, in that order", (sum, level, numbers) => {
    const bounds = [];
    const random = (bound) => (bounds.push(bound) - 1) % bound;
    const options = schemas.options.parse({ sum, level, width: 5 });
    const { cells } = rules.open({ options, players: 1, setups: [] }, random);
    expect(cells).toEqual(range(15).map((cell) => numbers[cell % numbers.length]));
    expect(bounds).toEqual(cells.map(() => numbers.length));
  });

  test("classic is the digits of 1 to 19 without 10", () => {
    const digits = range(19, 1)
      .filter((number) => number !== 10)
      .join("");
    expect(opened({ deal: "classic" }).state.cells.join("")).toBe(digits);
  });

  test("a given position keeps its scores and appends", () => {
    const given = { cells: [1, 0, 9], scores: [4, 18], appends: 1 };
    expect(opened(given, 2).state).toEqual({ width: 9, ...given });
    expect(nineteen.illegalOptions(opened(given).options, 2)).toBeNull();
    expect(nineteen.illegalOptions(opened(given).options, 3)).toMatchObject({ path: "scores" });
  });
});

describe("the end", () => {
  test("an append may fill the board to 10,000 cells", () => {
    const full = advance(rules, opened({ cells: stuckCells(5000) }), APPEND);
    expect(full.state.cells).toHaveLength(10_000);
    expect(rules.outcome(full)).toBeNull();
  });

  test("an append that would pass 10,000 cells writes nothing and loses", () => {
    const position = opened({ cells: [0, ...stuckCells(5000)] });
    expect(rules.moves(position)).toEqual([APPEND]);
    const lost = advance(rules, position, APPEND);
    expect(lost.state).toEqual({ ...position.state, overflowed: true });
    expect(rules.outcome(lost)).toEqual({ winner: null, scores: [0] });
    expect(rules.moves(lost)).toEqual([]);
  });

  test.each([
    [[0], 1, [10]],
    [[0, 9], 1, [10, 9]],
    [[0, 10], null, [10, 10]],
    [[0, 10, 11], 3, [10, 10, 11]],
  ])("clearing the board from the scores %j makes %s the winner", (scores, winner, final) => {
    const position = opened({ cells: [3, 7], scores }, scores.length);
    expect(rules.standing(position).scores).toEqual(scores);
    expect(rules.outcome(advance(rules, position, { pair: [0, 1] }))).toEqual({ winner, scores: final });
  });

  test.each([
    [[4], { winner: null }],
    [[0, 9], { winner: 2, places: [2, 1] }],
    [[10, 0, 10], { winner: null, places: [1, 3, 1] }],
  ])("the scores %j stand as %j", (scores, standing) => {
    expect(rules.standing(opened({ cells: [3, 7], scores }, scores.length))).toEqual({ ...standing, scores });
  });
});

describe("ranking", () => {
  const table = (sent) => ranking.table(schemas.options.parse(sent));

  test("has a table for each set of options that changes the game", () => {
    const sets = [{}, { width: 8 }, { level: "hard" }, { sum: 12 }, { append: "any" }, { deal: "classic" }];
    expect(new Set(sets.map(table)).size).toBe(sets.length);
    expect(table({ deal: "classic", level: "hard" })).toBe(table({ deal: "classic" }));
    expect(table({ cells: [1, 9] })).toBeNull();
  });

  test("counts the pairs of a cleared board, and not the appends", () => {
    const moves = [APPEND, { pair: [1, 5] }, { pair: [0, 4] }, { pair: [2, 6] }, { pair: [3, 7] }];
    const start = opened({ width: 4, cells: [1, 2, 3, 4] });
    const end = moves.reduce((position, move) => advance(rules, position, move), start);
    expect(ranking.score(end, { ...rules.outcome(end), ply: 5 })).toBe(4);
    expect(ranking.score(start, { ...rules.standing(start), ply: 0 })).toBeNull();
  });
});

test.each([
  {},
  { append: false },
  { pair: [1] },
  { pair: [0, -1] },
  { pair: [0, 1.5] },
  { pair: [0, 1], append: true },
])("the move %j is malformed", (move) => expect(complaints(schemas.move, move)).not.toEqual([]));

test.each([
  [{ deal: "classic", sum: 12 }, /^deal: The classic deal is for a sum of 10/],
  [{ cells: [1, 10] }, /^cells\.1: With a sum of 10, a cell holds 1 to 9/],
  [{ cells: [0, 0] }, /^cells: The board needs at least one number/],
  [{ cells: [] }, /^cells: /],
  [{ scores: [1] }, /^scores: `scores` needs a position/],
  [{ appends: 1 }, /^appends: `appends` needs a position/],
  [{ width: 3 }, /^width: /],
  [{ sum: 31 }, /^sum: /],
])("options %j get one complaint", (options, complaint) => {
  expect(complaints(schemas.options, options)).toEqual([expect.stringMatching(complaint)]);
});

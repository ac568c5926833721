import { expect, test } from "vitest";
import { seededRandom } from "../../../../games/helpers/chance.ts";
import { builtInGames } from "../../../../games/list.ts";
import { boardOf } from "./index.ts";

const draw = (type, state, match = {}) => boardOf(type).draw(state, { options: {}, ...match });

test.each(builtInGames)("$title reads back every legal move as it writes it", ({ rules, schemas }) => {
  const options = schemas.options.parse(rules.type === "nineteen" ? { append: "any" } : {});
  const setups = [{ rows: Array(8).fill(0) }, { rows: Array(8).fill(1) }];
  const state = rules.open({ options, players: 2, setups }, seededRandom(1));
  const moves = rules.moves({ options, players: 2, state, turn: 1 });
  const board = boardOf(rules.type);
  expect(moves.length).toBeGreaterThan(1);
  expect(moves.map((move) => board.readMove(board.writeMove(move, options), { options }))).toEqual(moves);
  for (const text of ["", "1", "1 2 3", "-1 2", "1.5 2", "j1 a1", "a0 a1", "sideways"]) {
    expect(board.readMove(text, { options }), text).toBeNull();
  }
});

test("Only Forward seats its viewer at the bottom", () => {
  const state = {
    width: 2,
    height: 4,
    pieces: [
      [0, 2],
      [1, 0],
    ],
  };
  const seenBy = (you) => draw("only-forward", state, { you }).map((line) => line.replace(/ +/g, " ").trim());
  const footer = ["column 0 1", "gap 1 0"];
  expect(seenBy(undefined)).toEqual([". O", "O X", ". .", "X .", ...footer, "Seat 1 is X, moving up."]);
  expect(seenBy({ player: 2 })).toEqual(["X .", ". .", "O X", ". O", ...footer, "You are O, moving up."]);
});

test.each([
  ["0 3,1", 3, [0, 3, 1]],
  ["031", 3, [0, 3, 1]],
  ["12", 1, [12]],
])("Only Forward reads the setup %s", (text, width, rows) => {
  expect(boardOf("only-forward").placing.read(text, { width, height: 32 })).toEqual({ rows });
});

test("Nim shows stones in fives, and who wins", () => {
  expect(draw("nim", { heaps: [7, 0] }, { options: { misere: true } })).toEqual([
    "heap 0   7  ooooo oo",
    "heap 1   0  ",
    "Whoever takes the last stone loses.",
  ]);
});

test("2048 keeps its columns straight under a large tile", () => {
  expect(draw("2048", { size: 2, cells: [2, 0, 131_072, 16], score: 9 })).toEqual([
    "     2       .",
    "131072      16",
    "Score: 9",
  ]);
});

test("Nineteen folds empty rows away, and the others keep their numbers", () => {
  expect(draw("nineteen", { width: 4, cells: [1, 0, 3, 4, 0, 0, 0, 0, 9], scores: [4, 2] })).toEqual([
    "    a  b  c  d",
    "1 | 1  .  3  4",
    "3 | 9",
    "Score: 4 to 2",
  ]);
});

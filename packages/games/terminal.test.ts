import { expect, test } from "vitest";
import { seededRandom } from "./helpers/chance.ts";
import { LONGEST_TEXT } from "./limits.ts";
import { builtInGames } from "./list.ts";
import { wordingOf } from "./wording.ts";

const gameOf = (type) => builtInGames.find(({ rules }) => rules.type === type);

function draw(type, state, { options = {}, seat = null, language = "en" } = {}) {
  const game = gameOf(type);
  return game.text({ options, state }, seat, wordingOf(game, language).say).split("\n");
}

test.each(builtInGames.filter(({ typing }) => typing))(
  "$title reads back every legal move as it writes it",
  ({ rules, schemas, typing, describe }) => {
    const options = schemas.options.parse(rules.type === "nineteen" ? { append: "any" } : {});
    const setups = [{ rows: Array(8).fill(0) }, { rows: Array(8).fill(1) }];
    const state = rules.open({ options, players: 2, first: 1, setups }, seededRandom(1));
    const position = { options, players: 2, state, turn: 1 };
    const moves = rules.moves(position);
    const write = (move) => typing.write?.(move, options) ?? describe(position, move).toLowerCase();
    expect(moves.length).toBeGreaterThan(1);
    expect(moves.map((move) => typing.read(write(move), position))).toEqual(moves);
    for (const text of ["", "1", "1 2 99", "-1 2", "1.5 2", "j1 a1", "a0 a1", "sideways"]) {
      expect(typing.read(text, position), text).toBeNull();
    }
  },
);

test("Only Forward seats its viewer at the bottom", () => {
  const state = {
    width: 2,
    height: 4,
    pieces: [
      [0, 2],
      [1, 0],
    ],
  };
  const seenBy = (seat) =>
    draw("only-forward", state, { seat }).map((line) => line.replace(/ +/g, " ").trim());
  const footer = ["A B", "column 0 1", "gap 1 0"];
  expect(seenBy(null)).toEqual([". O", "O X", ". .", "X .", ...footer, "Seat 1 is X, moving up."]);
  expect(seenBy(2)).toEqual(["X .", ". .", "O X", ". O", ...footer, "You are O, moving up."]);
});

test.each([
  ["0 3,1", 3, [0, 3, 1]],
  ["031", 3, [0, 3, 1]],
  ["12", 1, [12]],
])("Only Forward reads the setup %s", (text, width, rows) => {
  expect(gameOf("only-forward").typing.setup.read(text, { width, height: 32 })).toEqual({ rows });
});

test("Nim shows stones in fives, and who wins", () => {
  expect(draw("nim", { heaps: [7, 0] }, { options: { misere: true } })).toEqual([
    "A  heap 0   7  ooooo oo",
    "B  heap 1   0",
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

test("Only Forward keeps its columns straight beside longer labels", () => {
  expect(
    draw("only-forward", { width: 1, height: 4, pieces: [[0], [0]] }, { language: "ru" }).slice(3, 7),
  ).toEqual(["         X", "         A", "столбец  0", "зазор    2"]);
});

test.each([4, 9, 20])("Nineteen's longest board fits at width %i, and says what is left out", (width) => {
  const state = { width, cells: Array(10_000).fill(29), scores: [1e9, 1e9, 1e9], overflowed: true };
  const lines = draw("nineteen", state);
  const rows = lines.filter((line) => line.includes("|"));
  const missing = Math.ceil(10_000 / width) - rows.length;
  expect(lines.join("\n").length).toBeLessThanOrEqual(LONGEST_TEXT);
  expect(lines).toContain(`… ${missing.toLocaleString("en")} rows are left out …`);
  expect(Number.parseInt(rows.at(-1), 10)).toBe(Math.ceil(10_000 / width));
});

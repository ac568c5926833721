import { expect, test } from "vitest";
import { LEVELS } from "../game.ts";
import { advance } from "../helpers/play.ts";
import { allLists, brief, exhaustiveSolver, range } from "../testing/cases.ts";
import { selfPlay } from "../testing/self-play.ts";
import { BEST_8_BY_8 } from "./computer.ts";
import { onlyForward } from "./game.ts";
import { gaps } from "./rules.ts";

const { rules, computer } = onlyForward;
const nimSum = (numbers) => numbers.reduce((sum, number) => sum ^ number, 0);

test.each([
  [3, 6],
  [2, 9],
])("the expert keeps every won position on %i×%i", (width, height) => {
  const wins = exhaustiveSolver(rules);
  const sides = allLists(width, height - 1);
  const won = sides
    .flatMap((ones) => sides.map((twos) => ({ width, height, pieces: [ones, twos] })))
    .filter((state) => gaps(state).every((gap) => gap >= 0))
    .flatMap((state) => [1, 2].map((turn) => ({ options: {}, players: 2, state, turn })))
    .filter(wins);
  const thrown = won.filter((position, seed) => {
    const { move } = computer.move(position, brief("expert", seed));
    return rules.illegalMove(position, move) || wins(advance(rules, position, move));
  });
  expect(won.length).toBeGreaterThan(2000);
  expect(thrown).toEqual([]);
});

test.each(LEVELS)("%s places legally on every board", (level) => {
  for (const [width, height] of range(16, 1).flatMap((width) =>
    range(29, 4).map((height) => [width, height]),
  )) {
    for (const first of [1, 2, "random"]) {
      const options = { width, height, first };
      expect(
        rules.illegalSetup(options, computer.setup(options, 1, brief(level, width + height))),
      ).toBeNull();
    }
  }
});

test.each(LEVELS.flatMap((level) => [1, 2, "random"].map((first) => [level, first])))(
  "%s places unpredictably when first is %s",
  (level, first) => {
    const setups = range(40).map((seed) =>
      computer.setup({ width: 8, height: 8, first }, 1, brief(level, seed)),
    );
    expect(new Set(setups.map(({ rows }) => rows.join())).size).toBeGreaterThan(20);
  },
);

test("moving first on an odd width, the expert's setup wins against every other", () => {
  for (const height of range(29, 4)) {
    const { rows } = computer.setup({ width: 3, height, first: 2 }, 2, brief("expert"));
    const answers = allLists(3, height >> 1).filter(
      (others) => nimSum(gaps({ height, pieces: [others, rows] })) === 0,
    );
    expect(answers).toEqual([]);
  }
});

test("on 8×8, each side's mix holds the first mover to 6 wins in 7 against any setup", () => {
  const all = allLists(8, 4);
  const byDigits = new Map();
  for (const list of all) {
    const digits = list.toSorted().join("");
    if (!byDigits.has(digits)) byDigits.set(digits, []);
    byDigits.get(digits).push(list);
  }
  const firstMoverWins = (mix, others) => {
    const shares = mix.map((digits) => {
      const orders = byDigits.get(digits);
      return (
        orders.filter((order) => nimSum(order.map((distance, column) => distance + others[column])) !== 0)
          .length / orders.length
      );
    });
    return shares.reduce((sum, share) => sum + share) / mix.length;
  };
  const against = (mix) => [...byDigits.values()].map(([others]) => firstMoverWins(mix, others));
  expect(Math.min(...against(BEST_8_BY_8.movingFirst))).toBeCloseTo(6 / 7, 9);
  expect(Math.max(...against(BEST_8_BY_8.movingSecond))).toBeCloseTo(6 / 7, 9);
});

test.each([
  [1, BEST_8_BY_8.movingFirst],
  [2, BEST_8_BY_8.movingSecond],
])("the expert in seat %i places from its mix", (seat, mix) => {
  const placed = range(100).map((seed) => {
    const { rows } = computer.setup({ width: 8, height: 8, first: 1 }, seat, brief("expert", seed));
    return rows
      .map((row) => 3 - row)
      .sort()
      .join("");
  });
  expect(new Set(placed)).toEqual(new Set(mix));
});

test.each([
  ["medium", "easy"],
  ["expert", "medium"],
])("%s beats %s", (upper, lower) => {
  const wins = range(400).filter(
    (seed) => selfPlay(onlyForward, { levels: [upper, lower], seed }).outcome.winner === 1,
  );
  expect(wins.length).toBeGreaterThanOrEqual(280);
});

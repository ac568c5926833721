import { describe, expect, test } from "vitest";
import { LEVELS } from "../game.ts";
import { seededRandom, shuffled } from "../helpers/chance.ts";
import { advance } from "../helpers/play.ts";
import { nim } from "../nim/game.ts";
import { captures } from "../testing/captures.ts";
import { walk } from "../testing/format-2.ts";
import { EFFORT } from "./effort.ts";
import { withComputer } from "./free-computer.ts";

const SLOW = 3800;

/** The free computer, on a clock that only the game's moves advance. */
function think(game, position, level, { perSecond = SLOW, ...more } = {}) {
  let [made, paused, longestSlice] = [0, 0, 0];
  const now = performance.now;
  const apply = (...args) => ++made && game.rules.apply(...args);
  const { computer } = withComputer({ ...game, computer: undefined, rules: { ...game.rules, apply } });
  performance.now = () => (made * 1000) / perSecond;
  try {
    const search = computer.move(
      { options: {}, players: 2, turn: 1, ...position },
      { level, random: seededRandom(1), ...more },
    );
    for (;;) {
      const { done, value } = search.next();
      [longestSlice, paused] = [Math.max(longestSlice, made - paused), made];
      if (done) return { move: value.move, made, longestSlice };
    }
  } finally {
    performance.now = now;
  }
}

const { rules } = captures;
const successors = (position) => rules.moves(position).map((move) => advance(rules, position, move));
const lacks = (piece) => (position) => !position.state.board.includes(piece);
const lead = (position) => captures.evaluate(position, 1) - captures.evaluate(position, 2);
const canTakeKing = (position) => successors(position).some((next) => rules.outcome(next));

/** Some of the ways to scatter the pieces, with as many moves as a middle game of chess. */
function scattered(count, fits) {
  const [random, found] = [seededRandom(7), []];
  while (found.length < count) {
    const board = shuffled([..."KQRBNkqrbn".padEnd(64, ".")], random).join("");
    const position = { options: {}, players: 2, turn: 1, state: { board } };
    if (fits(position)) found.push(position);
  }
  return found;
}

/** Whether seat 2 can now take the king, or the queen for good at less than its worth. */
function hangs(position, leadBefore) {
  const isLost = (next) =>
    successors(next).every((back) => !rules.outcome(back) && lead(back) <= leadBefore - 4);
  return canTakeKing(position) || successors(position).filter(lacks("Q")).some(isLost);
}

describe.each(LEVELS)("on slow rules, the %s level", (level) => {
  test("never misses a win in one", () => {
    for (const position of scattered(20, canTakeKing))
      expect(rules.outcome(advance(rules, position, think(captures, position, level).move))).toEqual({
        winner: 1,
      });
  });

  test("saves a queen that is attacked, in short slices and within the expert's effort", () => {
    const isSafe = (next) => !successors(next).some((reply) => lacks("Q")(reply) || lacks("K")(reply));
    const isThreatened = (position) =>
      !canTakeKing(position) &&
      successors({ ...position, turn: 2 }).some(lacks("Q")) &&
      successors(position).some(isSafe);
    for (const position of scattered(20, isThreatened)) {
      const { move, made, longestSlice } = think(captures, position, level);
      expect(hangs(advance(rules, position, move), lead(position)), position.state.board).toBe(false);
      expect(made).toBeLessThan(SLOW * 1.01);
      expect(longestSlice).toBeLessThan(6);
    }
  });
});

test("a higher level sees further", () => {
  const game = { ...nim, evaluate: () => 0 };
  const winsFrom = (level) =>
    [
      [1, 2],
      [2, 4],
      [1, 2, 5],
      [1, 3, 4],
      [2, 3, 4],
      [3, 5],
    ].filter((heaps) => {
      const position = { options: { misere: false }, state: { heaps } };
      const { move, made } = think(game, position, level, { perSecond: 1e6 });
      expect(made).toBeLessThanOrEqual(EFFORT[level].moves);
      return nim.rules.apply(position, move).heaps.reduce((sum, heap) => sum ^ heap) === 0;
    }).length;
  const [easy, medium, expert] = LEVELS.map(winsFrom);
  expect([easy < medium, medium < expert, expert]).toEqual([true, true, 6]);
});

test("weighs chance, and passes over seats that have left", () => {
  const game = { ...walk, evaluate: ({ state }, seat) => state.steps[seat - 1] };
  const rolls = (steps, gone, left) =>
    think(game, { players: 3, state: { steps, gone } }, "medium", { left }).move.roll;
  expect(rolls([8, 11, 11], [false, true, false], [2])).toBe(true);
  expect(rolls([0, 0, 0], [false, false, false], [])).toBe(true);
});

/** A game as a tree. A node has its `turn` and `to`, or else its `worth` by seat. */
const ofTree = (more) => ({
  players: { min: 2, max: 4 },
  sample: () => ({}),
  evaluate: ({ state }, seat) => state.worth?.[seat - 1] ?? 0,
  rules: {
    moves: ({ state }) => (state.to ?? [state]).map((_, index) => ({ index })),
    apply: ({ state }, { index }) => state.to?.[index] ?? state,
    next: ({ state }) => state.turn ?? 2,
    outcome: () => null,
  },
  ...more,
});

test("counts on a seat that moves again, and on a partner, but not on a rival", () => {
  const choice = (turn, more) => {
    const to = [{ worth: [1, 0, 1, 0] }, { turn, to: [{ worth: [0, 5, 0, 5] }, { worth: [5, 0, 5, 0] }] }];
    return think(ofTree(more), { players: 4, state: { to } }, "medium").move.index;
  };
  expect([choice(1), choice(3), choice(3, { sides: () => ["NS", "EW", "NS", "EW"] })]).toEqual([1, 0, 1]);
});

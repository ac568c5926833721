import { expect, test } from "vitest";
import { checkGame, game2048, nim, nineteen, onlyForward, z } from "../index.ts";
import { bids, taps, walk } from "../testing/format-2.ts";

test.each([
  ["Only Forward", onlyForward, { matches: 5 }],
  [
    "Only Forward from a position",
    onlyForward,
    {
      options: {
        pieces: [
          [0, 5],
          [1, 0],
        ],
        first: 2,
      },
    },
  ],
  ["Nim", nim, {}],
  ["misère Nim", nim, { options: { misere: true, first: "random" } }],
  ["2048 on 3×3", game2048, { options: { size: 3 }, matches: 2 }],
  ["2048 on 6×6", game2048, { options: { size: 6 }, matches: 1, maxMoves: 30 }],
  ["solo Nineteen", nineteen, { options: { level: "easy", width: 5 }, matches: 2, maxMoves: 30 }],
  ["Nineteen for three", nineteen, { options: { width: 5 }, players: 3, matches: 2 }],
  ["a private game", bids, { players: 3 }],
  [
    "a private game with setups",
    bids,
    { options: { bonus: true }, players: 2, setups: [{ bonus: 1 }, { bonus: 2 }] },
  ],
  ["a game that seats leave", walk, { players: 4 }],
  ["a game of moves at once", taps, {}],
])("%s keeps every promise", (_, game, settings) => {
  expect(() => checkGame(game, settings)).not.toThrow();
});

/** Seats take turns counting up by one or two, and whoever says 7 wins. */
const sevenRules = {
  type: "acme.seven",
  open: () => ({ count: 0 }),
  moves: ({ state }) => [{ add: 1 }, { add: 2 }].filter(({ add }) => state.count + add <= 7),
  illegalMove: ({ state }, { add }) => (state.count + add <= 7 ? null : "That passes 7."),
  apply: ({ state }, { add }) => ({ count: state.count + add }),
  outcome: ({ state, turn }) => (state.count === 7 ? { winner: 3 - turn } : null),
};
const sevenSchemas = {
  options: z.object({}),
  move: z.object({ add: z.literal([1, 2]) }),
  state: z.object({ count: z.int() }),
};

function seven({ rules = {}, schemas = {}, ...rest } = {}) {
  return {
    version: 1,
    title: "Seven",
    description: "Count to seven.",
    players: { min: 2, max: 2 },
    rules: { ...sevenRules, ...rules },
    schemas: { ...sevenSchemas, ...schemas },
    ...rest,
  };
}

const hidden = { rules: { reveal: () => "deal" }, schemas: { setup: z.object({ guess: z.int() }) } };
const solo = {
  players: { min: 1, max: 1 },
  rules: { outcome: ({ state }) => (state.count === 7 ? { winner: 1 } : null) },
};
let calls = 0;

test("a sound game of one's own passes, with or without hidden setups", () => {
  expect(() => checkGame(seven())).not.toThrow();
  expect(() => checkGame(seven(hidden), { setups: [{ guess: 1 }, { guess: 2 }] })).not.toThrow();
});

test.each([
  [/"seven" can't be a game's type/, { rules: { type: "seven" } }],
  [/"nim" can't be a game's type/, { rules: { type: "nim" } }],
  [/version must be a whole number/, { version: 0 }],
  [/players must be a range/, { players: { min: 2, max: 100 } }],
  [/schemas\.state must convert to JSON Schema/, { schemas: { state: z.object({ count: z.bigint() }) } }],
  [
    /schemas\.options must leave its own output unchanged/,
    { schemas: { options: z.object({ n: z.int().default(1) }).overwrite(({ n }) => ({ n: n + 1 })) } },
  ],
  [/`first` must be a seat/, { schemas: { options: z.object({ first: z.int().default(3) }) } }],
  [
    /open must give plain JSON, but value\.seen is a Set/,
    { rules: { open: () => ({ count: 0, seen: new Set() }) } },
  ],
  [
    /apply must give plain JSON, but value\.count is NaN/,
    { rules: { apply: () => ({ count: Number.NaN }) } },
  ],
  [/outcome must give plain JSON, but value is undefined/, { rules: { outcome: () => undefined } }],
  [/open must give the same answer/, { rules: { open: () => ({ count: 0, id: calls++ }) } }],
  [/random needs a whole bound from 1/, { rules: { open: (_, random) => ({ count: random(0) }) } }],
  [
    /apply must leave its arguments unchanged/,
    { rules: { apply: ({ state }, { add }) => Object.assign(state, { count: state.count + add }) } },
  ],
  [
    /apply without its draw must not throw/,
    { rules: { draw: () => ({ add: 1 }), apply: (at, _, { add }) => sevenRules.apply(at, { add }) } },
  ],
  [
    /A draw must fit its schema/,
    { rules: { draw: () => ({ die: 7 }) }, schemas: { draw: z.object({ die: z.int().max(6) }) } },
  ],
  [/A state must fit its schema/, { schemas: { state: z.object({ count: z.int().max(6) }) } }],
  [/A listed move must fit its schema/, { schemas: { move: z.object({ add: z.literal(1) }) } }],
  [
    /A listed move must be legal, but {"add":2} was refused: No\./,
    { rules: { illegalMove: (_, { add }) => (add === 2 ? "No." : null) } },
  ],
  [/illegalMove must refuse {"add":2}/, { rules: { illegalMove: () => null } }],
  [/moves must list each move once/, { rules: { moves: () => [{ add: 1 }, { add: 1 }] } }],
  [/moves must give a list/, { rules: { moves: () => null } }],
  [/outcome must end the game when no move is listed/, { rules: { outcome: () => null } }],
  [/moves must list nothing once there is an outcome/, { rules: { outcome: () => ({ winner: 1 }) } }],
  [
    /outcome must name a seat from 1 to 2/,
    { rules: { outcome: ({ state }) => (state.count === 7 ? { winner: 0 } : null) } },
  ],
  [
    /standing must give one score for each seat/,
    { rules: { standing: () => ({ winner: null, scores: [1] }) } },
  ],
  [/next must give a seat from 1 to 2, not 3/, { rules: { next: ({ turn }) => turn + 1 } }],
  [/computer\.move at the \w+ level must be legal/, { computer: { move: () => ({ move: { add: 2 } }) } }],
  [
    /computer\.move at the easy level must give the same answer/,
    { computer: { move: () => ({ move: { add: 1 }, plan: calls++ }) } },
  ],
  [
    /A plan must be at most 32 KB/,
    { computer: { move: () => ({ move: { add: 1 }, plan: "x".repeat(40_000) }) } },
  ],
  [/The check needs a setup for each seat/, hidden],
  [/A computer must have a `setup` method/, { ...hidden, computer: { move: () => ({ move: { add: 1 } }) } }],
  [/A setup must fit its schema/, { ...hidden, computer: { setup: () => ({ guess: "7" }) } }],
  [
    /ranking\.table must give at most 60 ASCII/,
    { ...solo, ranking: { table: () => "семь", score: () => 1 } },
  ],
  [/ranking\.score must give a whole number/, { ...solo, ranking: { table: () => "all", score: () => -1 } }],
])("a broken game is told: %s", (complaint, changes) => {
  expect(() => checkGame(seven(changes))).toThrow(complaint);
});

test.each([
  [{ players: 3 }, /needs 2 to 2 players, not 3/],
  [{ matches: 0 }, /needs `matches` and `maxMoves` of at least 1/],
  [{ options: { heaps: [] } }, /The options must fit/],
])("the settings %j are refused", (settings, complaint) => {
  expect(() => checkGame(nim, settings)).toThrow(complaint);
});

test("the error shows the position, and keeps what the game threw as its cause", () => {
  const cause = new RangeError("too far");
  const apply = (position, move) => {
    if (position.state.count === 6) throw cause;
    return sevenRules.apply(position, move);
  };
  expect(() => checkGame(seven({ rules: { apply } }))).toThrow(
    expect.objectContaining({
      cause,
      message: expect.stringMatching(
        /^acme\.seven: apply must not throw, but threw RangeError: too far\.\nSeat \d was to move in {"count":6}, with seed 1\.$/,
      ),
    }),
  );
});

const { view, outcome } = bids.rules;

test.each([
  [{ view: ({ state }) => state }, {}, /A watcher's view must fit its schema/],
  [
    { view: (at, seat) => ({ ...view(at, seat), held: Array(9000).fill(1) }) },
    {},
    /view must be at most 16384 bytes/,
  ],
  [{ view: undefined }, {}, /conceals needs a `view`/],
  [{ reveal: () => "deal" }, {}, /reveal must give "finish" or null/],
  [{ conceals: (_, { bid }) => bid }, {}, /conceals must give true or false/],
  [{ active: () => [] }, {}, /active must name a seat that is still playing/],
  [{ active: () => [0] }, {}, /active must give a list of seats from 1 to 3/],
  [
    { active: () => [1, 2, 3], conceals: undefined },
    {},
    /moves must list a move for seat \d, which is active/,
  ],
  [{ leave: ({ state }) => state }, {}, /active must name a seat that is still playing/],
  [
    { leave: ({ state }) => Object.assign(state, { gone: [] }) },
    {},
    /leave must leave its arguments unchanged/,
  ],
  [
    { outcome: (at) => outcome(at) && { winner: null, places: [1] } },
    {},
    /give each seat a place from 1 to 3/,
  ],
  [{ outcome: (at) => outcome(at) && { winner: 1, places: [2, 1, 3] } }, {}, /put its winner in place 1/],
  [{}, { describe: ({ state }, { bid }) => `Card ${state.hand.indexOf(bid)}` }, /describe must not throw/],
  [
    {},
    { computer: { move: ({ state, turn }) => ({ move: { bid: state.hands[turn - 1][0] } }) } },
    /computer.move .* must not throw/,
  ],
  [{}, { board: "./board.js" }, /board must be a file URL/],
  [{}, { board: new URL("./no-board.js", import.meta.url) }, /board must be a file that exists/],
])("a broken promise in a private game is named (%#)", (rules, more, complaint) => {
  expect(() => checkGame({ ...bids, ...more, rules: { ...bids.rules, ...rules } }, { players: 3 })).toThrow(
    complaint,
  );
});

test.each([
  ["tidy must leave", { tidy: () => ({ other: 1 }) }],
  ["unsettled must give true or false", { unsettled: () => "yes" }],
  ["timeoutTie must give null or a code", { rules: { timeoutTie: () => ({ winner: null }) } }],
])("%s", (promise, members) => {
  expect(() => checkGame(seven(members))).toThrow(promise);
});

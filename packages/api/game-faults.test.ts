import { inspect } from "node:util";
import { expect, it } from "vitest";
import { nim } from "../games/nim/game.ts";
import { bids, walk } from "../games/testing/format-2.ts";
import { memoryStore } from "../log/memory.ts";
import { bareApi } from "./testing/caller.ts";
import { testApi } from "./testing/harness.ts";
import { NIM, refusalOf, TAKE_ONE } from "./testing/matches.ts";

const afterOneMove =
  (value, before = () => null) =>
  (position) =>
    position.state.heaps[0] < 9 ? (typeof value === "function" ? value() : value) : before(position);
const move = (match) => match.move(1, TAKE_ONE);
const resign = (match) => match.post(1, "resign");
const knock = (match) => match.move(1, { knock: true });
const fail = () => {
  throw new Error("The ace of spades.");
};

let calls = 0;

/** The step is refused by the method's name, and the log is as it was and still reads. */
async function expectFault(game, terms, method, act) {
  const errors = [];
  const options = { store: memoryStore(), games: [game], onError: (error) => errors.push(error) };
  const match = await bareApi(options).start({ ...terms, type: game.rules.type });
  const before = await match.log();
  const answer = await act(match);
  expect(refusalOf(answer)).toBe("500 internal-error");
  expect(answer.body.detail).toContain(`"${game.rules.type}" has a bug: \`${method}\``);
  expect(answer.text).not.toContain("ace of spades");
  expect(await match.log()).toEqual(before);
  expect(await bareApi(options).at(match.id, []).read()).toMatchObject({ id: match.id, result: null });
  return inspect(errors);
}

it.each([
  ["outcome", { outcome: afterOneMove({ winner: 0 }) }, move],
  ["outcome", { outcome: afterOneMove({ winner: [1, 2] }) }, move],
  ["outcome", { outcome: afterOneMove([1]) }, move],
  ["outcome", { outcome: afterOneMove({ winner: 3 }) }, move],
  ["outcome", { outcome: afterOneMove({ winner: 1, scores: [Number.NaN, 0] }) }, move],
  ["outcome", { outcome: afterOneMove({ winner: 1, places: [1] }) }, move],
  ["outcome", { outcome: afterOneMove(fail) }, move],
  ["next", { next: () => 0 }, move],
  ["next", { next: fail }, move],
  ["draw", { draw: () => 6 }, move],
  ["draw", { draw: () => ({ cards: "x".repeat(400_000) }) }, move],
  ["standing", { standing: () => ({ winner: null, scores: ["ten"] }) }, resign],
  ["apply", { apply: () => ({ heaps: [8, "nine"] }), outcome: () => null }, move],
  ["apply", { apply: () => undefined }, move],
  ["apply", { apply: async () => ({ heaps: [8] }) }, move],
  ["apply", { apply: fail }, move],
  ["apply", { apply: () => ({ heaps: [8, (calls++ % 9) + 1] }) }, move],
  ["illegalMove", { illegalMove: async () => null }, move],
  ["moves", { moves: afterOneMove(fail, nim.rules.moves) }, move],
  ["moves", { moves: afterOneMove({ heap: 0 }, nim.rules.moves) }, move],
  ["computer.move", {}, (match) => match.post(1, "hint")],
])("a fault in %s is named, and stores nothing (%#)", async (method, rules, act) => {
  const computer = { move: () => ({ move: { heap: 0, take: 99 } }) };
  const game = { ...nim, computer, rules: { ...nim.rules, type: "acme.nim", ...rules } };
  await expectFault(game, { ...NIM, seats: ["me", "me"] }, method, act);
});

it("a deal that differs each time is refused at once, and not after a restart", async () => {
  const game = {
    ...nim,
    rules: { ...nim.rules, type: "acme.nim", open: () => ({ heaps: [(calls++ % 9) + 1] }) },
  };
  const answer = await bareApi({ store: memoryStore(), games: [game] }).post("/matches", {
    type: "acme.nim",
  });
  expect([answer.status, answer.body.detail]).toEqual([
    500,
    expect.stringContaining("`open` must give the same"),
  ]);
});

const afterKnock =
  (method, give) =>
  (position, ...rest) =>
    position.state.knocked.length > 0 ? give(position, ...rest) : bids.rules[method](position, ...rest);

it.each([
  ["view", { view: afterKnock("view", fail) }, knock],
  [
    "view",
    { view: afterKnock("view", (at, seat) => (seat === 3 ? at.state : bids.rules.view(at, seat))) },
    knock,
  ],
  [
    "view",
    { view: afterKnock("view", (at) => ({ ...bids.rules.view(at, null), held: Array(9000).fill(1) })) },
    knock,
  ],
  ["active", { active: afterKnock("active", () => []) }, knock],
  ["active", { active: afterKnock("active", () => [4]) }, knock],
  ["active", { active: afterKnock("active", () => 1) }, knock],
  ["conceals", { conceals: fail }, knock],
  ["leave", { leave: () => ({}) }, resign],
  ["apply", { apply: ({ state }) => ({ ...state, bonuses: [calls++, 0, 0] }) }, knock],
])("so is one in a private game's %s, whose words reach no log (%#)", async (method, rules, act) => {
  const game = { ...bids, rules: { ...bids.rules, ...rules } };
  expect(await expectFault(game, { seats: ["me", "me", "me"] }, method, act)).not.toContain("ace of spades");
});

it("a list is no view, even with no schema to say so", async () => {
  const view = afterKnock("view", ({ state }) => state.scores);
  const game = { ...bids, schemas: { ...bids.schemas, view: undefined }, rules: { ...bids.rules, view } };
  await expectFault(game, { seats: ["me", "me"] }, "view", knock);
});

it.each([{}, { view: ({ state }) => state }])(
  "an `apply` that works in place makes its move once (%#)",
  async (more) => {
    const apply = ({ state }, { heap, take }) => {
      state.heaps[heap] -= take;
      return state;
    };
    const games = [{ ...nim, rules: { ...nim.rules, type: "acme.nim", apply, ...more } }];
    const options = { store: memoryStore(), games };
    const match = await bareApi(options).start({ ...NIM, type: "acme.nim" });
    expect((await move(match)).body.match.state).toEqual({ heaps: [8, 9, 9] });
    expect((await bareApi(options).at(match.id, []).read()).state).toEqual({ heaps: [8, 9, 9] });
  },
);

it.each([
  ["conceals needs a `view`", { ...walk, rules: { ...walk.rules, conceals: () => true } }],
  [
    "schemas.view needs a `view`",
    { ...bids, rules: { ...bids.rules, view: undefined, conceals: undefined } },
  ],
])("a game that would show what it means to hide isn't loaded: %s", (why, game) => {
  expect(() => bareApi({ store: memoryStore(), games: [game] })).toThrow(why);
});

it("a public game's own words reach the server's log", async () => {
  const game = { ...walk, describe: ({ state }) => (state.steps[0] ? fail() : "Go") };
  const logged = await expectFault(game, { seats: ["me", "me"] }, "describe", (match) =>
    match.move(1, { roll: true }),
  );
  expect(logged).toContain("ace of spades");
});

it.each([
  ["public", walk, { roll: true }, true],
  ["private", bids, { knock: true }, false],
])("a %s game that throws on a stored move is named, and the log has where", async (_, game, made, shown) => {
  const [store, errors] = [memoryStore(), []];
  const match = await bareApi({ store, games: [game] }).start({ type: game.rules.type, seats: ["me", "me"] });
  await match.move(1, made);
  const games = [{ ...game, rules: { ...game.rules, apply: fail } }];
  const answer = await bareApi({ store, games, onError: (error) => errors.push(error) }).get(
    `/matches/${match.id}`,
  );
  expect(refusalOf(answer)).toBe("409 game-unavailable");
  expect(answer.body.detail).toContain("`apply` threw an error");
  expect(answer.text).not.toContain("ace of spades");
  expect(inspect(errors)).toMatch(/at .*fail .*game-faults.test.ts:\d+/);
  expect(inspect(errors).includes("ace of spades")).toBe(shown);
});

it.each([
  ["open", { ...nim, rules: { ...nim.rules, type: "acme.nim", open: () => ({ heaps: new Set([9]) }) } }],
  ["open", { ...bids, rules: { ...bids.rules, open: fail } }],
  ["reveal", { ...bids, rules: { ...bids.rules, reveal: () => "deal" } }],
])("a match whose %s would fail isn't created (%#)", async (method, game) => {
  const store = memoryStore();
  const { body } = await bareApi({ store, games: [game] }).post("/matches", { type: game.rules.type });
  expect(body.detail).toContain(`has a bug: \`${method}\``);
  for await (const name of store.log.names()) expect.unreachable(name);
});

it("a batch that leads to a bad outcome stores none of its moves", async () => {
  const outcome = ({ state }) => (state.heaps[0] < 7 ? { winner: 0 } : null);
  const game = { ...nim, players: { min: 1, max: 1 }, rules: { ...nim.rules, type: "acme.nim", outcome } };
  const moves = [TAKE_ONE, TAKE_ONE, TAKE_ONE];
  await expectFault(game, NIM, "outcome", (match) => match.post(1, "moves/batch", { moves }));
});

it.each([false, true])(
  "a private game's error is logged whole only while watching (%s)",
  async (watching) => {
    const store = memoryStore();
    const match = await bareApi({ store, games: [bids] }).start({ type: "acme.bids", seats: ["me", "me"] });
    const api = testApi({ store, watching, games: [{ ...bids, rules: { ...bids.rules, apply: fail } }] });
    const isShown = () => inspect(api.errors.splice(0)).includes("ace of spades");
    expect((await knock(api.at(match.id, match.tokens))).text).not.toContain("ace of spades");
    expect(isShown()).toBe(watching);
    await knock(match);
    expect(refusalOf(await api.get(match.path))).toBe("409 game-unavailable");
    expect(isShown()).toBe(watching);
  },
);

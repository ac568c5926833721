import { expect, it } from "vitest";
import { nim } from "../games/nim/game.ts";
import { memoryStore } from "../log/memory.ts";
import { bareApi } from "./testing/caller.ts";
import { NIM, refusalOf, TAKE_ONE } from "./testing/matches.ts";

const afterOneMove =
  (value) =>
  ({ state }) =>
    state.heaps[0] < 9 ? value : null;
const move = (match) => match.move(1, TAKE_ONE);
const resign = (match) => match.post(1, "resign");
const undo = async (match) => {
  for (const seat of [1, 2]) await match.move(seat, TAKE_ONE);
  return match.post(2, "undo");
};

it.each([
  ["outcome", { outcome: afterOneMove({ winner: 0 }) }, move],
  ["outcome", { outcome: afterOneMove({ winner: [1, 2] }) }, move],
  ["outcome", { outcome: afterOneMove([1]) }, move],
  ["outcome", { outcome: afterOneMove({ winner: 3 }) }, move],
  ["outcome", { outcome: afterOneMove({ winner: 1, scores: [Number.NaN, 0] }) }, move],
  ["next", { next: () => 0 }, move],
  ["draw", { draw: () => 6 }, move],
  ["standing", { standing: () => ({ winner: null, scores: ["ten"] }) }, resign],
  ["open", { open: () => ({ heaps: new Set([9]) }), outcome: () => null }, resign],
  ["apply", { apply: () => ({ heaps: [8, "nine"] }), outcome: () => null }, undo],
  ["computer.move", {}, (match) => match.post(1, "hint")],
])("a bad value from %s is named, and leaves the log readable (%#)", async (method, rules, act) => {
  const computer = { move: () => ({ move: { heap: 0, take: 99 } }) };
  const options = {
    store: memoryStore(),
    games: [{ ...nim, computer, rules: { ...nim.rules, type: "acme.nim", ...rules } }],
  };
  const match = await bareApi(options).start({ ...NIM, type: "acme.nim", seats: ["me", "me"] });
  const answer = await act(match);
  expect(refusalOf(answer)).toBe("500 internal-error");
  expect(answer.body.detail).toContain(`"acme.nim" has a bug: \`${method}\``);
  expect(await bareApi(options).at(match.id, []).read()).toMatchObject({ id: match.id, result: null });
});

it("a batch that leads to a bad outcome stores none of its moves", async () => {
  const outcome = ({ state }) => (state.heaps[0] < 7 ? { winner: 0 } : null);
  const games = [{ ...nim, players: { min: 1, max: 1 }, rules: { ...nim.rules, type: "acme.nim", outcome } }];
  const match = await bareApi({ store: memoryStore(), games }).start({ ...NIM, type: "acme.nim" });
  const { body } = await match.post(1, "moves/batch", { moves: [TAKE_ONE, TAKE_ONE, TAKE_ONE] });
  expect([body.detail, (await match.read()).ply]).toEqual([expect.stringContaining("`outcome`"), 0]);
});

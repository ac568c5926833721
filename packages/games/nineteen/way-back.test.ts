import { expect, test } from "vitest";
import { advance } from "../helpers/play.ts";
import { finishSearch } from "../helpers/search.ts";
import { opened, TO_DEAD_END } from "../testing/boards-nineteen.ts";
import { brief, interleave } from "../testing/cases.ts";
import { nineteen } from "./game.ts";
import { findWayBack } from "./way-back.ts";

const { rules, computer } = nineteen;
const line = [opened(TO_DEAD_END.options)];
for (const move of [...TO_DEAD_END.moves, ...Array(6).fill({ append: true })])
  line.push(advance(rules, line.at(-1), move));

test.each([3, 9])("from ply %i it passes a lost position for the latest that clears, with pauses", (from) => {
  const [{ found, pauses }] = interleave([findWayBack(from, (ply) => line[ply])]);
  expect(found).toBe(1);
  expect(pauses).toBeGreaterThan(0);
});

test("it finds nothing before the opening, or beyond a position that it isn't given", () => {
  expect(finishSearch(findWayBack(0, (ply) => line[ply]))).toBeNull();
  expect(finishSearch(findWayBack(3, (ply) => (ply === 2 ? null : line[ply])))).toBeNull();
});

test("in a very long match it tries a bounded number of positions, and the opening is the last", () => {
  const asked = [];
  const found = finishSearch(findWayBack(20_000, (ply) => asked.push(ply) && line[ply === 0 ? 0 : 2]));
  expect([found, asked.length]).toEqual([0, 55]);
});

test("the hint there leaves an earlier plan that led to the dead end", () => {
  const plan = { line: TO_DEAD_END.moves.map(({ pair }) => pair), left: 4 };
  const advise = (level, position) => finishSearch(computer.move(position, brief(level, 1, plan))).plan;
  expect(advise("expert", line[1]).left).toBe(0);
  expect([advise("expert", line[2]), advise("medium", line[1])]).toEqual([plan, plan]);
});

import { expect, test } from "vitest";
import { withComputer } from "../free-computer/free-computer.ts";
import { finishSearch } from "../helpers/search.ts";
import { brief, range } from "../testing/cases.ts";
import { draughts } from "./game.ts";
import { opened } from "./testing/positions.ts";

function choices(game, position, level) {
  const moves = range(8, 1).map(
    (seed) => finishSearch(game.computer.move(position, brief(level, seed))).move,
  );
  return [...new Set(moves.map((move) => draughts.describe(position, move)))];
}

test("even the easy level follows forced captures to their end, which it can't without `unsettled`", () => {
  // Giving up the man on c3 wins two.
  const position = opened("russian", "W:Wb2,c3,a1,h2:Be5,e7,h8,b8");
  expect(choices(draughts, position, "easy")).toEqual(["c3-d4"]);
  const blind = withComputer({ ...draughts, computer: undefined, unsettled: undefined });
  expect(choices(blind, position, "easy")).not.toContain("c3-d4");
});

test("a game that is never settled still gets a move", () => {
  const restless = withComputer({ ...draughts, computer: undefined, unsettled: () => true });
  const position = opened("russian");
  const { move } = finishSearch(restless.computer.move(position, brief("easy")));
  expect(draughts.rules.illegalMove(position, move)).toBeNull();
});

test("the two sides of a level position are worth the same", () => {
  for (const position of [opened("international"), opened("english", "W:WK18,30:BK15,3")])
    expect(draughts.evaluate(position, 1)).toBeCloseTo(draughts.evaluate(position, 2));
});

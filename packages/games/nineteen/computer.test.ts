import { describe, expect, test } from "vitest";
import { LEVELS } from "../game.ts";
import { seededRandom } from "../helpers/chance.ts";
import { advance } from "../helpers/play.ts";
import { finishSearch } from "../helpers/search.ts";
import { opened, stuckCells } from "../testing/boards-nineteen.ts";
import { brief, interleave, range } from "../testing/cases.ts";
import { selfPlay } from "../testing/self-play.ts";
import { nineteen } from "./game.ts";

const { rules, computer } = nineteen;
const hint = (position, plan) => finishSearch(computer.move(position, brief("expert", 1, plan)));

describe("hints", () => {
  test.each([
    ...range(6).map((seed) => [{ level: "hard" }, seed]),
    [{ deal: "classic" }, 0],
    [{ deal: "classic", append: "any" }, 0],
    [{ level: "easy", width: 20 }, 0],
    [{ level: "hard", width: 4, sum: 13 }, 0],
    [{ width: 4, cells: [0, 0, 0, 0, 0, 1, 2] }, 0],
  ])("followed one after another clear %j, seed %i", (options, seed) => {
    expect(selfPlay(nineteen, { levels: ["expert"], options, seed }).outcome.winner).toBe(1);
  });

  const start = opened({ level: "hard" });
  const first = hint(start);

  test("keep to the first plan to its end, and come back to it after an undo", () => {
    const played = [];
    for (let position = start; !rules.outcome(position); ) {
      const advice = hint(position, first.plan);
      expect(advice.plan).toEqual(first.plan);
      played.push([position, advice]);
      position = advance(rules, position, advice.move);
    }
    expect(played).toHaveLength(first.plan.line.length);
    for (const [position, advice] of played.toReversed()) expect(hint(position, first.plan)).toEqual(advice);
  });

  test("make a new plan when the player leaves the line", () => {
    const planned = first.plan.line.map(String);
    const stray = rules.moves(start).find(({ pair }) => !planned.includes(String(pair)));
    const position = advance(rules, start, stray);
    expect(hint(position, first.plan)).toEqual(hint(position));
  });

  test.each([
    null,
    "plan",
    { line: [], left: 27 },
    { line: [[-1, 99_999]], left: 0 },
    { line: [27, 27], left: 0 },
  ])("ignore the useless plan %j", (plan) => expect(hint(start, plan)).toEqual(first));

  test("yield, and are the same when searches are interleaved", () => {
    const searches = () =>
      range(3).map((seed) => computer.move(opened({ level: "hard" }, 1, seed), brief("expert")));
    const together = interleave(searches());
    expect(together.map(({ found }) => found)).toEqual(searches().map(finishSearch));
    for (const { pauses } of together) expect(pauses).toBeGreaterThan(1);
  });
});

describe("on 10,000 cells", () => {
  const random = seededRandom(1);
  const cells = range(10_000).map(() => random(9) + 1);

  test.each([1, 3])("the expert of %i seats answers within its budget and the size of a plan", (players) => {
    const position = opened({ cells }, players);
    const [{ found, pauses }] = interleave([computer.move(position, brief("expert"))]);
    expect(rules.illegalMove(position, found.move)).toBeNull();
    expect(JSON.stringify(found).length).toBeLessThan(32_000);
    expect(pauses).toBeGreaterThan(10);
    // 50 million cells, in slices of 10,000.
    expect(pauses).toBeLessThan(6000);
  });

  test.each(LEVELS)("%s makes the losing append when nothing else is left", (level) => {
    const { move } = finishSearch(computer.move(opened({ cells: stuckCells(10_000) }), brief(level)));
    expect(move).toEqual({ append: true });
  });
});

describe("with rivals", () => {
  const moveOf = (level, position) => finishSearch(computer.move(position, brief(level))).move;

  test("medium takes the richest pair, and the expert sees what that would open", () => {
    const poisoned = opened({ width: 20, cells: [9, 6, 6, 9, 2, 5, 5, 3], appends: 2 }, 2);
    expect(moveOf("medium", poisoned)).toEqual({ pair: [1, 2] });
    expect(moveOf("expert", poisoned)).toEqual({ pair: [5, 6] });
  });

  test("the expert agrees with exhaustive search in endgames", () => {
    const lead = (position) => {
      if (rules.outcome(position)) return position.state.scores[0] - position.state.scores[1];
      const leads = rules.moves(position).map((move) => lead(advance(rules, position, move)));
      return position.turn === 1 ? Math.max(...leads) : Math.min(...leads);
    };
    const random = seededRandom(1);
    const endgames = range(60)
      .map(() =>
        opened({ width: 4, cells: range(10).map(() => [1, 9, 2, 8, 3, 7][random(6)]), appends: 2 }, 2),
      )
      .filter((position) => rules.moves(position).length > 1);
    expect(endgames.length).toBeGreaterThan(40);
    for (const position of endgames) {
      expect(lead(advance(rules, position, moveOf("expert", position)))).toBe(lead(position));
    }
  });

  test.each(["stuck", "any"])("three levels play a match to its end with append %s", (append) => {
    const { outcome, state } = selfPlay(nineteen, {
      levels: [...LEVELS],
      options: { width: 5, append },
      seed: 1,
    });
    expect(outcome.scores).toEqual(state.scores);
    expect(state.appends).toBeLessThanOrEqual(2);
  });
});

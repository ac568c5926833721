import { expect, test } from "vitest";
import { entrantName, type Fixture, fixtureInWords, type League } from "../../../../packages/match/index.ts";
import { crossOf } from "./cross.ts";
import { namesakesOf } from "./namesakes.ts";
import { EMPTY } from "./new/draft.ts";
import { planOf } from "./new/plan.ts";
import { formatPoints, say } from "./words.ts";

const entrants = [
  ["Ann", "Sales"],
  ["Ann", "Support"],
  ["Bob", "Support"],
  ["Bob", "Support"],
].map(([name = "", team = null], index) => ({
  entrant: index + 1,
  name,
  team,
  joined: true,
  withdrawn: false,
}));

test("points are written as on a wall chart", () => {
  expect([0, 0.5, 1, 2.25, 10.75].map(formatPoints)).toEqual(["0", "½", "1", "2¼", "10¾"]);
});

test("namesakes are told apart by team, or else by number", () => {
  expect([1, 2, 3, 4].map((one) => entrantName({ entrants }, one))).toEqual([
    "Ann (Sales)",
    "Ann (Support)",
    "Bob (3)",
    "Bob (4)",
  ]);
});

test.for<[Fixture["result"], string]>([
  [null, "Not finished"],
  [{ winner: 1, reason: "resign" }, "Bob (3) resigned"],
  [{ winner: 3, reason: "timeout" }, "Ann (Sales) ran out of time"],
  [{ winner: null, reason: "timeout" }, "Neither played in time"],
  [{ winner: 1, reason: "forfeit" }, "Bob (3) declined to play"],
  [{ winner: null, reason: "withdrawn" }, "Both withdrew"],
  [{ winner: null, reason: "agreed" }, "Draw by agreement"],
])("the result %j reads %j", ([result, words]) => {
  expect(
    fixtureInWords({ round: 1, match: null, entrants: [1, 3], result }, { entrants, standings: [] }, say),
  ).toBe(words);
});

test.for([
  ["round-robin", [1, 2, 3, 4], [1, 2, 3, 4], 1],
  ["teams", [2, 3, 4], [1], 1],
  ["swiss", [1, 2, 3, 4], [1, 2], 2],
] as const)("the crosstable of %s", ([system, rows, columns, column]) => {
  const fixture = { round: 2, match: null, entrants: [1, 3], result: null };
  const teams = [{ team: "Sales" }, { team: "Support" }];
  const cross = crossOf({
    system,
    round: 2,
    teams,
    standings: entrants,
    fixtures: [fixture],
  } as unknown as League);
  expect(cross.rows.map(({ entrant }) => entrant)).toEqual(rows);
  expect(cross.columns).toEqual(columns);
  expect([cross.at(3, column), cross.at(2, column)]).toEqual([[fixture], []]);
});

const many = (count: number): string => Array.from({ length: count }, (_, index) => `P${index}`).join("\n");

test.for([
  [{ names: "Ann" }, /at least two names/],
  [{ names: "Ann, Sales\nBob", system: "teams" }, /^Line 2, “Bob”: add a team/],
  [{ names: "Ann, Sales\nBob, sales", system: "teams" }, /two teams/],
  [{ names: many(3), system: "swiss", rounds: 3 }, /fewer rounds than the 3/],
  [{ names: many(101) }, /5,050 matches/],
  [{ names: many(257), system: "swiss" }, /^Line 257/],
] as const)("a draft that the server would refuse is explained: %$", ([changes, words]) => {
  expect(planOf({ ...EMPTY, ...changes }).problems).toEqual([expect.stringMatching(words)]);
});

test("terms left over from another system aren't sent", () => {
  const left = { ...EMPTY, names: many(4), legs: 2, atOnce: true, rounds: 2 };
  expect(planOf(left).body).not.toHaveProperty("rounds");
  expect(
    Object.keys(planOf({ ...left, system: "swiss" }).body).filter((key) => /legs|atOnce/.test(key)),
  ).toEqual([]);
});

test.for([
  ["ann", ["Ann Lee", "Anna"]],
  ["Lee Ann", ["Ann Lee", "Anna"]],
  ["Jose", ["José"]],
  ["Ann Ray", ["Anna"]],
  ["Bob", []],
] as const)("someone who signs up as %j is asked about %j", ([name, alike]) => {
  const all = ["Ann Lee", "Anna", "José", "Bob"].map((one, index) => ({
    entrant: index + 1,
    name: one,
    team: null,
    joined: false,
    withdrawn: one === "Bob",
  }));
  expect(namesakesOf(name, all).map((one) => one.name)).toEqual(alike);
});

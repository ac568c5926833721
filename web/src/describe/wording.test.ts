import { expect, test } from "vitest";
import { headline, nameOf } from "./wording.ts";

function seated(...names) {
  const players = names.map((name, index) => ({ player: index + 1, name, kind: "human" }));
  return { seats: names.map(() => "invite"), labels: [], players, phase: "playing", turn: [3] };
}

test("only a name that is shared gets its seat's number", () => {
  const match = seated("Anna", "Boris", "Anna");
  expect([1, 2, 3].map((seat) => nameOf(match, seat))).toEqual(["Anna #1", "Boris", "Anna #3"]);
  expect(headline(match, [1])).toBe("Anna #3 to move");
});

test.for([
  ["agreed", [1], "Draw"],
  ["agreed", [3], "Draw between Anna and Boris"],
  ["agreed", [], "Draw between Anna and Boris"],
  ["resign", [2], "Draw"],
  ["resign", [3], "Draw between Anna and Boris"],
  ["rules", [2], "You won!"],
  ["rules", [3], "Anna and Boris won"],
])("a first place shared by %s is told to seat %j as %s", ([reason, held, words]) => {
  const result = { winner: null, reason, places: [1, 1, 3] };
  expect(headline({ ...seated("Anna", "Boris", "Chen"), result }, held)).toBe(words);
});

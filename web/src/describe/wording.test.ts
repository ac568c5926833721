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

import { expect, it } from "vitest";
import { Narrator } from "./narrator.ts";

it.each([
  [{ winner: 2 }, "Player 2 wins."],
  [{ winner: 2, places: [2, 1, 3] }, "Player 2 wins."],
  [{ winner: 1, places: [1, 3, 1, 3] }, "Player 1 and Player 3 win."],
  [{ winner: null, places: [3, 1, 3, 1] }, "Player 2 and Player 4 win."],
  [{ winner: null, places: [1, 1] }, "Nobody wins."],
  [{ winner: null }, "Nobody wins."],
])("tells %j as %s", (outcome, words) => {
  expect(new Narrator().tellResult({ ...outcome, reason: "rules" })).toBe(`The match is over. ${words}`);
});

it("words each record by those before it", () => {
  const narrator = new Narrator();
  const start = { creator: "Ann", options: {}, seats: ["me", "invite"], labels: [{}, {}] };
  const take = { move: { heap: 0, take: 1 } };
  const story = [
    [0, "start", start, "Ann starts a match of nim."],
    [1, "join", { name: "Ann" }, "Ann takes seat 1."],
    [2, "join", { name: "Ann" }, "Ann takes seat 2."],
    [0, "deal", { first: 2 }, "Play opens, and Ann #2 moves first."],
    [2, "reseat", { by: "seat", name: "Bob" }, "Seat 2 is now Bob."],
    [2, "move", take, "Bob plays 0 1"],
    [1, "move", take, "Ann plays 0 1"],
    [2, "undo-request", { to: 0 }, "Bob asks to take back 2 moves."],
    [1, "undo-answer", { accept: true }, "Ann accepts the undo."],
    [2, "undo", { to: 0 }, "The match goes back to where it was after 0 moves."],
    [1, "tie", { accept: true }, "Ann offers a draw."],
    [2, "move", take, "Bob plays 0 1"],
    [2, "undo-request", { to: 0 }, "Bob asks to take back 1 move."],
    [2, "tie", { accept: true }, "Bob offers a draw."],
    [2, "tie", { accept: false }, "Bob called the draw off."],
    [2, "tie", { accept: true }, "Bob offers a draw."],
    [1, "tie", { accept: false }, "Ann declined the draw."],
    [0, "extend", { by: "host", seconds: 60 }, "The host added 60 seconds to the clock."],
    [0, "of-a-later-release", {}, undefined],
    [1, "tie", { accept: true }, "Ann offers a draw."],
    [2, "tie", { accept: true }, "Bob accepts the draw."],
    [0, "finish", { result: { winner: null, reason: "agreed" } }, "A draw was agreed. Nobody wins."],
  ];
  const told = story.map(
    ([player, status, payload]) => narrator.tell({ type: "nim", player, status, payload })[0],
  );
  expect(told).toEqual(story.map((line) => line[3]));
});

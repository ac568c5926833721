import { expect, test } from "vitest";
import { requestNews } from "./request-news.ts";

const players = ["Anna", "Boris", "Chen"].map((name, index) => ({ player: index + 1, name, kind: "human" }));
const MATCH = { seats: ["me", "invite", "invite"], labels: [], players };

const moves = (player) => ({ status: "move", player, payload: {} });
const answers = (player, accept) => ({ status: "undo-answer", player, payload: { accept } });
const ties = (player, accept) => ({ status: "tie", player, payload: { accept } });
const ASKS = { status: "undo-request", player: 1, payload: { to: 2 } };
const UNDO = { status: "undo", player: 1, payload: { to: 2 } };
const both = (text) => [text, text];
const UNDO_LAPSED = "Boris made a move, so the undo isn't granted.";

test.for([
  ["an open request", [ASKS], both("")],
  ["a declined undo", [ASKS, answers(2, false)], ["Boris declined your undo.", "Boris declines the undo."]],
  ["a withdrawn one", [ASKS, answers(1, false)], both("Anna withdrew the request to undo.")],
  ["one answered by a move", [ASKS, moves(2)], both(UNDO_LAPSED)],
  ["that, after a third's move", [ASKS, moves(2), moves(3)], [UNDO_LAPSED, ""]],
  ["that, after the asker's", [ASKS, moves(2), moves(1)], both("")],
  ["that, asked again", [ASKS, moves(2), ASKS], both("")],
  [
    "a granted one",
    [ASKS, answers(2, true), UNDO],
    both("The undo that Anna asked for is granted. The match is back at move 2."),
  ],
  ["an undo that nobody had to grant", [UNDO], both("")],
  [
    "a tie answered by a move",
    [ties(1, true), moves(2)],
    both("Boris made a move, so the offer of a draw has ended."),
  ],
  [
    "one that a third declines",
    [ties(1, true), ties(2, true), ties(3, false)],
    both("Chen declined the draw."),
  ],
  ["one that is withdrawn", [ties(1, true), ties(1, false)], both("Anna called the draw off.")],
])("%s, as Anna and Boris are told of it", ([, records, told]) => {
  expect([1, 2].map((seat) => requestNews(records, MATCH, [seat]).join(" "))).toEqual(told);
});

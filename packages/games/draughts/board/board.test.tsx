import { fireEvent, screen } from "@testing-library/preact";
import { expect, test, vi } from "vitest";
import { openBoard, openForm } from "../../kit/testing/page.ts";
import { draughts } from "../game.ts";
import { opened } from "../testing/positions.ts";
import * as board from "./index.tsx";

const square = (name) => document.querySelector(`[data-square="${name}"]`);

function sitDown(kind, fen) {
  const [{ options, state }, play] = [opened(kind, fen), vi.fn()];
  const { redraw } = openBoard(draughts, board, { options, state, play });
  const tap = (line) => {
    for (const name of line.split(" ")) fireEvent.click(square(name));
  };
  return { tap, play, redraw: (more) => redraw({ options, state, play, ...more }) };
}

test("a chain's last square is enough", () => {
  const { tap, play } = sitDown("russian", "W:Wc3:Bd4,f6");
  tap("c3 g7");
  expect(play.mock.calls).toEqual([[{ path: ["c3", "e5", "g7"] }]]);
});

test("two chains with one end are told apart square by square", () => {
  const { tap, play } = sitDown("english", "W:W31:B26,18,27,19");
  tap("e1 e5");
  expect(play).not.toHaveBeenCalled();
  tap("e1 g3 e5");
  expect(play.mock.calls).toEqual([[{ path: ["e1", "g3", "e5"] }]]);
});

test("a man that is crowned in mid-capture shows as a king, and the chain is dropped if the turn is", () => {
  const { tap, redraw } = sitDown("russian", "W:Wb6:Bc7,g5");
  tap("b6 d8");
  expect(square("d8").getAttribute("aria-label")).toContain("white king");
  redraw({ moves: [] });
  expect(["b6", "d8"].map((name) => square(name).getAttribute("aria-label"))).toEqual([
    "b6, white man",
    "d8",
  ]);
});

test("the board follows its viewer until it is turned by hand", () => {
  const { redraw } = sitDown("russian");
  const corner = () => document.querySelector("[data-square]").dataset.square;
  redraw({ viewer: 2 });
  expect(corner()).toBe("h1");
  fireEvent.click(screen.getByRole("button", { name: "Turn the board round" }));
  for (const viewer of [1, 2]) {
    redraw({ viewer });
    expect(corner()).toBe("a8");
  }
});

test("the form holds back a position that is wrong or already decided", () => {
  openForm(draughts, board);
  const field = screen.getByLabelText("Position");
  const problems = ["W:W33:B1", "W:W5:B1", "W:W20:B1"].map((value) => {
    fireEvent.input(field, { target: { value } });
    return field.validationMessage;
  });
  expect(problems).toEqual([
    expect.stringContaining("8 × 8"),
    "The game is already over in this position.",
    "",
  ]);
});

import { cleanup, fireEvent, render, screen } from "@testing-library/preact";
import { afterEach, expect, test } from "vitest";
import { view } from "./view.ts";

afterEach(cleanup);

function board(ply, rows, props = {}) {
  const state = { width: 4, cells: Array.from(rows.replaceAll(" ", ""), Number), scores: [0], appends: 0 };
  const position = { options: { sum: 10, append: "any" }, players: 1, turn: 1, state };
  const moves = view.rules.moves(position);
  return <view.Board {...{ position, ply, moves, last: null, hint: null, onMove() {}, ...props }} />;
}

const shownRows = () => screen.getAllByRole("row").map((row) => Number(row.getAttribute("aria-rowindex")));

test.each(["Fold", "Append"])("an emptied row stays through later moves, until %s is pressed", (name) => {
  const { rerender } = render(board(0, "0000 1100 2200 3456"));
  expect(shownRows()).toEqual([2, 3, 4]);
  expect(screen.getByRole("button", { name: "Fold" }).getAttribute("aria-disabled")).toBe("true");
  rerender(board(1, "0000 0000 2200 3456"));
  rerender(board(2, "0000 0000 0000 3456"));
  expect(shownRows()).toEqual([2, 3, 4]);
  fireEvent.click(screen.getByRole("button", { name }));
  expect(shownRows()).toEqual([4]);
});

test("a folded row doesn't come back when the history loads, but does for a look back at its move", () => {
  const lastMove = (pair) => ({ last: { before: { state: { cells: [] } }, move: { pair } } });
  const { rerender } = render(board(2, "0000 0000 3456"));
  rerender(board(2, "0000 0000 3456", lastMove([4, 5])));
  expect(shownRows()).toEqual([3]);
  rerender(board(1, "0000 2200 3456", lastMove([0, 1])));
  expect(shownRows()).toEqual([1, 2, 3]);
});

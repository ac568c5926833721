import { fireEvent, screen } from "@testing-library/preact";
import { expect, test, vi } from "vitest";
import { openBoard } from "../../kit/testing/page.ts";
import { wordingOf } from "../../wording.ts";
import { nineteen } from "../game.ts";
import * as module from "./index.tsx";

const { say } = wordingOf(nineteen);
const open = (props) => openBoard(nineteen, module, props);

function board(ply, rows, props = {}) {
  const state = { width: 4, cells: Array.from(rows.replaceAll(" ", ""), Number), scores: [0], appends: 0 };
  return { options: { sum: 10, append: "any" }, state, ply, ...props };
}

const shownRows = () => screen.getAllByRole("row").map((row) => Number(row.getAttribute("aria-rowindex")));

test.each(["Fold", "Append"])("an emptied row stays through later moves, until %s is pressed", (name) => {
  const { redraw } = open(board(0, "0000 1100 2200 3456"));
  expect(shownRows()).toEqual([2, 3, 4]);
  expect(screen.getByRole("button", { name: "Fold" }).getAttribute("aria-disabled")).toBe("true");
  redraw(board(1, "0000 0000 2200 3456"));
  redraw(board(2, "0000 0000 0000 3456"));
  expect(shownRows()).toEqual([2, 3, 4]);
  fireEvent.click(screen.getByRole("button", { name }));
  expect(shownRows()).toEqual([4]);
});

test("a folded row doesn't come back when the history loads, but does for a look back at its move", () => {
  const lastMove = (pair) => ({ last: { player: 1, before: { cells: [] }, move: { pair } } });
  const { redraw } = open(board(2, "0000 0000 3456"));
  redraw(board(2, "0000 0000 3456", lastMove([4, 5])));
  expect(shownRows()).toEqual([3]);
  redraw(board(1, "0000 2200 3456", lastMove([0, 1])));
  expect(shownRows()).toEqual([1, 2, 3]);
});

test.each([
  ["1234 3700", [4, 5], "cross out 3 and 7, row 2"],
  ["3700 0000 1234", [0, 1], "cross out 3 and 7, row 1"],
  ["0000 0000 3700", [8, 9], "cross out the marked 3 and 7"],
  ["1234 0000 3700", [8, 9], "cross out the marked 3 and 7"],
])("in %s, a hint counts rows only where none above can be folded", (rows, pair, words) => {
  const hint = { pair };
  const { element } = open(board(0, rows, { hint }));
  expect(module.describeHint({ before: board(0, rows), move: hint }, say)).toBe(words);
  expect([...element.querySelectorAll(".hinted")].map((cell) => cell.textContent)).toEqual(["3", "7"]);
});

test("showing pairs is a setting", () => {
  const { element, kept } = open(board(0, "1234 3700"));
  expect(element.querySelector(".paired")).toBeNull();
  fireEvent.click(screen.getByLabelText("Show pairs"));
  expect(kept.settings).toEqual({ highlight: true });
  expect(element.querySelectorAll(".paired")).toHaveLength(2);
});

test("an append that would end the game has a warning, which is left to the site", () => {
  const [play, move] = [vi.fn(), { append: true }];
  const full = board(0, "1".repeat(5001), { play });
  open(full);
  fireEvent.click(screen.getByText("Append"));
  expect(play.mock.calls).toEqual([[move]]);
  const warning = (before, players) => module.warning({ before: { ...before, players }, move }, say);
  expect(warning(full, 1).detail).toBe("The board would pass 10,000 cells, so this append loses the game.");
  expect(warning(full, 2).detail).toContain("the scores as they stand");
  expect(warning(board(0, "1".repeat(5000)), 1)).toBeNull();
});

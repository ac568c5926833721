import { cleanup, fireEvent, render, screen } from "@testing-library/preact";
import { afterEach, expect, test, vi } from "vitest";
import { view } from "./view.ts";

afterEach(cleanup);

/** Opens the placement of one seat in one match, as a page load does, and gives what Ready hands in. */
function placed(match, viewer, arrange = () => {}) {
  history.replaceState(null, "", `/m/${match}`);
  const onSubmit = vi.fn();
  render(<view.Setup options={{ width: 16, height: 16 }} {...{ viewer, onSubmit }} submitted={null} />);
  arrange();
  fireEvent.click(screen.getByText("Ready"));
  cleanup();
  return onSubmit.mock.calls[0][0].rows;
}

test("a placement outlasts a reload, for its own seat and match only", () => {
  const backRow = Array(16).fill(0);
  const arrange = () => {
    for (const cell of backRow.keys()) fireEvent.click(document.querySelector(`[data-cell="${cell}"]`));
  };
  expect(placed("one", 1, arrange)).toEqual(backRow);
  const otherSeat = placed("one", 2);
  expect(otherSeat).not.toEqual(backRow);
  expect(placed("two", 1)).not.toEqual(backRow);
  expect([placed("one", 1), placed("one", 2)]).toEqual([backRow, otherSeat]);
});

test("on a shared device, the dots start from the piece of whoever moves", () => {
  const state = { width: 1, height: 8, pieces: [[0], [3]] };
  const position = { options: state, players: 2, turn: 2, state };
  const moves = view.rules.moves(position);
  render(
    <view.Board {...{ position, moves }} viewer={1} names={["Anna", "Boris"]} last={null} hint={null} />,
  );
  expect(screen.getByLabelText("A4, piece of Boris, 3 free cells ahead")).toBeTruthy();
  expect(screen.getByLabelText("A5, move 1 forward")).toBeTruthy();
});

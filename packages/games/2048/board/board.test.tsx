import { cleanup, fireEvent, render, screen } from "@testing-library/preact";
import { afterEach, expect, test, vi } from "vitest";
import { Board } from "./board.tsx";
import { swipeDirection } from "./input.ts";
import { view } from "./view.ts";

afterEach(cleanup);

const at = (cells) => ({
  options: { size: 3, score: 0 },
  players: 1,
  turn: 1,
  state: { size: 3, cells, score: 0 },
});
const opening = at([0, 2, 2, 0, 0, 4, 0, 0, 0]);
const left = { direction: "left" };
const draw = { cell: 8, value: 2 };

function board(position, props = {}) {
  const moves = view.rules.moves(position);
  return (
    <Board
      {...{ position, moves, ply: 0, last: null, active: true, hint: null, viewer: 1, names: [], ...props }}
    />
  );
}

function afterLeft(before, draw, props = {}) {
  const position = { ...before, state: view.rules.apply(before, left, draw) };
  return board(position, {
    ply: 1,
    last: { before, move: left, draw },
    ...(!draw && { moves: [] }),
    ...props,
  });
}

test("a late draw adds its tile and leaves the sliding ones alone", () => {
  const { container, rerender } = render(board(opening));
  const tiles = () => [...container.querySelectorAll(".animated .tile")];
  rerender(afterLeft(opening));
  const sliding = tiles();
  const looks = sliding.map((tile) => tile.outerHTML);
  expect(sliding.map((tile) => tile.textContent)).toEqual(["2", "2", "4", "4"]);

  rerender(afterLeft(opening, draw));
  expect(tiles().filter((tile) => !sliding.includes(tile))).toEqual([container.querySelector(".fresh")]);
  expect(sliding.map((tile) => tile.isConnected && tile.outerHTML)).toEqual(looks);
});

test("stepping back shows the position without playing its move", () => {
  const { container, rerender } = render(board(opening, { ply: 2 }));
  rerender(afterLeft(opening, draw));
  expect(container.querySelector(".animated")).toBeNull();
});

test("the goal is celebrated by the move that reaches it, and not by a reload", async () => {
  const before = at([0, 256, 256, 0, 0, 0, 0, 0, 0]);
  render(board(before)).rerender(afterLeft(before, draw));
  await screen.findByText("You made 512!");
  cleanup();
  render(afterLeft(before, draw));
  expect(screen.queryByText("You made 512!")).toBeNull();
  expect(screen.getByText("Reached")).toBeTruthy();
});

test.each([
  [{ key: "ф", code: "KeyA" }, ["left"], true],
  [{ key: "ArrowDown", code: "Numpad2" }, ["down"], true],
  [{ key: "ArrowRight", code: "ArrowRight" }, [], true],
  [{ key: "a", code: "KeyA", ctrlKey: true }, [], false],
  [{ key: "ArrowLeft", code: "ArrowLeft", altKey: true }, [], false],
])("the key %j plays %j", (key, directions, prevented) => {
  const onMove = vi.fn();
  render(board(at([0, 0, 2, 0, 0, 4, 0, 0, 0]), { onMove }));
  expect(!fireEvent.keyDown(document.body, key)).toBe(prevented);
  expect(onMove.mock.calls.map(([move]) => move.direction)).toEqual(directions);
});

test("keys are left to a text field, and to the page when the board isn't in play", () => {
  const onMove = vi.fn();
  const { rerender } = render([board(opening, { onMove }), <input key="chat" />]);
  expect(fireEvent.keyDown(screen.getByRole("textbox"), { key: "a", code: "KeyA" })).toBe(true);
  rerender(board(opening, { onMove, active: false, moves: [] }));
  expect(fireEvent.keyDown(document.body, { key: "ArrowLeft" })).toBe(true);
  expect(onMove).not.toHaveBeenCalled();
});

test("a run of keys that overshoots the last move doesn't step through history", () => {
  const pressAt = (timeStamp) => {
    const event = new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true, cancelable: true });
    document.body.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: timeStamp }));
    return event.defaultPrevented;
  };
  const onMove = vi.fn();
  const { rerender } = render(board(opening, { onMove }));
  pressAt(1000);
  rerender(board(opening, { onMove, active: false, moves: [] }));
  expect([1400, 1800, 3000].map(pressAt)).toEqual([true, true, false]);
  expect(onMove).toHaveBeenCalledOnce();
});

test("while a draw is awaited, a pressed key is passed on and a held one is not", () => {
  const onMove = vi.fn();
  render(afterLeft(opening, undefined, { onMove }));
  fireEvent.keyDown(document.body, { key: "ArrowLeft", repeat: true });
  fireEvent.keyDown(document.body, { key: "ArrowUp" });
  expect(onMove.mock.calls).toEqual([[{ direction: "up" }]]);
});

test.each([
  [5, -8, undefined],
  [30, -12, "right"],
  [-30, 29, "left"],
  [10, -25, "up"],
  [0, 20, "down"],
])("a drag of %i, %i is %s", (right, down, direction) => {
  expect(swipeDirection(right, down)).toBe(direction);
});

import { fireEvent, screen } from "@testing-library/preact";
import { expect, onTestFinished, test, vi } from "vitest";
import { openBoard } from "../../kit/testing/page.ts";
import { game2048 } from "../game.ts";
import * as module from "./index.tsx";
import { swipeDirection } from "./input.ts";

const open = (props) => openBoard(game2048, module, props);

const at = (cells) => ({
  options: { size: 3, score: 0 },
  players: 1,
  turn: 1,
  state: { size: 3, cells, score: 0 },
});
const opening = at([0, 2, 2, 0, 0, 4, 0, 0, 0]);
const left = { direction: "left" };
const draw = { cell: 8, value: 2 };

const board = ({ options, state }, props = {}) => ({ options, state, ...props });

/** Something else on the page. */
function beside(html) {
  const holder = document.body.appendChild(document.createElement("div"));
  holder.innerHTML = html;
  onTestFinished(() => holder.remove());
}

function afterLeft(before, draw, props = {}) {
  const position = { ...before, state: module.rules.apply(before, left, draw) };
  return board(position, {
    ply: 1,
    last: { player: 1, before: before.state, move: left, draw },
    ...(!draw && { moves: [] }),
    ...props,
  });
}

test("a late draw adds its tile and leaves the sliding ones alone", () => {
  const { element, redraw } = open(board(opening));
  const tiles = () => [...element.querySelectorAll(".animated .tile")];
  redraw(afterLeft(opening));
  const sliding = tiles();
  const looks = sliding.map((tile) => tile.outerHTML);
  expect(sliding.map((tile) => tile.textContent)).toEqual(["2", "2", "4", "4"]);

  redraw(afterLeft(opening, draw));
  expect(tiles().filter((tile) => !sliding.includes(tile))).toEqual([element.querySelector(".fresh")]);
  expect(sliding.map((tile) => tile.isConnected && tile.outerHTML)).toEqual(looks);
});

test("stepping back shows the position without playing its move", () => {
  const { element, redraw } = open(board(opening, { ply: 2 }));
  redraw(afterLeft(opening, draw));
  expect(element.querySelector(".animated")).toBeNull();
});

test("the goal is celebrated by the move that reaches it, and not by a reload", async () => {
  const before = at([0, 256, 256, 0, 0, 0, 0, 0, 0]);
  const { redraw, leave } = open(board(before));
  redraw(afterLeft(before, draw));
  await screen.findByText("You made 512!");
  leave();
  open(afterLeft(before, draw));
  expect(screen.queryByText("You made 512!")).toBeNull();
  expect(screen.getByText("Reached")).toBeTruthy();
});

test.each([
  [{ key: "ф", code: "KeyA" }, ["left"], true],
  [{ key: "ArrowDown", code: "Numpad2" }, ["down"], true],
  [{ key: "ArrowRight", code: "ArrowRight" }, ["right"], true],
  [{ key: "a", code: "KeyA", ctrlKey: true }, [], false],
  [{ key: "ArrowLeft", code: "ArrowLeft", altKey: true }, [], false],
])("the key %j plays %j", (key, directions, prevented) => {
  const play = vi.fn();
  open(board(at([0, 0, 2, 0, 0, 4, 0, 0, 0]), { play }));
  expect(!fireEvent.keyDown(document.body, key)).toBe(prevented);
  expect(play.mock.calls.map(([move]) => move.direction)).toEqual(directions);
});

test("keys are left to a text field, and to the page when the board isn't in play", () => {
  const play = vi.fn();
  const { redraw } = open(board(opening, { play }));
  beside("<input>");
  expect(fireEvent.keyDown(screen.getByRole("textbox"), { key: "a", code: "KeyA" })).toBe(true);
  redraw(board(opening, { play, active: false, moves: [] }));
  expect(fireEvent.keyDown(document.body, { key: "ArrowLeft" })).toBe(true);
  expect(play).not.toHaveBeenCalled();
});

test.each([{ key: "ArrowUp" }, { key: "ArrowDown" }, { key: "a", code: "KeyA" }])(
  "the key %j is left to the list of moves, and to whoever took it first",
  (key) => {
    const play = vi.fn();
    open(board(at([0, 0, 0, 0, 2, 0, 0, 0, 0]), { play }));
    beside('<div class="history"><ol><li><button>Left</button></li></ol></div><p>Taken</p>');
    expect(fireEvent.keyDown(document.querySelector(".history button"), key)).toBe(true);
    screen.getByText("Taken").addEventListener("keydown", (event) => event.preventDefault());
    fireEvent.keyDown(screen.getByText("Taken"), key);
    expect(play).not.toHaveBeenCalled();
    fireEvent.keyDown(document.body, key);
    expect(play).toHaveBeenCalledOnce();
  },
);

test("a board that has left the page hears no keys", () => {
  const play = vi.fn();
  open(board(opening, { play })).leave();
  expect(fireEvent.keyDown(document.body, { key: "ArrowLeft" })).toBe(true);
  expect(play).not.toHaveBeenCalled();
});

test("a run of keys that overshoots the last move doesn't step through history", () => {
  const pressAt = (timeStamp) => {
    const event = new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true, cancelable: true });
    document.body.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: timeStamp }));
    return event.defaultPrevented;
  };
  const play = vi.fn();
  const { redraw } = open(board(opening, { play }));
  pressAt(1000);
  redraw(board(opening, { play, active: false, moves: [] }));
  expect([1400, 1800, 3000].map(pressAt)).toEqual([true, true, false]);
  expect(play).toHaveBeenCalledOnce();
});

test("while a draw is awaited, a pressed key is passed on and a held one is not", () => {
  const play = vi.fn();
  open(afterLeft(opening, undefined, { play }));
  fireEvent.keyDown(document.body, { key: "ArrowLeft", repeat: true });
  fireEvent.keyDown(document.body, { key: "ArrowUp" });
  expect(play.mock.calls).toEqual([[{ direction: "up" }]]);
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

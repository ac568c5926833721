import { fireEvent, screen } from "@testing-library/preact";
import { expect, test, vi } from "vitest";
import { openBoard } from "../../kit/testing/page.ts";
import { nim } from "../game.ts";
import * as board from "./index.tsx";

test("where the turn passes on one device, Enter chooses a stone before it takes one", () => {
  const play = vi.fn();
  const at = (ply) => ({
    options: { heaps: [5] },
    state: { heaps: [5 - ply] },
    turn: [1 + ply],
    viewer: 1 + ply,
    ply,
    play,
  });
  const { redraw } = openBoard(nim, board, at(0));
  const enter = () => fireEvent.keyDown(screen.getByRole("slider"), { key: "Enter" });
  screen.getByRole("slider").focus();
  fireEvent.focusIn(screen.getByRole("slider"));
  enter();
  redraw(at(1));
  enter();
  expect(play).toHaveBeenCalledOnce();
  enter();
  expect(play).toHaveBeenCalledTimes(2);
});

test("stones stay chosen through a change that isn't a move", () => {
  const props = { options: { heaps: [5] }, state: { heaps: [5] } };
  const { element, redraw } = openBoard(nim, board, props);
  fireEvent.click(element.querySelector('[data-take="3"]'));
  redraw(props);
  expect(screen.getByRole("button", { name: "Take 3 from A" })).toBeTruthy();
});

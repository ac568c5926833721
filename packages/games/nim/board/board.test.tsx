import { fireEvent, render, screen } from "@testing-library/preact";
import { expect, test, vi } from "vitest";
import { view } from "./view.ts";

test("where the turn passes on one device, Enter chooses a stone before it takes one", () => {
  const onMove = vi.fn();
  const board = (ply) => {
    const position = { options: { heaps: [5] }, players: 2, turn: 1 + ply, state: { heaps: [5 - ply] } };
    return <view.Board {...{ position, ply, onMove }} moves={view.rules.moves(position)} hint={null} />;
  };
  const { rerender } = render(board(0));
  const enter = () => fireEvent.keyDown(screen.getByRole("slider"), { key: "Enter" });
  screen.getByRole("slider").focus();
  fireEvent.focusIn(screen.getByRole("slider"));
  enter();
  rerender(board(1));
  enter();
  expect(onMove).toHaveBeenCalledOnce();
  enter();
  expect(onMove).toHaveBeenCalledTimes(2);
});

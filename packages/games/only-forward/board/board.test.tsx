import { fireEvent, screen } from "@testing-library/preact";
import { expect, test, vi } from "vitest";
import { openBoard } from "../../kit/testing/page.ts";
import { onlyForward } from "../game.ts";
import * as board from "./index.tsx";

const options = { width: 16, height: 16 };
const backRow = Array(16).fill(0);
const open = (props) => openBoard(onlyForward, board, { options, ...props });

function arrange() {
  for (const cell of backRow.keys()) fireEvent.click(document.querySelector(`[data-cell="${cell}"]`));
}

/** Opens a placement as a page load does. Gives what Ready hands in, and the draft that is left. */
function placed(draft, before = () => {}) {
  const prepare = vi.fn();
  const { leave, kept } = open({ draft, prepare });
  before();
  fireEvent.click(screen.getByText("Ready"));
  leave();
  return { rows: prepare.mock.calls[0][0].rows, draft: kept.draft };
}

test("a placement outlasts a reload, whether it was arranged or only dealt", () => {
  const arranged = placed(null, arrange);
  expect(arranged).toEqual({ rows: backRow, draft: { rows: backRow } });
  const dealt = placed(null);
  expect(dealt.rows).not.toEqual(backRow);
  expect([placed(arranged.draft).rows, placed(dealt.draft).rows]).toEqual([backRow, dealt.rows]);
});

test.each([{}, { rows: [0] }, { rows: Array(16).fill(8) }, { rows: Array(16).fill("0") }])(
  "the draft %j doesn't fit, and is dealt afresh",
  (draft) => {
    const setup = onlyForward.schemas.setup.parse({ rows: placed(draft).rows });
    expect(onlyForward.rules.illegalSetup(options, setup)).toBeNull();
  },
);

test("one seat's placement isn't shown to the next on a shared device", () => {
  const prepare = vi.fn();
  const { redraw } = open({});
  arrange();
  redraw({ options, viewer: 2, prepared: [1], draft: null, prepare });
  fireEvent.click(screen.getByText("Ready"));
  expect(prepare.mock.calls[0][0].rows).not.toEqual(backRow);
});

test.each([
  [{ phase: "joining" }, true],
  [{ prepared: [1], setup: { rows: backRow } }, true],
  [{ prepared: [1] }, false],
  [{ viewer: null }, false],
  [{ phase: "finished" }, false],
  [{ phase: "joining", options: { ...options, pieces: [backRow, backRow] } }, false],
])("before the deal, %j has a placement: %s", (props, shown) => {
  expect(open(props).element.childElementCount > 0).toBe(shown);
});

const state = { width: 1, height: 8, pieces: [[0], [3]] };

test("on a shared device, the dots start from the piece of whoever moves", () => {
  open({ options: state, state, turn: [2], viewer: 2 });
  expect(screen.getByLabelText("A4, piece of Boris, 3 free cells ahead")).toBeTruthy();
  expect(screen.getByLabelText("A5, move 1 forward")).toBeTruthy();
});

test("a watcher has seat 1 at the bottom", () => {
  open({ options: state, state, viewer: null, moves: [] });
  expect(screen.getByLabelText("A1, piece of Anna, 3 free cells ahead")).toBeTruthy();
});

test("the pieces' symbols are a setting", () => {
  const { element, kept } = open({ options: state, state });
  fireEvent.click(screen.getByLabelText("Cats and dogs").closest("label").querySelector("input"));
  expect(kept.settings).toEqual({ symbols: "pets" });
  expect(element.querySelector(".forward-piece").textContent).toBe("🐱");
});

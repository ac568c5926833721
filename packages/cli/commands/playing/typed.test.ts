import { describe, expect, test } from "vitest";
import * as z from "zod";
import { opened } from "../../../games/chess/testing/positions.ts";
import { chess, nim } from "../../../games/index.ts";
import { askForMove } from "./asking.ts";
import { readPlay } from "./typed.ts";

const inPlay = (fields) => ({
  ...{ type: "acme.game", phase: "playing", options: {}, state: {}, seats: ["me", "invite"] },
  ...{ turn: [1], prepared: [], you: { player: 1 }, last: 4, ...fields },
});

/** A match whose legal moves are `{ words }`, each described by its words. */
const described = (...descriptions) =>
  inPlay({ descriptions, moves: descriptions.map((words) => ({ words })) });

/** The move that a line sends, with all else that it asks for, or else what is printed. */
function typed(line, match, known = {}) {
  const entry = readPlay(line, match, known);
  return (
    entry.send?.({ move: (move, { after: _, ...rest }) => ({ ...move, ...rest }) }) ??
    entry.mistake ??
    entry.note
  );
}

const notAMove = expect.stringContaining("isn't a move");

describe("a listed move", () => {
  const listed = described("bxc3", "Bxc3", "Nf3", "O-O", "Draw a card");

  test.each([
    ["bxc3", "bxc3"],
    ["Bxc3", "Bxc3"],
    ["B x c3", "Bxc3"],
    ["nf3", "Nf3"],
    ["drawa   CARD", "Draw a card"],
    ["4", "O-O"],
    ["#2", "Bxc3"],
    ['{"words": "Nf3"}', "Nf3"],
  ])("%s plays %s", (line, words) => {
    expect(typed(line, listed)).toEqual({ words });
  });

  test.each(["Nf4", "0", "6", "#6", "1 2", "Nf3 next 2", "finish 1"])("%s plays nothing", (line) => {
    expect(typed(line, listed)).toEqual(notAMove);
  });

  test("is never guessed", () => {
    expect(typed("BXC3", listed)).toBe("That could be more than one move. Type #1 for bxc3, or #2 for Bxc3.");
  });

  test("that is a number isn't mistaken for a place in the list", () => {
    const bids = described("2", "3");
    expect(askForMove(bids, {}).slice(0, 2)).toEqual(["  #1  2", "  #2  3"]);
    expect(["2", "#2", "1"].map((line) => typed(line, bids))).toEqual([
      { words: "2" },
      { words: "3" },
      notAMove,
    ]);
  });
});

test("a game with a shorthand takes the other ways too, but not half of a move as a number", () => {
  const moves = [1, 2].map((take) => ({ heap: 0, take }));
  const match = inPlay({ type: "nim", moves, descriptions: ["1 from heap A", "2 from heap A"] });
  const read = (line) => typed(line, match, { game: nim });
  expect(["0 2", "2 from heap a", "#2"].map(read)).toEqual(Array(3).fill(moves[1]));
  expect(read("2")).toEqual(notAMove);
  expect(read("moves")).toEqual(["  #1  1 from heap A", "  #2  2 from heap A"]);
});

test("a capital that the game reads isn't forgiven away", () => {
  const { state, options } = opened("4k3/8/2n5/1P6/8/5B2/8/4K3 w");
  const moves = chess.rules.moves({ state });
  const descriptions = moves.map((move) => chess.describe({ state }, move));
  const match = inPlay({ type: "chess", state, options, moves, descriptions });
  expect(["Bxc6", "bxc6"].map((line) => typed(line, match, { game: chess }).from)).toEqual(["f3", "b5"]);
});

describe("an unlisted move", () => {
  const match = inPlay({ moves: null });
  const knowing = (schema) => ({ info: { move: z.toJSONSchema(schema) } });
  const clue = z.object({ clue: z.string() });

  test.each([clue, z.union([clue, z.object({ guess: z.int() }), z.object({ pass: z.literal("yes") })])])(
    "is plain text where one kind of move is a single string (%#)",
    (schema) => {
      const known = knowing(schema);
      expect(askForMove(match, known)).toEqual(["Your move. Type your clue, or help."]);
      for (const line of ["Deep Sea", "finish 1", "12"])
        expect(typed(line, match, known)).toEqual({ clue: line });
      expect(typed('{"clue": "help"}', match, known)).toEqual({ clue: "help" });
      expect(typed('{"clue": "sea"', match, known)).toEqual(notAMove);
    },
  );

  test.each([clue.extend({ count: z.int() }), z.union([clue, z.object({ guess: z.string() })])])(
    "is otherwise JSON, with no ruling after it (%#)",
    (schema) => {
      const known = knowing(schema);
      expect(askForMove(match, known).join()).toMatch(/JSON.*"clue"/);
      expect(typed('{"clue": "sea", "count": 2}', match, known)).toEqual({ clue: "sea", count: 2 });
      for (const line of ["sea", '{"clue": "sea"} next 2', "finish 1"])
        expect(typed(line, match, known)).toEqual(notAMove);
    },
  );
});

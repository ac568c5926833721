import { cleanup, fireEvent, render, screen } from "@testing-library/preact";
import { useState } from "preact/hooks";
import { afterEach, describe, expect, test } from "vitest";
import { findCover, loadOptionsForm } from "../../web/src/games/covers.ts";
import { GAMES, loadView } from "../../web/src/games/list.ts";
import { language } from "../../web/src/platform/i18n.ts";
import { builtInGames } from "./list.ts";

afterEach(() => {
  cleanup();
  language.value = "en";
});

const serverGame = (type) => builtInGames.find((game) => game.rules.type === type);

/** Renders a game's options form. The result reads the options as they would be sent. */
async function form(type, { players = 2, schema = undefined } = {}) {
  const Options = await loadOptionsForm(type);
  let latest = {};
  function Host() {
    const [options, setOptions] = useState({});
    latest = options;
    return <Options {...{ options, players, schema }} onChange={setOptions} />;
  }
  render(<Host />);
  return () => JSON.parse(JSON.stringify(latest));
}

function type(label, value) {
  const field = screen.getByLabelText(label);
  fireEvent.input(field, { target: { value } });
  return field;
}

const choose = (label) => fireEvent.click(screen.getByLabelText(label));

test("every built-in game is listed", () => {
  expect(GAMES.map(({ type }) => type).sort()).toEqual(builtInGames.map(({ rules }) => rules.type).sort());
});

describe.each(GAMES)("$type", (listing) => {
  const game = serverGame(listing.type);
  const options = game.schemas.options.parse({});

  test("agrees with the server on seats and high-score tables", () => {
    expect(findCover(listing.type).players).toEqual(game.players);
    const usual = findCover(listing.type).scores?.usual ?? [];
    const tables = usual.map((table) => game.ranking.table(game.schemas.options.parse(table)));
    expect(new Set(tables).size).toBe(usual.length);
    expect(tables.length > 0).toBe(!!game.ranking);
  });

  test("describes options that are left out as the server's defaults", () => {
    expect(listing.describeOptions({})).toBe(listing.describeOptions(options));
  });

  test("a match opened from a position has that position, and its moves are described in both languages", async () => {
    const view = await listing.view();
    const players = game.players.max;
    const open = (options) =>
      game.rules.open(
        { options, players, setups: [1, 2].map((row) => ({ rows: Array(8).fill(row) })) },
        () => 0,
      );
    const before = { options, players, state: open(options), turn: 1 };
    const [move] = game.rules.moves(before);
    const state = game.rules.apply(before, move);
    const given = game.schemas.options.parse(view.optionsAt({ ...before, state, turn: players }));
    expect(open(given)).toEqual(state);
    expect(given.first ?? 1).toBe(players);
    expect(view.freshOptions(given)).not.toHaveProperty("cells");
    expect(view.freshOptions(given)).not.toHaveProperty("pieces");

    expect(view.describeMove({ before, move })).toMatch(/^[ -~]+$/);
    language.value = "ru";
    expect(view.describeMove({ before, move })).toMatch(/[а-я]/);
  });
});

describe("a typed position", () => {
  test.each([
    [
      "only-forward",
      "0 1 2\n3 3 0",
      {
        width: 3,
        pieces: [
          [0, 1, 2],
          [3, 3, 0],
        ],
      },
    ],
    ["only-forward", '{"height": 12, "pieces": [[9], [1]]}', { width: 1, height: 12 }],
    ["2048", "2 2 . / 0 4 0 / 0 0 8", { size: 3, cells: [2, 2, 0, 0, 4, 0, 0, 0, 8] }],
    ["nineteen", "12345\n9.7", { width: 5, cells: [1, 2, 3, 4, 5, 9, 0, 7] }],
    [
      "nineteen",
      '{"width": 4, "cells": [1, 9], "scores": [8, 2], "appends": 1}',
      { scores: [8, 2], appends: 1 },
    ],
  ])("%s takes %j, and can drop it again", async (game, text, expected) => {
    const sent = await form(game);
    expect(type("Position", text).validationMessage).toBe("");
    expect(serverGame(game).schemas.options.parse(sent())).toMatchObject(expected);
    type("Position", "");
    const dropped = serverGame(game).schemas.options.parse(sent());
    expect(dropped.cells ?? dropped.pieces).toBeUndefined();
  });

  test.each([
    ["only-forward", "0 1 2\n3 3", "a number for every column"],
    ["only-forward", "0 4\n0 3", "column B overlap"],
    ["2048", "2 2 2", "has 16 cells, but the position has 3"],
    ["2048", "2 2 2 2 6 2 2 2 2", "6 is not a tile"],
    ["2048", "2 2 2 2 1 2 2 2 2", "1 is not a tile"],
    ["2048", "0 0 0 0 0 0 0 0 0", "at least one tile"],
    ["nineteen", "0000", "at least one number"],
    ["nineteen", '{"cells": [1, 10]}', "at most 9, not 10"],
    ["nineteen", '{"cells": [1, 9], "scores": [-1, 0]}', "Scores and appends are from 0"],
    ["nineteen", '{"cells": [1, 9], "appends": 2000000000}', "Scores and appends are from 0"],
  ])("%s refuses %j, as the server would", async (game, text, reason) => {
    const sent = await form(game);
    expect(type("Position", text).validationMessage).toContain(reason);
    expect(serverGame(game).schemas.options.safeParse(sent()).success).toBe(false);
  });
});

test("Nim's form keeps the last good heaps while bad ones are typed", async () => {
  const sent = await form("nim");
  type("Stones in each heap", "1, 3, 5, 7");
  choose("Loses (misère)");
  choose("Rival");
  expect(type("Stones in each heap", "1 100").validationMessage).toContain("from 0 to 99");
  expect(sent()).toEqual({ heaps: [1, 3, 5, 7], misere: true, first: 2 });
});

test("Nineteen's classic deal and another sum give way to each other", async () => {
  const sent = await form("nineteen");
  choose("Classic");
  type("A pair adds up to", "12");
  expect(sent()).toEqual({ deal: "random", sum: 12 });
  choose("Classic");
  expect(sent()).toEqual({ deal: "classic", sum: 10 });
});

test("any other game gets a form from its schema", async () => {
  const properties = {
    size: { type: "integer", minimum: 3, default: 3 },
    variant: { enum: ["plain", "wild"] },
    gravity: { type: "boolean", default: true },
    first: { anyOf: [{ type: "integer" }, { const: "random" }] },
    walls: { type: "array" },
  };
  const sent = await form("acme.game", { schema: { type: "object", properties, required: ["variant"] } });
  expect(sent()).toEqual({ variant: "plain" });
  type("size", "5");
  choose("gravity");
  type("first", "random");
  expect(type("walls", "[1,").validationMessage).toBe("This isn't valid JSON.");
  type("walls", "[1, 2]");
  expect(sent()).toEqual({ variant: "plain", size: 5, gravity: false, first: "random", walls: [1, 2] });
});

test("a game with no board of its own shows what each move drew", async () => {
  const view = await loadView("acme.dice");
  const position = { options: {}, players: 1, turn: 1, state: { total: 5 } };
  const last = { before: position, move: { roll: true }, draw: { dice: [2, 3] } };
  render(<view.Board {...{ position, last }} ply={1} moves={[]} hint={null} />);
  expect(view.describeMove(last)).toBe("roll, drew dice (2, 3)");
  expect(screen.getByText("last move: roll, drew dice (2, 3)")).toBeTruthy();
});

test("Nineteen's ending gives the number that its high scores rank", async () => {
  const state = { width: 9, cells: Array(28).fill(0), scores: [102], appends: 0 };
  const position = { options: {}, players: 1, turn: 1, state };
  expect(serverGame("nineteen").ranking.score(position, { winner: 1 })).toBe(14);
  expect((await loadView("nineteen")).describeEnd(position, 1, ["Anna"])).toBe("Cleared in 14 pairs.");
  expect(findCover("nineteen").scores.describe(14)).toBe("14 pairs");
});

test.each([
  ["nim", { misere: false }, "Anna took the last stone."],
  ["nim", { misere: true }, "Boris took the last stone."],
  ["only-forward", {}, "Boris has no move left."],
])("%s %j says why Anna won", async (type, options, reason) => {
  expect((await loadView(type)).describeEnd({ options }, 1, ["Anna", "Boris"])).toBe(reason);
});

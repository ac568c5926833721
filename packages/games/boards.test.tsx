import { fireEvent, screen } from "@testing-library/preact";
import { describe, expect, test } from "vitest";
import { speaker } from "../words/say.ts";
import { openBoard, openForm } from "./kit/testing/page.ts";
import { builtInGames } from "./list.ts";
import { wordingOf } from "./wording.ts";

const modules = Object.values(import.meta.glob("./*/board/index.tsx", { eager: true }));
const serverGame = (type) => builtInGames.find((game) => game.rules.type === type);
const moduleOf = (type) => modules.find((module) => module.rules.type === type);
const form = (type) => openForm(serverGame(type), moduleOf(type));

/** One of a game's messages that `say` doesn't hold. */
const fill = (message, values, language = "en") => speaker(language, { message })("message", values);

function type(label, value) {
  const field = screen.getByLabelText(label);
  fireEvent.input(field, { target: { value } });
  return field;
}

const choose = (label) => fireEvent.click(screen.getByLabelText(label));

test("every built-in game has a board, with its own rules", () => {
  expect(new Set(modules.map(({ rules }) => rules))).toEqual(new Set(builtInGames.map(({ rules }) => rules)));
});

describe.each(builtInGames)("$title", (game) => {
  const module = moduleOf(game.rules.type);
  const options = game.schemas.options.parse({});
  const players = game.players.max;
  const open = (options) =>
    game.rules.open(
      {
        options,
        players,
        first: options.first === players ? players : 1,
        setups: [1, 2].map((row) => ({ rows: Array(8).fill(row) })),
      },
      () => 0,
    );
  const before = { options, players, state: open(options), turn: 1 };
  const [move] = game.rules.moves(before);
  const state = game.rules.apply(before, move);

  test("has a high-score table for each usual way to play", () => {
    const usual = game.ranking?.usual ?? [];
    const tables = usual.map((table) => game.ranking.table(game.schemas.options.parse(table)));
    expect(new Set(tables).size).toBe(usual.length);
    expect(tables.length > 0).toBe(!!game.ranking);
  });

  test("a match opened from a position has that position", () => {
    const given = game.schemas.options.parse(module.optionsAt({ ...before, state, turn: players }));
    expect(open(given)).toEqual(state);
    expect(given.first ?? 1).toBe(players);
    expect(module.freshOptions(given)).not.toHaveProperty("cells");
    expect(module.freshOptions(given)).not.toHaveProperty("pieces");
    expect(module.freshOptions(given)).not.toHaveProperty("fen");
  });

  test.each([
    ["en", /^[ -~]+$/],
    // A game whose moves are numbered in pairs has one notation for every language.
    ["ru", module.pairsFrom ? /^[\w-]+$/ : /[а-я]/],
  ])("describes its moves in %s, each in other words", (language, script) => {
    const { say } = wordingOf(game, language);
    expect(module.describeStep({ before, move }, say)).toMatch(script);
    const described = game.rules.moves(before).map((move) => game.describe(before, move, language, say));
    expect(described[0]).toMatch(script);
    expect(new Set(described).size).toBe(described.length);
  });

  test("draws nothing for a watcher before the deal", () => {
    expect(openBoard(game, module, { options, phase: "joining", viewer: null }).element.innerHTML).toBe("");
  });

  test("has no English in Russian, on its board or in its form", () => {
    const last = { player: 1, move, before: null };
    const names = ["Анна", "Борис", "Вера"].slice(0, players);
    openBoard(game, module, { options, state, last, names, ply: 1, language: "ru" });
    openForm(game, module, { language: "ru" });
    const labels = [...document.querySelectorAll("[aria-label]")].map((one) =>
      one.getAttribute("aria-label"),
    );
    for (const file of document.querySelectorAll("small.file")) file.remove();
    const words = [document.body.textContent, ...labels].join(" ");
    expect(words.replace(/Enter|\b[a-h][1-8]\b/g, "")).not.toMatch(/[a-z]/);
  });
});

test.each([
  ["nim", { heaps: "3 · 4 · 5" }, "3 · 4 · 5", "3 · 4 · 5"],
  ["nim", { heaps: "1 · 2", misere: true }, "1 · 2, last stone loses", "1 · 2, мизер"],
  ["2048", { cells: "none" }, "4 × 4", "4 × 4"],
  ["2048", { size: 3, cells: "2 0 0 0 0 0 0 0 0" }, "3 × 3, from a position", "3 × 3, с позиции"],
  ["only-forward", { pieces: "none" }, "8 × 8", "8 × 8"],
  ["only-forward", { width: 1, pieces: "0 · 1" }, "1 × 8, from a position", "1 × 8, с позиции"],
  ["nineteen", { cells: "none" }, "Medium", "Средний"],
  ["nineteen", { cells: "none", level: "hard", deal: "classic" }, "Classic", "Классика"],
  ["nineteen", { cells: "1 · 9", width: 4 }, "from a position, width 4", "с позиции, ширина 4"],
  [
    "nineteen",
    { cells: "none", level: "easy", sum: 12, append: "any" },
    "Easy, sum 12, append at any time",
    "Лёгкий, сумма 12, дописывать в любой ход",
  ],
])("%s sums up %j", (type, given, ...summaries) => {
  const game = serverGame(type);
  const values = { ...game.schemas.options.parse({}), ...given };
  expect(["en", "ru"].map((tag) => fill(wordingOf(game, tag).summary, values, tag))).toEqual(summaries);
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
  ])("%s takes %j, and can drop it again", (game, text, expected) => {
    const sent = form(game);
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
  ])("%s refuses %j, as the server would", (game, text, reason) => {
    const sent = form(game);
    expect(type("Position", text).validationMessage).toContain(reason);
    expect(serverGame(game).schemas.options.safeParse(sent()).success).toBe(false);
  });
});

test("Nim's form keeps the last good heaps while bad ones are typed", () => {
  const sent = form("nim");
  type("Stones in each heap", "1, 3, 5, 7");
  choose("Loses (misère)");
  choose("Rival");
  expect(type("Stones in each heap", "1 100").validationMessage).toContain("from 0 to 99");
  expect(sent()).toEqual({ heaps: [1, 3, 5, 7], misere: true, first: 2 });
});

test("Nineteen's classic deal and another sum give way to each other", () => {
  const sent = form("nineteen");
  choose("Classic");
  type("A pair adds up to", "12");
  expect(sent()).toEqual({ deal: "random", sum: 12 });
  choose("Classic");
  expect(sent()).toEqual({ deal: "classic", sum: 10 });
});

test("Nineteen's ending gives the number that its high scores rank", () => {
  const state = { width: 9, cells: Array(28).fill(0), scores: [102], appends: 0 };
  const position = { options: {}, players: 1, turn: 1, state };
  const { say, score } = wordingOf(serverGame("nineteen"));
  expect(serverGame("nineteen").ranking.score(position, { winner: 1 })).toBe(14);
  expect(moduleOf("nineteen").describeEnd(position, say)).toBe("Cleared in 14 pairs.");
  expect(fill(score, { score: 14 })).toBe("14 pairs");
});

test.each([
  ["nim", { options: { misere: false }, state: { heaps: [0] }, turn: 2 }, "Anna took the last stone."],
  ["nim", { options: { misere: true }, state: { heaps: [0] }, turn: 1 }, "Boris took the last stone."],
  ["only-forward", { state: { height: 4, pieces: [[1], [1]] }, turn: 2 }, "Boris has no move left."],
])("%s %j says why Anna won", (type, position, reason) => {
  const { winner, why } = serverGame(type).rules.outcome(position);
  expect(winner).toBe(1);
  expect(fill(wordingOf(serverGame(type)).endings[why], { winner: "Anna", loser: "Boris" })).toBe(reason);
});

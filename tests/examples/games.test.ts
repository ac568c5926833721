import { expect, test } from "vitest";
import * as examples from "../../examples/games/index.mjs";
import { testApi } from "../../packages/api/testing/harness.ts";
import { playOut } from "../../packages/api/testing/matches.ts";
import { verify } from "../../packages/archive/index.ts";
import { checkGame } from "../../packages/games/index.ts";
import { makeCatalog } from "../../packages/referee/index.ts";

const { battleship, connectFour, crazyEights, rockPaperScissors } = examples;
const games = Object.values(examples);
const start = (game, terms) => testApi({ games }).start({ type: game.rules.type, ...terms });
const IN_ROWS = { ships: [0, 10, 20, 30, 40].map((cell) => ({ cell, down: false })) };

test.each([
  ["Connect Four", connectFour, { matches: 10 }],
  ["Battleship", battleship, { matches: 1 }],
  ["Crazy Eights for two", crazyEights, { matches: 3 }],
  ["Crazy Eights for five", crazyEights, { matches: 3, players: 5 }],
  ["rock-paper-scissors", rockPaperScissors, { matches: 10 }],
])("%s keeps every promise", (_, game, settings) => {
  expect(() => checkGame(game, settings)).not.toThrow();
});

test.each(games)("$title has a picture, and in Russian all that it has in English", (game) => {
  const { en, ru } = game.translations;
  expect(game.picture).toMatch(/^<svg viewBox="0 0 120 90"/);
  expect(Object.keys(ru)).toEqual(expect.arrayContaining(["title", "description", ...Object.keys(en)]));
  for (const part of ["words", "endings"]) expect(Object.keys(ru[part])).toEqual(Object.keys(en[part]));
});

test.each([
  [connectFour, { column: 1 }, "Столбец 2", ". X . . . . .\n1 2 3 4 5 6 7"],
  [battleship, { cell: 11 }, "Выстрел по Б2", " 2 . X . . . . . . . ."],
  [crazyEights, { action: "draw" }, "Взять карту", "Игрок 1: 8 карт\nИгрок 2: 7 карт"],
  [rockPaperScissors, { hand: "paper" }, "бумага", "Ваш выбор: бумага"],
])("$title describes a move and draws its view in Russian", async (game, move, description, drawn) => {
  const api = testApi({ games });
  const match = await api.start({
    type: game.rules.type,
    options: game === rockPaperScissors ? {} : { first: 1 },
  });
  if (game === battleship) for (const seat of [1, 2]) await match.post(seat, "prepare", { setup: IN_ROWS });
  const read = async () =>
    (await api.get(`${match.path}?language=ru&text=true`, { token: match.tokens[0] })).body;
  expect((await read()).descriptions).toContain(description);
  await match.move(1, move);
  expect((await read()).text).toContain(drawn);
});

test.each(games)("$title plays against the computer to a log that verifies", async (game) => {
  const match = await start(game, { seats: ["me", "computer:easy"] });
  if (game === battleship) await match.post(1, "prepare", { setup: IN_ROWS });
  const { result } = await playOut(match);
  expect(result.reason).toBe("rules");
  expect(game.translations.en.endings).toHaveProperty(result.why);
  expect(verify(await match.log(), makeCatalog(games))).toMatchObject({ ok: true, unchecked: [] });
});

test.each([
  ["across", "0011223", 1],
  ["up", "01010161", 2],
  ["on a rising diagonal", "01122323363", 1],
  ["on a falling diagonal", "65544343303", 1],
  ["nowhere, with four round a corner", "0616012", undefined],
])("Connect Four is won %s", async (_, columns, winner) => {
  const match = await start(connectFour, { options: { first: 1 } });
  for (const [ply, column] of [...columns].entries())
    await match.move((ply % 2) + 1, { column: Number(column) });
  expect((await match.read()).result?.winner).toBe(winner);
});

test("Battleship refuses a bad fleet, and shows a rival's ship only once it has sunk", async () => {
  const match = await start(battleship, { options: { first: 1 } });
  for (const [cell, detail] of [
    [9, "A ship runs off the edge."],
    [3, "Two ships overlap."],
  ]) {
    const setup = { ships: IN_ROWS.ships.with(4, { cell, down: false }) };
    expect((await match.post(1, "prepare", { setup })).body.detail).toBe(detail);
  }
  for (const seat of [1, 2]) await match.post(seat, "prepare", { setup: IN_ROWS });
  const fire = async (seat, cell) => (await match.move(seat, { cell })).body.match.state.seas[2 - seat];
  expect(await fire(1, 40)).toEqual({ ships: [], shots: [40], hits: [40] });
  expect(await fire(2, 99)).toEqual({ ships: [], shots: [99], hits: [] });
  expect((await fire(1, 41)).ships).toEqual([[40, 41]]);
});

test("Crazy Eights places those who leave last, the first of them last of all", async () => {
  const match = await start(crazyEights, { seats: ["me", "invite", "invite"] });
  for (const seat of [3, 1]) await match.post(seat, "resign");
  expect((await match.read()).result).toMatchObject({ winner: 2, places: [2, 1, 3] });
});

test("Crazy Eights turns the played cards into a new stock, and loses none", async () => {
  const match = await start(crazyEights, { seats: Array(5).fill("me") });
  const stocks = [];
  for (
    let view = await match.read();
    stocks.length < 2 || stocks.at(-1) <= stocks.at(-2);
    view = await match.read()
  ) {
    stocks.push(view.state.stock);
    const { moves } = await match.read(view.turn[0]);
    // Each draws before it plays, so no hand runs out.
    expect((await match.move(view.turn[0], view.state.drew ? moves[0] : moves.at(-1))).status).toBe(201);
  }
  const { stock, held } = (await match.read()).state;
  expect(52 - stock - held.reduce((sum, count) => sum + count)).toBeLessThanOrEqual(3);
});

test("rock-paper-scissors scores a round only when both have chosen", async () => {
  const match = await start(rockPaperScissors);
  for (const [one, two] of [
    ["rock", "scissors"],
    ["rock", "paper"],
    ["paper", "paper"],
    ["scissors", "paper"],
  ]) {
    await match.move(2, { hand: two });
    expect([(await match.read(1)).state.mine, (await match.read(2)).state.mine]).toEqual([null, two]);
    await match.move(1, { hand: one });
  }
  expect((await match.read()).state.wins).toEqual([2, 1]);
});

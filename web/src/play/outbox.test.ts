// @vitest-environment node

import { expect, test } from "vitest";
import { GameFault } from "../../../packages/referee/game-fault.ts";
import { NEVER, offline, perfect } from "../testing/device.ts";
import { take, useWorld } from "../testing/fixture.ts";
import { answerLost, failing, only, slow } from "../testing/networks.ts";

const site = useWorld();

const NIM = { type: "nim" };
const BOTH_SIDES = { ...NIM, seats: ["me", "me"] };
const COMPUTER = { ...NIM, options: { heaps: [9, 9] }, seats: ["me", "computer:expert"] };
const MOVES = /POST .*moves/;
const heaps = (table) => table.scene.value.position.state.heaps;

test("moves show at once, and go in order with the record that each follows", async () => {
  const { tab, table, api, device } = await site.begin(BOTH_SIDES);
  const { last } = table.match;
  table.play(take(0, 1));
  table.play(take(1, 2));
  expect(table.scene.value).toMatchObject({ ply: 2, position: { state: { heaps: [2, 2, 5] }, turn: 1 } });
  expect(table.match.ply).toBe(0);

  await tab.allSent();
  expect(table.match).toMatchObject({ ply: 2, state: (await api.read()).state });
  expect(device.posts("/moves").map(({ body }) => body.after)).toEqual([last, last + 1]);
});

test("a move asks for no list of replies, and the match is kept though its page has closed", async () => {
  const { id, tab, table, api, device } = await site.begin(NIM);
  const answers = [];
  device.network = only(MOVES, async (_request, pass) => {
    const reply = await pass();
    answers.push(JSON.parse(await reply.text()));
    return reply;
  });
  table.play(take(0, 1));
  tab.leave();
  await tab.allSent();
  expect(answers.map(Object.keys)).toEqual([["event", "events"]]);
  const { moves: _moves, descriptions: _descriptions, you: _you, ...match } = await api.read();
  expect(device.newTab().site.copyOf(id)).toEqual(match);
});

test("a move that lands behind a message which the page hasn't seen brings the whole match", async () => {
  const { id, tab, table, api, rival, device } = await site.begin(NIM);
  device.network = only(MOVES, async (_request, pass) => {
    await rival.message("Hurry up");
    return pass();
  });
  table.play(take(0, 1));
  tab.leave();
  await tab.allSent();
  expect(device.newTab().site.copyOf(id)).toMatchObject({ ply: 1, last: (await api.read()).last });
});

test("a move that a poll brings before its answer is shown once and stored once", async () => {
  const { tab, table, api, device } = await site.begin(COMPUTER);
  device.network = only(MOVES, answerLost);
  table.play(take(0, 1));
  await site.world.until(() => table.match.ply === 2);
  expect(heaps(table)).toEqual([8, 8]);

  table.play(take(0, 2));
  expect(heaps(table)).toEqual([6, 8]);
  device.network = perfect;
  await tab.allSent();
  expect(await api.read()).toMatchObject({ ply: 4, state: { heaps: [6, 6] } });
  expect(tab.refusals).toEqual([]);
});

test("unsent commands outlast a reload with no connection", async () => {
  const { id, tab, table, api, device } = await site.begin(BOTH_SIDES);
  device.network = offline;
  table.play(take(0, 3));
  table.send({ action: "message", text: "Hello" });
  table.play(take(1, 4));
  tab.close();

  const reloaded = await device.open(id);
  expect(heaps(reloaded.table)).toEqual([0, 0, 5]);
  device.network = perfect;
  await reloaded.allSent();
  expect((await api.events({ after: 4 })).events.map(({ status }) => status)).toEqual([
    "move",
    "message",
    "move",
  ]);
});

test("a refused move is put back with those made on top of it, and reported once", async () => {
  const { tab, table, api, device } = await site.begin(BOTH_SIDES);
  device.network = offline;
  table.play(take(0, 1));
  table.play(take(0, 1));
  table.send({ action: "message", text: "This needs no position" });
  device.network = only(/events/, () => NEVER);
  await api.move(take(2, 1));
  await tab.allSent();
  expect(tab.refusals).toEqual(["move: stale"]);
  expect((await api.read()).counts).toMatchObject({ move: 1, message: 1 });
  expect(new Set(device.posts("/moves").map(({ key }) => key)).size).toBe(1);
});

test("two tabs that send the same queue store each move once", async () => {
  const { id, tab, table, api, device } = await site.begin(BOTH_SIDES);
  device.network = offline;
  for (const heap of [0, 1, 2]) table.play(take(heap, 1));
  const other = await device.open(id);
  device.network = slow(100);
  await Promise.all([tab.allSent(), other.allSent()]);
  expect(await api.read()).toMatchObject({ ply: 3, state: { heaps: [2, 3, 4] } });
  expect([...tab.refusals, ...other.refusals]).toEqual([]);
});

test("a refusal that another tab gets is told in the tab where the move was made", async () => {
  const { tab, table, api, device } = await site.begin(BOTH_SIDES);
  device.network = () => NEVER;
  table.play(take(0, 1));
  await api.move(take(2, 1));
  device.network = perfect;
  device.newTab();
  await tab.allSent();
  expect(device.posts("/moves")).toHaveLength(2);
  expect(tab.refusals).toEqual(["move: stale"]);
});

test("a key that changes nothing once the draw is known is never sent", async () => {
  // Left frees only the last cell of the top row, so whatever is drawn, a second left changes nothing.
  const cells = [0, 8, 16, 32, 64, 128, 256, 512, 128];
  const { tab, table, api, device } = await site.begin({ type: "2048", options: { size: 3, cells } });
  for (const direction of ["left", "left", "down"]) table.play({ direction });
  expect(table.scene.value).toMatchObject({ ply: 1, moves: [], active: true });

  await tab.allSent();
  const stored = (await api.events()).events.filter(({ status }) => status === "move");
  expect(stored.map(({ payload }) => payload.move.direction)).toEqual(["left", "down"]);
  expect(device.posts("/moves")).toHaveLength(2);
  expect(tab.refusals).toEqual([]);
});

test.for([
  ["vanishes", () => NEVER],
  ["is answered 503 while polls work", only(MOVES, failing("store-unavailable"))],
])("a move that %s for 7 s is shown as unsent, on my clock, and goes soon after", async ([, network]) => {
  const { tab, table, api, device } = await site.begin({ ...NIM, clock: { secondsPerMove: 30 } });
  device.network = network;
  table.play(take(0, 1));
  expect([table.sending, table.turn]).toEqual([false, [2]]);
  await site.world.pass(1_000);
  expect([table.sending, table.turn, table.myTurn]).toEqual([true, [1], false]);

  await site.world.pass(6_000);
  device.network = perfect;
  await site.world.pass(2_500);
  expect([table.sending, table.turn, (await api.read()).ply, tab.refusals]).toEqual([false, [2], 1, []]);
});

test("a command gets through a connection slower than its first try allows", async () => {
  const { tab, table, api, device } = await site.begin(NIM);
  device.network = slow(9_000);
  table.play(take(0, 1));
  await tab.allSent();
  expect([(await api.read()).counts.move, tab.refusals]).toEqual([1, []]);
});

test.for(["internal-error", "game-unavailable"])(
  "a move is kept through five minutes of %s",
  async (code) => {
    const { tab, table, api, device } = await site.begin(NIM);
    device.network = only(MOVES, failing(code));
    table.play(take(0, 1));
    await site.world.pass(300_000);
    expect(device.posts("/moves").length).toBeLessThan(70);
    device.network = perfect;
    await tab.allSent();
    expect([(await api.read()).ply, tab.refusals]).toEqual([1, []]);
  },
);

test("a move that the game's own rules fail on is put back, and the seat can resign", async () => {
  const { tab, table, api, device } = await site.begin(NIM);
  const { message } = new GameFault({ rules: NIM }, "apply", { thrown: new Error() });
  device.network = only(MOVES, failing("internal-error", message));
  table.play(take(0, 1));
  table.send({ action: "resign", only: "resign" });
  await tab.allSent();
  expect([device.posts("/moves").length, tab.refusals]).toEqual([1, ["move: internal-error"]]);
  expect(await api.read()).toMatchObject({ ply: 0, result: { reason: "resign" } });
});

test("nothing of an answered command stays in storage", async () => {
  const { tab, table, device } = await site.begin(BOTH_SIDES);
  for (const heap of [0, 1, 2]) table.play(take(heap, 1));
  await tab.allSent();
  await site.world.pass(11_000);
  expect([...device.stored.keys()].filter((name) => name.includes("unsent"))).toEqual([]);
});

test("offline, an undo takes back the unsent move and no earlier one", async () => {
  const { tab, table, api, device } = await site.begin(COMPUTER);
  table.play(take(0, 1));
  await tab.allSent();
  device.network = offline;
  table.play(take(0, 2));
  table.undo();
  expect([heaps(table), table.myTurn]).toEqual([[8, 8], true]);
  table.play(take(1, 3));
  device.network = perfect;
  await tab.allSent();
  expect([await api.read(), tab.refusals]).toMatchObject([{ ply: 4, state: { heaps: [5, 5] } }, []]);
});

test("against a person, the undo of an unsent move is asked for after it", async () => {
  const { tab, table, api, device } = await site.begin(NIM);
  device.network = offline;
  table.play(take(0, 1));
  table.undo();
  expect(table.canUndo).toBe(false);
  device.network = perfect;
  await tab.allSent();
  expect(await api.read()).toMatchObject({ ply: 1, undoRequest: { to: 0, awaiting: [2] } });
});

test("an undo during the computer's pause takes back its reply too", async () => {
  const { id, tab, api } = await site.begin(COMPUTER);
  tab.computerPauseMs = 450;
  await site.world.finish(tab.visit(id));
  await tab.table.session.loadHistory();
  tab.table.play(take(0, 1));
  await site.world.until(() => tab.table.match.ply === 1);
  tab.table.undo();
  await tab.allSent();
  expect([await api.read(), tab.refusals]).toMatchObject([{ ply: 0, counts: { move: 2 } }, []]);
});

test.for([true, false])("six quick undos in 2048 undo six moves (history loaded: %s)", async (loaded) => {
  const { id, api, tab, device } = await site.begin({ type: "2048" });
  for (let made = 0; made < 8; made++) await api.move((await api.read()).moves[0]);
  await site.world.finish(tab.visit(id));
  if (loaded) await tab.table.session.loadHistory();
  device.network = slow(300);
  for (let presses = 0; presses < 6; presses++) {
    tab.table.undo();
    await site.world.pass(120);
  }
  if (loaded) expect(tab.table.scene.value.ply).toBe(2);
  await tab.allSent();
  expect([(await api.read()).ply, tab.refusals]).toEqual([2, []]);
});

test("a message whose answer is lost, sent again, is stored once", async () => {
  const { tab, table, api, device } = await site.begin(NIM);
  device.network = only(/messages/, answerLost);
  table.send({ action: "message", text: "Hello" });
  await site.world.pass(7_000);
  table.send({ action: "message", text: "Hello" });
  device.network = perfect;
  await tab.allSent();
  expect((await api.read()).counts.message).toBe(1);
});

test("a setup that another device has beaten gives way to the stored one", async () => {
  const { tab, table, api, device } = await site.begin({ type: "only-forward", options: { width: 2 } });
  device.network = offline;
  table.send({ action: "prepare", setup: { rows: [0, 0] } });
  expect(table.allows("prepare")).toBe(false);
  await api.prepare({ rows: [1, 1] });
  device.network = perfect;
  await tab.allSent();
  await site.world.until(() => table.session.setup.value);
  expect([table.session.setup.value, tab.refusals]).toEqual([{ rows: [1, 1] }, ["prepare: wrong-phase"]]);
});

test("a cancel that arrives after play has opened doesn't resign", async () => {
  const { client } = site.world;
  const { match, seats } = await client.create(NIM);
  const tab = await site.device().open(match.id, [seats[0].token]);
  tab.device.network = offline;
  tab.table.send({ action: "resign", only: "cancel" });
  await client.match(match.id).join({ invite: seats[1].invite });
  tab.device.network = perfect;
  await tab.allSent();
  expect([(await client.match(match.id).read()).phase, tab.refusals]).toEqual([
    "playing",
    ["resign: wrong-phase"],
  ]);
});

test("a winning move made offline is being sent, and nothing but a message can follow it", async () => {
  const { table, device } = await site.begin({ ...NIM, options: { heaps: [2] } });
  device.network = offline;
  table.play(take(0, 2));
  expect(table.sending).toBe(true);
  expect(["move", "undo", "resign", "message"].filter((action) => table.allows(action))).toEqual(["message"]);
});

test("of six windows, only four hold a poll, and all hear of a move", async () => {
  const { id, api, device } = await site.begin(NIM);
  for (let more = 0; more < 5; more++) await device.open(id);
  const polls = device.requests.filter(({ path }) => path.includes("/events"));
  expect(polls.map(({ path }) => /wait=(\d+)/.exec(path)[1])).toEqual(["20", "20", "20", "20", "0", "0"]);
  await api.move(take(0, 1));
  await site.world.pass(6_000);
  expect([...device.tabs].map(({ table }) => table.match.ply)).toEqual([1, 1, 1, 1, 1, 1]);
});

test("a page that opens offline keeps to the server's time", async () => {
  const { id, tab, device } = await site.begin(NIM);
  device.skewMs = 600_000;
  await site.world.finish(tab.visit(id));
  tab.close();
  device.network = offline;
  expect(Math.abs(device.newTab().site.serverNow() - Date.now())).toBeLessThanOrEqual(1_000);
});

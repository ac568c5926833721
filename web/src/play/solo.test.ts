// @vitest-environment node
import { expect, test } from "vitest";
import { verify } from "../../../packages/archive/index.ts";
import { TO_DEAD_END } from "../../../packages/games/testing/boards-nineteen.ts";
import { makeCatalog } from "../../../packages/referee/index.ts";
import { offline, perfect } from "../testing/device.ts";
import { useWorld } from "../testing/fixture.ts";
import { answerLost, only, slow } from "../testing/networks.ts";
import { sleep } from "../testing/world.ts";
import { wayBack } from "./way-back.ts";

const site = useWorld();
const OPEN = { type: "2048", options: { size: 6 }, openSeed: true };

const shown = ({ scene }) => ({ ply: scene.value.ply, state: scene.value.position.state });

/** Makes moves, each of which must show its new tile at once. */
function play(table, count) {
  for (let made = 0; made < count && table.scene.value.active; made++) {
    const { moves, ply } = table.scene.value;
    table.play(moves[ply % moves.length]);
    expect([table.scene.value.ply, !!table.scene.value.last.draw]).toEqual([ply + 1, true]);
  }
}

async function expectStored(tab, api) {
  const expected = shown(tab.table);
  await tab.allSent();
  expect([await api.read(), shown(tab.table), tab.refusals]).toMatchObject([expected, expected, []]);
  const log = [];
  for await (const record of api.log()) log.push(record);
  expect(verify(log, makeCatalog()).ok).toBe(true);
  return log;
}

test("the site starts 2048 with an open seed", async () => {
  const tab = site.device().newTab();
  await tab.site.loadGames();
  await site.world.finish(tab.site.start({ type: "2048", seats: ["me"] }));
  await tab.visit(tab.site.place.value.path.slice("/m/".length));
  play(tab.table, 3);
  expect(tab.table.match.seed).toHaveLength(64);
});

test("fifteen keys a second on a slow link lose nothing, and take a request every two seconds", async () => {
  const { tab, table, device, api } = await site.begin(OPEN);
  device.network = slow(300);
  const before = device.requests.length;
  for (let key = 0; key < 300; key++) {
    play(table, 1);
    await site.world.finish(sleep(67));
    expect(tab.site.delayed.value).toBe(false);
  }
  await expectStored(tab, api);
  expect(device.requests.length - before).toBeLessThanOrEqual(15);
});

test("moves and undos made offline survive a reload and a closed tab", async () => {
  const { id, device, api, ...first } = await site.begin(OPEN);
  play(first.table, 10);
  await first.tab.allSent();
  device.network = offline;
  first.table.undo();
  first.table.undo(4);
  for (let round = 0; round < 25; round++) {
    play(first.table, 12);
    first.table.undo();
    first.table.undo();
  }
  first.table.undo(150);
  device.network = perfect;
  await expectStored(first.tab, api);

  device.network = offline;
  play(first.table, 230);
  first.table.undo();
  const expected = shown(first.table);
  first.tab.close();
  const tab = await device.open(id);
  expect([shown(tab.table), expected.ply]).toEqual([expected, 379]);
  tab.table.undo();
  play(tab.table, 5);
  device.network = perfect;
  await expectStored(tab, api);
});

test("an undo of a move that was never sent still keeps the match out of the high scores", async () => {
  const { tab, table, api } = await site.begin(OPEN);
  play(table, 3);
  table.undo();
  expect((await expectStored(tab, api)).at(-1).status).toBe("undo");
});

test("a run whose answer was lost is shown and stored once, after a reload too", async () => {
  const { id, tab, table, device, api } = await site.begin(OPEN);
  device.network = only(/batch/, answerLost);
  play(table, 20);
  await site.world.until(() => device.posts("/batch").length > 1);
  const expected = shown(table);
  tab.close();
  const again = await device.open(id);
  expect(shown(again.table)).toEqual(expected);
  device.network = perfect;
  await expectStored(again, api);
});

test("the game ends offline, and the server agrees", async () => {
  const { tab, table, device, api } = await site.begin({ ...OPEN, options: { size: 3 } });
  device.network = offline;
  play(table, 5_000);
  const { result } = table.forecast.match;
  expect([result.reason, table.canUndo]).toEqual(["rules", false]);
  device.network = perfect;
  expect((await expectStored(tab, api)).at(-1).payload.result).toEqual(result);
});

test("moves made offline are put back, with a word, if another device has played on", async () => {
  const { tab, table, device, api } = await site.begin(OPEN);
  device.network = offline;
  play(table, 150);
  const { match } = await api.move((await api.read()).moves.at(-1));
  device.network = perfect;
  await tab.allSent();
  await site.world.until(() => table.match.ply === 1);
  expect([tab.refusals, shown(table)]).toEqual([["move: stale"], { ply: 1, state: match.state }]);
});

test("Nineteen goes up in batches, with a sealed seed", async () => {
  const { tab, table, device, api } = await site.begin({ type: "nineteen", options: { deal: "classic" } });
  for (let move = 0; move < 12; move++) table.play(table.scene.value.moves[0]);
  await expectStored(tab, api);
  expect([table.match.ply, device.posts("/batch").length, device.posts("/moves")]).toEqual([12, 2, []]);
});

test("a sealed 2048 match keeps every key of a long burst", async () => {
  const { tab, table, device } = await site.begin({ ...OPEN, openSeed: false });
  device.network = slow(300);
  table.play(table.scene.value.moves[0]);
  for (let key = 1; key < 60; key++) table.play({ direction: ["up", "left", "down", "right"][key % 4] });
  expect(table.unsent).toHaveLength(60);
  await tab.allSent();
  expect(table.match.ply).toBeGreaterThan(40);
});

test("the way back from a dead end loads the history only for positions that the page hasn't seen", async () => {
  const { id, device, tab, table } = await site.begin({ type: "nineteen", options: TO_DEAD_END.options });
  for (const move of TO_DEAD_END.moves) table.play(move);
  expect(await wayBack(table, () => true)).toBe(1);
  await tab.allSent();
  expect([await wayBack(table, () => true), await wayBack(table, () => false)]).toEqual([1, null]);

  const later = device.newTab();
  await later.visit(id);
  expect([table.session.line.value, later.table.timeline.at(2)]).toEqual([null, null]);
  expect(await site.world.finish(wayBack(later.table, () => true))).toBe(1);
});

test("a tab that has crashed holds the next one's keys back for two seconds, and later not at all", async () => {
  const { id, tab, table, device } = await site.begin(OPEN);
  play(table, 1);
  await tab.allSent();
  device.tabs.delete(tab);
  const second = await device.open(id);
  second.table.play(second.table.scene.value.moves[0]);
  expect(second.table.scene.value.ply).toBe(1);
  await site.world.pass(2_100);
  expect(second.table.scene.value.ply).toBe(2);
  await second.allSent();
  device.tabs.delete(second);
  await site.world.pass(10_000);
  play((await device.open(id)).table, 1);
});

test.for([true, false])("a key that changes nothing is passed over (open seed: %s)", async (openSeed) => {
  const options = { size: 3, cells: [0, 0, 2, 0, 0, 4, 0, 0, 0] };
  const { table } = await site.begin({ type: "2048", options, openSeed });
  table.play({ direction: "right" });
  expect(table.unsent).toEqual([]);
});

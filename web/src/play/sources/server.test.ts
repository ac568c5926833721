// @vitest-environment node

import { expect, test } from "vitest";
import { crazyEights, rockPaperScissors } from "../../../../examples/games/index.mjs";
import { newProfile } from "../../../../packages/client/index.ts";
import { offline, perfect } from "../../testing/device.ts";
import { useWorld } from "../../testing/fixture.ts";
import { only } from "../../testing/networks.ts";
import { SERVER } from "../../testing/world.ts";

const site = useWorld([crazyEights, rockPaperScissors]);
const EIGHTS = { type: "example.crazy-eights", options: { first: 1 } };
const RPS = { type: "example.rock-paper-scissors" };

/** Every match that the table holds from now on. */
function matchesOf(table) {
  const held = [];
  table.session.match.subscribe((match) => held.push(match));
  return held;
}

test("a seat holds only its own views, through a lost answer and the replacing of its link", async () => {
  const { id, tab, table, device, api, rival } = await site.begin(EIGHTS);
  const held = matchesOf(table);
  device.network = only(/moves/, (request, pass) => {
    device.network = perfect;
    return pass().then(() => offline(request, pass));
  });
  table.play({ action: "draw" });
  table.play({ action: "draw" });
  await tab.allSent();
  table.play({ action: "pass" });
  await tab.allSent();
  tab.site.send(id, { action: "reset", player: 1, token: api.token });
  await rival.move({ action: "draw" });
  await tab.allSent();
  await site.world.until(() => table.match.ply === 3 && table.match.counts.reseat);

  expect(tab.refusals).toEqual([]);
  expect(table.session.tokenRefused.value).toBe(false);
  expect([...new Set(held.map(({ state }) => state.hand?.length))]).toEqual([7, 8]);
});

test("a seat whose link was replaced elsewhere is told, and watches", async () => {
  const { table, api } = await site.begin(EIGHTS);
  await api.resetSeat(1);
  await site.world.until(() => table.match.counts.reseat);
  expect([table.session.tokenRefused.value, table.seats, table.viewer, table.match.state.hand]).toEqual([
    true,
    [],
    null,
    null,
  ]);
});

test("the computers' replies are shown one at a time, with no moves on offer", async () => {
  const { id, tab } = await site.begin({ ...EIGHTS, seats: ["me", "computer:easy", "computer:easy"] });
  tab.computerPauseMs = 450;
  await site.world.finish(tab.visit(id));
  const { table } = tab;
  table.play({ action: "draw" });
  await tab.allSent();
  const held = matchesOf(table);
  table.play({ action: "pass" });
  await tab.allSent();

  const { ply } = table.match;
  expect(ply).toBeGreaterThan(3);
  expect(held.map((match) => match.ply)).toEqual(Array.from({ length: ply }, (_, index) => index + 1));
  expect(held.slice(1, -1).flatMap(({ moves }) => moves)).toEqual([]);
  expect(held.map(({ state }) => state.hand.length)).toEqual(Array(ply).fill(6));
  expect(table.session.records.value.map(({ number }) => number).at(-1)).toBe(table.match.last);
});

test("a device that holds two seats only by its profile's key shows and plays each in turn", async () => {
  const me = await site.world.finish(newProfile(SERVER, { name: "Anna", fetch: site.world.fetch }));
  const { match } = await me.create({ ...RPS, seats: ["me", "me"] });
  const device = site.device();
  device.stored.set("turnlog:profile", JSON.stringify({ ...(await me.read()), key: me.key }));
  const tab = await device.open(match.id);
  const { table } = tab;
  const held = matchesOf(table);
  for (const [seat, hand] of [
    [1, "rock"],
    [2, "paper"],
  ]) {
    expect([table.viewer, table.handOverTo, table.scene.value.moves]).toEqual([null, seat, []]);
    await site.world.finish(table.session.show(seat));
    table.play({ hand });
    await tab.allSent();
  }
  expect(table.match.state.rounds).toEqual([["rock", "paper"]]);
  // The key now speaks for seat 1 again, whose player hasn't asked.
  expect([table.viewer, table.handOverTo]).toEqual([null, 1]);
  expect(held.filter(({ state }) => state.mine)).toEqual([]);
});

test("a sealed move that is on its way isn't shown once the device is passed on", async () => {
  const { id, tab, table, device } = await site.begin({ ...RPS, seats: ["me", "me"] });
  await site.world.finish(table.session.show(1));
  device.network = only(/moves/, offline);
  table.play({ hand: "rock" });
  expect(table.queued.map(({ move }) => move)).toEqual([{ hand: "rock" }]);
  tab.close();
  const again = await device.open(id);
  expect([again.table.viewer, again.table.unsent.length, again.table.queued]).toEqual([null, 1, []]);
});

test("offline, such a match says that the server can't be reached", async () => {
  const { id, device } = await site.begin(EIGHTS);
  device.network = offline;
  await expect(device.open(id)).rejects.toMatchObject({ code: "unreachable" });
});

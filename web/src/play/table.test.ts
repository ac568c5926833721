// @vitest-environment node
import { expect, test } from "vitest";
import { NEVER, perfect } from "../testing/device.ts";
import { take, useWorld } from "../testing/fixture.ts";
import { only } from "../testing/networks.ts";

const site = useWorld();
const NIM = { type: "nim" };

test("the folded match is the served one, whether records come by poll or in an answer", async () => {
  const { id, tab, device, api, rival } = await site.begin(NIM);
  device.network = only(/wait=/, () => NEVER);
  await site.world.finish(tab.visit(id));
  const { table } = tab;
  await rival.message("This one leaves a gap before the move's record");
  table.play(take(0, 1));
  await tab.allSent();
  expect(table.match.ply).toBe(1);
  device.network = perfect;
  await rival.move(take(1, 1));
  await site.world.until(() => table.match.ply === 2);

  const { moves, descriptions: _words, you: _you, ...served } = await api.read();
  expect(table.match).toEqual(served);
  expect(table.scene.value.moves).toEqual(moves);
  await table.session.loadHistory();
  expect(table.session.records.value).toEqual((await api.events()).events);
});

test("history is fetched only when wanted, and gives every position in effect after an undo", async () => {
  const { match, seats } = await site.world.client.create({ type: "2048", options: { size: 6 } });
  const api = site.world.client.match(match.id, seats[0].token);
  const states = [match.state];
  const play = async (count, choice) => {
    for (let made = 0; made < count; made++) {
      states.push((await api.move((await api.read()).moves.at(choice))).match.state);
    }
  };
  await play(40, 0);
  const { table, device } = await site.device().open(match.id);
  expect(device.requests.filter(({ path }) => path.includes("/events?after=0"))).toEqual([]);
  await table.browse(39);

  await api.undo({ to: 20 });
  states.length = 21;
  await play(20, -1);
  await site.world.until(() => table.match.counts.move === 60);
  expect(states.map((_, ply) => table.timeline.at(ply).position.state)).toEqual(states);
});

test("an `x-` match is followed by its records alone", async () => {
  const { table, api } = await site.begin({ type: "x-Go" });
  await api.move({ at: "D4" }, { next: 1 });
  await site.world.until(() => table.match.ply === 1);
  expect(table.turn).toEqual([1]);
  expect(table.scene.value.last.move).toEqual({ at: "D4" });
});

test("a seat that the host resets is given up", async () => {
  const { id, rival, host } = await site.begin({ ...NIM, seats: ["invite", "invite"] });
  const { table } = await site.device().open(id, [rival.token]);
  expect(table.seats).toEqual([2]);
  await host.resetSeat(2);
  await site.world.until(() => table.session.tokenRefused.value);
  expect(table.seats).toEqual([]);
});

test("after a match with a person, taking back is against the computer and playing again invites", async () => {
  const { id, api, rival } = await site.begin({ ...NIM, options: { heaps: [3] } });
  for (const seat of [api, rival, api]) await seat.move(take(0, 1));
  const { table, site: page } = await site.device().open(id, [rival.token]);
  expect(await page.takeBack(table)).toMatchObject({
    options: { heaps: [2], first: 2 },
    seats: ["computer:medium", "me"],
  });
  expect(page.playAgain(table)).toMatchObject({
    options: { heaps: [3] },
    seats: ["invite", "me"],
  });
});

test("playing again after taking back, however often, starts from the first match's heaps", async () => {
  const { tab } = await site.begin({
    ...NIM,
    options: { heaps: [1, 3, 5, 7] },
    seats: ["me", "computer:expert"],
  });
  for (let round = 0; round < 2; round++) {
    while (!tab.table.match.result) {
      tab.table.play(tab.table.scene.value.moves[0]);
      await tab.allSent();
    }
    await tab.site.start(await tab.site.takeBack(tab.table));
    await tab.visit(tab.site.place.value.path.slice("/m/".length));
  }
  expect(tab.table.match.options.heaps).not.toEqual([1, 3, 5, 7]);
  expect(tab.site.playAgain(tab.table).options).toMatchObject({ heaps: [1, 3, 5, 7], first: 1 });
});

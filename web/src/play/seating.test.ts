// @vitest-environment node
import { expect, test } from "vitest";
import { offline, perfect } from "../testing/device.ts";
import { take, useWorld } from "../testing/fixture.ts";
import { answerLost, only } from "../testing/networks.ts";

const site = useWorld();
const NIM = { type: "nim", options: { first: 1 }, clock: { secondsPerMove: 600 } };
const ORGANISED = { ...NIM, seats: ["invite", "invite"] };
const TABLE = { type: "nineteen", seats: ["me", "open", "open"] };
const TIME = { action: "extend", seconds: 60 };
const finish = (work) => site.world.finish(work);

test("a host who plays is offered neither her rival's seat nor time for her own clock", async () => {
  const { id, api, host } = await site.begin(NIM);
  const { site: page, table } = await site.device().open(id, [host.token]);
  expect([page.resettableSeats(table), page.seatFor(table, TIME)]).toEqual([[1, 0], undefined]);
  await api.move(take(2, 4));
  await site.world.until(() => table.match.ply === 1);
  expect(page.seatFor(table, TIME)).toBe(0);

  const { match } = await finish(site.world.client.create({ ...page.inviteAgain(table), origin: undefined }));
  expect(match).toMatchObject({ seats: ["me", "invite"], options: { heaps: [3, 4, 1], first: 2 } });
});

test("a displaced player's page says so, when it is open and when it is opened later", async () => {
  const { id, table, api, host } = await site.begin(ORGANISED);
  const closed = await site.device().open(id, [api.token]);
  closed.close();
  await site.world.client.match(id).join({ invite: (await host.resetSeat(1)).invite });
  await site.world.until(() => table.seats.length === 0);
  const later = await closed.device.open(id);
  expect([table.holding.displaced, later.table.holding.displaced, later.table.seats]).toEqual([
    true,
    true,
    [],
  ]);
});

test("a link that its own holder replaced is no handover", async () => {
  const { table, api } = await site.begin(ORGANISED);
  await api.resetSeat(1);
  await site.world.until(() => table.session.tokenRefused.value);
  expect(table.holding.displaced).toBe(false);
});

test.for([
  ["a token", false],
  ["a token and a key", true],
])(
  "an open seat held by %s is left through a lost answer and a reload, and taken again",
  async ([, keyed]) => {
    const { id } = (await site.world.client.create(TABLE)).match;
    const tab = await site.device().open(id);
    if (keyed) await finish(tab.site.profileKey());
    await finish(tab.site.join(id, { name: "Boris" }));
    tab.device.network = only(/POST/, answerLost);
    tab.site.leave(tab.table, 2);
    await site.world.until(() => tab.table.seats.length === 0);
    tab.close();
    tab.device.network = perfect;
    const next = await tab.device.open(id);
    await next.allSent();
    expect([next.refusals, next.site.savedIds(), next.table.match.vacant]).toEqual([[], [], [2, 3]]);
    await finish(next.site.join(id, { name: "Boris" }));
    expect([next.table.seats, next.table.match.counts.vacate]).toEqual([[2], 1]);
  },
);

test("leaving doesn't turn into cancelling once the table is full", async () => {
  const { id } = (await site.world.client.create(TABLE)).match;
  const tab = await site.device().open(id);
  await finish(tab.site.join(id, {}));
  tab.device.network = only(/POST/, offline);
  tab.site.leave(tab.table, 2);
  await site.world.client.match(id).join({});
  tab.device.network = perfect;
  await tab.allSent();
  expect([tab.refusals, tab.table.match.result]).toEqual([["resign: wrong-phase"], null]);
  expect(tab.site.leave(tab.table, 2)).toBe(false);
});

test("a seat that was left on another device isn't listed as this one's turn", async () => {
  const { client } = site.world;
  const { id } = (await client.create({ ...TABLE, options: { first: 2 } })).match;
  const { token } = await client.match(id).join({});
  const tab = await site.device().open(id, [token]);
  tab.leave();
  await client.match(id, token).resign();
  for (const name of ["Chen", "Dana"]) await client.match(id).join({ name });
  await finish(tab.site.refreshMatches(tab.site.yourMatches(), new AbortController().signal));
  expect(tab.site.yourMatches().map((match) => [match.turn, tab.site.awaitsMe(match)])).toEqual([
    [[2], false],
  ]);
});

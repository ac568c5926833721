// @vitest-environment node
import { expect, test } from "vitest";
import { NEVER, offline, perfect } from "../testing/device.ts";
import { take, useWorld } from "../testing/fixture.ts";
import { answerLost, only } from "../testing/networks.ts";
import { sleep } from "../testing/world.ts";

const site = useWorld();
const NIM = { type: "nim" };
const LOST = only(/POST/, answerLost);
const open = new AbortController().signal;

const seatOf = (id, token) =>
  site.world.client
    .match(id, token)
    .read()
    .then(
      ({ you }) => you.player,
      ({ code }) => code,
    );

/** Closes a tab with its command stored and unanswered, and loads the site again on a good connection. */
async function reloaded(tab) {
  await site.world.pass(3_000);
  tab.close();
  tab.device.network = perfect;
  const next = tab.device.newTab();
  await next.allSent();
  return next;
}

test("a create whose answer was lost is found by the next page, with its invitation, which says so", async () => {
  const device = site.device();
  device.network = LOST;
  const tab = device.newTab();
  void tab.site.start(NIM);
  void tab.site.start(NIM);
  const { site: next, told } = await reloaded(tab);
  const [match, ...others] = next.savedMatches();
  expect(others).toEqual([]);
  expect(await seatOf(match.id, next.secretsOf(match.id).tokens[1])).toBe(1);
  expect(next.secretsOf(match.id).invites[2]).toMatch(/^invite2_/);
  expect(new Set(device.posts("/matches").map(({ key }) => key)).size).toBe(1);
  expect(told).toMatchObject([{ command: { action: "create" }, answer: { match: { id: match.id } } }]);
});

test("a match that is made after the player has gone elsewhere is told of, and not gone to", async () => {
  const tab = site.device().newTab();
  tab.device.network = offline;
  const started = tab.site.start({ ...NIM, seats: ["me", "open"] });
  tab.site.navigate("/lobby");
  tab.device.network = perfect;
  await site.world.finish(started);
  expect(tab.site.place.value.path).toBe("/lobby");
  expect(tab.told).toMatchObject([{ command: { action: "create" } }]);
});

test("a refused request isn't sent again, and two alike that succeed make two matches", async () => {
  const tab = site.device().newTab();
  await expect(tab.site.start({ type: "go" })).rejects.toMatchObject({ code: "invalid-request" });
  const next = await reloaded(tab);
  expect(tab.device.posts("/matches")).toHaveLength(1);
  await next.site.start(NIM);
  await next.site.start(NIM);
  expect(next.site.savedMatches()).toHaveLength(2);
});

test("a match started in one tab is no news in another, and a long rate limit is reported at once", async () => {
  const device = site.device();
  const [tab, other] = [device.newTab(), device.newTab()];
  await tab.site.start(NIM);
  await site.world.pass(100);
  expect(other.told).toEqual([]);
  device.network = async () =>
    Response.json(
      { code: "rate-limited", detail: "Later." },
      { status: 429, headers: { "Retry-After": "60" } },
    );
  await expect(tab.site.start(NIM)).rejects.toMatchObject({ code: "rate-limited" });
});

test("a second click on join gets the seat that the first took, even under a new name", async () => {
  const { match, seats } = await site.world.client.create(NIM);
  const tab = await site.device().open(match.id);
  tab.device.network = LOST;
  void tab.site.join(match.id, { name: "Bo", invite: seats[1].invite });
  await site.world.pass(3_000);
  tab.device.network = perfect;
  await site.world.finish(tab.site.join(match.id, { name: "Boris", invite: seats[1].invite }));
  expect(await seatOf(match.id, tab.site.secretsOf(match.id).tokens[2])).toBe(2);
});

test("a new link whose answer was lost arrives, and the seat is never shown as gone", async () => {
  const { id, tab, table, api, device } = await site.begin(NIM);
  device.network = LOST;
  void tab.site.resetSeat(table, 1);
  table.play(take(0, 1));
  await site.world.until(() => table.match.counts.reseat);
  await site.world.pass(3_000);
  for (const page of [table, (await device.open(id)).table])
    expect([page.seats, page.session.tokenRefused.value]).toEqual([[1], false]);

  const next = await reloaded(tab);
  expect([await seatOf(id, api.token), await seatOf(id, next.site.secretsOf(id).tokens[1])]).toEqual([
    "token-invalid",
    1,
  ]);
  expect(next.site.copyOf(id).ply).toBe(1);
});

test("a link that another device replaced first is given up once its own replacement is refused", async () => {
  const { tab, table, api, device } = await site.begin(NIM);
  device.network = only(/POST/, offline);
  const refused = tab.site.resetSeat(table, 1).catch(({ code }) => code);
  await api.resetSeat(1);
  await site.world.pass(5_000);
  device.network = perfect;
  expect(await site.world.finish(refused)).toBe("token-invalid");
  await site.world.pass(1_000);
  expect([table.seats, table.session.tokenRefused.value]).toEqual([[], true]);
});

test("a link that is slow to open doesn't put back a token that another tab has replaced", async () => {
  const { id, api } = await site.begin(NIM);
  const device = site.device();
  device.network = (_, pass) => pass().then((reply) => sleep(3_000).then(() => reply));
  const late = device.newTab().visit(id, [api.token]);
  device.network = perfect;
  const tab = await device.open(id, [api.token]);
  await tab.site.resetSeat(tab.table, 1);
  await site.world.finish(late);
  expect(await seatOf(id, tab.site.secretsOf(id).tokens[1])).toBe(1);
});

test.for([1, 0])("the link of seat %i is replaced in the whole chain of rematches", async (seat) => {
  const { id, tab, api, rival, host } = await site.begin(NIM);
  await api.resign();
  const next = (await rival.rematch()).match.id;
  await site.world.finish(tab.visit(id, [host.token]));
  await tab.site.joinRematch(tab.table.match, null);

  await tab.site.resetSeat(tab.table, seat);
  for (const match of [id, next]) {
    expect(await seatOf(match, (seat ? api : host).token)).toBe("token-invalid");
    expect(await seatOf(match, tab.site.secretsOf(match).tokens[seat])).toBe(seat);
  }
});

test("a browser whose host's link was replaced elsewhere no longer offers to reissue a seat", async () => {
  const { id, host } = await site.begin({ ...NIM, seats: ["invite", "invite"] });
  const tab = await site.device().open(id, [host.token]);
  expect(tab.site.resettableSeats(tab.table)).toEqual([1, 2, 0]);
  tab.close();
  await host.resetHost();
  const later = await tab.device.open(id);
  expect(later.site.resettableSeats(later.table)).toEqual([]);
});

test("a cancelled rematch can be offered again, by either side", async () => {
  const { id, tab, table, api, rival } = await site.begin(NIM);
  const step = async () => tab.site.rematchStep(table.match, await tab.site.latestOffer(table.match));
  expect(await step()).toBeNull();
  await api.resign();
  const first = (await rival.rematch()).match.id;
  await site.world.until(() => table.match.rematch);
  expect(await step()).toBe("accept");

  await site.world.client.match(first, rival.token).resign();
  expect(await step()).toBe("offer");
  const address = await tab.site.joinRematch(table.match, await tab.site.latestOffer(table.match));
  const { match } = await rival.rematch();
  expect([address.endsWith(match.id), match.phase, await step()]).toEqual([true, "playing", "visit"]);
  expect([id, first]).not.toContain(match.id);
});

test.for([
  ["unused", 2, async () => {}],
  ["used", "used", ({ join }) => join()],
  ["cancelled", "cancelled", ({ host }) => host.resign()],
  ["expired", "expired", () => site.world.pass(61_000)],
  ["replaced", "invalid", ({ host }) => host.resetSeat(2)],
  [
    "replaced, whose successor was used",
    "invalid",
    async ({ host, join }) => join((await host.resetSeat(2)).invite),
  ],
])("an invitation that is %s gives %s before any join", async ([, verdict, happen]) => {
  const { client } = site.world;
  const { match, seats, host } = await client.create({
    ...NIM,
    clock: { secondsPerMove: 600, secondsToJoin: 60 },
  });
  const { invite } = seats[1];
  const join = (code = invite) => client.match(match.id).join({ invite: code });
  await happen({ host: client.match(match.id, host), join });
  const { site: page, table } = await site.device().open(match.id);
  expect(await page.checkInvitation(table.match, invite, open)).toBe(verdict);
  expect(await page.checkInvitation(table.match, invite.slice(0, -3), open)).toBe("invalid");
});

test("a seat reissued after the finish can be taken", async () => {
  const { id, api, host } = await site.begin({ ...NIM, seats: ["invite", "invite"] });
  await api.resign();
  const { invite } = await host.resetSeat(2);
  const { site: page, table } = await site.device().open(id);
  expect(page.seatOnOffer(table.match, await page.checkInvitation(table.match, invite, open))).toBe(2);
  await page.join(id, { invite });
  expect(table.seats).toEqual([2]);
});

test("an invitation that another device has replaced is forgotten", async () => {
  const { site: page } = site.device().newTab();
  await page.start(NIM);
  const [{ id }] = page.savedMatches();
  const host = site.world.client.match(id, page.secretsOf(id).tokens[0]);
  await page.dropDeadInvitations(await host.read(), open);
  expect(page.secretsOf(id).invites).toHaveProperty("2");
  await host.resetSeat(2);
  await page.dropDeadInvitations(await host.read(), open);
  expect(page.secretsOf(id).invites).toEqual({});
});

test("an address isn't subscribed twice, and one that has ended is removed without complaint", async () => {
  const { id, tab, api } = await site.begin(NIM);
  const target = { url: "http://127.0.0.1:9/secret-path", format: "slack" };
  const made = await tab.site.addSubscription(id, 1, target);
  expect(await tab.site.addSubscription(id, 1, target)).toBeNull();
  expect(await tab.site.addSubscription(id, 1, { ...target, url: `${target.url}-2` })).not.toBeNull();
  expect(await api.subscriptions()).toHaveLength(2);

  await api.unsubscribe(made.id);
  await tab.site.removeSubscription(id, 1, made.id);
  expect(Object.values(tab.site.secretsOf(id).addresses)).toEqual([`${target.url}-2`]);
});

test("what the first release left in storage opens whole, and is sent under the same keys", async () => {
  const { client } = site.world;
  const key = (digit) => `${digit}`.repeat(32);
  const playing = await client.create({ ...NIM, seats: ["me", "me"] });
  const { id, last } = playing.match;
  const [first, second] = playing.seats.map(({ token }) => token);
  const invited = await client.create(NIM);
  const body = { name: "Bo", invite: invited.seats[1].invite };
  // The server has stored these four, and the page heard of none.
  const made = await client.create({ name: "Anna", type: "2048" }, { key: key(1) });
  await client.match(invited.match.id).join(body, { key: key(2) });
  await client.match(id, first).move(take(0, 1), { key: key(4), after: last });
  await client.match(id, first).resetSeat(1, { key: key(3) });

  const device = site.device();
  const stored = {
    [`secrets:${id}`]: { tokens: { 0: playing.host, 1: first, 2: second }, invites: {}, linkKept: true },
    [`match:${id}`]: { ...playing.match, moves: undefined, you: undefined },
    [`outbox:${id}`]: [
      { key: key(4), player: 1, move: take(0, 1), blind: false, base: { after: last, ply: 0 } },
      { key: key(5), player: 2, move: take(1, 2), blind: false },
    ],
    [`claim:${key(1)}`]: { action: "create", body: { name: "Anna", type: "2048" } },
    [`claim:${key(2)}`]: { action: "join", id: invited.match.id, body },
    [`claim:${key(3)}`]: { action: "reset", id, player: 1, token: first },
    "terms:nim": {
      opponent: "computer",
      players: 2,
      level: "expert",
      secondsPerMove: 0,
      options: { heaps: [7] },
    },
  };
  for (const [name, value] of Object.entries(stored))
    device.stored.set(`turnlog:${name}`, JSON.stringify(value));
  device.network = () => NEVER;
  const tab = await device.open(id);
  expect([tab.table.seats, tab.table.scene.value.position.state.heaps]).toEqual([
    [1, 2],
    [2, 2, 5],
  ]);
  expect(
    tab.site.rememberedTerms({
      type: "nim",
      players: { min: 2 },
      levels: ["easy", "medium", "expert"],
      translation: {},
    }),
  ).toMatchObject(stored["terms:nim"]);

  device.network = perfect;
  await tab.allSent();
  expect(tab.refusals).toEqual([]);
  expect(tab.table.match).toMatchObject({ state: { heaps: [2, 2, 5] }, counts: { move: 2, reseat: 1 } });
  for (const [match, seat] of [
    [id, 0],
    [id, 1],
    [id, 2],
    [invited.match.id, 2],
    [made.match.id, 1],
  ])
    expect(await seatOf(match, tab.site.secretsOf(match).tokens[seat])).toBe(seat);
  expect([...device.stored.keys()].filter((name) => /claim:|outbox:/.test(name))).toEqual([]);
});

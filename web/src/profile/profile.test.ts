// @vitest-environment node
import { expect, test } from "vitest";
import { keepLists } from "../../../packages/follower/lists/keep.ts";
import { Aborter } from "../testing/aborter.ts";
import { offline, perfect } from "../testing/device.ts";
import { take, useWorld } from "../testing/fixture.ts";
import { only } from "../testing/networks.ts";
import { SiteWorld } from "../testing/world.ts";

const site = useWorld();
const NIM = { type: "nim", options: { first: 1 } };

const statuses = async (id) =>
  (await site.world.client.match(id).events()).events.map(({ status }) => status);
const finish = (work) => site.world.finish(work);

/** Loses the first answers to a path. */
function losing(path, count) {
  let left = count;
  return async (request, pass) => {
    const reply = await pass();
    return request.path === path && left-- > 0 ? offline(request, pass) : reply;
  };
}

/** A match whose seats are in the profile of the browser that it is open in. */
async function adopted(terms = NIM) {
  const begun = await site.begin(terms);
  const key = await finish(begun.tab.site.profileKey());
  await finish(begun.tab.site.adoptWaiting());
  return { ...begun, key, me: begun.tab.site.clientFor(key) };
}

async function secondDevice({ tab, id }) {
  const device = site.device();
  device.newTab().site.switchProfile(tab.site.profile.value);
  return device.open(id);
}

test("two tabs, lost answers and a reload make one profile", async () => {
  const device = site.device();
  device.network = losing("/profiles", 1_000);
  const first = device.newTab();
  await finish(first.site.start(NIM));
  await expect(finish(first.site.adoptWaiting())).rejects.toThrow();
  first.close();
  device.network = losing("/profiles", 2);
  const tabs = [device.newTab(), device.newTab()];
  await finish(Promise.all(tabs.map((tab) => tab.site.adoptWaiting())));
  expect(new Set(device.posts("/profiles").map(({ key }) => key)).size).toBe(1);
  const [{ id }] = tabs[0].site.savedMatches();
  expect([tabs[1].site.boundSeats(id), await statuses(id)]).toEqual([[1], ["start", "join", "adopt"]]);
});

test("later matches go with the key, and go on without one that is refused", async () => {
  const { tab, me } = await adopted();
  const newest = async () => {
    await finish(tab.site.start(NIM));
    return tab.site.place.value.path.slice("/m/".length);
  };
  const bound = await newest();
  expect([tab.site.boundSeats(bound), await statuses(bound)]).toEqual([
    [1, 0],
    ["start", "join"],
  ]);
  await finish(me.delete());
  const loose = await newest();
  expect([tab.site.profile.value.ended, tab.site.seatsHeld(loose), tab.site.seatsHeld(bound)]).toEqual([
    true,
    [1],
    [1],
  ]);
});

test("a second device plays both seats of a passed-around match by the key, and its rematch", async () => {
  const begun = await adopted({ ...NIM, seats: ["me", "me"] });
  const tab = await secondDevice(begun);
  for (const heap of [0, 1]) tab.table.play(take(heap, 1));
  tab.table.send({ action: "resign", only: "resign" });
  await tab.allSent();
  expect([tab.refusals, tab.table.match.ply, tab.site.privateLink(begun.id)]).toEqual([
    [],
    2,
    tab.site.watchLink(begun.id),
  ]);
  const next = (await finish(tab.site.joinRematch(tab.table.match, null))).split("/").at(-1);
  expect([tab.site.seatsHeld(next), await statuses(next)]).toEqual([
    [1, 2],
    ["start", "join", "join", "deal"],
  ]);
  expect(tab.site.privateLink(next)).not.toContain(begun.key);
});

test("a seat whose link is replaced stays in the profile, and a move that was waiting goes by the key", async () => {
  const begun = await adopted();
  const { device, tab, table, rival } = begun;
  const other = await secondDevice(begun);
  device.network = offline;
  table.play(take(0, 1));
  await finish(other.site.resetSeat(other.table, 1));
  device.network = perfect;
  await tab.allSent();
  expect([tab.refusals, (await rival.read()).ply, table.seats]).toEqual([[], 1, [1]]);
});

test("a new key whose answer was lost is fetched by the next page", async () => {
  const { device, tab, key } = await adopted();
  device.network = losing("/me/reset", 1_000);
  await expect(finish(tab.site.replaceKey())).rejects.toThrow();
  tab.close();
  device.network = perfect;
  const next = device.newTab().site;
  expect(await finish(next.asProfile((me) => me.read()))).toMatchObject({ id: next.profile.value.id });
  expect(next.liveKey()).not.toBe(key);
});

test.for([
  ["something waits", 1, 6],
  ["nothing does", 2, 6],
])("a minute on the home page is a few requests while %s", async ([, first, most]) => {
  const { id, device, tab } = await adopted({ type: "nim", options: { first } });
  tab.leave();
  const { core } = site.world.api;
  await finish(keepLists(core, id, () => core.matches.require(id)));
  const shown = new Aborter();
  device.requests.length = 0;
  void tab.site.followList(shown.signal);
  await site.world.pass(59_000);
  expect(device.requests.length).toBeLessThanOrEqual(most);
  shown.abort();
  device.requests.length = 0;
  await site.world.pass(60_000);
  expect(device.requests).toEqual([]);

  device.network = offline;
  expect(device.newTab().site.yourMatches()).toMatchObject([{ id, awaited: first === 1 }]);
});

test("where the server holds no request, the home page makes one for each look", async () => {
  site.world = new SiteWorld(1, 0);
  const { device, tab } = await adopted({ type: "nim", options: { first: 2 } });
  tab.leave();
  void tab.site.followList(new Aborter().signal);
  await site.world.pass(5_000);
  device.requests.length = 0;
  await site.world.pass(60_000);
  expect(device.requests.map(({ path }) => path)).toEqual(Array(6).fill("/me/matches"));
});

/** A browser that has just made its first match. */
async function creator(terms = NIM, network = perfect) {
  const device = site.device();
  device.network = network;
  const tab = device.newTab();
  await finish(tab.site.start(terms));
  device.network = perfect;
  await finish(tab.site.adoptWaiting());
  return { device, tab, id: tab.site.savedIds()[0] };
}

test("even a first match is hosted by the key, which reissues its invitation and its host link elsewhere", async () => {
  const made = await creator();
  const { site: page, table } = await secondDevice(made);
  expect(page.resettableSeats(table)).toEqual([1, 2, 0]);
  const { invite } = await finish(page.resetSeat(table, 2));
  await finish(page.resetSeat(table, 0));
  await site.world.client.match(made.id).join({ invite });
  expect((await site.world.client.match(made.id, page.secretsOf(made.id).tokens[0]).read()).you.player).toBe(
    0,
  );

  const first = await made.device.open(made.id);
  expect([first.site.secretsOf(made.id).tokens[0], first.site.resettableSeats(first.table)]).toEqual([
    undefined,
    [1, 0],
  ]);
});

test("a key that only adopted the creator's seat is offered nothing as host", async () => {
  const { site: page, table } = await secondDevice(await creator(NIM, only(/profiles/, offline)));
  expect(page.resettableSeats(table)).toEqual([1]);
});

test("an organiser's key hosts on another device", async () => {
  const { tab, me } = await adopted();
  const { match } = await me.create({ ...NIM, seats: ["invite", "invite"] });
  const { site: page, table } = await secondDevice({ tab, id: match.id });
  expect([table.seats, table.seat, page.resettableSeats(table)]).toEqual([[], 0, [1, 2, 0]]);
});

test("after a new key, this device goes on in a finished match, with no dead link to show", async () => {
  const { id, tab } = await creator();
  const { client } = site.world;
  const { token } = await client.match(id).join({ invite: tab.site.secretsOf(id).invites[2] });
  await client.match(id, token).resign();
  await finish(tab.site.replaceKey());
  await finish(tab.visit(id));
  expect([tab.site.secretsOf(id).tokens, tab.site.resettableSeats(tab.table)]).toEqual([{}, [1, 0]]);
  expect(await finish(tab.site.joinRematch(tab.table.match, null))).not.toContain(id);
});

test("a merge whose answer was lost is finished by the next page, which keeps every seat", async () => {
  const [laptop, phone] = [await creator(), await creator()];
  const kept = laptop.tab.site.profile.value;
  phone.device.network = losing("/me/merge", 1_000);
  await expect(finish(phone.tab.site.mergeInto(kept))).rejects.toThrow();
  phone.tab.close();
  phone.device.network = perfect;
  const next = phone.device.newTab().site;
  expect(await finish(next.asProfile((me) => me.read()))).toMatchObject({ id: kept.id });
  expect([next.boundSeats(phone.id), next.formerProfiles.value, next.looseMatches()]).toEqual([
    [1, 0],
    [],
    [],
  ]);
  expect((await laptop.device.open(phone.id)).table.seats).toEqual([1]);
});

test("a refused merge changes nothing, and another profile's seats aren't offered for adoption", async () => {
  const [laptop, phone] = [await creator(), await creator()];
  await finish(phone.tab.site.join(laptop.id, { invite: laptop.tab.site.secretsOf(laptop.id).invites[2] }));
  const [other, own] = [laptop, phone].map(({ tab }) => tab.site.profile.value);
  await expect(finish(phone.tab.site.mergeInto(other))).rejects.toMatchObject({ code: "seat-taken" });
  expect(phone.tab.site.profile.value).toEqual(own);
  phone.tab.site.switchProfile(other);
  expect(phone.tab.site.looseMatches()).toEqual([]);
});

test("turns and a league's matches are listed before challenges", () => {
  const row = (id, more) => ({ id, seats: ["me", "invite"], turn: [], updated: "", awaited: true, ...more });
  const rows = [
    row("challenge", { invited: true, deadline: "1" }),
    row("turn", { deadline: "3" }),
    row("fixture", { invited: true, league: "league", deadline: "2" }),
  ];
  expect(
    site
      .device()
      .newTab()
      .site.byUrgency(rows)
      .map(({ id }) => id),
  ).toEqual(["fixture", "turn", "challenge"]);
});

test("a seat of a passed-around device that is handed over is another person's", async () => {
  const { id, tab } = await creator({ ...NIM, seats: ["me", "me"] });
  const { client } = site.world;
  await finish(tab.visit(id));
  const { invite } = await client.match(id, tab.site.secretsOf(id).tokens[0]).resetSeat(2);
  await site.world.until(() => tab.table.seats.length === 1);
  await client.match(id).join({ invite });
  await site.world.until(() => tab.table.match.vacant.length === 0);
  await site.world.pass(1_000);
  expect([tab.table.seats, tab.table.allows("hint"), tab.site.resettableSeats(tab.table)]).toEqual([
    [1],
    false,
    [1, 0],
  ]);
});

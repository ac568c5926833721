// @vitest-environment node
import { expect, test } from "vitest";
import { NEVER, offline, perfect } from "../testing/device.ts";
import { take, useWorld } from "../testing/fixture.ts";

const site = useWorld();
const NIM = { type: "nim" };

function refresh({ site: page }) {
  return site.world.finish(page.refreshMatches(page.savedMatches(), new AbortController().signal));
}

test("every one of 45 unfinished matches is brought up to date, and so long a list goes round less often", async () => {
  const tab = site.device().newTab();
  for (let made = 0; made < 45; made++) await tab.site.start(NIM);
  for (const { id } of tab.site.savedMatches())
    await site.world.client.match(id).join({ invite: tab.site.secretsOf(id).invites[2] });
  await refresh(tab);
  expect(tab.site.savedMatches().filter(tab.site.awaitsMe)).toHaveLength(45);

  const asked = [];
  for (let round = 0; round < 2; round++) {
    await site.world.pass(29_000);
    tab.device.requests.length = 0;
    await refresh(tab);
    asked.push(tab.device.requests.length);
  }
  expect(asked).toEqual([0, 45]);
});

test("a round of checks that finds nothing new has the list drawn again once, and nothing counted again", async () => {
  const tab = site.device().newTab();
  for (let made = 0; made < 20; made++) await tab.site.start(NIM);
  let changes = -1;
  tab.site.remarks.subscribe(() => changes++);
  const revision = tab.site.copyRevision.value;
  await refresh(tab);
  expect([changes, tab.site.copyRevision.value]).toEqual([1, revision]);
});

test.for([
  ["stale", "is down", offline],
  ["stale", "doesn't answer", () => NEVER],
  [
    "gone",
    "has lost them",
    async () => Response.json({ code: "not-found", detail: "None." }, { status: 404 }),
  ],
])("matches are marked %s while the server %s", async ([remark, , network]) => {
  const tab = site.device().newTab();
  for (let made = 0; made < 5; made++) await tab.site.start(NIM);
  tab.device.network = network;
  await refresh(tab);
  expect(Object.values(tab.site.remarks.value)).toEqual(Array(5).fill(remark));
  tab.device.network = perfect;
  await refresh(tab);
  expect(Object.values(tab.site.remarks.value).filter(Boolean)).toEqual([]);
});

test("a rematch on offer puts its match first, until it is cancelled", async () => {
  const { id, tab, api, rival } = await site.begin(NIM);
  await api.move(take(0, 1));
  await api.resign();
  await site.world.until(() => tab.table.match.result);
  tab.leave();
  await tab.site.start(NIM);
  const offer = (await rival.rematch()).match.id;
  await refresh(tab);
  expect([tab.site.remarks.value[id], tab.site.byUrgency(tab.site.savedMatches())[0].id]).toEqual([
    "rematch",
    id,
  ]);

  await site.world.client.match(offer, rival.token).resign();
  await refresh(tab);
  expect(tab.site.remarks.value[id]).toBeUndefined();
});

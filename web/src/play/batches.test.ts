// @vitest-environment node
import { expect, test } from "vitest";
import { z } from "zod";
import { OWN_BOARDS } from "../testing/boards.ts";
import { offline, perfect } from "../testing/device.ts";
import { useWorld } from "../testing/fixture.ts";
import { answerLost, only } from "../testing/networks.ts";

const diary = {
  version: 1,
  title: "Diary",
  description: "Write a word a move.",
  players: { min: 1, max: 1 },
  schemas: {
    options: z.object({}),
    state: z.object({ letters: z.int() }),
    move: z.object({ word: z.string().min(1).toLowerCase(), times: z.int().default(1) }),
  },
  rules: {
    type: "test.diary",
    open: () => ({ letters: 0 }),
    moves: () => null,
    illegalMove: () => null,
    apply: ({ state }, { word, times }) => ({ letters: state.letters + word.length * times }),
    outcome: () => null,
  },
};
OWN_BOARDS["test.diary"] = { rules: diary.rules };

const site = useWorld([diary]);
const DIARY = { type: "test.diary" };

test("moves that are too large for one batch go in several", async () => {
  const { tab, table, api, device } = await site.begin(DIARY);
  device.network = offline;
  for (let made = 0; made < 101; made++) table.play({ word: "a".repeat(700) });
  expect(table.scene.value.position.state).toEqual({ letters: 70_700 });
  device.network = perfect;
  await tab.allSent();
  expect([(await api.read()).ply, tab.refusals]).toEqual([101, []]);
});

test("a move that the server refuses takes none of those before it along", async () => {
  const { tab, table, api, device } = await site.begin(DIARY);
  device.network = offline;
  for (const word of [...Array(41).fill("good"), "", "after"]) table.play({ word });
  device.network = perfect;
  await tab.allSent();
  expect([(await api.read()).ply, tab.refusals]).toEqual([41, ["move: invalid-request"]]);
  expect(tab.site.losses.value.map(tab.site.movesLost)).toEqual([2]);
});

test("a move whose answer was lost is known again after a reload, though its schema has changed it", async () => {
  const { id, tab, table, api, device } = await site.begin(DIARY);
  device.network = only(/batch/, answerLost);
  for (const word of ["First", "Second", "Third"]) table.play({ word });
  await site.world.pass(1_000);
  tab.close();
  device.network = perfect;
  const again = await device.open(id);
  await again.allSent();
  expect([(await api.read()).ply, again.refusals]).toEqual([3, []]);
});

test("moves that storage had no room for are saved once it has", async () => {
  const { id, tab, table, api, device } = await site.begin(DIARY);
  device.network = offline;
  device.isFull = true;
  for (const word of ["a", "bb"]) table.play({ word });
  device.isFull = false;
  table.play({ word: "ccc" });
  tab.close();
  device.network = perfect;
  await (await device.open(id)).allSent();
  expect(await api.read()).toMatchObject({ ply: 3, state: { letters: 6 } });
});

test("a move whose forerunner was never saved isn't played in its place", async () => {
  const { id, tab, table, api, device } = await site.begin(DIARY);
  device.network = offline;
  for (const word of ["a", "bb"]) table.play({ word });
  device.stored.delete(`turnlog:unsent:${table.unsent[0].key}`);
  tab.close();
  device.network = perfect;
  const again = await device.open(id);
  await again.allSent();
  expect([(await api.read()).ply, again.refusals]).toEqual([0, ["move: stale"]]);
});

import { expect, it, vi } from "vitest";
import { NIM, TAKE_ONE } from "../../api/testing/matches.ts";
import { profileRig } from "../../api/testing/profiles.ts";
import { LONG_LIST } from "./memory.ts";

async function allOf(person, query = "") {
  const ids = [];
  for (let cursor = ""; cursor !== null; ) {
    const page = await person.list(`${query}&cursor=${cursor}`);
    ids.push(...page.matches.map(({ id }) => id));
    cursor = page.cursor;
  }
  return ids;
}

it("pages through what waits by deadline, then the running and the finished by age, each once", async () => {
  const { person, follow, time } = profileRig();
  const ann = await person("Ann");
  const [awaited, running, finished] = [[], [], []];
  for (let n = 0; n < 25; n++) {
    time.pass(1);
    awaited.unshift(
      (await ann.create({ ...NIM, seats: ["me", "me"], clock: { secondsPerMove: 9000 - 60 * n } })).id,
    );
    running.unshift((await ann.create(NIM)).id);
    const over = await ann.create(NIM);
    await over.post(1, "resign");
    finished.unshift(over.id);
  }
  await follow();
  expect(await allOf(ann)).toEqual([...awaited, ...running, ...finished]);
  expect(await allOf(ann, "turn=mine")).toEqual(awaited);
});

it("reads a long list once a second, and meanwhile shows the changes that it has seen", async () => {
  const { person, follow, time, store, other } = profileRig();
  const ann = await person("Ann");
  const matches = [];
  while (matches.length < LONG_LIST) matches.push(await ann.create(NIM));
  await follow();
  const lists = vi.spyOn(store.side, "list");
  expect(await Promise.all([1, 2, 3].map(() => allOf(ann, "turn=mine")))).toEqual([[], [], []]);
  expect(lists).toHaveBeenCalledOnce();
  const [here, there] = matches;
  await here.post(0, "join", { invite: here.seats[1].invite });
  await other.post(`${there.path}/join`, { invite: there.seats[1].invite });
  lists.mockClear();
  expect([await allOf(ann, "turn=mine"), lists.mock.calls]).toEqual([[here.id], []]);
  await follow();
  time.pass(1);
  await here.move(1, TAKE_ONE);
  expect(await allOf(ann, "turn=mine")).toEqual([there.id]);
});

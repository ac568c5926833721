import fc from "fast-check";
import { expect, test } from "vitest";
import { NIM, TAKE_ONE } from "../../api/testing/matches.ts";
import { allDue } from "../due.ts";
import { rig } from "../testing/rig.ts";

const dueTimes = async ({ store }) => (await allDue(store.side)).map(({ key }) => Number(key.split("#")[0]));

test("a deadline that moves later keeps its row until that comes, and a finish drops it", async () => {
  const api = rig();
  const began = api.clock.now();
  const match = await api.start({ ...NIM, clock: { secondsPerMove: 60 } });
  await api.look(match.id);
  api.clock.pass(20);
  await match.move(1, TAKE_ONE);
  await api.look(match.id);
  expect(await dueTimes(api)).toEqual([began + 60_000]);
  api.clock.pass(40);
  await api.sweep();
  await match.move(2, TAKE_ONE);
  await api.look(match.id);
  expect(await dueTimes(api)).toEqual([began + 80_000]);
  await match.post(1, "resign");
  await api.look(match.id);
  expect(await dueTimes(api)).toEqual([]);
});

test("however reserves and gifts of time move a deadline, a sweep at that moment ends the match", async () => {
  const step = fc.record({ share: fc.nat(99), gift: fc.boolean(), sweep: fc.boolean() });
  const kept = fc.asyncProperty(fc.array(step, { maxLength: 12 }), async (steps) => {
    const api = rig();
    const clock = { secondsPerMove: 60, secondsInReserve: 600 };
    const match = await api.start({ type: "nim", options: { heaps: [20] }, clock });
    const secondsLeft = async () => (Date.parse((await match.read()).deadline) - api.clock.now()) / 1000;
    await api.look(match.id);
    for (const { share, gift, sweep } of steps) {
      api.clock.pass(Math.floor(((await secondsLeft()) * share) / 100));
      if (sweep) await api.sweep();
      const [seat] = (await match.read()).turn;
      const sent = gift ? match.post(3 - seat, "extend", { seconds: 100 }) : match.move(seat, TAKE_ONE);
      expect((await sent).status).toBe(201);
      await api.look(match.id);
    }
    api.clock.pass(await secondsLeft());
    await rig({ store: api.store, clock: api.clock }).sweep();
    const [last] = await api.store.log.read(match.id, await api.store.log.last(match.id), 1);
    expect(last.record.payload).toMatchObject({ result: { reason: "timeout" } });
  });
  await fc.assert(kept, { seed: 3, numRuns: 60 });
});

test.each([
  ["against the computer", { seats: ["me", "computer:easy"] }],
  ["with unequal reserves", {}],
])("a match %s piles up no rows", async (_case, terms) => {
  const api = rig();
  const clock = { secondsPerMove: 60, secondsInReserve: 3_600 };
  const match = await api.start({ type: "nim", options: { heaps: Array(9).fill(1) }, clock, ...terms });
  await api.look(match.id);
  api.clock.pass(600);
  for (let now = await match.read(); !now.result; now = await match.read()) {
    expect((await dueTimes(api)).length).toBeLessThanOrEqual(2);
    await match.move(now.turn[0], now.moves[0]);
    await api.look(match.id);
    api.clock.pass(1);
  }
  expect((await dueTimes(api)).length).toBeLessThanOrEqual(1);
});

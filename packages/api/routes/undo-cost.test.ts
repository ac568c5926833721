import fc from "fast-check";
import { expect, it } from "vitest";
import * as z from "zod";
import { createCore } from "../../core/index.ts";
import { memoryStore } from "../../log/memory.ts";
import { hashText } from "../../machine/index.ts";
import { createMatch, submit } from "../../referee/index.ts";
import { CHECKPOINT_PREFIX } from "../../referee/storage/checkpoints.ts";

/** Its state sums up every move in effect, so an undo into an abandoned line shows. */
const digest = {
  version: 1,
  title: "Digest",
  description: "Name a number.",
  players: { min: 1, max: 1 },
  schemas: { options: z.object({}), move: z.object({ n: z.int() }), state: z.object({ sum: z.int() }) },
  rules: {
    type: "acme.digest",
    open: () => ({ sum: 0 }),
    moves: () => [],
    illegalMove: () => null,
    apply: ({ state }, { n }) => ({ sum: (state.sum * 31 + n) % 1_000_003 }),
    outcome: () => null,
  },
};

async function table() {
  const store = memoryStore();
  const read = store.log.read.bind(store.log);
  let [core, recordsRead, n] = [createCore({ store, games: [digest] }), 0, 0];
  store.log.read = async (...args) => {
    const entries = await read(...args);
    recordsRead += entries.length;
    return entries;
  };
  const { snapshot, seats } = await createMatch(core, { type: "acme.digest" });
  const { id } = snapshot.match;
  const send = async (command) =>
    (await submit(core, id, { token: seats[0].token, roles: ["seat"] }, command)).snapshot.match;
  const states = [{ sum: 0 }];
  return {
    async move(count) {
      for (let made = 0; made < count; made++)
        states.push((await send({ action: "move", move: { n: ++n } })).state);
    },
    async talk(count) {
      for (let sent = 0; sent < count; sent++) await send({ action: "message", text: "Hm" });
    },
    /** The records that it read. */
    async undo(count) {
      if (states.length === 1) return 0;
      const before = recordsRead;
      states.length = Math.max(1, states.length - count);
      const match = await send({ action: "undo", to: count === 1 ? undefined : states.length - 1 });
      expect([match.ply, match.state]).toEqual([states.length - 1, states.at(-1)]);
      return recordsRead - before;
    },
    /** A new process, on checkpoints as the first release wrote them. */
    async restart() {
      for (const { partition, key, value } of await store.side.list(CHECKPOINT_PREFIX + id)) {
        const text = JSON.stringify(
          JSON.parse(value.text, (name, field) => (name === "lastUndo" ? undefined : field)),
        );
        await store.side.put(partition, key, { text, hash: hashText(text) });
      }
      core = createCore({ store, games: [digest] });
    },
  };
}

it("an undo returns to the position in effect, whatever came between", async () => {
  const count = fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 150 }));
  const step = fc.tuple(
    fc.constantFrom("move", "move", "move", "undo", "undo", "undo", "talk", "restart"),
    count,
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 40 }), async (steps) => {
      const match = await table();
      for (const [action, times] of steps) await match[action](times);
    }),
    { seed: 1, numRuns: 25 },
  );
});

it.each([
  ["a straight line", (match) => match.move(3000)],
  [
    "a line full of undos",
    async (match) => {
      for (let round = 0; round < 3000; round++) {
        await match.move(2);
        await match.undo(1);
      }
    },
  ],
])("after a long undo in %s, a short one reads no more than usual", async (_, play) => {
  const match = await table();
  await play(match);
  await match.undo(1500);
  const reads = [];
  for (let step = 0; step < 200; step++) reads.push(await match.undo(1));
  expect(Math.max(...reads)).toBeLessThanOrEqual(2 * 65);
});

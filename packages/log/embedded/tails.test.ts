import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { StoreUnavailable } from "../errors.ts";
import { memoryStore } from "../memory.ts";
import { fill, makeEntry } from "../testing/entries.ts";
import { withTails } from "./tails.ts";

test("follows a log with one read of the store", async () => {
  const { log } = memoryStore();
  const read = vi.spyOn(log, "read");
  const tailed = withTails(log);
  for (let number = 1; number <= 9; number++) {
    const entries = await fill(tailed, "m", number, number);
    expect([await tailed.read("m", number, 50), await tailed.read("m", number + 1, 50)]).toEqual([
      entries,
      [],
    ]);
  }
  expect(read).toHaveBeenCalledTimes(1);
});

const step = fc.record({
  kind: fc.constantFrom("next", "next", "next", "read", "read", "read", "any", "lost", "blank"),
  number: fc.integer({ min: 1, max: 6 }),
});

test("reads as the store does, however reads and writes have overlapped or failed", async () => {
  const property = fc.asyncProperty(
    fc.scheduler(),
    fc.array(step, { maxLength: 14, size: "max" }),
    async (scheduler, steps) => {
      const { log } = memoryStore();
      let isCalm = false;
      const turn = () => (isCalm ? undefined : scheduler.schedule(Promise.resolve()));
      const slowly =
        (work) =>
        async (...args) => {
          await turn();
          return work(...args).finally(turn);
        };
      const append = (entry) => {
        if (entry.nonce !== "lost") return slowly(log.append)(entry);
        void slowly(log.append)(entry);
        return Promise.reject(new StoreUnavailable());
      };
      const tailed = withTails({ ...log, append, read: slowly(log.read), blank: slowly(log.blank) });
      await fill(log, "m", 1, 2);
      const run = async ({ kind, number }, index) => {
        await turn();
        if (kind === "read") return tailed.read("m", number, 9);
        if (kind === "blank") return tailed.blank("m", number);
        const entry = makeEntry("m", kind === "any" ? number : (await log.last("m")) + 1);
        return tailed.append({ ...entry, nonce: kind === "lost" ? kind : `n${index}` });
      };
      await scheduler.waitFor(Promise.allSettled(steps.map(run)));
      await scheduler.waitIdle();
      isCalm = true;
      for (let from = 8; from > 0; from--) {
        const outcome = (source) => source.read("m", from, 20).catch(({ message }) => message);
        expect(await outcome(tailed)).toEqual(await outcome(log));
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

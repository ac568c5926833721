import { afterEach, expect, it, vi } from "vitest";
import { FairQueue } from "./fair-queue.ts";

afterEach(() => vi.useRealTimers());

function rig(bounds = {}) {
  const queue = new FairQueue("jobs", {
    running: 1,
    runningPerCaller: 1,
    waiting: 9,
    waitingPerCaller: 3,
    waitSeconds: 600,
    ...bounds,
  });
  const started = [];
  const running = [];
  const add = (caller, signal?) =>
    queue
      .run(
        caller,
        () =>
          new Promise((end) => {
            started.push(caller);
            running.push(end);
          }),
        signal,
      )
      .then(
        () => "done",
        ({ code }) => code,
      );
  async function drain() {
    while (running.length > 0) {
      running.shift()();
      await new Promise(setImmediate);
    }
  }
  return { add, started, drain };
}

it("lets callers take turns, however many jobs each has", async () => {
  const { add, started, drain } = rig();
  for (const caller of "aaaabbc") add(caller);
  await drain();
  expect(started.join("")).toBe("abcabaa");
});

it("keeps room for others while one caller runs its share", () => {
  const { add, started } = rig({ running: 3, runningPerCaller: 2 });
  for (const caller of "aaab") add(caller);
  expect(started.join("")).toBe("aab");
});

it("refuses past a caller's share, and when full admits only those with nothing waiting", async () => {
  const { add, drain } = rig({ waiting: 4 });
  const jobs = [..."aaaaabbc"].map((caller) => add(caller));
  await drain();
  expect((await Promise.all(jobs)).map((end) => end[0]).join("")).toBe("ddddrdrd");
});

it("gives up on a job that waits too long or is aborted, and frees its place", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const { add, started, drain } = rig();
  const leaving = new AbortController();
  const [, late, left] = [add("a"), add("b"), add("c", leaving.signal)];
  leaving.abort();
  expect(await left).toBe("rate-limited");
  vi.advanceTimersByTime(600_000);
  expect(await late).toBe("rate-limited");
  add("d");
  await drain();
  expect(started.join("")).toBe("ad");
});

import { describe, expect, it, vi } from "vitest";
import { StoreUnavailable } from "../log/errors.ts";
import { memoryStore } from "../log/memory.ts";
import { removeLog } from "../log/remove.ts";
import { createRuntime, Logs } from "./index.ts";

/** A whole kind of log: a sum that may not go below zero. */
const tally = {
  owns: ({ record }) => record.type === "tally",
  evolve: (before, { record: { name, type, number, date, payload }, nonce }) => ({
    ...{ id: name, type, last: number, updated: date, nonce },
    sum: (before?.sum ?? 0) + payload.by,
  }),
  headOf: (state) => state,
  sizeOf: () => 1,
  hasty: true,
  missing: () => new Error("No such tally."),
};
const entry = (by) => ({ status: "add", payload: { by } });
const add = (by) => (before) => {
  if (before.sum + by < 0) throw new Error("Too little.");
  return by === 0 ? null : entry(by);
};

function processOn(store, { now = () => 0, ...options } = {}) {
  return new Logs(createRuntime({ store, now }), tally, { memoryBytes: 100, ...options });
}

async function twoProcesses(options?) {
  const store = memoryStore();
  const [here, there] = [processOn(store, options), processOn(store)];
  await here.create("a", "tally", entry(1));
  return { store, here, there, reads: vi.spyOn(store.log, "read") };
}

describe("a change", () => {
  it("costs no read while the memory is right", async () => {
    const { here, reads } = await twoProcesses();
    expect(await here.change("a", add(2))).toMatchObject({ state: { sum: 3, last: 2 }, repeat: false });
    expect(reads).not.toHaveBeenCalled();
  });

  it("is never refused, or found needless, on a stale memory", async () => {
    const { here, there } = await twoProcesses();
    await there.change("a", add(10));
    expect((await here.change("a", add(-5))).state.sum).toBe(6);
    await there.change("a", add(10));
    expect(await here.change("a", add(0))).toMatchObject({ state: { sum: 16 }, repeat: true });
  });

  it("is decided once if the memory behind its refusal was right", async () => {
    const { here } = await twoProcesses();
    const decide = vi.fn(add(-5));
    await expect(here.change("a", decide)).rejects.toThrow("Too little.");
    expect(decide).toHaveBeenCalledOnce();
  });

  it("is decided only on the store's state, unless its kind is hasty", async () => {
    const { store, there } = await twoProcesses();
    const careful = new Logs(createRuntime({ store }), { ...tally, hasty: false }, { memoryBytes: 100 });
    await careful.load("a");
    await there.change("a", add(10));
    const decide = vi.fn(add(1));
    await careful.change("a", decide);
    expect(decide.mock.calls).toMatchObject([[{ sum: 11 }]]);
  });

  it("counts once, in a crowd on two processes", async () => {
    const { here, there } = await twoProcesses();
    await Promise.all(Array.from({ length: 60 }, (_, n) => [here, there][n % 2].change("a", add(1))));
    expect(await here.load("a")).toMatchObject({ sum: 61, last: 61 });
  });

  it("is dated no earlier than the entry before", async () => {
    const { here, there } = await twoProcesses({ now: () => 5_000 });
    expect((await there.change("a", add(1))).state.updated).toBe((await here.load("a")).updated);
    expect((await there.load("a")).updated).toBe("1970-01-01T00:00:05.000Z");
  });

  it("is reported as maybe stored if the store fails", async () => {
    const onAppend = vi.fn();
    const { store, here } = await twoProcesses({ onAppend });
    vi.spyOn(store.log, "append").mockRejectedValue(new StoreUnavailable());
    await expect(here.change("a", add(1))).rejects.toThrow(StoreUnavailable);
    expect([onAppend.mock.lastCall, here.remembered("a").last]).toEqual([["a"], 1]);
  });
});

describe("a load", () => {
  it("finds nothing of another kind, or of a log that was removed", async () => {
    const { store, here, there } = await twoProcesses();
    await here.create("b", "other", entry(1));
    await removeLog(store.log, "a");
    expect([await there.load("b"), await here.load("a"), await here.load("c")]).toEqual([null, null, null]);
    await expect(here.change("a", add(1))).rejects.toThrow("No such tally.");
  });

  it("starts again if the store holds another history, as after a restore", async () => {
    const [{ store, here }, backup] = [await twoProcesses(), memoryStore()];
    await here.change("a", add(1));
    await processOn(backup).create("a", "tally", entry(7));
    store.log = backup.log;
    expect(await here.load("a")).toMatchObject({ sum: 7, last: 1 });
  });

  it("gives every reader the same state", async () => {
    const { there } = await twoProcesses();
    const [one, other] = await Promise.all([there.load("a"), there.load("a")]);
    expect(one).toBe(other);
  });
});

describe("a wait", () => {
  const long = { ms: 60_000 };

  it("ends at this process's append, even one that came just before it", async () => {
    const { here } = await twoProcesses();
    const waiting = here.wait("a", 1, long);
    await here.change("a", add(1));
    expect([await waiting, await here.wait("a", 1, long)]).toEqual([true, true]);
  });

  it("sees another process's append, in one read however many wait", async () => {
    const { here, there, reads } = await twoProcesses();
    const waiting = Array.from({ length: 50 }, () => here.wait("a", 1, long));
    await there.change("a", add(1));
    reads.mockClear();
    expect(await Promise.all(waiting)).toEqual(Array(50).fill(true));
    expect(reads).toHaveBeenCalledOnce();
  });

  it("ends with no news when its time is up, its caller leaves or the process stops", async () => {
    const { here } = await twoProcesses();
    const left = new AbortController();
    const leaving = here.wait("a", 1, { ...long, signal: () => left.signal });
    left.abort();
    expect([await leaving, await here.wait("a", 1, { ms: 1 })]).toEqual([false, false]);
    const waiting = here.wait("a", 1, long);
    here.release();
    expect([await waiting, await here.wait("a", 1, long)]).toEqual([false, false]);
  });
});

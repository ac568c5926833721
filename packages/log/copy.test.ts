import { rmSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { type CopyProgress, copyStore } from "./copy.ts";
import { dirStore } from "./dir/store.ts";
import { embeddedStore } from "./embedded/store.ts";
import { StoreUnavailable } from "./errors.ts";
import { memoryStore } from "./memory.ts";
import { isBlank, removeLog } from "./remove.ts";
import type { Store } from "./store.ts";
import { startDynalite } from "./testing/dynalite.ts";
import { collect, failingAfter, fill, losing, makeEntry } from "./testing/entries.ts";
import { recordFile, useFolders } from "./testing/folders.ts";

const newFolder = useFolders();
const whole = (store: Store, name: string) => store.log.read(name, 1, Infinity);
const dying = (store: Store, writes: number) => ({ ...store, log: failingAfter(writes, store.log) });

async function embedded() {
  const store = await embeddedStore(newFolder());
  onTestFinished(store.close);
  return store;
}

async function storeWith(lengths: Record<string, number>, store = memoryStore()) {
  for (const [name, length] of Object.entries(lengths)) await fill(store.log, name, 1, length);
  return store;
}

test("carries matches, secrets and rows through every kind of store unchanged", async () => {
  const source = await storeWith({ a: 1, b: 3, long: 303 });
  await source.side.put("subscriptions", "A/1", { url: "https://example.com" });
  const dynamo = await startDynalite();
  onTestFinished(dynamo.close);
  const stores = [source, await dirStore(newFolder()), dynamo.store, await embedded(), memoryStore()];
  for (const index of [1, 2, 3, 4]) {
    const report = await copyStore(stores[index - 1], stores[index]);
    expect({ ...report, changed: report.changed.sort() }).toEqual({
      matches: 3,
      records: 307,
      changed: ["a", "b", "long"],
      rows: 1,
      differingRows: 0,
      removed: [],
      problems: [],
    });
  }
  for (const name of ["a", "b", "long"])
    expect(await whole(stores[4], name)).toEqual(await whole(source, name));
  expect(await collect(stores[4].side.rows())).toEqual(await collect(source.side.rows()));
});

test("cut off at any write, it shows no half match and resumes", async () => {
  const source = await storeWith({ a: 4, b: 1, c: 3 });
  for (let writes = 0; writes < 8; writes++) {
    const target = memoryStore();
    await expect(copyStore(source, dying(target, writes))).rejects.toThrow(StoreUnavailable);
    for (const name of await collect(target.log.names())) {
      expect(await whole(target, name)).toEqual(await whole(source, name));
    }
    expect(await copyStore(source, target)).toMatchObject({ matches: 3, records: 8 - writes, problems: [] });
    expect(await whole(target, "a")).toEqual(await whole(source, "a"));
  }
});

test("tops up a backup, and leaves a target that is ahead alone", async () => {
  const [source, target] = [await storeWith({ a: 2, b: 2 }), memoryStore()];
  await copyStore(source, target);
  await fill(source.log, "a", 3, 5);
  await fill(target.log, "b", 3, 4);
  expect(await copyStore(source, target)).toMatchObject({
    matches: 2,
    records: 3,
    changed: ["a"],
    problems: [],
  });
  expect(await whole(target, "a")).toEqual(await whole(source, "a"));
  expect(await whole(target, "b")).toHaveLength(4);
});

test.each([
  ["a new match", 0],
  ["a top-up", 3],
])("when any one write of %s is lost, a server sees no gap, and it resumes", async (_, held) => {
  const source = await storeWith({ a: 20 });
  const entries = await whole(source, "a");
  for (let lost = held + 1; lost <= 20; lost++) {
    const target = memoryStore();
    for (const entry of entries.slice(0, held)) await target.log.append(entry);
    await expect(copyStore(source, { ...target, log: losing(lost, target.log) })).rejects.toThrow("Lost.");
    expect(await whole(target, "a")).toEqual(held ? entries.slice(0, lost - 1) : []);
    expect(await copyStore(source, target)).toMatchObject({ changed: ["a"], problems: [] });
    expect(await whole(target, "a")).toEqual(entries);
  }
});

test("doesn't publish a match in which a longer copy left a hole", async () => {
  const [source, older, target] = [await storeWith({ a: 2 }), memoryStore(), memoryStore()];
  await copyStore(source, older);
  await fill(source.log, "a", 3, 6);
  await copyStore(source, { ...target, log: losing(4, target.log) }).catch(() => {});
  expect((await copyStore(older, target)).problems[0].message).toContain("In the target: Record 4");
  expect(await whole(target, "a")).toEqual([]);
});

test("a top-up with nothing new reads as much of long matches as of short ones, and changes none", async () => {
  const entriesRead = [];
  for (const length of [40, 1000]) {
    const [source, target] = [await storeWith({ here: length, gone: length }), memoryStore()];
    await copyStore(source, target);
    await removeLog(source.log, "gone");
    expect((await copyStore(source, target)).changed).toEqual(["gone"]);
    const reads = [source, target].map(({ log }) => vi.spyOn(log, "read"));
    expect(await copyStore(source, target)).toMatchObject({ matches: 1, changed: [], removed: ["gone"] });
    entriesRead.push(reads.flatMap(({ mock }) => mock.settledResults.flatMap(({ value }) => value)).length);
  }
  expect(entriesRead[1]).toBe(entriesRead[0]);
});

test("finishes a removal that was cut off at any write in the target", async () => {
  const source = await storeWith({ gone: 70 });
  for (let writes = 1; writes <= 70; writes++) {
    const target = memoryStore();
    await copyStore(source, target);
    await removeLog(failingAfter(writes + 1, target.log), "gone").catch(() => {});
    await copyStore(source, target);
    expect((await whole(target, "gone")).filter(isBlank)).toHaveLength(71);
  }
});

test("a top-up is one write to a store that takes a batch, and stops at a server's own record", async () => {
  const [source, target] = [await storeWith({ a: 2 }), await embedded()];
  await copyStore(source, target);
  await fill(source.log, "a", 3, 50);
  const { appendAll } = target.log;
  const spy = vi.spyOn(target.log, "appendAll");
  expect((await copyStore(source, target)).records).toBe(48);
  expect(spy).toHaveBeenCalledTimes(1);

  await fill(source.log, "a", 51, 60);
  spy.mockImplementationOnce(async (entries) => {
    await appendAll([makeEntry("a", 51, { move: "another" })]);
    return appendAll(entries);
  });
  expect(await copyStore(source, target)).toMatchObject({ changed: [], problems: [{ kind: "diverged" }] });
  expect(await target.log.last("a")).toBe(51);
});

test("finds a match that differs early, though its last records are alike", async () => {
  const [source, target] = [await storeWith({ split: 5 }), await storeWith({ split: 1 })];
  await target.log.append(makeEntry("split", 2, { move: "another" }));
  await fill(target.log, "split", 3, 5);
  expect((await copyStore(source, target)).problems[0].message).toContain("Record 2 of match split differs");
});

test.each([1, 3])(
  "reports a match that differs at record %i, adds nothing to it and goes on",
  async (number) => {
    const source = await storeWith({ split: 5, fine: 2 });
    const target = await storeWith({ split: number - 1 });
    await target.log.append(makeEntry("split", number, { move: "another" }));
    const before = await whole(target, "split");
    const { matches, problems } = await copyStore(source, target);
    const message = `Record ${number} of match split differs between the two stores.`;
    expect([matches, problems]).toEqual([1, [{ match: "split", kind: "diverged", message }]]);
    expect(await whole(target, "split")).toEqual(before);
  },
);

test("reports damage in either store, publishes no shortened match and goes on", async () => {
  const [sourceDir, targetDir] = [newFolder(), newFolder()];
  const source = await storeWith({ torn: 3, holed: 6, rotten: 2, fine: 2 }, await dirStore(sourceDir));
  const target = await storeWith({ rotten: 2 }, await dirStore(targetDir));
  writeFileSync(recordFile(sourceDir, "torn", 3), "{");
  for (const number of [3, 4]) rmSync(recordFile(sourceDir, "holed", number));
  writeFileSync(recordFile(targetDir, "rotten", 2), "");
  const { matches, problems } = await copyStore(source, target);
  expect(problems.map(({ kind, message }) => `${kind}. ${message}`).sort()).toEqual([
    "damaged. In the source: Record 3 of match holed is damaged: it is missing, though a later record exists.",
    "damaged. In the source: Record 3 of match torn is damaged: it isn't valid JSON.",
    "damaged. In the target: Record 2 of match rotten is damaged: it isn't valid JSON.",
  ]);
  expect(matches).toBe(1);
  expect((await collect(target.log.names())).sort()).toEqual(["fine", "rotten"]);
});

test.each([
  ["finished", Infinity],
  ["only begun", 1],
])("erases from a backup a match whose removal is %s", async (_, writes) => {
  const [source, backup] = [await storeWith({ gone: 3 }), memoryStore()];
  await copyStore(source, backup);
  await removeLog(failingAfter(writes, source.log), "gone").catch(() => {});
  expect(await copyStore(source, backup)).toMatchObject({ matches: 0, removed: ["gone"], problems: [] });
  expect((await whole(backup, "gone")).map(isBlank)).toEqual([true, true, true, true]);
});

test("never brings a removed match back from an older backup", async () => {
  const [source, older, moved] = [await storeWith({ gone: 3 }), memoryStore(), memoryStore()];
  await copyStore(source, older);
  await removeLog(source.log, "gone");
  await copyStore(source, moved);
  expect(await copyStore(older, moved)).toMatchObject({ records: 0, removed: ["gone"] });
  expect((await whole(moved, "gone")).map(isBlank)).toEqual([true]);
  expect((await whole(older, "gone")).some(isBlank)).toBe(false);
});

test("copies the rows that keepRow accepts, and overwrites none", async () => {
  const [source, target] = [await storeWith({ gone: 1, here: 1 }), memoryStore()];
  await removeLog(source.log, "gone");
  for (const partition of ["gone", "here", "keys", "same"])
    await source.side.put(partition, "k", { from: "source" });
  await target.side.put("keys", "k", { from: "target" });
  await target.side.put("same", "k", { from: "source" });
  const report = await copyStore(source, target, { keepRow: (row, leftOut) => !leftOut.has(row.partition) });
  expect(report).toMatchObject({ rows: 1, differingRows: 1 });
  const rows = (await collect(target.side.rows())).map(({ partition, value }) => [partition, value.from]);
  expect(Object.fromEntries(rows)).toEqual({ here: "source", keys: "target", same: "source" });
});

test("tells its progress from nothing to everything", async () => {
  const seen: CopyProgress[] = [];
  await copyStore(await storeWith({ a: 2, b: 3 }), memoryStore(), {
    onProgress: (progress) => seen.push(progress),
  });
  expect(seen[0]).toEqual({ done: 0, total: 2, records: 0, rows: 0 });
  expect(seen.at(-1)).toEqual({ done: 2, total: 2, records: 5, rows: 0 });
});

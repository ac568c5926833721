import { cpSync, linkSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { openStore } from "./open.ts";
import { removeLog } from "./remove.ts";
import { contentsOf, fill, makeEntry } from "./testing/entries.ts";
import { recordFile, useFolders } from "./testing/folders.ts";
import { placeOldFolder, withOldDatabase } from "./testing/old-folders.ts";
import { filesHolding, incompressible } from "./testing/on-disk.ts";

const newFolder = useFolders();
afterEach(() => vi.restoreAllMocks());

const [ID, OTHER] = ["6f1c0b5e-8772-4d05-a93f-a01a1fddc19e", "cf727dd3-8772-4d05-a93f-a01a1fddc19e"];
const secret = incompressible("address");
const SUBSCRIPTION = [`subscriptions#${ID}`, "0#slot"];

async function open(dir, kind = "embedded") {
  const store = await openStore(`${kind}:${dir}`);
  onTestFinished(store.close);
  return store;
}

const expectGone = (dir) => expect.poll(() => filesHolding(dir, secret), { timeout: 60_000 }).toEqual([]);

const CASES = {
  "an ended subscription": {
    write: ({ side }) => side.put(...SUBSCRIPTION, { url: secret }),
    erase: ({ side }) => side.delete(...SUBSCRIPTION),
  },
  "a removed log": {
    write: ({ log }) => log.append(makeEntry(ID, 1, { name: secret })),
    erase: ({ log }) => removeLog(log, ID),
  },
  "a row that was deleted before its log was removed": {
    async write({ log, side }) {
      await fill(log, ID, 1, 1);
      await side.put("challenges#1", "k", { name: secret });
    },
    async erase({ log, side }) {
      await side.delete("challenges#1", "k");
      await removeLog(log, ID);
    },
  },
};

describe.each(Object.entries(CASES))("%s", (_, { write, erase }) => {
  test.each(["embedded", "dir"])("leaves the files of an open %s store", async (kind) => {
    const dir = newFolder();
    const store = await open(dir, kind);
    await write(store);
    expect(filesHolding(dir, secret)).not.toEqual([]);
    await erase(store);
    await expectGone(dir);
  });

  test("leaves older tables by the time the store has closed, and nothing else does", async () => {
    const dir = newFolder();
    const first = await open(dir);
    await write(first);
    await first.side.put(`subscriptions#${OTHER}`, "k", { kept: true });
    await first.close();
    const store = await open(dir);
    await fill(store.log, OTHER, 1, 3);
    expect(filesHolding(dir, secret)).toEqual([expect.stringMatching(/\.ldb$/)]);
    await erase(store);
    const contents = await contentsOf(store);
    await store.close();
    expect(filesHolding(dir, secret)).toEqual([]);
    expect(await contentsOf(await open(dir))).toEqual(contents);
  });

  test("leaves the files after a kill and a start", async () => {
    const [dir, killed] = [newFolder(), newFolder()];
    vi.useFakeTimers({ toFake: ["setTimeout"] });
    const store = await open(dir);
    await write(store);
    await erase(store);
    cpSync(dir, killed, { recursive: true });
    vi.useRealTimers();
    expect(filesHolding(killed, secret)).not.toEqual([]);
    await open(killed);
    await expectGone(killed);
  });
});

test.each([
  [`checkpoint#${ID}`, "v1"],
  ["scores#2048", `0001#${ID}`],
])("a row of %s that outlasts its log's removal and a restart leaves the files", async (...row) => {
  const dir = newFolder();
  const first = await open(dir);
  await fill(first.log, ID, 1, 1);
  await first.side.put(...row, { name: secret });
  await removeLog(first.log, ID);
  await first.close();
  const store = await open(dir);
  await store.side.delete(...row);
  await store.close();
  expect(filesHolding(dir, secret)).toEqual([]);
});

test("ordinary deletions compact nothing, and nor does a start after an erasure", async () => {
  const dir = newFolder();
  const first = await open(dir);
  for (const step of Object.values(CASES["a removed log"])) await step(first);
  await first.close();
  const compact = vi.spyOn(ClassicLevel.prototype, "compactRange");
  const { log, side, close } = await open(dir);
  await fill(log, OTHER, 1, 1);
  for (const partition of ["due", "journal", "lobby", `deliveries#${OTHER}`, `checkpoint#${OTHER}`]) {
    await side.put(partition, OTHER, {});
    await side.delete(partition, OTHER);
  }
  await side.delete(...SUBSCRIPTION);
  await close();
  expect(compact).not.toHaveBeenCalled();
});

test("a list that was under way doesn't keep what is erased", async () => {
  const dir = newFolder();
  const { side, close } = await open(dir);
  await side.put(...SUBSCRIPTION, { url: secret });
  const { iterator, compactRange } = ClassicLevel.prototype;
  let release: (value?: unknown) => void;
  const released = new Promise((resolve) => (release = resolve));
  vi.spyOn(ClassicLevel.prototype, "iterator").mockImplementationOnce(function (range) {
    const opened = iterator.call(this, range);
    return { nextv: (size) => released.then(() => opened.nextv(size)), close: () => opened.close() };
  });
  // The list outlasts any compaction that doesn't wait for it.
  let timer = setTimeout(release, 500);
  vi.spyOn(ClassicLevel.prototype, "compactRange").mockImplementation(function (...range) {
    clearTimeout(timer);
    return compactRange.apply(this, range).finally(() => (timer = setTimeout(release, 500)));
  });
  const listing = side.list(SUBSCRIPTION[0]);
  await side.delete(...SUBSCRIPTION);
  await close();
  expect([(await listing).length, filesHolding(dir, secret)]).toEqual([1, []]);
});

test("a compaction that silently does nothing is tried again", async () => {
  const dir = newFolder();
  const store = await open(dir);
  const compact = vi.spyOn(ClassicLevel.prototype, "compactRange");
  for (let call = 0; call < 2; call++) compact.mockResolvedValueOnce();
  for (const step of Object.values(CASES["an ended subscription"])) await step(store);
  await expectGone(dir);
});

test("what release 0.2 had deleted doesn't outlast the migration", async () => {
  const dir = newFolder();
  placeOldFolder("0.2", dir);
  await withOldDatabase(dir, (old) => old.put("item", secret).then(() => old.del("item")));
  expect(filesHolding(dir, secret)).not.toEqual([]);
  await open(dir);
  expect(filesHolding(dir, secret)).toEqual([]);
});

test("a dir store erases the copy that a killed writer left, and no other writer's file", async () => {
  const dir = newFolder();
  const store = await open(dir, "dir");
  for (const { write } of Object.values(CASES).slice(0, 2)) await write(store);
  linkSync(recordFile(dir, ID, 1), join(dir, "writing", "killed-0.tmp"));
  cpSync(join(dir, "side", SUBSCRIPTION[0], "0#slot.json"), join(dir, "writing", "killed-1.tmp"));
  writeFileSync(join(dir, "writing", "busy-0.tmp"), "{}");
  for (const { erase } of Object.values(CASES).slice(0, 2)) await erase(store);
  expect([filesHolding(dir, secret), readdirSync(join(dir, "writing"))]).toEqual([[], ["busy-0.tmp"]]);
});

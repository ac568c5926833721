import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { ClassicLevel } from "classic-level";
import { build } from "esbuild";
import fc from "fast-check";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { RecordDamaged, StoreSetupError, StoreUnavailable } from "../errors.ts";
import { memoryStore } from "../memory.ts";
import { removeLog } from "../remove.ts";
import { collect, fill, makeEntry } from "../testing/entries.ts";
import { useFolders } from "../testing/folders.ts";
import { entryKey, lastKey, rowKey } from "./keys.ts";
import { embeddedStore } from "./store.ts";

const newFolder = useFolders();
afterEach(() => vi.restoreAllMocks());

async function open(dir = newFolder()) {
  const store = await embeddedStore(dir);
  onTestFinished(store.close);
  return store;
}

/** Puts `instead` in place of the next batch's write. It is given the real one. */
function interceptWrite(instead) {
  const { batch } = ClassicLevel.prototype;
  vi.spyOn(ClassicLevel.prototype, "batch").mockImplementationOnce(function () {
    const chained = batch.call(this);
    const write = chained.write.bind(chained);
    chained.write = (options) => instead(() => write(options));
    return chained;
  });
}

/** Resolves, once the next batch is about to be written, to a function that lets it go on or fails it. */
function holdWrite(): Promise<(error?: Error) => void> {
  return new Promise((held) =>
    interceptWrite(
      (write) =>
        new Promise((resolve, reject) => held((error) => (error ? reject(error) : resolve(write())))),
    ),
  );
}

function inAnotherProcess(code: string, dir: string) {
  const program = `import(${JSON.stringify(`${import.meta.dirname}/store.ts`)}).then(async (loaded) => {
    const store = await (loaded.default ?? loaded).embeddedStore(process.argv[1]); ${code} })`;
  return spawnSync(process.execPath, ["--import", "tsx", "-e", program, dir], {
    encoding: "utf8",
    timeout: 100_000,
  });
}

test("holds its folder, under any name, until it is closed", async () => {
  const [dir, link] = [newFolder(), join(newFolder(), "link")];
  symlinkSync(dir, link);
  const inUse = (path) =>
    `The data folder ${path} is in use by another process. Stop that one, or choose another folder with --store embedded:DIR.`;
  const first = await embeddedStore(dir);
  expect(first.exclusive).toBe(true);
  const entries = await fill(first.log, "m", 1, 2);
  for (const path of [dir, link])
    await expect(embeddedStore(path)).rejects.toThrow(new StoreSetupError(inUse(path)));
  expect(inAnotherProcess("", dir).stderr).toContain(inUse(dir));
  await first.close();
  await expect(first.log.read("m", 1, 1)).rejects.toThrow(StoreUnavailable);
  await expect(first.side.put("p", "k", {})).rejects.toThrow(StoreUnavailable);
  expect(await (await open(dir)).log.read("m", 1, 10)).toEqual(entries);
});

test("left open, it stores its last write and lets its process end", async () => {
  const dir = newFolder();
  expect(inAnotherProcess('store.side.put("p", "k", { kept: true });', dir).status).toBe(0);
  expect(await (await open(dir)).side.get("p", "k")).toEqual({ kept: true });
});

test("closing waits for the writes in flight and those queued", async () => {
  const dir = newFolder();
  const store = await embeddedStore(dir);
  const entries = [makeEntry("m", 1), makeEntry("m", 2)];
  const held = holdWrite();
  const inFlight = store.log.append(entries[0]);
  const release = await held;
  const outcomes = Promise.all([inFlight, store.log.append(entries[1]), store.close()]);
  release();
  expect(await outcomes).toEqual([true, true, undefined]);
  expect(await (await open(dir)).log.read("m", 1, 10)).toEqual(entries);
});

test.skipIf(process.platform === "win32")("the folders that it makes are its owner's alone", async () => {
  const dir = join(newFolder(), "new");
  await open(dir);
  for (const folder of ["", "level", "dynalite"])
    expect(statSync(join(dir, folder)).mode & 0o777).toBe(0o700);
});

test("writes that arrive together share a batch", async () => {
  const { log, side } = await open();
  const batch = vi.spyOn(ClassicLevel.prototype, "batch");
  const names = Array.from({ length: 50 }, (_, index) => `m${index}`);
  await Promise.all(names.flatMap((name) => [log.append(makeEntry(name, 1)), side.put("p", name, {})]));
  expect(batch).toHaveBeenCalledTimes(1);
  expect([await collect(log.names()), await side.list("p")].map(({ length }) => length)).toEqual([50, 50]);
});

test.each([
  ["is stored", undefined, ["fulfilled true", "fulfilled false", "fulfilled false"]],
  ["fails", new Error("No room."), ["rejected", "rejected", "fulfilled true"]],
])("no rival is answered, and no reader sees it, until a write %s", async (_, error, expected) => {
  const { log } = await open();
  const rivals = [0, 1, 2].map((index) => makeEntry("m", 1, { index }));
  const held = holdWrite();
  const appends = rivals.slice(0, 2).map((entry) => log.append(entry));
  const release = await held;
  appends.push(log.append(rivals[2]));
  const answered = vi.fn();
  for (const append of appends) append.then(answered, answered);
  expect([await log.read("m", 1, 1), await log.last("m"), await collect(log.names())]).toEqual([[], 0, []]);
  expect(answered).not.toHaveBeenCalled();
  release(error);
  const outcomes = await Promise.allSettled(appends);
  expect(outcomes.map(({ status, value = "" }) => `${status} ${value}`.trim())).toEqual(expected);
  expect(await log.read("m", 1, 10)).toEqual([rivals[expected.indexOf("fulfilled true")]]);
});

test("a write that was reported as failed, but reached the disk, keeps its place", async () => {
  const { log, side } = await open();
  expect(await side.list("p")).toEqual([]);
  const entry = makeEntry("m", 1);
  interceptWrite((write) => write().then(() => Promise.reject(new Error("The sync failed."))));
  for (const write of [log.append(entry), side.put("p", "k", {})].map((it) => it.catch((error) => error)))
    expect(await write).toBeInstanceOf(StoreUnavailable);
  expect([await log.append(makeEntry("m", 1)), await log.append(entry)]).toEqual([false, true]);
  expect(await side.list("p")).toHaveLength(1);
});

test("a folder that has gone isn't reopened as an empty store", async () => {
  const dir = newFolder();
  const { log } = await open(dir);
  interceptWrite(() => Promise.reject(new Error("No disk.")));
  await expect(log.append(makeEntry("m", 1))).rejects.toThrow(StoreUnavailable);
  rmSync(join(dir, "level", "CURRENT"));
  await expect(log.append(makeEntry("m", 1))).rejects.toThrow(StoreUnavailable);
  await expect(log.read("m", 1, 1)).rejects.toThrow(StoreUnavailable);
});

test("appendAll stops at the first number that is taken", async () => {
  const { log } = await open();
  const taken = await fill(log, "m", 3, 3);
  const entries = [1, 2, 3, 4].map((number) => makeEntry("m", number));
  expect(await log.appendAll(entries)).toBe(2);
  expect(await log.read("m", 1, 10)).toEqual([...entries.slice(0, 2), ...taken]);
});

test("a damaged or lost value takes out its own match or row, which can still be removed", async () => {
  const dir = newFolder();
  const before = await open(dir);
  for (const name of ["torn", "holed", "fine"]) await fill(before.log, name, 1, 3);
  for (const key of ["a", "b"]) await before.side.put("p", key, {});
  await before.close();
  const level = new ClassicLevel(join(dir, "level"));
  for (const key of [entryKey("torn", 2), lastKey("fine"), rowKey("p", "a")]) await level.put(key, "{hush");
  await level.del(entryKey("holed", 2));
  await level.close();

  const { log, side } = await open(dir);
  for (const name of ["torn", "holed"]) {
    await expect(log.read(name, 1, 10)).rejects.toThrow(RecordDamaged);
    expect(await removeLog(log, name)).toBe(true);
    expect(await log.read(name, 1, 10)).toHaveLength(4);
  }
  await fill(log, "fine", 4, 4);
  expect(await log.read("fine", 1, 10)).toHaveLength(4);
  expect(await side.list("p", { limit: 1 })).toEqual([{ partition: "p", key: "b", value: {} }]);
});

test("a corrupt block of a file takes out the matches in it, and no others", async () => {
  const dir = newFolder();
  const before = await open(dir);
  for (const name of ["a", "z"]) await fill(before.log, name, 1, 40);
  await before.close();
  // Opening moves the journal into a table.
  await (await open(dir)).close();
  const table = join(
    dir,
    "level",
    readdirSync(join(dir, "level")).find((file) => file.endsWith(".ldb")),
  );
  writeFileSync(table, readFileSync(table).fill(255, 0, 100));
  const { log } = await open(dir);
  await expect(log.read("a", 1, 100)).rejects.toThrow(RecordDamaged);
  await fill(log, "z", 41, 41);
  expect(await log.read("z", 1, 100)).toHaveLength(41);
});

test("polls, and lists of what was found empty, open no iterator; the others close theirs", async () => {
  const { log, side } = await open();
  await fill(log, "m", 1, 2);
  for (const key of ["1", "2", "9"]) await side.put("due", key, {});
  for (const key of ["1", "2"]) await side.delete("due", key);
  const spies = ["iterator", "keys"].map((method) => vi.spyOn(ClassicLevel.prototype, method));
  const opened = () => spies.flatMap(({ mock }) => mock.results.map(({ value }) => value));
  await Promise.all([side.list("none"), side.list("due", { before: "3" }), side.list("due", { limit: 1 })]);
  for await (const _ of side.rows()) break;
  await log.names()[Symbol.asyncIterator]().next();
  const { length } = opened();
  expect(length).toBeGreaterThan(4);
  for (const iterator of opened()) await expect(iterator.next()).rejects.toThrow("not open");

  expect(await Promise.all([side.list("none"), side.list("due", { before: "8" })])).toEqual([[], []]);
  expect([await log.read("m", 1, 500), await log.read("m", 2, 500)].map(({ length }) => length)).toEqual([
    2, 1,
  ]);
  expect(opened()).toHaveLength(length);
});

test("tells without a read that a log ends with an entry, and only while it does", async () => {
  const store = await open();
  const { log } = store;
  const [first, second] = [1, 2].map((number) => ({ ...makeEntry("m", number), nonce: `n${number}` }));
  const endsWith = ({ record, nonce }) => log.endsWith("m", record.number, nonce);
  await log.append(first);
  await log.read("m", 1, 9);
  expect([endsWith(first), endsWith({ ...first, nonce: "n" })]).toEqual([true, false]);
  await log.append(second);
  await log.read("m", 1, 9);
  expect([endsWith(first), endsWith(second)]).toEqual([false, true]);
  await log.blank("m", 2);
  expect(endsWith(second)).toBe(false);
});

test("a row that is put while its partition is being found empty is listed", async () => {
  const { side } = await open();
  const { iterator } = ClassicLevel.prototype;
  vi.spyOn(ClassicLevel.prototype, "iterator").mockImplementationOnce(function (range) {
    const opened = iterator.call(this, range);
    return {
      nextv: (size) => opened.nextv(size),
      close: () => side.put("p", "k", {}).then(() => opened.close()),
    };
  });
  expect(await side.list("p")).toEqual([]);
  expect(await side.list("p")).toHaveLength(1);
});

test("lists as the memory store does, whatever was listed, put and deleted before", async () => {
  const sides = [(await open()).side, memoryStore().side];
  const key = fc.constantFrom(..."abcd");
  const bound = fc.option(key, { nil: undefined, freq: 2 });
  const call = fc.oneof(
    fc.tuple(fc.constantFrom("put", "putIfAbsent", "delete", "delete"), key, fc.constant({})),
    fc.tuple(fc.constant("list"), fc.record({ after: bound, before: bound, descending: fc.boolean() })),
  );
  for (const [index, [method, ...rest]] of fc.sample(call, { seed: 1, numRuns: 800 }).entries()) {
    const [answer, expected] = await Promise.all(
      sides.map((side) => side[method](`p${index >> 5}`, ...rest)),
    );
    expect(answer).toEqual(expected);
  }
});

test("a long read lets other work in, and names and rows go on past a page", async () => {
  const { log, side } = await open();
  const numbers = Array.from({ length: 1200 }, (_, index) => index + 1);
  const entries = numbers.map((number) => makeEntry("long", number));
  await log.appendAll([...entries, ...numbers.map((number) => makeEntry(`m${number}`, 1))]);
  await Promise.all(numbers.map((number) => side.put("p", `${number}`, {})));
  const [other, reading] = [setImmediate("other work"), log.read("long", 1, Infinity)];
  expect(await Promise.race([reading, other])).toBe("other work");
  expect(await reading).toEqual(entries);
  const lists = [await collect(log.names()), await collect(side.rows()), await side.list("p")];
  expect(lists.map(({ length }) => length)).toEqual([1201, 1200, 1200]);
});

test("loads neither the AWS SDK nor dynalite", async () => {
  const entryPoints = [`${import.meta.dirname}/store.ts`];
  const { metafile } = await build({
    entryPoints,
    bundle: true,
    packages: "external",
    write: false,
    metafile: true,
  });
  const paths = Object.values(metafile.outputs).flatMap(({ imports }) => imports.map(({ path }) => path));
  expect(new Set(paths.filter((path) => !path.startsWith("node:")))).toEqual(
    new Set(["classic-level", "lru-cache"]),
  );
});

test("acknowledges no write once its folder has been deleted", async () => {
  const dir = newFolder();
  const { log, side } = await open(dir);
  await fill(log, "a", 1, 1);
  rmSync(join(dir, "level"), { recursive: true });
  await expect(log.append(makeEntry("a", 2))).rejects.toThrow(StoreUnavailable);
  await expect(log.append(makeEntry("a", 2))).rejects.toThrow(StoreUnavailable);
  await expect(side.put("p", "k", {})).rejects.toThrow(StoreUnavailable);
});

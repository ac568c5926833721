import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { EntryTooLarge, RecordDamaged } from "../errors.ts";
import { MAX_ENTRY_BYTES, MAX_NUMBER, REMOVED } from "../record.ts";
import type { Log, SideTable, Store } from "../store.ts";
import { collect, fill, makeEntry } from "./entries.ts";

const newName = () => crypto.randomUUID();
const ODD_KEYS = [
  "a",
  "A",
  "..",
  ".",
  "../up",
  "a/b",
  "a\\b",
  "con",
  "NUL",
  "a.",
  "a ",
  "%61",
  "=61",
  '*?<>|:"',
];
const LONG_KEYS = ["x".repeat(120), "X".repeat(120), "/".repeat(120)];

/** An entry of exactly this many bytes, mostly characters that grow when they are escaped or encoded. */
function entryOfSize(name: string, number: number, bytes: number) {
  const entry = makeEntry(name, number, { text: '"я\\😀'.repeat(Math.floor(bytes / 10) - 100) });
  entry.record.payload.text += "x".repeat(bytes - Buffer.byteLength(JSON.stringify(entry)));
  return entry;
}

/** The tests that every store must pass. */
export function testContract(open: () => Promise<Store>) {
  let store: Store;
  let log: Log;
  let side: SideTable;
  beforeAll(async () => {
    store = await open();
    ({ log, side } = store);
  });
  afterAll(() => store.close());

  test("returns an entry as it was given", async () => {
    const name = newName();
    const payload = { text: 'Только "вперёд"\n\u0000\ud800😀', empty: "", list: [1.5, null, {}], big: 1e300 };
    const first = { ...makeEntry(name, 1, payload), due: 1_798_000_000_000 };
    first.record = { ...first.record, type: "x-морской бой", player: 0 };
    const second = { ...makeEntry(name, 2, {}), secret: { nonce: "not the entry's" }, due: 0 };
    const third = makeEntry(name, 3);
    for (const entry of [first, second, third]) expect(await log.append(entry)).toBe(true);
    expect(await log.read(name, 1, 10)).toStrictEqual([first, second, third]);
  });

  test("reads ranges in numeric order", async () => {
    const name = newName();
    const entries = await fill(log, name, 1, 12);
    expect(await log.read(name, 1, Infinity)).toEqual(entries);
    expect(await log.read(name, 8, 4)).toEqual(entries.slice(7, 11));
    expect(await log.read(name, 12, 500)).toEqual(entries.slice(11));
    for (const from of [0, 13, MAX_NUMBER + 1, 1e21]) expect(await log.read(name, from, 5)).toEqual([]);
    expect(await log.read(name, 1, 0)).toEqual([]);
    for (const other of [newName(), "", "я", "x".repeat(5000)])
      expect(await log.read(other, 1, 5)).toEqual([]);
  });

  test("lets one of 50 racing appends win, and keeps that one", async () => {
    const name = newName();
    const rivals = Array.from({ length: 50 }, (_, index) => makeEntry(name, 1, { index }));
    const stored = await Promise.all(rivals.map((entry) => log.append(entry)));
    const winners = rivals.filter((_, index) => stored[index]);
    expect(winners).toHaveLength(1);
    expect(await log.read(name, 1, 10)).toEqual(winners);
  });

  test("knows a repeated append by its nonce alone", async () => {
    const name = newName();
    const entries = await fill(log, name, 1, 2);
    expect(await log.append(entries[0])).toBe(true);
    expect(await log.append({ ...entries[0], nonce: entries[1].nonce })).toBe(false);
    expect(await log.read(name, 1, 10)).toEqual(entries);
  });

  test("reads a log of several 1 MB pages whole, each entry the largest allowed", async () => {
    const name = newName();
    const entries = [1, 2, 3, 4, 5, 6, 7].map((number) => entryOfSize(name, number, MAX_ENTRY_BYTES));
    for (const entry of entries) expect(await log.append(entry)).toBe(true);
    expect(await log.read(name, 1, 100)).toEqual(entries);
    expect(await log.read(name, 2, 5)).toEqual(entries.slice(1, 6));
  });

  test("refuses an entry one byte larger, or one it couldn't read back, and stores nothing", async () => {
    const name = newName();
    await expect(log.append(entryOfSize(name, 1, MAX_ENTRY_BYTES + 1))).rejects.toThrow(EntryTooLarge);
    await expect(log.append({ ...makeEntry(name, 1), due: Number.NaN })).rejects.toThrow('"due"');
    for (const number of [0, 1.5, MAX_NUMBER + 1]) {
      await expect(log.append(makeEntry(name, number))).rejects.toThrow('"number"');
    }
    await expect(log.append(makeEntry("x".repeat(121), 1))).rejects.toThrow('"name"');
    expect(await log.read(name, 1, 1)).toEqual([]);
  });

  test("reports a gap, and reads either side of it", async () => {
    const name = newName();
    const [before, after] = [await fill(log, name, 1, 2), await fill(log, name, 4, 5)];
    await expect(log.read(name, 1, 10)).rejects.toThrow(RecordDamaged);
    await expect(log.read(name, 2, 2)).rejects.toMatchObject({ match: name, number: 3 });
    expect(await log.read(name, 1, 2)).toEqual(before);
    expect(await log.read(name, 3, 10)).toEqual([]);
    expect(await log.read(name, 4, 10)).toEqual(after);
  });

  test("sees past a wide gap, for the last number and when it reads from the start", async () => {
    const name = newName();
    expect([await log.last(name), await log.last("")]).toEqual([0, 0]);
    for (const number of [9, 100, 20]) await log.append(makeEntry(name, number));
    expect(await log.last(name)).toBe(100);
    await fill(log, name, 1, 2);
    await expect(log.read(name, 1, 500)).rejects.toMatchObject({ number: 3 });
  });

  test("has a match only once its record 1 is there", async () => {
    const name = newName();
    await fill(log, name, 2, 3);
    expect(await log.read(name, 1, 10)).toEqual([]);
    expect(await collect(log.names())).not.toContain(name);
    await fill(log, name, 1, 1);
    expect((await collect(log.names())).filter((other) => other === name)).toEqual([name]);
  });

  test("keeps a blanked number taken, and nothing of what it held", async () => {
    const name = newName();
    const [entry] = await fill(log, name, 1, 1);
    await log.blank(name, 1);
    expect(await log.append(entry)).toBe(false);
    const [{ record, secret }] = await log.read(name, 1, 1);
    expect([record.status, record.payload, secret]).toEqual([REMOVED, {}, {}]);
  });

  test("keeps odd names and keys apart", async () => {
    const keys = [...ODD_KEYS, ...LONG_KEYS];
    for (const key of keys) {
      expect(await log.append(makeEntry(key, 1, { key }))).toBe(true);
      expect(await side.putIfAbsent(key, key, { key })).toBe(true);
    }
    for (const key of keys) {
      expect((await log.read(key, 1, 5)).map(({ record }) => record.payload)).toEqual([{ key }]);
      expect(await side.list(key)).toEqual([{ partition: key, key, value: { key } }]);
    }
    expect(await collect(log.names())).toEqual(expect.arrayContaining(keys));
    const rows = keys.map((key) => ({ partition: key, key, value: { key } }));
    expect(await collect(side.rows())).toEqual(expect.arrayContaining(rows));
  });

  test("puts, replaces and deletes a side row", async () => {
    const partition = newName();
    expect(await side.get(partition, "k")).toBeUndefined();
    await side.delete(partition, "k");
    await side.put(partition, "k", { version: 1 });
    await side.put(partition, "k", { version: 2 });
    expect(await side.putIfAbsent(partition, "k", { version: 2 })).toBe(false);
    expect(await side.get(partition, "k")).toEqual({ version: 2 });
    await side.delete(partition, "k");
    expect(await side.list(partition)).toEqual([]);
    expect(await side.putIfAbsent(partition, "k", { version: 3 })).toBe(true);
  });

  test("lets one of 20 racing putIfAbsent calls win", async () => {
    const partition = newName();
    const stored = await Promise.all(
      Array.from({ length: 20 }, (_, index) => side.putIfAbsent(partition, "k", { index })),
    );
    expect(stored.filter(Boolean)).toHaveLength(1);
    expect(await side.get(partition, "k")).toEqual({ index: stored.indexOf(true) });
  });

  test("refuses to write a row that another store couldn't hold, and finds none", async () => {
    for (const bad of ["", "я", "a\n", "x".repeat(5000)]) {
      await expect(side.put("p", bad, {})).rejects.toThrow("printable ASCII");
      await expect(side.putIfAbsent(bad, "k", {})).rejects.toThrow("printable ASCII");
      expect(await side.get("p", bad)).toBeUndefined();
      expect(await side.list(bad)).toEqual([]);
      await side.delete("p", bad);
    }
    await expect(side.put("p", "k", { text: "x".repeat(MAX_ENTRY_BYTES) })).rejects.toThrow(EntryTooLarge);
  });

  test("lists any range of side rows by character code", async () => {
    const partition = newName();
    const sorted = [" ", "10", "9", "A", "B#1", "Z", "a", "a-", "a/", "aa", LONG_KEYS[0], "~"];
    for (const key of sorted.toReversed()) await side.put(partition, key, {});
    await side.put(`${partition}0`, "a", {});
    const bound = fc.constantFrom(
      ...sorted,
      undefined,
      undefined,
      "",
      "B",
      "a\uffff",
      "😀",
      "x".repeat(5000),
    );
    const ranges = fc.record({
      after: bound,
      before: bound,
      limit: fc.constantFrom(undefined, 0, 1, 2, 100),
      descending: fc.boolean(),
    });
    const property = fc.asyncProperty(ranges, async (range) => {
      const { after = "", before = "\uffff", limit, descending } = range;
      const inside = sorted.filter((key) => after < key && key < before);
      const keys = (await side.list(partition, range)).map(({ key }) => key);
      expect(keys).toEqual((descending ? inside.reverse() : inside).slice(0, limit));
    });
    await fc.assert(property, { numRuns: 150 });
  });

  test("lists what was last written, whatever was listed before or meanwhile", async () => {
    const key = fc.integer({ min: 10, max: 70 }).map(String);
    const bound = fc.option(key, { nil: undefined, freq: 2 });
    const step = fc.record({
      writes: fc.uniqueArray(fc.tuple(key, fc.option(fc.nat(), { freq: 3 })), {
        selector: ([key]) => key,
        maxLength: 20,
        size: "max",
      }),
      range: fc.record({
        after: bound,
        before: bound,
        limit: fc.constantFrom(undefined, 1, 5, 30),
        descending: fc.boolean(),
      }),
    });
    const property = fc.asyncProperty(fc.array(step, { minLength: 8 }), async (steps) => {
      const [partition, model] = [newName(), new Map<string, number | null>()];
      for (const { writes, range } of steps) {
        await Promise.all([
          ...writes.map(([key, n]) =>
            n === null ? side.delete(partition, key) : side.put(partition, key, { n }),
          ),
          side.list(partition, range),
        ]);
        for (const [key, n] of writes) model.set(key, n);
        const { after = "", before = "~", limit, descending } = range;
        const inside = [...model].filter(([key, n]) => n !== null && after < key && key < before).sort();
        const listed = (await side.list(partition, range)).map(({ key, value }) => [key, value.n]);
        expect(listed).toEqual((descending ? inside.reverse() : inside).slice(0, limit));
      }
    });
    await fc.assert(property, { numRuns: 8, seed: 29 });
  });

  test("lists side rows across pages", async () => {
    const partition = newName();
    const keys = ["1", "2", "3", "4", "5"];
    for (const key of keys) await side.put(partition, key, { text: "x".repeat(370_000) });
    expect((await side.list(partition)).map(({ key }) => key)).toEqual(keys);
    const newest = await side.list(partition, { descending: true, limit: 4 });
    expect(newest.map(({ key }) => key)).toEqual(["5", "4", "3", "2"]);
    const all = (await collect(side.rows())).filter((row) => row.partition === partition);
    expect(all.map(({ key }) => key).sort()).toEqual(keys);
  });
}

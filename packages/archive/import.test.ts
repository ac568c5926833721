import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { embeddedStore } from "../log/embedded/store.ts";
import { StoreUnavailable } from "../log/errors.ts";
import { memoryStore } from "../log/memory.ts";
import { removeLog } from "../log/remove.ts";
import { losing } from "../log/testing/entries.ts";
import { useFolders } from "../log/testing/folders.ts";
import { hashJson } from "../machine/index.ts";
import { BadFile } from "./files/bad-file.ts";
import { readLogFile } from "./files/read.ts";
import { STYLES, textOf } from "./files/testing/files.ts";
import { ImportRefused, importMatch } from "./import.ts";
import { verify } from "./verify/log.ts";
import { catalog, SAMPLES, sample, table, withCutDates } from "./verify/testing/samples.ts";

const newFolder = useFolders();
const TALK = "talk, reseats and a rematch";

const entriesIn = (log, [{ name }], from = 1) => log.read(name, from, 1000);
const recordsIn = async (log, records) => (await entriesIn(log, records)).map(({ record }) => record);

/** The log, failing after so many appends. */
function failingAfter(log, appends) {
  let left = appends;
  return {
    ...log,
    append: (entry) => (left-- > 0 ? log.append(entry) : Promise.reject(new StoreUnavailable())),
  };
}

/** Expects a refusal that comes before any write. */
async function expectRefusal(log, records, message) {
  await expect(importMatch(failingAfter(log, 0), records, catalog)).rejects.toThrow(message);
}

test.each(SAMPLES)("%s reads through the API once imported", async (name) => {
  const records = await sample(name);
  const api = table();
  expect(await importMatch(api.store.log, records, catalog)).toBe(records.length);
  const match = api.at(records[0].name, []);
  expect(await match.log()).toEqual(records);
  expect(await match.read()).toMatchObject(verify(records, catalog).match);
  expect(api.errors).toEqual([]);
});

test("a field from a later release is kept, unless a server couldn't read it", async () => {
  const records = await sample("nim");
  records.at(-1).payload.result.rating = 7;
  const api = table();
  await importMatch(api.store.log, records, catalog);
  expect((await api.at(records[0].name, []).read()).result).toMatchObject({ winner: 2, rating: 7 });
  records[0].payload.clock.increment = 5;
  await expectRefusal(memoryStore().log, records, "Record 1 has a field that this release can't serve");
});

test("an imported match has a seed, a mark and no credentials", async () => {
  const records = await sample(TALK);
  const api = table();
  await importMatch(api.store.log, records, catalog);
  const { seed } = records.find(({ status }) => status === "finish").payload;
  const [first, ...others] = (await entriesIn(api.store.log, records)).map(({ secret }) => secret);
  expect(first).toEqual({ seed, imported: true });
  expect(others).toEqual(others.map(() => ({})));
  const match = api.at(records[0].name, ["seat_guess"]);
  expect((await match.post(1, "messages", { text: "hi" })).body.code).toBe("token-invalid");
  expect((await api.post(`${match.path}/join`, {})).body.code).toBe("seat-taken");
});

test("again is harmless: at once, with cut dates, or from an earlier export", async () => {
  const records = await sample(TALK);
  const { log } = memoryStore();
  await Promise.all([1, 2].map(() => importMatch(log, records, catalog)));
  for (const again of [records, withCutDates(records, 60_000), records.slice(0, -2)]) {
    expect(await importMatch(failingAfter(log, 0), again, catalog)).toBe(0);
  }
  expect(await recordsIn(log, records)).toEqual(records);
});

test("an import cut off after any write shows no match, and can be finished", async () => {
  const records = await sample("a late move");
  for (let written = 0; written < records.length; written++) {
    const api = table();
    const { log } = api.store;
    await expect(importMatch(failingAfter(log, written), records, catalog)).rejects.toThrow(StoreUnavailable);
    expect((await api.at(records[0].name, []).read()).code).toBe("not-found");
    expect(await importMatch(log, records, catalog)).toBe(records.length - written);
    expect(await recordsIn(log, records)).toEqual(records);
  }
});

test("an import that lost any one write, with later ones stored, can be finished", async () => {
  const records = await sample("nim");
  for (const { number } of records) {
    const { log } = memoryStore();
    await expect(importMatch(losing(number, log), records, catalog)).rejects.toThrow(StoreUnavailable);
    expect(await entriesIn(log, records)).toEqual([]);
    await importMatch(log, records, catalog);
    expect(await recordsIn(log, records)).toEqual(records);
  }
});

test("an import that release 0.2 began can be finished", async () => {
  const records = await sample("nim");
  const { log } = memoryStore();
  await log.append({
    record: records[1],
    secret: {},
    nonce: `import-${hashJson(records[1]).slice(0, 16)}`,
    due: null,
  });
  expect(await importMatch(log, records, catalog)).toBe(records.length - 1);
});

test("a store that takes a batch gets three writes, the last being record 1", async () => {
  const records = await sample("nim");
  const store = await embeddedStore(newFolder());
  onTestFinished(store.close);
  const appendAll = vi.spyOn(store.log, "appendAll");
  await importMatch(store.log, records, catalog);
  const batches = appendAll.mock.calls.map(([entries]) => entries.map(({ record }) => record));
  expect(batches).toEqual([[records[1]], records.slice(2), [records[0]]]);
  expect(await recordsIn(store.log, records)).toEqual(records);
});

test.each([
  ["throughout", (records) => withCutDates(records, 1000)],
  ["in one record", (records) => records.with(4, { ...records[4], payload: { text: "I never said that" } })],
])("of two files that differ %s, imported at once, one is stored whole", async (_, change) => {
  const records = await sample(TALK);
  const files = [records, change(records)];
  const { log } = memoryStore();
  const outcomes = await Promise.allSettled(files.map((file) => importMatch(log, file, catalog)));
  expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect(files).toContainEqual(await recordsIn(log, records));
});

describe("nothing is written", () => {
  test("for a log that is unfinished, at fault or too large", async () => {
    const { log } = memoryStore();
    const records = await sample("x- ended by a move");
    await expectRefusal(log, records.slice(0, -1), /Only a finished match/);
    await expectRefusal(log, records.toSpliced(2, 1), /Record 3 is at fault/);
    records[4].payload.move = { text: "a".repeat(400_000) };
    await expectRefusal(log, records, /Record 5 is too large/);
  });

  test("over another log with the same id, whole or in part", async () => {
    const records = await sample(TALK);
    const other = records.with(4, { ...records[4], payload: { text: "I never said that" } });
    for (const written of [6, records.length]) {
      const { log } = memoryStore();
      await importMatch(failingAfter(log, written), records, catalog).catch(() => {});
      await expectRefusal(log, other, /another log with this id, whose record 5 differs/);
    }
  });

  test("after a live match, even one that the file carries on", async () => {
    const api = table();
    const match = await api.start({ type: "nim" });
    const { log: behind } = memoryStore();
    for (const entry of await api.store.log.read(match.id, 1, 10)) await behind.append(entry);
    await match.play();
    await expectRefusal(behind, await match.log(), /up to record 4, and an import never adds/);
    expect(await importMatch(api.store.log, await match.log(), catalog)).toBe(0);
  });

  test("over a removed match", async () => {
    const records = await sample("nim");
    const { log } = memoryStore();
    await importMatch(log, records, catalog);
    await removeLog(log, records[0].name);
    await expectRefusal(log, records, /was removed/);
  });

  test("into a half-made copy, with or without a hole, or an import begun from another file", async () => {
    const records = await sample("nim");
    const holding = async (record) => {
      const { log } = memoryStore();
      await log.append({ record, secret: {}, nonce: "from a server", due: null });
      return log;
    };
    await expectRefusal(await holding(records[1]), records, /unfinished `turnlog copy`/);
    await expectRefusal(await holding(records[5]), records, /unfinished `turnlog copy`/);
    const { log } = memoryStore();
    await importMatch(failingAfter(log, 5), records, catalog).catch(() => {});
    await expectRefusal(log, withCutDates(records, 60_000), /Finish it with that file/);
  });
});

describe("a damaged file is refused in words, or is stored as a log that verifies and reads", () => {
  async function tryImport(bytes) {
    const api = table();
    let appends = 0;
    const append = (entry) => {
      appends++;
      return api.store.log.append(entry);
    };
    let records = [];
    try {
      [{ records }] = readLogFile(bytes).logs;
      await importMatch({ ...api.store.log, append }, records, catalog);
    } catch (error) {
      expect([BadFile, ImportRefused]).toContain(error.constructor);
      expect(appends).toBe(0);
      return "refused";
    }
    const match = api.at(records[0].name, []);
    expect(await match.read()).toMatchObject({ phase: "finished" });
    expect(verify(await match.log(), catalog).ok).toBe(true);
    return "stored";
  }

  async function expectBothOutcomes(damage, apply) {
    const outcomes = new Set();
    const files = fc.tuple(fc.constantFrom(...SAMPLES), fc.constantFrom(...STYLES));
    await fc.assert(
      fc.asyncProperty(files, damage, async ([name, style], drawn) => {
        outcomes.add(await tryImport(apply(await sample(name), style, drawn)));
      }),
      { seed: 8, numRuns: 300 },
    );
    expect([...outcomes].sort()).toEqual(["refused", "stored"]);
  }

  test("with bytes cut, changed or put in", async () => {
    const inserted = fc.oneof(
      fc.uint8Array({ maxLength: 3 }),
      fc.constantFrom(...'"\n,;\t{}[]\\09-\0').map((character) => Buffer.from(character)),
    );
    const splice = fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(0, 1, 1, 30, 1e6), inserted);
    await expectBothOutcomes(fc.array(splice, { minLength: 1, maxLength: 3 }), (records, style, splices) =>
      splices.reduce(
        (bytes, [where, cut, put]) => {
          const at = where % (bytes.length + 1);
          return Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)]);
        },
        Buffer.from(textOf(records, style)),
      ),
    );
  });

  test("with any one value replaced, or none", async () => {
    const fieldsOf = (owner) =>
      Object.entries(owner).flatMap(([key, value]) => [
        [owner, key],
        ...(typeof value === "object" && value ? fieldsOf(value) : []),
      ]);
    const value = fc.oneof(fc.integer({ min: -1, max: 3 }), fc.jsonValue({ maxDepth: 2 }));
    await expectBothOutcomes(
      fc.tuple(fc.noBias(fc.nat()), fc.option(value, { nil: undefined, freq: 20 })),
      (records, style, [where, replacement]) => {
        const fields = records.flatMap(fieldsOf);
        const [owner, key] = fields[where % fields.length];
        if (replacement !== undefined) owner[key] = replacement;
        return Buffer.from(textOf(records, style));
      },
    );
  });
});

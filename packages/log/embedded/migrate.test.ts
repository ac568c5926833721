import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createTables } from "../dynamo/create-tables.ts";
import { dynamoStore } from "../dynamo/store.ts";
import { StoreSetupError } from "../errors.ts";
import { openStore } from "../open.ts";
import { MAX_NUMBER } from "../record.ts";
import { dynalite } from "../testing/dynalite.ts";
import { contentsOf, fill, makeEntry } from "../testing/entries.ts";
import { useFolders } from "../testing/folders.ts";
import { localClient } from "../testing/local-client.ts";
import { contentsIn, oldPairsIn, placeOldFolder, withOldDatabase } from "../testing/old-folders.ts";
import { embeddedStore } from "./store.ts";

const newFolder = useFolders();
const REFUSAL = "THIS FOLDER BELONGS TO A NEWER TURNLOG";

/** Writes as the old releases did: the DynamoDB store on dynalite. */
async function writeOld(dir, work) {
  const server = dynalite({ path: join(dir, "dynalite"), createTableMs: 0 });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const client = localClient(`http://127.0.0.1:${(server.address() as AddressInfo).port}`, "local");
  await createTables(client, { table: "turnlog" });
  const result = await work(dynamoStore({ table: "turnlog", client, timeoutMs: 60_000 }));
  client.destroy();
  await new Promise((resolve) => server.close(resolve));
  return result;
}

async function open(dir) {
  const store = await embeddedStore(dir);
  onTestFinished(store.close);
  return store;
}

async function expectRefusal(dir, words) {
  const error = await openStore(`embedded:${dir}`).catch((error) => error);
  expect(error).toBeInstanceOf(StoreSetupError);
  expect(error.message).toContain(words);
}

test.each(["0.1", "0.2"])(
  "a folder of release %s comes over whole, and only the marker stays",
  async (version) => {
    const dir = newFolder();
    const { contents } = placeOldFolder(version, dir);
    await expect(openStore(`dir:${dir}`)).rejects.toThrow("another kind of store");
    const store = await openStore(`embedded:${dir}`, { create: false });
    expect(await contentsOf(store).finally(store.close)).toEqual(contents);
    expect([readdirSync(dir).sort(), readdirSync(join(dir, "dynalite"))]).toEqual([
      ["dynalite", "level"],
      ["CURRENT"],
    ]);
    await expect(oldPairsIn(dir)).rejects.toThrow(REFUSAL);
    expect(await contentsIn(dir)).toEqual(contents);
  },
);

test("a folder of release 0.3 opens whole", async () => {
  const dir = newFolder();
  const { contents } = placeOldFolder("0.3", dir);
  expect(await contentsIn(dir)).toEqual(contents);
});

test("any number and name comes over, in more than one batch, and a gap stays a gap", async () => {
  const dir = newFolder();
  const numbers = [1, 2, 9, 10, 11, 100, 101, 110, 1000, 20_300, MAX_NUMBER];
  const entries = numbers.map((number) => ({
    ...makeEntry("a/~ b", number, { text: "я".repeat(99_000) }),
    due: number,
  }));
  await writeOld(dir, async ({ log, side }) => {
    for (const entry of entries) await log.append(entry);
    await side.put("a/~ b", "/", { text: "я" });
  });
  const { log, side } = await open(dir);
  for (const entry of entries) expect(await log.read("a/~ b", entry.record.number, 1)).toEqual([entry]);
  await expect(log.read("a/~ b", 20_300, 2)).rejects.toMatchObject({ number: 20_301 });
  expect(await side.get("a/~ b", "/")).toEqual({ text: "я" });
});

test("a damaged item stays damaged, for its own match or row alone", async () => {
  const dir = newFolder();
  const harms = {
    torn: (text) => text.slice(0, 40),
    empty: () => "",
    odd: (text) => JSON.stringify({ ...JSON.parse(text), payload: { S: 7 }, secret: null }),
  };
  const fine = await writeOld(dir, async ({ log, side }) => {
    for (const name of [...Object.keys(harms), "fine"]) await side.put("p", name, {});
    for (const name of Object.keys(harms)) await fill(log, name, 1, 2);
    return fill(log, "fine", 1, 2);
  });
  await withOldDatabase(dir, async (old) => {
    for (const [key, text] of await old.iterator().all()) {
      const { name, number, key: row } = JSON.parse(text);
      if (number?.N === "2" && harms[name.S]) await old.put(key, harms[name.S](text));
      if (harms[row?.S]) await old.put(key, "{");
    }
  });
  const { log, side } = await open(dir);
  for (const match of Object.keys(harms)) {
    await expect(log.read(match, 1, 10)).rejects.toMatchObject({ name: "RecordDamaged", match, number: 2 });
    expect(await log.append(makeEntry(match, 2))).toBe(false);
  }
  expect(await log.read("fine", 1, 10)).toEqual(fine);
  expect((await side.list("p")).map(({ key }) => key)).toEqual(["fine"]);
});

test("a corrupt file, whose matches can't be known, is refused and never skipped", async () => {
  const dir = newFolder();
  placeOldFolder("0.2", dir);
  const table = join(dir, "dynalite", "000007.ldb");
  writeFileSync(table, readFileSync(table).fill(0, 1500, 2100));
  await expectRefusal(dir, "is damaged (Corruption");
  expect([readdirSync(dir), existsSync(table)]).toEqual([["dynalite"], true]);
});

test("a folder that an old release has open is in use, and is left alone", async () => {
  const dir = newFolder();
  placeOldFolder("0.2", dir);
  await withOldDatabase(dir, () => expectRefusal(dir, "is in use by another process"));
  expect(readdirSync(dir)).toEqual(["dynalite"]);
});

test("a fresh folder has the marker, and gets it back", async () => {
  const dir = newFolder();
  const store = await open(dir);
  const entries = await fill(store.log, "m", 1, 1);
  await store.close();
  for (const lost of ["dynalite/CURRENT", "dynalite"]) {
    await expect(oldPairsIn(dir)).rejects.toThrow(REFUSAL);
    rmSync(join(dir, lost), { recursive: true });
    await (await openStore(`embedded:${dir}`, { create: false })).close();
  }
  await expect(oldPairsIn(dir)).rejects.toThrow(REFUSAL);
  expect((await contentsIn(dir)).entries).toEqual(entries);
});

test("a marker without its database is refused, and so is a database without its CURRENT", async () => {
  const dir = newFolder();
  await contentsIn(dir);
  rmSync(join(dir, "level", "CURRENT"));
  await expectRefusal(dir, "can't be opened");
  rmSync(join(dir, "level"), { recursive: true });
  await expectRefusal(dir, "is missing. Restore it from a backup");
  expect(existsSync(join(dir, "level"))).toBe(false);

  const old = newFolder();
  placeOldFolder("0.2", old);
  rmSync(join(old, "dynalite", "CURRENT"));
  const files = readdirSync(join(old, "dynalite"));
  await expectRefusal(old, "has lost its file CURRENT");
  expect(readdirSync(join(old, "dynalite"))).toEqual(files);
});

test("an old database beside the new one is refused, and both are kept", async () => {
  const dir = newFolder();
  const { contents } = placeOldFolder("0.1", dir);
  await contentsIn(dir);
  placeOldFolder("0.2", dir);
  const pairs = await oldPairsIn(dir);
  await expectRefusal(dir, "There are two databases");
  expect(await oldPairsIn(dir)).toEqual(pairs);
  rmSync(join(dir, "dynalite"), { recursive: true });
  expect(await contentsIn(dir)).toEqual(contents);
});

import { chmodSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openStore } from "./open.ts";
import { fill } from "./testing/entries.ts";
import { useFolders } from "./testing/folders.ts";

const newFolder = useFolders();
const modeOf = (...path) => (statSync(join(...path)).mode & 0o777).toString(8);

async function use(spec, name = "m") {
  const store = await openStore(spec);
  await fill(store.log, name, 1, 1);
  await store.side.put(name, "k", {});
  await store.close();
}

describe.skipIf(process.platform === "win32")("permissions", () => {
  test.each([
    ["dir", "new/parent/store"],
    ["dir", "."],
    ["embedded", "new/parent/store"],
    ["embedded", "."],
  ])("each folder made for %s:%s is its owner's alone, and one that was there stays", async (kind, path) => {
    const dir = newFolder();
    chmodSync(dir, 0o755);
    await use(`${kind}:${join(dir, path)}`);
    const made = readdirSync(dir, { recursive: true }).filter((one) =>
      statSync(join(dir, one)).isDirectory(),
    );
    expect([modeOf(dir), ...new Set(made.map((one) => modeOf(dir, one)))]).toEqual(["755", "700"]);
  });

  test("a dir store that was opened to a group stays open to it", async () => {
    const dir = newFolder();
    await use(`dir:${dir}`);
    for (const folder of ["matches", "side"]) chmodSync(join(dir, folder), 0o750);
    await use(`dir:${dir}`, "later");
    const open = (0o750 & ~process.umask()).toString(8);
    expect([modeOf(dir, "matches/later"), modeOf(dir, "side/later")]).toEqual([open, open]);
  });
});

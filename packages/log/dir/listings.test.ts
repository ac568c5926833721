import fs from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { useFolders } from "../testing/folders.ts";
import { LARGE_FOLDER } from "./listings.ts";
import { dirStore } from "./store.ts";

const newFolder = useFolders();

test("pages of a large partition share one listing for a while, and only if they may lag", async () => {
  const dir = newFolder();
  const { side } = await dirStore(dir);
  await side.put("big", "1000", {});
  for (let n = 1; n < LARGE_FOLDER; n++) fs.writeFileSync(join(dir, "side", "big", `${1000 + n}.json`), "{}");
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  const listed = vi.spyOn(fs, "readdirSync");
  onTestFinished(() => void vi.restoreAllMocks());
  const keys = async (range) => (await side.list("big", range)).map(({ key }) => key);

  const ranges = [
    { limit: 3 },
    { after: "1500", before: "1504" },
    { after: "15005", limit: 2 },
    { before: "1002", descending: true },
    { after: "1999" },
    { after: "1600", before: "1500" },
  ];
  for (const range of ranges) expect(await keys({ ...range, mayLag: true })).toEqual(await keys(range));
  expect(listed).toHaveBeenCalledTimes(ranges.length + 1);

  await side.put("big", "0", {});
  await side.delete("big", "1000");
  expect([await keys({ limit: 1, mayLag: true }), await keys({ limit: 1 })]).toEqual([["1001"], ["0"]]);
  now.mockReturnValue(100);
  expect(await keys({ limit: 1, mayLag: true })).toEqual(["0"]);
});

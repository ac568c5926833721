import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { useFolders } from "../log/testing/folders.ts";
import { placeOf } from "./place.ts";

const newFolder = useFolders();

test.each([
  ["a stray token", "\nconst a = { b: 1 c: 2 };"],
  ["a brace left open", "const a = {\n"],
])("%s is placed by its file and line", async (_, text) => {
  const file = join(newFolder(), "my game.mjs");
  writeFileSync(file, text);
  expect(await placeOf(new SyntaxError("Unexpected"), file)).toMatch(/my game.mjs:2$/);
});

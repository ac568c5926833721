import { realpathSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { useProjects } from "../testing/projects.ts";
import { importSource } from "./module.ts";

const newProject = useProjects();

test("TypeScript loads with its imports, and each file has its own address", async () => {
  const folder = newProject({
    "my game.ts": `import { here } from "./parts/шаг";
      import size from "./size.json";
      import { old } from "./old.cjs";
      enum Side { White }
      export const all: unknown[] = [import.meta.url, here, size, old, Side.White, "import.meta.url"];`,
    "parts/шаг.ts": "#!/usr/bin/env node\nexport const here: string = import.meta.dirname;",
    "size.json": "3",
    "old.cjs": "exports.old = __dirname;",
  });
  const [file, files] = [join(folder, "my game.ts"), new Set<string>()];
  expect((await importSource(file, files)).all).toEqual([
    pathToFileURL(file).href,
    join(folder, "parts"),
    3,
    realpathSync(folder),
    0,
    "import.meta.url",
  ]);
  expect([...files].sort()).toEqual(
    ["my game.ts", "parts/шаг.ts", "size.json"].map((name) => join(folder, name)),
  );
});

test("a module is loaded afresh each time, and a package once", async () => {
  const folder = newProject({
    "game.mjs": 'export { shared } from "kit"; export const own = {};',
    "node_modules/kit/package.json": '{ "type": "module", "exports": { "import": "./kit.js" } }',
    "node_modules/kit/kit.js": "export const shared = {};",
  });
  const [first, second] = [
    await importSource(join(folder, "game.mjs")),
    await importSource(join(folder, "game.mjs")),
  ];
  expect([first.own === second.own, first.shared === second.shared]).toEqual([false, true]);
});

test.each([
  ["a stray token", "\nconst a = { b: 1 c: 2 };"],
  ["a brace left open", "const a = {\n"],
  ["a file that isn't there", '\nimport "./none.ts";'],
  ["a package that isn't there", '\nimport "none";'],
])("%s is placed by its file and line", async (_, text) => {
  const folder = newProject({ "game.mjs": 'import "./my rules.mjs";', "my rules.mjs": text });
  await expect(importSource(join(folder, "game.mjs"))).rejects.toThrow(/my rules.mjs:2\)$/);
});

test("a file may be imported by its URL, and `import.meta.resolve` starts from the file that asks", async () => {
  const other = newProject({
    "size.mjs": "export const size = 3;",
    "side.ts": "export const side: number = 4;",
  });
  const folder = newProject({
    "game.mjs": `export { size } from "${pathToFileURL(join(other, "size.mjs"))}";
      export { side } from "${pathToFileURL(join(other, "side.ts"))}";
      export const board = import.meta.resolve("./board.mjs");`,
  });
  expect({ ...(await importSource(join(folder, "game.mjs"))) }).toEqual({
    size: 3,
    side: 4,
    board: pathToFileURL(join(folder, "board.mjs")).href,
  });
});

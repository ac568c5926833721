import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { remoteApi } from "../../packages/api/testing/harness.ts";
import { useFolders } from "../../packages/log/testing/folders.ts";
import { launch } from "../package/testing/commands.ts";
import { ROOT } from "../support/server.ts";

const newFolder = useFolders();
const turnlog = (cwd, ...args) => launch(process.execPath, [join(ROOT, "dist/turnlog.js"), ...args], { cwd });

test("`init` adds to a package that is there, and never writes over a game", async () => {
  const cwd = newFolder();
  const own = {
    name: "mine",
    scripts: { test: 'echo "Error: no test specified"', lint: "x" },
    dependencies: { turnlog: "git+file:///t" },
  };
  writeFileSync(join(cwd, "package.json"), JSON.stringify(own));
  writeFileSync(join(cwd, "README.md"), "Mine");
  expect((await turnlog(cwd, "init", ".").ended).code).toBe(0);
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  expect(JSON.parse(read("package.json"))).toMatchObject({
    ...own,
    scripts: { test: "tsx --test game.test.ts", lint: "x" },
  });
  expect(JSON.parse(read("package.json"))).not.toHaveProperty("type");
  expect([read("README.md"), existsSync(join(cwd, ".gitignore"))]).toEqual(["Mine", true]);

  writeFileSync(join(cwd, "game.ts"), "// Mine");
  for (const [folder, cause] of [
    [".", /already has board.css, board.tsx, game.test.ts, game.ts/],
    ["game.ts", /is a file/],
  ])
    expect(await turnlog(cwd, "init", folder).ended).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(cause),
    });
  expect(read("game.ts")).toBe("// Mine");
});

test.each([
  ["Шашки", "my.game"],
  ["2048 Clone!", "my.clone"],
  [`${"a".repeat(28)} b`, `my.${"a".repeat(28)}`],
])("`init %s` names the game %s", async (folder, type) => {
  const cwd = newFolder();
  expect((await turnlog(cwd, "init", folder).ended).stdout).toContain(`"${type}"`);
  expect(readdirSync(join(cwd, folder))).toContain("sst.config.ts");
});

test("`--watch` follows what a game and its board import from outside their folder, and places a board's mistake", async () => {
  const cwd = newFolder();
  await turnlog(cwd, "init", "game").ended;
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules/turnlog"), "junction");
  const save = (name, text) => writeFileSync(join(cwd, name), text);
  save("look.css", "b { color: red }");
  save("more.ts", "");
  appendFileSync(join(cwd, "game/board.tsx"), 'import "../look.css";');
  appendFileSync(join(cwd, "game/game.ts"), 'import "../more.ts";');
  const server = turnlog(
    cwd,
    "serve",
    "--games",
    "game/game.ts",
    "--watch",
    "--port",
    "0",
    "--store",
    "memory",
  );
  const [, url] = await server.prints(/ready at (\S+)\n/);
  const board = async () =>
    (await fetch(url + (await remoteApi(url).get("/games")).body.games.at(-1).board)).text();

  save("more.ts", "// More");
  await server.prints(/change to more.ts/);
  save("look.css", "b { color: tan }");
  await server.prints(/change to look.css/);
  expect(await board()).toContain("color:tan");

  save("part.jsx", "\n<b></i>");
  appendFileSync(join(cwd, "game/board.tsx"), 'import "../part.jsx";');
  await server.prints(/Can't build the board of "my.game": .* \(part.jsx:2\)\nThe games stay/, "stderr");
  expect(await board()).toContain("color:tan");
  // A file that is newly watched may miss a save that comes at once.
  await vi.waitFor(
    async () => {
      save("part.jsx", "console.log(<b>Mended</b>);");
      expect(await board()).toContain("Mended");
    },
    { timeout: 60_000, interval: 500 },
  );
});

test("`--watch` reloads rules, what they import and the board, and outlives a mistake", async () => {
  const cwd = newFolder();
  await turnlog(cwd, "init", ".").ended;
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules/turnlog"), "junction");
  const edit = (name, before, after) =>
    writeFileSync(join(cwd, name), readFileSync(join(cwd, name), "utf8").replace(before, after));
  writeFileSync(join(cwd, "size.mjs"), "export const SIZE = 3;");
  edit("rules.ts", "export const SIZE = 3;", 'import { SIZE } from "./size.mjs"; export { SIZE };');

  const server = turnlog(cwd, "serve", "--games", "game.ts", "--watch", "--port", "0", "--store", "memory");
  const api = remoteApi((await server.prints(/ready at (\S+)\n/))[1]);
  const listed = async () => (await api.get("/games")).body.games.at(-1);
  const revision = async () => (await api.get("/server")).body.revision;
  const [{ type, board }, first] = [await listed(), await revision()];
  const cells = async () => (await (await api.start({ type })).read()).state.cells.length;
  const match = await api.start({ type });

  edit("board.tsx", '&& "last"', '&& "latest"');
  await server.prints(/change to board.tsx/);
  expect([(await listed()).board === board, (await revision()) === first]).toEqual([false, false]);
  expect((await match.move(1, { cell: 0 })).status).toBe(201);
  edit("size.mjs", "3", "(");
  await server.prints(
    /Can't load games from game.ts: .* \(size.mjs:1\)\nThe games stay as they were/,
    "stderr",
  );
  expect(await cells()).toBe(9);
  edit("size.mjs", "(", "5");
  await server.prints(/change to size.mjs/);
  expect(await cells()).toBe(25);

  const played = await api.start({ type });
  await played.move(1, { cell: 0 });
  const fresh = await api.start({ type });
  edit("rules.ts", "state.cells.with(", "state.cels.with(");
  await server.prints(/change to rules.ts/);
  const line = readFileSync(join(cwd, "rules.ts"), "utf8").split("state.cels")[0].split("\n").length;
  const thrown = `TypeError: .*'with'.*\\n +at .*rules.ts:${line}:`;
  expect((await fresh.move(1, { cell: 0 })).body.code).toBe("internal-error");
  await server.prints(new RegExp(`\`apply\` threw an error. That step wasn't stored.\n${thrown}`), "stderr");
  expect((await api.get(`/matches/${played.id}`)).body.code).toBe("game-unavailable");
  await server.prints(new RegExp(`Record 5 .* \`apply\` threw an error.\n${thrown}`), "stderr");
  server.child.kill();
  expect((await server.ended).code).toBe(0);
});

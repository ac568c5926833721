import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { remoteApi } from "../../packages/api/testing/harness.ts";
import { builtInGames } from "../../packages/games/list.ts";
import { useFolders } from "../../packages/log/testing/folders.ts";
import { launch, run } from "../package/testing/commands.ts";
import { BIN, ROOT } from "../support/server.ts";

const newFolder = useFolders();
const BUILT_IN = builtInGames.map(({ rules }) => rules.type);
const EXAMPLES = ["battleship", "connect-four", "crazy-eights", "rock-paper-scissors"].map(
  (name) => `example.${name}`,
);
const START = join(ROOT, "scripts/start.mjs");

async function served(args: string[], env = {}) {
  const server = launch(process.execPath, [...args, "--port", "0", "--store", "memory"], { cwd: ROOT, env });
  const [, url] = await server.prints(/ready at (\S+)\n/);
  const { games } = (await remoteApi(url).get("/games")).body;
  return { url, games, types: games.map(({ type }) => type) };
}

test("a bare `serve` has the built-in games alone, and serves their boards without esbuild", async () => {
  const { url, games, types } = await served([BIN, "serve"], { ESBUILD_BINARY_PATH: "/bin/false" });
  expect(types).toEqual(BUILT_IN);
  for (const { board } of games) {
    const answer = await fetch(url + board);
    expect(Object.fromEntries(answer.headers)).toMatchObject({
      "content-encoding": "gzip",
      "cache-control": expect.stringContaining("immutable"),
    });
    expect(await answer.text()).toContain(" as default");
  }
});

test.each([
  [[], {}, []],
  [["--games", "examples/games/index.mjs"], {}, []],
  [["--games", "examples/tic-tac-toe.mjs"], {}, ["example.tic-tac-toe"]],
  [[], { TURNLOG_GAMES: "examples/tic-tac-toe.mjs" }, ["example.tic-tac-toe"]],
])("`npm start` with %j and %j has the examples too", async (flags, env, more) => {
  expect((await served([START, ...flags], env)).types).toEqual([...BUILT_IN, ...EXAMPLES, ...more]);
});

test("under `npm start`, a copy of an example that has kept its type takes its place", async () => {
  const { games } = await served([START, "--games", "tests/released/games-0.2/battleship/game.mjs"]);
  const [copy, ...others] = games.filter(({ type }) => type === "example.battleship");
  expect([copy.picture, others]).toEqual([undefined, []]);
});

test("a built-in game passes checkGame as it is built, and a copy of it has its board", async () => {
  const file = join(newFolder(), "copy.ts");
  writeFileSync(
    file,
    `import { checkGame, nim } from ${JSON.stringify(join(ROOT, "dist/games.js"))};
    export const copy: object = { ...nim, rules: { ...nim.rules, type: "acme.nim" } };
    for (const game of [nim, copy]) checkGame(game, { matches: 1 });`,
  );
  const { games } = await served([BIN, "serve", "--games", file]);
  const boardOf = (type: string) => games.find((game) => game.type === type).board;
  expect(boardOf("acme.nim")).toBe(boardOf("nim"));
});

test("a game that throws as it loads is placed by its line of TypeScript", async () => {
  const cwd = newFolder();
  writeFileSync(join(cwd, "my game.ts"), "interface A {\n  a: 1;\n}\nimport.meta.url.no.more;");
  await expect(run(process.execPath, [BIN, "serve", "--games", "my game.ts"], { cwd })).rejects.toThrow(
    /Can't load games from my game.ts: .*'more'\) \(my game.ts:4\)\n$/,
  );
});

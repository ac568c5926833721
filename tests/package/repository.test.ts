import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { useFolders } from "../../packages/log/testing/folders.ts";
import { TIERS } from "../../scripts/tiers.mjs";
import vitestConfig from "../../vitest.config.ts";
import { BIN, ROOT } from "../support/server.ts";
import { run } from "./testing/commands.ts";

const newFolder = useFolders();
const SETTINGS = [".env", ".env.production", ".env.local", ".env.production.local"];
const lines = (text) => text.trim().split("\n");

function place(folder, files) {
  for (const file of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), "KEY=1");
  }
}

async function ignoredByGit(cwd) {
  await run("git", ["init"], { cwd });
  place(cwd, SETTINGS);
  const ignored = ["ls-files", "--others", "--ignored", "--exclude-per-directory=.gitignore"];
  return lines(await run("git", ignored, { cwd }));
}

test("git ignores each file of settings, in a checkout and in a new game's project", async () => {
  const [checkout, project] = [newFolder(), newFolder()];
  cpSync(join(ROOT, ".gitignore"), join(checkout, ".gitignore"));
  await run(process.execPath, [BIN, "init", project]);
  for (const cwd of [checkout, project]) expect(await ignoredByGit(cwd)).toEqual(SETTINGS.toSorted());
});

test("`init` adds what is missing to a .gitignore that is there", async () => {
  const cwd = newFolder();
  writeFileSync(join(cwd, ".gitignore"), "node_modules/\r\nmine");
  await run(process.execPath, [BIN, "init", cwd]);
  expect(await ignoredByGit(cwd)).toEqual(SETTINGS.toSorted());
  const text = readFileSync(join(cwd, ".gitignore"), "utf8");
  expect([text.match(/node_modules/g).length, text]).toEqual([1, expect.stringMatching(/^mine\n\.turnlog/m)]);
});

test("the package takes no settings and no store, wherever they lie", async () => {
  const cwd = newFolder();
  for (const part of ["examples", "dist/template"])
    cpSync(join(ROOT, part), join(cwd, part), { recursive: true });
  writeFileSync(join(cwd, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  for (const folder of [".", "examples", "examples/games", "dist/template"])
    place(join(cwd, folder), [...SETTINGS, ".turnlog/level/CURRENT"]);
  const [{ files }] = JSON.parse(await run("npm", ["pack", "--dry-run", "--json"], { cwd }));
  const paths = files.map(({ path }) => path);
  expect(paths).toEqual(expect.arrayContaining(["examples/bot.py", "dist/template/gitignore"]));
  expect(paths.filter((path) => /\.env|\.turnlog/.test(path))).toEqual([]);
});

test("nor does Docker, where the last line that matches counts", () => {
  const patterns = lines(readFileSync(join(ROOT, ".dockerignore"), "utf8"));
  const last = patterns.slice(patterns.findLastIndex((pattern) => pattern.startsWith("!")) + 1);
  expect(last).toEqual(expect.arrayContaining(["**/.env*", "**/.turnlog"]));
});

test("the tutorial links only to files that are in the package", () => {
  const page = readFileSync(join(ROOT, "docs/own-game.md"), "utf8");
  for (const [, link] of page.matchAll(/\]\(([^#)]+)/g)) {
    expect(join("docs", link)).toMatch(/^(docs\/[\w-]+\.md$|examples\/|README\.md$)/);
    expect(existsSync(join(ROOT, "docs", link)), link).toBe(true);
  }
});

// The name isn't ours in any registry. Even `npx --no` asks for it, and runs a copy that it has in its cache.
const ASKS_A_REGISTRY = [
  /\b(?:npx|pnpx|bunx|(?:npm|pnpm|yarn|bun) +(?:i|install|add|exec|x|dlx|create|init|link|update|view))(?: +-\S*)*[ =]+["']?turnlog(?![\w./-])/,
  /(?:npm:|esm\.sh\/|unpkg\.com\/|jsdelivr\.net\/npm\/)turnlog\b/,
  /docker (?:pull|run(?!.*--pull never)) (?:.* )?turnlog(?![\w./:-])/,
];
const asks = (line) => ASKS_A_REGISTRY.some((pattern) => pattern.test(line));

test.each([
  ["`npx turnlog init`", true],
  ["npx --no -- turnlog serve", true],
  ["npx --package=turnlog x", true],
  ["npm install -g turnlog@latest", true],
  ["pnpm dlx turnlog", true],
  ["docker run -d turnlog", true],
  ["npm install ./turnlog-0.2.0.tgz", false],
  ["npm install turnlog-0.2.0.tgz", false],
  ["turnlog init my-game", false],
])("%s asks a registry: %s", (line, expected) => expect(asks(line)).toBe(expected));

test("no page, example or message has a command that asks a registry for our name", async () => {
  const listed = await run("git", ["ls-files", "--cached", "--others", "--exclude-standard"], { cwd: ROOT });
  const found = lines(listed)
    .filter((file) => !/^tests\/|\.test\.tsx?$|\.png$/.test(file) && existsSync(join(ROOT, file)))
    .flatMap((file) =>
      lines(readFileSync(join(ROOT, file), "utf8"))
        .filter(asks)
        .map((line) => `${file}: ${line}`),
    );
  expect(found).toEqual([]);
});

test("CI runs every vitest project, each in one tier", () => {
  const projects = vitestConfig.test.projects.map(({ test }) => test.name);
  expect(Object.values(TIERS).flat().sort()).toEqual(projects.sort());
  const { scripts } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const [, run] = /for tier in (.*); do/.exec(readFileSync(join(ROOT, ".ci/run"), "utf8"));
  expect(run.split(" ").map((name) => scripts[name].split(" ").at(-1))).toEqual(Object.keys(TIERS));
});

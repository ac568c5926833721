import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import { useFolders } from "../../packages/log/testing/folders.ts";
import {
  contentsIn,
  oldPairsIn,
  placeOldFolder,
  withOldDatabase,
} from "../../packages/log/testing/old-folders.ts";
import { ROOT } from "../support/server.ts";
import { serveForTest } from "./testing/matches.ts";
import { readCalls, STRACE } from "./testing/strace.ts";

const newFolder = useFolders();
const program = join(newFolder(), "open-and-die.cjs");
const trace = join(newFolder(), "trace");
// Bundled, since it starts about a hundred times.
beforeAll(async () => {
  const entryPoints = [join(import.meta.dirname, "testing/open-and-die.ts")];
  await build({ entryPoints, outfile: program, bundle: true, packages: "external", platform: "node" });
});

function run([command, ...args]: string[]) {
  // strace counts calls by thread, so LevelDB's must all come from one.
  const env = { ...process.env, NODE_PATH: join(ROOT, "node_modules"), UV_THREADPOOL_SIZE: "1" };
  return spawnSync(command, args, { env, encoding: "utf8" });
}

const opening = (dir) => [process.execPath, program, dir];
const killedAtStep = (dir, step) => [...opening(dir), `${step}`];
const injecting = (call, fault) => (dir, step) => [
  ...[STRACE, "-f", "-o", trace, "-e", `trace=${call}`, "-e", `inject=${call}:${fault}:when=${step}`],
  ...opening(dir),
];

/** Stops the migration at its first step, its second and so on. Gives which database was the truth after each. */
async function stopAtEveryStep(commandFor, expectStopped): Promise<string> {
  const truths = [];
  for (let step = 1; ; step++) {
    const dir = newFolder();
    const { contents } = placeOldFolder("0.2", dir);
    const ending = run(commandFor(dir, step));
    if (ending.status === 0) return truths.join(" ");
    const truth = await withOldDatabase(dir, async (old) => {
      // An old release serves it again, so what was built so far is out of date.
      for (const key of await old.keys({ gt: "item-turnlog-side~", lt: "item-turnlog-side~~" }).all())
        await old.del(key);
      return "old";
    }).catch((error) => (error.message.includes("NEWER TURNLOG") ? "new" : Promise.reject(error)));
    expectStopped(ending, dir, truth);
    expect(await contentsIn(dir), `step ${step}`).toEqual(
      truth === "old" ? { ...contents, rows: [] } : contents,
    );
    expect([readdirSync(dir).sort(), readdirSync(join(dir, "dynalite"))]).toEqual([
      ["dynalite", "level"],
      ["CURRENT"],
    ]);
    truths.push(truth);
  }
}

const expectKilled = ({ signal }) => expect(signal).toBe("SIGKILL");

test("a migration that is killed before any of its steps loses nothing", async () => {
  expect(await stopAtEveryStep(killedAtStep, expectKilled)).toMatch(/^(old ){10,}(new ?){10,}$/);
});

test("a fresh folder opens after a kill before any step of its first start", async () => {
  let step = 1;
  for (let dir = newFolder(); run(killedAtStep(dir, step)).signal === "SIGKILL"; dir = newFolder(), step++) {
    expect(await contentsIn(dir)).toEqual({ entries: [], rows: [] });
    await expect(oldPairsIn(dir)).rejects.toThrow("NEWER TURNLOG");
  }
  expect(step).toBeGreaterThan(20);
});

describe.runIf(STRACE)("inside LevelDB", () => {
  test("a kill at any of its syncs loses nothing", async () => {
    const truths = await stopAtEveryStep(injecting("fdatasync", "signal=KILL"), expectKilled);
    expect(truths).toMatch(/^(old ){8,}(new ?)+$/);
  });

  test("a disk that is full at any of its syncs is refused in words, and the room is given back", async () => {
    const truths = await stopAtEveryStep(injecting("fdatasync", "error=ENOSPC"), ({ stderr }, dir) => {
      expect(stderr).toMatch(/^StoreSetupError: .*No space left on device/);
      expect(existsSync(join(dir, "migrating"))).toBe(false);
    });
    expect(truths).toMatch(/^(old ){8,}(new ?)+$/);
  });

  test("each step is on disk before the next, as a power cut requires", () => {
    const dir = newFolder();
    placeOldFolder("0.2", dir);
    expect(
      run([STRACE, "-f", "-y", "-o", trace, "-e", "trace=/sync$|^rename|^unlink", ...opening(dir)]).status,
    ).toBe(0);
    const calls = readCalls(trace).map(({ text }) => text.replaceAll(dir, "DIR"));
    const steps = [
      /^fdatasync.*migrating\/\d+\.ldb/,
      /^rename.*migrating\/CURRENT/,
      /^fsync.*migrating>/,
      /^fsync.*DIR>/,
      /^fsync.*dynalite\/.*\.tmp>/,
      /^rename.*\.tmp".*dynalite\/CURRENT/,
      /^fsync.*dynalite>/,
      /^rename.*migrating".*level"/,
      /^fsync.*DIR>/,
      /^unlink.*dynalite\/\d+\.ldb/,
    ];
    let rest = calls;
    for (const step of steps) {
      expect(rest).toContainEqual(expect.stringMatching(step));
      rest = rest.slice(rest.findIndex((call) => step.test(call)) + 1);
    }
  });
});

test.each(["0.1", "0.2", "0.3"])(
  "a server starts on a folder of release %s, and play goes on",
  async (version) => {
    const dir = newFolder();
    const { id, tokens, events } = placeOldFolder(version, dir).playable;
    const match = (await serveForTest({ store: `embedded:${dir}` })).api.at(id, tokens);
    expect(await match.log()).toMatchObject(events);
    expect((await match.move(1, { heap: 0, take: 1 })).status).toBe(201);
  },
);

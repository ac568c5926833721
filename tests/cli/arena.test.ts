import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { STOCKFISH } from "../../packages/games/chess/testing/stockfish.ts";
import { useFolders } from "../../packages/log/testing/folders.ts";
import { blocksIn } from "../examples/testing/docs.ts";
import { run } from "../package/testing/commands.ts";
import { BIN, ROOT, turnlog } from "../support/server.ts";
import { isRunning, linesOf, node, python } from "./testing/programs.ts";
import { jsonLines, start, until } from "./testing/terminal.ts";

const newFolder = useFolders();
const newFile = (name = "notes.jsonl") => join(newFolder(), name);
const GAMES = ["--games", join(ROOT, "examples/games/index.mjs")];
/** So that a busy machine makes nobody late. */
const PATIENT = ["--move-time", "1m"];
const NO_FAULTS = { illegal: 0, crashed: 0, late: 0 };

const entered = (players) =>
  Object.entries(players).flatMap(([name, player]) => ["--player", `${name}=${player}`]);

function byMatch(records) {
  const logs = new Map();
  for (const record of records) logs.set(record.name, [...(logs.get(record.name) ?? []), record]);
  return [...logs.values()].map((log) => ({
    names: log[0].payload.labels.map(({ name }) => name),
    moves: log.flatMap(({ status, payload }) => (status === "move" ? payload : [])),
    ...log.at(-1).payload,
  }));
}

/** A run that must succeed, and whose file must verify. */
async function arena(type, players, flags = [], env = {}) {
  const out = newFile("matches.jsonl");
  const args = ["arena", type, ...entered(players), ...PATIENT, ...flags, "--out", out, "--json"];
  const { code, stdout, stderr } = await turnlog(args, { env });
  expect(code, stderr).toBe(0);
  const table = JSON.parse(stdout);
  const games = flags.includes("--games") ? ["--games", flags[flags.indexOf("--games") + 1]] : [];
  const verdicts = jsonLines((await turnlog(["verify", out, "--json", ...games])).stdout);
  expect(verdicts.map(({ ok, result }) => ok && !!result)).toEqual(Array(table.matches).fill(true));
  const rows = Object.fromEntries(table.players.map((row) => [row.name, row]));
  return { table, rows, stderr, out, matches: byMatch(linesOf(out)) };
}

test("the manual goes from a Python program to a table and a report", async () => {
  const cwd = newFolder();
  writeFileSync(join(cwd, "greedy.py"), blocksIn("docs/programs.md", "python")[0]);
  const [script] = blocksIn("docs/programs.md", "sh");
  const printed = await run("sh", ["-ec", `turnlog() { "${process.execPath}" "${BIN}" "$@"; }\n${script}`], {
    cwd,
  });
  expect(printed).toContain(blocksIn("docs/programs.md", "text")[0].trim());
  expect(printed).toMatch(/Consistent: \d+ records of 300 matches/);
  expect(readFileSync(join(cwd, "report.html"), "utf8").match(/<circle/g)).toHaveLength(3);
});

test("the table agrees with the records, and each program keeps running", async () => {
  const notes = newFile();
  const players = { first: python("untidy", notes), last: node("play"), hard: "computer:expert" };
  const { table, rows, matches, stderr } = await arena("nim", players, [
    "heaps=2,3,4",
    "--matches",
    "30",
    "--jobs",
    "1",
  ]);
  expect(table.players.map(({ name }) => name)[0]).toBe("hard");
  for (const name of Object.keys(players)) {
    const won = matches.filter(({ names, result }) => names[result.winner - 1] === name).length;
    const [elo, low, high] = Array(3).fill(expect.any(Number));
    expect(rows[name]).toEqual({
      name,
      played: 20,
      won,
      tied: 0,
      lost: 20 - won,
      elo,
      low,
      high,
      faults: NO_FAULTS,
    });
    expect(matches.filter(({ names }) => names[0] === name)).toHaveLength(10);
  }
  const noted = linesOf(notes);
  expect([new Set(noted.map(({ pid }) => pid)).size, noted.at(-1).ended]).toEqual([1, true]);
  expect(noted[1].match).toMatchObject({
    type: "nim",
    options: { heaps: [2, 3, 4] },
    you: { player: noted[1].match.turn[0] },
  });
  expect(stderr).toMatch(/thinking[\s\S]*Most matches repeated/);
});

test("a set shares its opening, and a seed repeats a run, a program's own chance included", async () => {
  const players = { own: python("random"), easy: "computer:easy", last: node("play") };
  const flags = ["heaps=9,9,9,9", "--matches", "24", "--opening", "3", "--jobs", "3", "--seed"];
  const [one, again, other] = await Promise.all(
    ["7", "7", "8"].map((seed) => arena("nim", players, [...flags, seed])),
  );
  expect([again.table, again.matches]).toEqual([one.table, one.matches]);
  const openings = one.matches.map(({ seed, moves }) => JSON.stringify([seed, moves.slice(0, 3)]));
  expect(openings.filter((_, index) => index % 2)).toEqual([...new Set(openings)]);
  expect(other.matches[0].seed).not.toBe(one.matches[0].seed);
  expect(one.stderr).not.toContain("repeated");

  // The ids are new in each run, so one store takes both.
  const store = ["--store", `dir:${newFolder()}`];
  for (const { out } of [one, again])
    expect((await turnlog(["import", out, ...store])).stdout).toContain("Imported 24 matches.\n");
});

test("an opening stops short of ending the match", async () => {
  const notes = newFile();
  await arena("nim", { a: python("play", notes), b: python("play", notes) }, [
    "--matches",
    "6",
    "--opening",
    "50",
  ]);
  expect(new Set(linesOf(notes).flatMap(({ match }) => match?.id ?? [])).size).toBe(6);
});

test("slow computers find the same moves on threads", async () => {
  const players = { a: "computer:medium", b: "computer:easy" };
  const flags = [...GAMES, "--matches", "6", "--seed", "1", "--jobs"];
  const [here, away] = await Promise.all(
    ["1", "2"].map((jobs) => arena("example.connect-four", players, [...flags, jobs])),
  );
  expect(away.matches).toEqual(here.matches);
});

describe("a program loses each match, is shown once and is started again when it", () => {
  test.each([
    [
      "cheats",
      python("cheat"),
      "illegal",
      /gave the move `\{"heap":0,"take":99\}`\. Heap 0 has only 1 stone/,
    ],
    [
      "answers in words",
      node("say", "e2e4 \u001b[2J"),
      "illegal",
      /answered `e2e4 \ufffd\[2J`\. That isn't one line of JSON/,
    ],
    [
      "leaves out `move`",
      node("say", '{"heap":0,"take":1}'),
      "illegal",
      /answered .*A move is due, as in \{"move": \{"heap":\d,"take":1\}\}/,
    ],
    ["answers null", node("say", "null"), "illegal", /A move is due/],
    ["declares itself the winner", node("say", '{"finish":{"winner":1}}'), "illegal", /Only an `x-` match/],
    [
      "sends what can't be stored",
      node("say", '{"move":{"__proto__":1}}'),
      "illegal",
      /can't have this name/,
    ],
    ["answers twice", node("twice"), "illegal", /when nothing was asked/],
    ["floods one line", python("flood"), "illegal", /a line of more than 65536/],
    ["floods many", node("flood"), "illegal", /answered `y`/],
    ["exits", python("crash"), "crashed", /exited with code 3/],
    ["is killed", node("crash"), "crashed", /was ended by SIGKILL/],
    ["spins", node("hang"), "late", /no answer in 2.001 s/],
  ])("%s", async (_, bad, kind, cause) => {
    const flags = ["heaps=1,1,1,1,1,1", "--matches", "4", ...(kind === "late" ? ["--move-time", "1ms"] : [])];
    const { rows, stderr, matches } = await arena("nim", { bad, good: "computer:easy" }, flags);
    expect(rows.bad).toMatchObject({ won: 0, lost: 4, faults: { ...NO_FAULTS, [kind]: 4 } });
    expect(rows.good).toMatchObject({ won: 4, faults: NO_FAULTS });
    expect(stderr.match(/bad loses.*/g)).toEqual([expect.stringMatching(cause)]);
    expect(matches.map(({ names, result }) => names[result.winner - 1])).toEqual(Array(4).fill("good"));
  });
});

test("one crash costs one match", async () => {
  const once = await arena("nim", { a: python("crash-once", newFile()), b: "computer:easy" }, [
    "--matches",
    "6",
    "--jobs",
    "1",
  ]);
  expect(once.rows.a.faults).toEqual({ ...NO_FAULTS, crashed: 1 });
});

test("setups are asked for, and a fault in one loses", async () => {
  const players = { a: python("play"), b: "computer:easy", bad: python("cheat") };
  const { rows, stderr } = await arena("only-forward", players, [
    "width=3",
    "height=6",
    "--matches",
    "6",
    "--opening",
    "1",
  ]);
  expect([rows.bad.lost, rows.a.won + rows.b.won, rows.a.faults]).toEqual([4, 6, NO_FAULTS]);
  expect(stderr).toContain("A setup is due");
});

test("in a private game a process sees its own hand, in one match, and none of our settings", async () => {
  const notes = newFile();
  const players = Object.fromEntries(["a", "b", "c", "d"].map((name) => [name, python("random", notes)]));
  const flags = [...GAMES, "--seats", "4", "--matches", "12"];
  const env = { TURNLOG_PROFILE: "secret" };
  const { table, rows, matches } = await arena(
    "example.crazy-eights",
    { ...players, bad: python("crash") },
    flags,
    env,
  );
  expect(table.players.reduce((sum, { played }) => sum + played, 0)).toBe(48);
  expect(rows.bad).toMatchObject({ lost: rows.bad.played, faults: { crashed: rows.bad.played } });
  expect(matches.map(({ result }) => result.reason)).toEqual(Array(12).fill("rules"));
  expect(new Set(matches.map(({ seed }) => seed)).size).toBe(3);

  const noted = linesOf(notes);
  expect(noted.flatMap(({ settings }) => settings ?? [])).toEqual([]);
  const asked = noted.filter(({ match }) => match);
  expect(new Set(asked.map(({ pid, match }) => `${pid} ${match.id} ${match.you.player}`)).size).toBe(
    new Set(asked.map(({ pid }) => pid)).size,
  );
  const { crazyEights } = await import(pathToFileURL(GAMES[1]).href);
  for (const { match } of asked) expect(crazyEights.schemas.view.parse(match.state)).toEqual(match.state);
  for (const { seed } of matches) expect(readFileSync(notes, "utf8")).not.toContain(seed);
});

test("a process has ended before the next one starts", async () => {
  const notes = newFile();
  await arena("example.rock-paper-scissors", { a: python("lingering", notes), b: "computer:easy" }, [
    ...GAMES,
    "--matches",
    "3",
    "--jobs",
    "1",
  ]);
  const pids = linesOf(notes).map(({ pid }) => pid);
  expect(pids.filter((pid, index) => pid !== pids[index - 1])).toHaveLength(3);
});

test("a file that can't be had leaves no other behind", async () => {
  const [cwd, players] = [newFolder(), entered({ a: "computer:easy", b: "computer:easy" })];
  for (const [out, report, cause] of [
    ["m.jsonl", "no/r.html", "Can't write no/r.html"],
    ["m.pgn", "r.html", "Nim can't be written as pgn"],
  ])
    expect(
      (await turnlog(["arena", "nim", ...players, "--out", out, "--report", report], { cwd })).stderr,
    ).toContain(cause);
  expect(readdirSync(cwd)).toEqual([]);
});

test("a command is split into words, and meets no shell", async () => {
  const [notes, planted] = [newFile(), newFile("planted")];
  const player = `${python("play", notes)} "two words" $HOME * --depth=3 ; touch ${planted}`;
  await arena("nim", { a: player, b: "computer:easy" }, ["--matches", "1"]);
  expect(linesOf(notes)[0].argv).toEqual(["two words", "$HOME", "*", "--depth=3", ";", "touch", planted]);
  expect(existsSync(planted)).toBe(false);
});

test.each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
  ["SIGHUP", 129],
  ["SIGKILL", null],
])("after %s no program is left, nor what it started", async (signal, code) => {
  const [notes, out, report] = [newFile(), newFile(), newFile("report.html")];
  const players = entered({ stuck: python("hang", notes), "<b>&": "computer:easy", c: "computer:easy" });
  const running = start(
    "arena",
    "nim",
    ...players,
    ...PATIENT,
    "--jobs",
    "2",
    "--out",
    out,
    "--report",
    report,
  );
  await until(() => linesOf(notes).filter(({ child }) => child).length === 2);
  running.child.kill(signal);
  const ended = await running.ended;
  const pids = linesOf(notes).flatMap(({ pid, child }) => [pid, child ?? pid]);
  await until(() => !pids.some(isRunning));
  expect(ended.code).toBe(code);
  if (!code) return;
  expect(ended.stdout).toMatch(/stopped after 2 of 102 matches[\s\S]* 0 +0 +0 +0 +stuck\n/);
  expect(byMatch(linesOf(out))).toHaveLength(2);
  expect(readFileSync(report, "utf8")).toContain("&lt;b&gt;&amp;");
  expect(readFileSync(report, "utf8")).not.toContain("<b>");
});

test("Ctrl-C gets through to computers that never pause", async () => {
  const out = newFile();
  const players = entered({ a: "computer:easy", b: "computer:easy" });
  const running = start("arena", "nim", ...players, "--matches", "10000000", "--out", out, "--json");
  await until(() => linesOf(out).length > 0);
  running.child.kill("SIGINT");
  expect(JSON.parse((await running.ended).stdout).matches).toBe(byMatch(linesOf(out)).length);
});

test("a game that throws ends the run with the table so far, and blames no player", async () => {
  const file = newFile("game.mjs");
  writeFileSync(
    file,
    `import { nim } from "${pathToFileURL(join(ROOT, "dist/games.js"))}";
    let ends = 0;
    const standing = () => { if (++ends > 2) throw new Error("Out of stones"); return { winner: null }; };
    export default { ...nim, rules: { ...nim.rules, type: "acme.nim", standing } };`,
  );
  const args = ["arena", "acme.nim", "--games", file, ...entered({ a: python("cheat"), b: "computer:easy" })];
  const { code, stdout, stderr } = await turnlog([...args, ...PATIENT, "--jobs", "1"]);
  expect([code, stdout]).toEqual([1, expect.stringContaining("stopped after 2 of 100")]);
  expect(stderr).toMatch(/Out of stones[\s\S]*turnlog: .*standing/);
});

test.each([
  [["go"], 1, /Unknown game "go". Use one of chess, .*nim/],
  [["x-go"], 1, /can't judge/],
  [["2048"], 1, /one seat/],
  [["nim", "heap=3"], 1, /options.heap: Unknown field/],
  [["nim", "--player", "c=computer:easy", "--seats", "3"], 1, /Nim seats 2, not 3/],
  [["nineteen", "--seats", "3"], 2, /3 seats need 3 players/],
  [
    ["nim", "--player", "c=no-such-program --x=1"],
    1,
    /c can't start: it couldn't run `no-such-program`: there is no such/,
  ],
  [["nim", "--player", `c=${join(ROOT, "README.md")}`], 1, /isn't executable/],
  [["nim", "--player", "c=false"], 1, /c can't start: it exited with code 1/],
  [["nim", "--player", "c=uci:stockfish"], 1, /plays chess, not nim/],
  [["example.rock-paper-scissors", ...GAMES, "--player", "c=computer:medium"], 1, /c: .* has only/],
  [["nim", "--player", "c=computer:hard"], 2, /easy, or medium, or expert/],
  [["nim", "--player", 'c=python3 "bot.py'], 2, /quotes don't pair up/],
  [["nim", "--player", "c="], 2, /Give a command/],
  [["nim", "--player", "a=computer:easy"], 2, /Two players are named a/],
  [["nim", "--matches", "0"], 2, /whole number from 1/],
  [["nim", "--jobs", "1.5"], 2, /whole number from 1/],
  [["nim", "--move-time", "soon"], 2, /such as 100ms/],
  [["nim", "--uci-option", "Hash=1"], 2, /needs a player that is `uci:`/],
  [["chess", "--uci-option", "Hash=1\nquit"], 2, /on one line/],
  [["nim", "--report", "-"], 2, /a file of their own/],
  [["nim", "--report", "no/such/folder.html"], 1, /Can't write no.such.folder.html/],
])("%j is an error before any match, and leaves the old file", async (args, code, cause) => {
  const [notes, out] = [newFile(), newFile()];
  writeFileSync(out, "kept");
  const players = entered({ a: python("play", notes), b: python("play", notes) });
  const ended = await turnlog(["arena", ...players, ...args, "--out", out]);
  expect(ended).toEqual({ code, stdout: "", stderr: expect.stringMatching(cause) });
  expect([linesOf(notes).filter(({ match }) => match), readFileSync(out, "utf8")]).toEqual([[], "kept"]);
});

describe.skipIf(!STOCKFISH)("Stockfish", () => {
  const fish = { fish: "uci:stockfish", easy: "computer:easy" };

  test("beats the easy computer from either side, after an opening", async () => {
    const { rows } = await arena("chess", fish, ["--matches", "2", "--opening", "2", "--move-time", "20ms"]);
    expect(rows.fish).toMatchObject({ won: 2, faults: NO_FAULTS });
  });

  test("promotes to a knight from a given position, and the matches can be PGN", async () => {
    const out = newFile("matches.pgn");
    const players = entered({ a: "uci:stockfish", b: "uci:stockfish" });
    await turnlog([
      "arena",
      "chess",
      "fen=6nr/5Ppk/6pp/8/8/8/8/K7 w",
      ...players,
      "--matches",
      "2",
      "--move-time",
      "50ms",
      "--out",
      out,
    ]);
    expect(readFileSync(out, "utf8").match(/1\. f8=N# 1-0/g)).toHaveLength(2);
  });

  test("is given each option, or only its own, and the moves and the time", async () => {
    const [weak, strong] = [newFile(), newFile()];
    const heard = (file) => `uci:sh -c 'tee ${file} | stockfish'`;
    const options = ["--uci-option", "hash=8", "--uci-option", "weak:UCI_Elo=1400"];
    await arena("chess", { weak: heard(weak), strong: heard(strong) }, [
      "--matches",
      "1",
      "--move-time",
      "5ms",
      ...options,
    ]);
    expect(readFileSync(weak, "utf8")).toMatch(
      /^uci\nsetoption name UCI_LimitStrength value true\nsetoption name Hash value 8\nsetoption name UCI_Elo value 1400\n/,
    );
    expect(readFileSync(strong, "utf8")).toMatch(
      /^uci\nsetoption name Hash value 8\nucinewgame\n[\s\S]*startpos moves \w{4} \w{4} \w{4}.*\ngo movetime 5\n/,
    );
  });

  test.each([
    ["Skil Level=1", "has no option `Skil Level`"],
    ["Skill Level=21", "a whole number from 0 to 20"],
    ["UCI_LimitStrength=yes", "true or false"],
  ])("isn't started with %s, which it would ignore", async (option, cause) => {
    const ended = await turnlog(["arena", "chess", ...entered(fish), "--uci-option", option]);
    expect(ended).toEqual({ code: 1, stdout: "", stderr: expect.stringContaining(cause) });
  });
});

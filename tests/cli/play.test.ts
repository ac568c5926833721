import { expect, test } from "vitest";
import { turnlog } from "../support/server.ts";
import { jsonLines, start, until, useServer } from "./testing/terminal.ts";

const site = useServer();

/** Plays seat 1 of a new match from a pipe. */
async function piped(body, lines, ...flags) {
  const match = await site.api.start(body);
  const input = lines.join("\r\n");
  const { code, stdout, stderr } = await turnlog(["play", match.seats[0].link, ...flags], { input });
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return { stdout, match: await match.read(), log: await match.log() };
}

test("Nim: mistakes, an undo, a hint, a move as JSON, and a resignation called off", async () => {
  const body = { type: "nim", name: "Ann", options: { heaps: [5, 6] }, seats: ["me", "computer:expert"] };
  const lines = ["what", "0 9", "", "0 1", "undo", "HINT", '{"heap":1,"take":1}', "resign", "no"];
  const { stdout, log } = await piped(body, lines);
  expect(stdout).toMatch(
    /isn't a move.*only 5 stones.*goes back.*Hint for Ann: 1 1.*Play goes on.*seat is kept/s,
  );
  expect(log.map(({ status }) => status).slice(4)).toEqual(["move", "move", "undo", "hint", "move", "move"]);
});

test("chess: moves are typed and told in its own notation, through a refusal, an undo and a hint", async () => {
  const body = { type: "chess", name: "Ann", seats: ["me", "computer:easy"] };
  const options = { fen: "8/3k4/8/8/8/8/4PP2/RN2K2R w K" };
  const { stdout } = await piped({ ...body, options }, ["Qd4", "e5", "e4", "undo", "Nc3", "0-0", "hint"]);
  expect(stdout).toMatch(/isn't a move.*can't reach e5.*Ann plays e4\n.*\(easy\) plays K\w\d\n.*goes back/s);
  expect(stdout).toMatch(/Ann plays Nc3\n.*Ann plays O-O\n.*Hint for Ann: [KRN]?\w+\+?\n/s);
  expect(stdout).toContain(" 1  R N . . K . . R\n");
});

test("draughts: a capture is asked for, and its two ends are enough", async () => {
  const body = { type: "draughts", name: "Ann", options: { rules: "russian", fen: "W:Wc3,h2:Bd4,f6" } };
  const { stdout } = await piped(body, ["h2-g3", "c3-g7"]);
  expect(stdout).toMatch(
    /you have to capture. Type c3:g7.*White has to capture.*Ann plays c3:g7.*no pieces left/s,
  );
});

test("2048: moves, then a confirmed resignation", async () => {
  const options = { cells: [2, 2, 0, 0, 0, 0, 0, 0, 0] };
  const { stdout, match } = await piped({ type: "2048", options }, ["up", "a", "resign", "yes", "down"]);
  expect(stdout).toMatch(/No tile can move up.*Score: 4.*Resign this match\?.*Player 1 resigned/s);
  expect(match).toMatchObject({ ply: 1, result: { reason: "resign", scores: [4] } });
});

test("Nineteen: cells have the board's names, in refusals too", async () => {
  const options = { width: 4, cells: [1, 2, 1, 5, 5] };
  const lines = ["a1 c1", "a1 a9", "d1 a2", "append", "c1 b2", "b1 c2", "a1 d2"];
  const { stdout, match } = await piped({ type: "nineteen", options }, lines);
  expect(stdout).toContain("Cells a1 and c1 are not neighbours");
  expect(stdout).toContain("There is no cell a9: cells are numbered from a1 to a2.");
  expect(stdout).toMatch(/No pair is left.*Player 1 wins. Score: 18.\n$/s);
  expect(match.result.winner).toBe(1);
});

test("Nineteen: a dead end is told, gets no hint, and its overflow has a reason", async () => {
  const options = { cells: [8, 1, 7, 8, 3] };
  const { stdout, log } = await piped({ type: "nineteen", options }, ["hint", ...Array(11).fill("append")]);
  expect(stdout).toMatch(/dead end.*Type resign.*no move to advise.*dead end.*Type undo/s);
  expect(stdout).toMatch(/wrote nothing: the board would have passed 10,000 cells.\s+The match is over/);
  expect(log.map(({ status }) => status)).not.toContain("hint");
});

test("Only Forward: two terminals place unseen, agree on an undo and finish", async () => {
  const options = ["width=2", "height=6", "first=1"];
  const ann = start("new", "only-forward", ...options, "--name", "Ann", "--play", "--server", site.url);
  const [invitation] = await ann.prints(/http\S+#invite=\w+/);
  ann.type("0 3\n2 2");
  await ann.prints(/outside your half.*Ann is ready.\nWaiting for Player 2/s);

  const bob = start("play", invitation, "--name", "Bob");
  const [before] = await bob.prints(/.*Place your pieces.*random/s);
  expect(before).toMatch(/#seat=\w+/);
  expect(before).not.toContain("X");
  bob.type("0 2\nsay Привет");
  await ann.prints(/Bob says: Привет/);
  ann.type("0 1\nundo");
  await bob.prints(/Type accept or decline/);
  bob.type("accept");
  ann.type("0 2");

  for (const { code, stdout } of await Promise.all([ann.ended, bob.ended])) {
    expect([code, stdout]).toEqual([0, expect.stringMatching(/goes back.*Ann plays 0 2.*Ann wins.\n$/s)]);
  }
});

test("an `x-` match takes JSON, the next seat and a confirmed finish", async () => {
  const lines = ["e4", '{"to": "E4"} next 1', "finish 2", "no", '{"to": "h8"} finish draw', "y"];
  const { log, match } = await piped({ type: "x-chess" }, lines);
  expect(log.filter(({ status }) => status === "move").map(({ payload }) => payload)).toEqual([
    { move: { to: "E4" }, next: 1 },
    { move: { to: "h8" }, finish: { winner: null } },
  ]);
  expect(match.result).toEqual({ winner: null, reason: "rules" });
});

test("the end of the input confirms nothing", async () => {
  const { match } = await piped({ type: "nim" }, ["resign"]);
  expect(match.phase).toBe("playing");
});

test("--json prints records, matches and refusals", async () => {
  const { stdout, log } = await piped({ type: "nim", options: { heaps: [1] } }, ["0 2", "0 1"], "--json");
  expect(jsonLines(stdout)).toMatchObject([
    { player: 1, token: expect.any(String) },
    { match: { turn: [1] } },
    { error: { code: "illegal-move" } },
    ...log.slice(-2).map((event) => ({ event })),
    { match: { result: { winner: 1 } } },
  ]);
});

test("a move that is waiting for its turn is dropped if the match ends", async () => {
  const match = await site.api.start({ type: "nim" });
  const player = start("play", match.seats[0].link);
  player.type("0 1\n0 1");
  await until(async () => (await match.read()).ply === 1);
  await match.post(2, "resign");
  expect(await player.ended).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Player 2 resigned."),
  });
});

test("it opens with the rules, and takes a move by its words or its place in the list", async () => {
  const body = { type: "nim", options: { heaps: [5, 6] }, seats: ["me", "computer:easy"] };
  const { stdout, log } = await piped(body, ["moves", "2 FROM  heap b", "undo", "#3"]);
  expect(stdout).toMatch(/Nim: Take one or more stones.*heap 1 +6 +ooooo o\n.*#7 {2}2 from heap B\n/s);
  const own = log.filter(({ status, player }) => status === "move" && player === 1);
  expect(own.map(({ payload }) => payload.move)).toEqual([
    { heap: 1, take: 2 },
    { heap: 0, take: 3 },
  ]);
});

import { execFileSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { findProgram } from "../../../scripts/programs.mjs";
import { verify } from "../../archive/index.ts";
import { randomMatch } from "../../games/chess/testing/positions.ts";
import { fixtureInWords } from "../../match/index.ts";
import { makeCatalog } from "../../referee/index.ts";
import { ENGLISH } from "../../words/index.ts";
import { testApi } from "../testing/harness.ts";
import { leagueRig } from "../testing/leagues.ts";
import { manualClock, playOut, refusalOf } from "../testing/matches.ts";

const PGN_EXTRACT = findProgram("pgn-extract");
const LONE_KING = "7k/8/8/8/8/8/P7/K7 w - - 0 1";

const seated = (...names) => names.map((name) => ({ seat: "me", name }));
const exported = async (api, { path }, format) => (await api.get(`${path}/export?format=${format}`)).text;
const verdictOn = async (match) => verify(await match.log(), makeCatalog());

/** Plays moves by their descriptions. */
async function play(match, line) {
  for (const words of line.split(" ")) {
    const { moves, descriptions, turn } = await match.read();
    expect((await match.move(turn[0], moves[descriptions.indexOf(words)])).status, words).toBe(201);
  }
}

describe("chess", () => {
  it("is played to mate, exported without its undone move, verified, and replayed with the colours swapped", async () => {
    const api = testApi({ now: manualClock().now });
    const match = await api.start({ type: "chess", seats: seated("Ann", 'Bob "\\" [B]') });
    await play(match, "f3 e5 a3");
    expect(await exported(api, match, "pgn")).toMatch(/\[Result "\*"\]\n\n1\. f3 e5 2\. a3 \*\n\n$/);
    await match.post(1, "undo");
    await play(match, "g4 Qh4#");
    expect(await match.read()).toMatchObject({
      sides: ["White", "Black"],
      result: { winner: 2, reason: "rules", why: "checkmate" },
    });
    expect((await exported(api, match, "pgn")).split("\n")).toEqual([
      '[Event "Casual game"]',
      `[Site "http://localhost/m/${match.id}"]`,
      '[Date "2027.01.04"]',
      '[Round "-"]',
      '[White "Ann"]',
      '[Black "Bob \\"\\\\\\" [B]"]',
      '[Result "0-1"]',
      "",
      "1. f3 e5 2. g4 Qh4# 0-1",
      "",
      "",
    ]);
    expect(await verdictOn(match)).toMatchObject({ ok: true });
    expect((await match.post(1, "rematch")).body.match.options).toEqual({ first: 2 });
  });

  it("swaps the colours in a rematch after a lot too", async () => {
    const match = await testApi().start({ type: "chess", options: { first: "random" } });
    await match.post(1, "resign");
    expect((await match.post(1, "rematch")).body.match.options.first).toBe(3 - (await match.read()).first);
  });

  it("says why a position or a move is refused, and records a move as it is listed", async () => {
    const api = testApi();
    const refused = await api.post("/matches", { type: "chess", options: { fen: "4k3/8/8/8/8/8/8/K3R3 w" } });
    expect([refused.status, refused.body.detail]).toEqual([
      400,
      "options.fen: Black is in check, but isn't the side to move.",
    ]);
    const match = await api.start({ type: "chess" });
    const illegal = await match.move(1, { from: "e2", to: "e5" });
    expect([refusalOf(illegal), illegal.body.detail]).toEqual([
      "422 illegal-move",
      "The pawn on e2 can't reach e5.",
    ]);
    const send = () =>
      match.post(1, "moves", { move: { from: "E2", to: "e4", promotion: "q" } }, { key: "twice" });
    for (const { body } of [await send(), await send()])
      expect(body.event.payload.move).toEqual({ from: "e2", to: "e4" });
    expect(await verdictOn(match)).toMatchObject({ ok: true });
  });

  it("numbers a game from a position as its FEN does", async () => {
    const api = testApi();
    const fen = "7k/8/8/8/8/8/P7/K7 b - - 3 41";
    const match = await api.start({ type: "chess", options: { fen }, seats: seated("Ann", "Bob") });
    await play(match, "Kg7 a4 Kf6");
    await match.post(1, "resign");
    expect(await exported(api, match, "pgn")).toContain(
      `[White "Bob"]\n[Black "Ann"]\n[Result "1-0"]\n[SetUp "1"]\n[FEN "${fen}"]\n\n41... Kg7 42. a4 Kf6 1-0\n`,
    );
  });

  it.each([
    ["with the pawn", "", { winner: null, reason: "timeout", by: 1, why: "material" }, "1/2-1/2"],
    ["with the lone king", "a3", { winner: 1, reason: "timeout", by: 2 }, "1-0"],
  ])("is decided when the side %s runs out of time", async (_, line, result, written) => {
    const time = manualClock();
    const api = testApi({ now: time.now });
    const match = await api.start({
      type: "chess",
      options: { fen: LONE_KING },
      clock: { secondsPerMove: 60 },
    });
    if (line) await play(match, line);
    time.pass(61);
    expect((await match.read()).result).toEqual(result);
    expect(await exported(api, match, "pgn")).toContain(`[Termination "time forfeit"]`);
    expect(await exported(api, match, "pgn")).toContain(`[Result "${written}"]`);
    const log = await match.log();
    expect(verify(log, makeCatalog())).toMatchObject({ ok: true });
    log.at(-1).payload.result.why = result.why ? undefined : "material";
    expect(verify(JSON.parse(JSON.stringify(log)), makeCatalog())).toMatchObject({
      ok: false,
      number: log.length,
    });
  });

  it("gives half a point each in a league for a tie on time, and exports the league as one file", async () => {
    const { api, league, time, follower, follow } = leagueRig();
    const cup = await league(["Ann", "Bob"], { type: "chess", options: { fen: LONE_KING }, legs: 2 });
    await cup.begin((await cup.open())[0]);
    time.pass(3601);
    await follower.sweep().then(follow);
    const { fixtures, standings } = await cup.read();
    expect(fixtures[0].result).toEqual({ winner: null, reason: "timeout", why: "material" });
    expect(fixtureInWords(fixtures[0], await cup.read(), ENGLISH.of("leagues"))).toContain("a draw");
    expect(standings.map(({ points }) => points)).toEqual([0.5, 0.5]);
    await cup.playOut();
    expect(
      (await exported(api, cup, "pgn")).match(/(?<=^\[(Event|Round|White|Result) ").*(?="\])/gm),
    ).toEqual([...["Spring cup", "1", "Ann", "1/2-1/2"], ...["Spring cup", "2", "Bob", "0-1"]]);
  });

  it.skipIf(!PGN_EXTRACT)(
    "writes files that pgn-extract replays to the same positions, with the same names",
    async () => {
      const api = testApi();
      const [files, finals] = [[], []];
      const fens = [undefined, undefined, "r3k2r/1P1p2P1/8/2p1P1pP/pP2p3/8/1p1P1Pp1/R3K2R b KQkq - 0 30"];
      for (const [seed, fen] of [...fens, ...fens].entries()) {
        const seats = seated('A"] [Result "1-0', "Борис {;%\\");
        const match = await api.start({ type: "chess", options: { fen }, seats });
        const { moves } = [...randomMatch(seed, fen)].at(-1);
        for (const [ply, move] of moves.entries()) await match.move((ply % 2) + 1, move);
        files.push(await exported(api, match, "pgn"));
        finals.push((await match.read()).state.fen.split(" ", 3).join(" "));
      }
      const file = files.join("");
      const run = (...flags) =>
        execFileSync(PGN_EXTRACT, ["--quiet", "-s", "-l/dev/stdout", ...flags], {
          input: file,
          encoding: "utf8",
        });
      // It writes each move afresh, so its notation has to be the same as ours.
      const words = (text) => text.replace(/^\[(SetUp|FEN) .*$/gm, "").split(/\s+/);
      expect(words(run())).toEqual(words(file));
      expect(run("-F", "-w1000").match(/(?<=\{ ")\S+ \S+ \S+/g)).toEqual(finals);
    },
  );
});

describe("draughts", () => {
  it.each([
    [
      {},
      "11-15 22-18 15x22",
      '[White "Bob"]\n[Black "Ann"]\n[Result "1-0"]\n[GameType "21"]\n\n1. 11-15 22-18 2. 15x22 1-0',
    ],
    [
      { rules: "russian" },
      "c3-d4 f6-e5 d4:f6",
      '[Result "1-0"]\n[GameType "25"]\n\n1. c3-d4 f6-e5 2. d4:f6 1-0',
    ],
    [
      { rules: "international", fen: "B:W27,K30:B1,2" },
      "1-6 30-25",
      '[White "Bob"]\n[Black "Ann"]\n[Result "0-2"]\n[GameType "20"]\n[FEN "B:W27,K30:B1,2"]\n\n1... 1-6 2. 30-25 0-2',
    ],
  ])("with %j is exported as PDN", async (options, line, ending) => {
    const api = testApi();
    const match = await api.start({ type: "draughts", options, seats: seated("Ann", "Bob") });
    await play(match, line);
    await match.post(2, "resign");
    expect(await exported(api, match, "pdn")).toContain(`${ending}\n`);
  });

  it("takes a chain by its two ends, and records each square", async () => {
    const match = await testApi().start({
      type: "draughts",
      options: { rules: "russian", fen: "W:Wc3:Bd4,f6" },
    });
    const { body } = await match.move(1, { path: ["c3", "g7"] });
    expect(body.event.payload.move).toEqual({ path: ["c3", "e5", "g7"] });
    expect(body.match.result).toEqual({ winner: 1, reason: "rules", why: "no-pieces" });
  });

  it.each(["english", "russian", "international"])(
    "is played to its end in %s, and verifies",
    async (rules) => {
      const match = await testApi().start({ type: "draughts", options: { rules } });
      expect((await playOut(match)).result.reason).toBe("rules");
      expect(await verdictOn(match)).toMatchObject({ ok: true });
    },
  );

  it("has forms start from the reader's own kind, while the API's default is English", async () => {
    const api = testApi();
    const defaultsIn = async (language) =>
      (await api.get(`/games?language=${language}`)).body.games.find(({ type }) => type === "draughts")
        .translation.defaults;
    expect([await defaultsIn("ru"), await defaultsIn("en")]).toEqual([{ rules: "russian" }, undefined]);
    expect((await (await api.start({ type: "draughts" })).read()).options.rules).toBe("english");
  });
});

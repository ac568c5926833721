import { join } from "node:path";
import { expect, test } from "vitest";
import { STOCKFISH } from "../../packages/games/chess/testing/stockfish.ts";
import { useFolders } from "../../packages/log/testing/folders.ts";
import { turnlog } from "../support/server.ts";
import { isRunning, linesOf, node, python } from "./testing/programs.ts";
import { jsonLines, start, until, useServer } from "./testing/terminal.ts";

const site = useServer();
const newFolder = useFolders();
const newFile = () => join(newFolder(), "notes.jsonl");

test("a command plays a seat to the end, from its setup on", async () => {
  const notes = newFile();
  const match = await site.api.start(
    { type: "only-forward", options: { width: 3, height: 6 }, seats: ["invite", "computer:easy"] },
    { join: false },
  );
  const { code, stdout } = await turnlog([
    "bot",
    match.seats[0].link,
    "--player",
    python("play", notes),
    "--json",
  ]);
  expect([code, jsonLines(stdout).at(-1).match]).toMatchObject([
    0,
    {
      result: { reason: "rules" },
      players: expect.arrayContaining([{ player: 1, name: "Bot", kind: "bot" }]),
    },
  ]);
  expect(linesOf(notes).at(-1).ended).toBe(true);
});

test("it reads what REST gives its seat, and after a fault the seat is kept", async () => {
  const notes = newFile();
  const match = await site.api.start({ type: "nim", kind: "bot", seats: ["me", "computer:easy"] });
  const { link } = match.seats[0];
  for (const [player, cause] of [
    [python("cheat", notes), "gave the move"],
    [python("crash"), "exited with code 3"],
  ]) {
    const ended = await turnlog(["bot", link, "--player", player]);
    expect(ended).toMatchObject({ code: 1, stderr: expect.stringMatching(`${cause}.*seat is kept`) });
  }
  expect(linesOf(notes)[1].match).toEqual(await match.read(1));
  expect((await turnlog(["bot", link, "--player", node("play")])).stdout).toContain("wins");
});

test.each(["no-such-program", "uci:no-such-engine"])("%s leaves the invitation unused", async (player) => {
  const match = await site.api.start({ type: "chess" }, { join: false });
  const ended = await turnlog(["bot", match.seats[1].link, "--player", player]);
  expect(ended).toMatchObject({ code: 1, stderr: expect.stringContaining("can't start") });
  expect((await match.read()).vacant).toEqual([2]);
});

test("a command can play an `x-` match, and end it", async () => {
  const match = await site.api.start({ type: "x-go", seats: ["me", "me"] });
  await turnlog([
    "bot",
    match.seats[0].link,
    "--player",
    node("say", '{"move":{"cell":4},"finish":{"winner":2}}'),
  ]);
  expect(await match.read()).toMatchObject({ ply: 1, result: { winner: 2 } });
});

test("with a profile, a crash in one match doesn't stop the others, and the program ends with the bot", async () => {
  const notes = newFile();
  const { profile, link } = (await site.api.post("/profiles", {})).body;
  const terms = {
    type: "nim",
    options: { heaps: [1], first: 2 },
    seats: ["me", { seat: "invite", profile: profile.id }],
  };
  const matches = [await site.api.start(terms), await site.api.start(terms)];
  const bot = start("bot", "--profile", link, "--player", python("crash-once", notes), "--only", "nim");
  const unwanted = await site.api.start({ ...terms, type: "chess", options: {} });
  await bot.prints(/exited with code 3. It is asked again/, "stderr");
  for (const match of matches) await until(async () => (await match.read()).result?.winner === 2);
  await until(async () => (await unwanted.read()).result?.reason === "cancelled");
  bot.child.kill();
  await until(() => linesOf(notes).at(-1).ended);
  await until(() => !linesOf(notes).some(({ pid }) => isRunning(pid)));
});

test.skipIf(!STOCKFISH)("Stockfish takes over a long match, and is given all its moves", async () => {
  const match = await site.api.start({
    type: "chess",
    options: { fen: "k7/p7/8/8/8/8/P7/KQQ5 w" },
    seats: ["me", "me"],
  });
  await match.move(1, { from: "a2", to: "a3" });
  // A checkpoint between the moves, so that the history comes in parts.
  for (let sent = 0; sent < 70; sent++) await match.post(1, "label", { name: `Ann ${sent}` });
  await match.move(2, { from: "a7", to: "a6" });
  const other = start("bot", match.seats[1].link, "--level", "easy");
  const { code, stdout } = await turnlog([
    "bot",
    match.seats[0].link,
    "--player",
    "uci:stockfish",
    "--move-time",
    "50ms",
  ]);
  expect([code, stdout, (await other.ended).code]).toEqual([0, expect.stringContaining("#"), 0]);
});

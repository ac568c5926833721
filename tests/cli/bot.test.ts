import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { serve as listen } from "@hono/node-server";
import { expect, onTestFinished, test } from "vitest";
import { remoteApi, testApi } from "../../packages/api/testing/harness.ts";
import { nim } from "../../packages/games/index.ts";
import { useFolders } from "../../packages/log/testing/folders.ts";
import { LIMITS } from "../../packages/match/index.ts";
import { ROOT, serve, turnlog } from "../support/server.ts";
import { jsonLines, start, until } from "./testing/terminal.ts";

const newFolder = useFolders();

/** The app on a port, with a hook that sees each request before the app does. */
async function listening(options = {}, before = async (_request) => {}) {
  const api = testApi(options);
  const server = listen({
    hostname: "127.0.0.1",
    port: 0,
    fetch: (request) => before(request).then(() => api.app.fetch(request)),
  });
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  return { ...remoteApi(url), url };
}

test("two bots play each other through a server that is killed and started again", async () => {
  const server = await serve();
  onTestFinished(() => server.stop());
  const api = remoteApi(server.url);
  // A long match, so that the kill comes in mid-play.
  const options = { width: 16, height: 32, first: 1 };
  const match = await api.start(
    { type: "only-forward", options, seats: ["invite", "open"] },
    { join: false },
  );
  const bots = match.seats.map(({ link }) => start("bot", link, "--json"));

  await bots[0].prints(/"status":"move"/);
  await server.halt("SIGKILL");
  await Promise.all(bots.map((bot) => bot.prints(/isn't answering/, "stderr")));
  await server.resume();

  const ended = await Promise.all(bots.map((bot) => bot.ended));
  const log = await match.log();
  for (const [index, { code, stdout, stderr }] of ended.entries()) {
    expect([code, stderr]).toEqual([0, expect.stringContaining("is back")]);
    const lines = jsonLines(stdout);
    const own = log.filter(
      ({ status, player }) => ["prepare", "move"].includes(status) && player === index + 1,
    );
    expect(lines.flatMap(({ event }) => event ?? [])).toEqual(own);
    expect(lines.at(-1).match).toMatchObject({
      result: { reason: "rules" },
      players: [{ kind: "bot" }, { kind: "bot" }],
    });
  }
});

test("from a seat's link it clears Nineteen, one request a move", async () => {
  const requests = [];
  const api = await listening({}, async ({ method, url }) => void requests.push(`${method} ${url}`));
  const match = await api.start({ type: "nineteen", options: { deal: "classic" } });
  expect((await turnlog(["bot", match.seats[0].link])).stdout).toMatch(/Player 1 wins/);
  const played = requests.slice(requests.findIndex((request) => request.includes("/moves")));
  expect(played).toEqual(
    Array((await match.read()).ply).fill(`POST ${api.url}/api/v1${match.path}/moves?wait=20`),
  );
});

test("it thinks again after `stale`, and stops when the match ends under it", async () => {
  const interruptions = [
    async () => {
      await match.post(1, "undo");
      await match.post(2, "undo/answer", { accept: true });
      await match.move(1, { heap: 1, take: 1 });
    },
    () => match.post(1, "resign"),
  ];
  const api = await listening({}, async ({ url }) => url.includes("/moves?wait") && interruptions.shift()());
  const match = await api.start({ type: "nim" });
  await match.move(1, { heap: 0, take: 1 });

  const { code, stdout } = await turnlog(["bot", `${api.url}/m/${match.id}#seat=${match.tokens[1]}`]);
  expect([code, stdout]).toEqual([0, expect.stringContaining("Player 1 resigned. Player 2 wins.")]);
  expect([interruptions.length, (await match.read()).ply]).toEqual([0, 1]);
});

test.each([
  [[], true, 0],
  [["--undo", "decline"], false, 2],
])("with %j it answers an undo request on its opponent's turn", async (flags, accept, ply) => {
  const api = await listening();
  const match = await api.start({ type: "nim" }, { join: false });
  const bot = start("bot", match.seats[1].link, ...flags);
  await bot.prints(/You have seat 2/);
  await match.move(1, { heap: 0, take: 1 });
  await until(async () => (await match.read()).ply === 2);
  await match.post(1, "undo");
  await bot.prints(accept ? /accepts the undo/ : /declines the undo/);
  expect(await match.read()).toMatchObject({ ply, undoRequest: null, turn: [1] });
  await match.post(1, "resign");
  expect((await bot.ended).code).toBe(0);
});

test("on a person's seat it is shown as a bot, and the seat's link still works", async () => {
  const api = await listening();
  const match = await api.start({ type: "nim", name: "Ann", seats: ["me", "computer:easy"] });
  expect((await turnlog(["bot", match.seats[0].link])).stdout).toContain("Seat 1 is now shown as a bot.");
  const { players, you } = await match.read(1);
  expect([players[0], you.player]).toEqual([{ player: 1, name: "Ann", kind: "bot" }, 1]);
  expect((await turnlog(["watch", match.seats[0].link])).stdout).toContain("Seat 1 is now Ann (bot).");
});

test("where the server refuses a label, it says so and plays", async () => {
  const api = await listening();
  const match = await api.start({ type: "nim", seats: ["me", "computer:easy"] });
  for (let count = 0; count < LIMITS.resetsPerMatch; count++)
    await match.post(1, "label", { name: `Ann ${count}` });
  expect(await turnlog(["bot", match.seats[0].link])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("Seat 1 isn't shown as a bot."),
  });
});

test("it pauses between polls of a server that holds no request", async () => {
  const urls = [];
  const api = await listening({ maxWait: 0 }, async ({ url }) => void urls.push(url));
  // The clock ends the match after two seconds, in which a spinning bot would poll hundreds of times.
  const match = await api.start({ type: "nim", clock: { secondsPerMove: 2 } }, { join: false });
  expect((await turnlog(["bot", match.seats[1].link])).stdout).toContain("Player 1 ran out of time.");
  expect(urls.filter((url) => url.includes("?wait")).length).toBeOneOf([1, 2, 3]);
});

test("it leaves the invitation to an `x-` match unused", async () => {
  const api = await listening();
  const match = await api.start({ type: "x-chess" }, { join: false });
  const { code, stderr } = await turnlog(["bot", match.seats[1].link]);
  expect([code, stderr]).toEqual([1, expect.stringContaining("can't play it")]);
  expect((await match.read()).vacant).toEqual([2]);
});

test("a game's computer gets the level, and its last plan back", async () => {
  const file = join(newFolder(), "game.mjs");
  writeFileSync(
    file,
    `import { nim } from "${pathToFileURL(join(ROOT, "dist/games.js"))}";
    const move = (_position, { level, plan = level.length }) => ({ move: { heap: 0, take: plan }, plan: plan + 1 });
    export default { ...nim, rules: { ...nim.rules, type: "acme.nim" }, computer: { move } };`,
  );
  const computer = { move: () => ({ move: { heap: 0, take: 1 } }) };
  const api = await listening({ games: [{ ...nim, rules: { ...nim.rules, type: "acme.nim" }, computer }] });
  const match = await api.start({
    type: "acme.nim",
    options: { heaps: [17] },
    seats: ["me", "computer:easy"],
  });
  const { stdout } = await turnlog([
    "bot",
    match.seats[0].link,
    "--games",
    file,
    "--level",
    "easy",
    "--json",
  ]);
  expect(jsonLines(stdout).flatMap(({ event }) => event?.payload.move.take ?? [])).toEqual([4, 5, 6]);
});

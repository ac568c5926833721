import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { remoteApi } from "../../packages/api/testing/harness.ts";
import { useFolders } from "../../packages/log/testing/folders.ts";
import { launch, run } from "../package/testing/commands.ts";
import { serve, turnlog } from "../support/server.ts";
import { EXAMPLES } from "./testing/docs.ts";

const GAME = join(EXAMPLES, "tic-tac-toe.mjs");
const type = "example.tic-tac-toe";
const newFolder = useFolders();

async function served(store, flags = []) {
  const server = await serve({ store, flags });
  onTestFinished(() => server.stop());
  return { ...remoteApi(server.url), server };
}

test("check.mjs passes the game", async () => {
  expect(await run(process.execPath, [join(EXAMPLES, "check.mjs")])).toBe("Tic-tac-toe passes.\n");
});

test("--games referees it, and its log is still served once it is no longer loaded", async () => {
  const store = `dir:${newFolder()}`;
  const api = await served(store, ["--games", GAME]);
  const match = await api.start({ type });
  await match.move(1, { cell: 0 });
  expect((await match.move(2, { cell: 0 })).body).toMatchObject({
    code: "illegal-move",
    detail: "Cell 0 is taken.",
  });
  expect((await match.move(2, { cell: 9 })).body.code).toBe("invalid-request");
  for (const [seat, cell] of [
    [2, 3],
    [1, 1],
    [2, 4],
  ])
    await match.move(seat, { cell });
  const { stdout } = await turnlog(["play", match.seats[0].link], { input: "9\n1\n" });
  expect(stdout).toMatch(/cells: \[1,1,0,2,2,0,0,0,0\].* 1 {2}{"cell":2}\n.*isn't a move.*Player 1 wins/s);
  const log = await match.log();
  const { result, state } = await match.read();
  await api.server.stop();

  const without = await served(store);
  expect((await without.get(match.path)).body).toMatchObject({ result, state });
  expect(await without.at(match.id, []).log()).toEqual(log);
  const watched = await turnlog(["watch", match.id, "--server", without.server.url]);
  expect(watched.stdout).toContain(
    'Player 1 plays {"cell":2}\n\n  cells: [1,1,1,2,2,0,0,0,0]\n\nThe match is over. Player 1 wins.\n',
  );
});

test("server.mjs referees it for a bot with its computer, and a bot without", async () => {
  const server = launch(process.execPath, [join(EXAMPLES, "server.mjs"), "0"], { cwd: newFolder() });
  const api = remoteApi((await server.prints(/(http\S+)\/api\/v1\n/))[1]);
  const match = await api.start({ type, seats: ["me", "me"] });
  // Seat 1 threatens both 2 and 6, so its computer wins whatever seat 2 does.
  for (const [index, cell] of [0, 5, 1, 7, 3].entries()) await match.move((index % 2) + 1, { cell });
  const [thinking, guessing] = match.seats.map(({ link }) => link);
  const bots = await Promise.all([turnlog(["bot", thinking, "--games", GAME]), turnlog(["bot", guessing])]);
  expect(bots.map(({ code }) => code)).toEqual([0, 0]);
  expect(await match.read()).toMatchObject({ ply: 7, result: { winner: 1 } });
});

// Each games-* has games as that release gave them out, and a match of each example that it refereed.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import * as examples from "../../examples/games/index.mjs";
import { remoteApi, testApi } from "../../packages/api/testing/harness.ts";
import { playOut } from "../../packages/api/testing/matches.ts";
import { verify } from "../../packages/archive/index.ts";
import { loadGames } from "../../packages/cli/load-games.ts";
import { checkGame } from "../../packages/games/index.ts";
import { makeCatalog } from "../../packages/referee/index.ts";
import { serve } from "../support/server.ts";

const released = (path: string, release = "0.2") => join(import.meta.dirname, `games-${release}`, path);
const IN_ROWS = { ships: [0, 10, 20, 30, 40].map((cell) => ({ cell, down: false })) };

test.each([
  ["template", "my.new-game"],
  ["battleship", "example.battleship"],
])("0.2's %s passes checkGame, and is served unchanged", async (folder, type) => {
  const module = released(`${folder}/game.mjs`);
  const [game] = await loadGames([module]);
  checkGame(game, { matches: 1 });

  const server = await serve({ flags: ["--games", module] });
  onTestFinished(() => server.stop());
  const api = remoteApi(server.url);
  const { board } = (await api.get("/games?language=ru")).body.games.find((one) => one.type === type);
  expect(await (await fetch(server.url + board)).text()).toBe(
    readFileSync(released(`${folder}/board.mjs`), "utf8"),
  );
  const match = await api.start({ type, seats: ["me", "computer:easy"] });
  if (game.schemas.setup) await match.post(1, "prepare", { setup: IN_ROWS });
  expect((await playOut(match)).result.reason).toBe("rules");
});

test("0.3's template passes checkGame, and is served with its board", async () => {
  const module = released("template/game.ts", "0.3");
  const [game] = await loadGames([module]);
  checkGame(game, { matches: 1 });

  const server = await serve({ flags: ["--games", module] });
  onTestFinished(() => server.stop());
  const api = remoteApi(server.url);
  const { board } = (await api.get("/games")).body.games.find(({ type }) => type === game.rules.type);
  expect((await fetch(server.url + board)).status).toBe(200);
  const match = await api.start({ type: game.rules.type, seats: ["me", "computer:easy"] });
  expect((await playOut(match)).result.reason).toBe("rules");
});

const LOGS = ["0.2", "0.3"].flatMap((release) => Object.values(examples).map((game) => ({ release, game })));

test.each(LOGS)("a match of $release's $game.title verifies with today's", ({ release, game }) => {
  const name = game.rules.type.replace("example.", "");
  const text = readFileSync(released(`logs/${name}.jsonl`, release), "utf8");
  const log = text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(verify(log, makeCatalog([game]))).toMatchObject({ ok: true, unchecked: [] });
});

test("a match that 0.2's Battleship began is finished by today's", async () => {
  const before = testApi({ games: await loadGames([released("battleship/game.mjs")]) });
  const match = await before.start({ type: "example.battleship" });
  for (const seat of [1, 2]) await match.post(seat, "prepare", { setup: IN_ROWS });
  await playOut(match, 5);
  await before.app.close();
  const after = testApi({ games: [examples.battleship], store: before.store });
  expect((await playOut(after.at(match.id, match.tokens))).result.why).toBe("sunk");
});

// games-0.2 has the template and an example as 0.2 gave them out, and a match of each example that 0.2 refereed.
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

const released = (path: string) => join(import.meta.dirname, "games-0.2", path);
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

test.each(Object.values(examples))("a match of 0.2's $title verifies with today's", (game) => {
  const text = readFileSync(released(`logs/${game.rules.type.replace("example.", "")}.jsonl`), "utf8");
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

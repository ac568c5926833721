import { expect, test } from "vitest";
import { testApi } from "../api/testing/harness.ts";
import { Client } from "../client/index.ts";
import { longest, sealedLongest } from "../games/testing/worded.ts";
import { makeCatalog } from "../referee/index.ts";
import { Bot, createPlayer } from "./index.ts";

const atOnce = { ...longest, rules: { ...longest.rules, active: ({ turn }) => [turn] } };
const withOwn = { ...sealedLongest, computer: { move: () => ({ move: { word: "own" } }) } };

test.each([
  ["a public game", longest, longest, true],
  ["one with `active`", atOnce, atOnce, true],
  ["a private game with a computer of its own", withOwn, withOwn, true],
  ["a private game with only `sample`", sealedLongest, sealedLongest, false],
  ["a game that isn't loaded", longest, undefined, false],
])("where moves can't be listed, the bot plays or declines %s", async (_, served, loaded, plays) => {
  const client = new Client("http://localhost", { fetch: testApi({ games: [served] }).app.request });
  const { match, seats } = await client.create({ type: "acme.longest", seats: ["me", "me"] });
  const game = loaded && makeCatalog([loaded]).find(match.type);
  const player = createPlayer({ kind: "computer", level: "easy" }, 0);
  expect(player.whyUnplayable(match, game, await client.games()) === null).toBe(plays);
  const acting = new Bot(client.match(match.id, seats[0].token), player, { game }).act(match);
  if (plays) expect((await acting).match.ply).toBe(1);
  else await expect(acting).rejects.toThrow("can't be listed");
});

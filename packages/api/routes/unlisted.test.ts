import { inspect } from "node:util";
import { expect, it } from "vitest";
import { verify } from "../../archive/index.ts";
import { longest, sealedLongest, seven } from "../../games/testing/worded.ts";
import { makeCatalog } from "../../referee/index.ts";
import { testApi } from "../testing/harness.ts";
import { refusalOf } from "../testing/matches.ts";

const AGAINST_EASY = { type: "acme.longest", seats: ["me", "computer:easy"] };
const withRules = (game, rules) => ({ ...game, rules: { ...game.rules, ...rules } });
const atOnce = withRules(longest, { active: ({ turn }) => [turn] });
const fail = () => {
  throw new Error("No.");
};

it.each([
  ["a public game", longest],
  ["one with `evaluate`", { ...longest, evaluate: () => 0 }],
  ["one that seats leave", withRules(longest, { leave: ({ state }) => state })],
  ["one with `active`", atOnce],
  ["a private game", sealedLongest],
])("%s whose moves can't be listed is played against the computer", async (_, game) => {
  const api = testApi({ games: [game] });
  const match = await api.start(AGAINST_EASY);
  expect(await match.read(1)).toMatchObject({ moves: null, turn: [1] });
  expect(refusalOf(await match.move(1, { word: "!" }))).toBe("422 illegal-move");
  expect((await match.move(1, { word: "one" })).body.match).toMatchObject({ moves: null, ply: 2 });
  expect((await match.move(1, { word: "two" })).body.match).toMatchObject({ moves: [], phase: "finished" });
  expect(verify(await match.log(), makeCatalog([game]))).toMatchObject({ ok: true, unchecked: [] });
  expect(api.errors).toEqual([]);
});

it("no answer shows a private game's sample, or null to a seat that isn't to move", async () => {
  const api = testApi({ games: [sealedLongest] });
  const match = await api.start(AGAINST_EASY);
  const answers = [await match.move(1, { word: "one" }), await match.post(1, "hint")];
  for (const path of ["", "/events", "/history", "/positions/2", "/export"])
    for (const token of [match.tokens[0], match.host])
      answers.push(await api.get(match.path + path, { token }));
  expect(answers.filter(({ text }) => /"z+"/.test(text))).toEqual([]);
  expect((await match.read()).moves).toEqual([]);
});

it.each([
  ["a search", longest, ["easy", "medium", "expert"]],
  ["`evaluate`", { ...longest, evaluate: () => 0 }, ["easy", "medium", "expert"]],
  ["chosen levels", { ...longest, evaluate: () => 0, computer: { levels: ["medium"] } }, ["medium"]],
  ["hidden state", { ...sealedLongest, evaluate: () => 0 }, ["easy"]],
  ["moves at once", atOnce, ["easy"]],
  ["no sample", { ...longest, sample: undefined }, []],
])("the list, the seats and the hints agree on the levels of a game with %s", async (_, game, levels) => {
  const api = testApi({ games: [game] });
  const hints = levels.includes("expert");
  expect((await api.get("/games")).body.games.at(-1)).toMatchObject({
    levels,
    hints,
    computer: levels.length > 0,
  });
  for (const level of ["easy", "medium", "expert"]) {
    const { status } = await api.post("/matches", { ...AGAINST_EASY, seats: ["me", `computer:${level}`] });
    expect(status).toBe(levels.includes(level) ? 201 : 400);
  }
  const match = await api.start({ ...AGAINST_EASY, seats: ["me", "me"] });
  expect((await match.post(1, "hint")).status).toBe(hints ? 201 : 403);
});

it.each([
  ["sample", { ...longest, sample: fail }, { word: "one" }],
  ["sample", { ...longest, sample: () => ({ word: "!" }) }, { word: "one" }],
  [
    "sample",
    withRules(seven, { moves: (at) => (at.state.count ? null : seven.rules.moves(at)) }),
    { add: 1 },
  ],
  ["evaluate", { ...seven, evaluate: fail }, { add: 1 }],
  ["evaluate", { ...seven, evaluate: () => Number.NaN }, { add: 1 }],
])("a fault in %s is named, and the match still reads (%#)", async (method, game, move) => {
  const api = testApi({ games: [game] });
  const against = await api.start({ ...AGAINST_EASY, type: game.rules.type });
  expect((await against.move(1, move)).status).toBe(201);
  expect(await against.read()).toMatchObject({ ply: 1 });
  expect(inspect(api.errors)).toContain(`has a bug: \`${method}\``);
  const alone = await api.start({ type: game.rules.type, seats: ["me", "me"] });
  await alone.move(1, move);
  const { status, body } = await alone.post(2, "hint");
  expect([status, body.detail]).toEqual([500, expect.stringContaining(`has a bug: \`${method}\``)]);
});

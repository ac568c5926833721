import { describe, expect, it } from "vitest";
import { bareApi } from "../../api/testing/caller.ts";
import { testApi } from "../../api/testing/harness.ts";
import { playOut, refusalOf } from "../../api/testing/matches.ts";
import { importMatch, verify } from "../../archive/index.ts";
import { seven, wordedBids } from "../../games/testing/worded.ts";
import { memoryStore } from "../../log/memory.ts";
import { makeCatalog } from "../catalog.ts";
import { loadCheckpoint, saveCheckpoint } from "../storage/checkpoints.ts";

function saying(game, why) {
  const outcome = (position) => game.rules.outcome(position) && { ...game.rules.outcome(position), why };
  return { ...game, rules: { ...game.rules, outcome } };
}

async function played(game, options) {
  const store = memoryStore();
  const api = bareApi({ store, games: [game] });
  const match = await api.start({ type: game.rules.type, seats: ["me", "me"], options });
  const { result } = await playOut(match);
  const readWith = async (games) => (await bareApi({ store, games }).at(match.id, []).read()).result;
  return { store, api, match, result, log: await match.log(), readWith };
}

describe.each([
  [1, seven, "seven"],
  [2, wordedBids, "played-out"],
])("in format %i", (_, game, why) => {
  const catalog = makeCatalog([game]);

  it("the result says why, with or without its game, and no other reason verifies", async () => {
    const { result, log, readWith } = await played(game);
    expect(result).toMatchObject({ reason: "rules", why });
    expect([await readWith([game]), await readWith([])]).toEqual([result, result]);
    expect(verify(log, catalog)).toMatchObject({ ok: true, unchecked: [] });
    expect(verify(log, makeCatalog([saying(game, undefined)])).ok).toBe(false);
    log.at(-1).payload.result.why = "luck";
    expect(verify(log, catalog)).toMatchObject({ ok: false, reason: expect.stringContaining("result.why") });
  });

  it("a finish from before the game said why still reads, verifies and imports", async () => {
    const { store, api, match, result, log, readWith } = await played(saying(game, undefined));
    expect(await readWith([game])).toStrictEqual(result);
    expect(verify(log, catalog)).toMatchObject({ ok: true, unchecked: [] });
    const other = memoryStore();
    await importMatch(other.log, log, catalog);
    expect(
      (
        await bareApi({ store: other, games: [game] })
          .at(match.id, [])
          .read()
      ).result,
    ).toEqual(result);
    await saveCheckpoint(store.side, await api.core.matches.require(match.id));
    expect(await loadCheckpoint(store.side, catalog, match.id)).not.toBeNull();
  });

  it.each([7, "", "x".repeat(65), "two\nlines"])(
    "the move that leads to the reason %j is refused",
    async (bad) => {
      await expect(played(saying(game, bad))).rejects.toThrow("has a bug: `outcome`");
    },
  );
});

it("a profile's list says why", async () => {
  const api = testApi({ games: [seven] });
  const token = (await api.post("/profiles", { name: "Ann" })).body.key;
  const { match, seats } = (
    await api.post("/matches", { type: "acme.seven", seats: ["me", "me"] }, { token })
  ).body;
  await playOut(
    api.at(
      match.id,
      seats.map((seat) => seat.token),
    ),
  );
  await expect
    .poll(async () => (await api.get("/me/matches", { token })).body.matches[0]?.result?.why)
    .toBe("seven");
});

it("the players of an `x-` match can't say why", async () => {
  const match = await testApi().start({ type: "x-go", seats: ["me", "me"] });
  expect(refusalOf(await match.move(1, {}, { finish: { winner: 1, why: "luck" } }))).toBe(
    "400 invalid-request",
  );
});

it("an unfinished log verifies whoever was drawn to move first, but only with that seat's opening", async () => {
  const api = testApi({ games: [seven] });
  const catalog = makeCatalog([seven]);
  for (const seen = new Set(); seen.size < 2; ) {
    const match = await api.start({ type: "acme.seven", seats: ["me", "me"], options: { first: "random" } });
    const log = await match.log();
    const { payload } = log.at(-1);
    seen.add(payload.first);
    expect(verify(log, catalog).ok).toBe(true);
    payload.state.red = 3 - payload.first;
    expect(verify(log, catalog).ok).toBe(false);
  }
});

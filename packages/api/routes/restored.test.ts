import { expect, it } from "vitest";
import { copyMatches } from "../../follower/upkeep/copy.ts";
import { rebuildLists } from "../../follower/upkeep/reindex.ts";
import { leagueRig } from "../testing/leagues.ts";
import { NIM } from "../testing/matches.ts";

it("a league that was backed up while it opened a round plays on, and so does a rematch", async () => {
  const { api, league, store, follow } = leagueRig();
  const cup = await league(["Ann", "Bob", "Cid", "Dee"]);
  const match = await api.start(NIM);
  const names = [];
  for await (const name of store.log.names()) names.push(name);
  for (const fixture of await cup.open()) await cup.play(fixture);
  await match.post(1, "resign");
  await match.post(1, "rematch").then(follow);

  const restored = leagueRig();
  const listedEarlier = async function* () {
    yield* names;
  };
  await copyMatches({ ...store, log: { ...store.log, names: listedEarlier } }, restored.store, undefined);
  await rebuildLists(restored.store, { now: restored.time.now });
  await restored.follower.sweep().then(restored.follow);
  const fixtures = await cup.open();
  expect(fixtures.map(({ round }) => round)).toEqual([2, 2]);
  for (const { match, entrants } of fixtures) {
    const token = cup.people[entrants[0]].key;
    expect((await restored.api.get("/me/matches?turn=mine", { token })).body.matches).toMatchObject([
      { id: match },
    ]);
    expect((await restored.api.post(`/matches/${match}/join`, {}, { token })).status).toBe(201);
  }
  expect((await restored.api.at(match.id, match.tokens).post(2, "rematch")).status).toBe(201);
});

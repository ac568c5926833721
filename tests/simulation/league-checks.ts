import assert from "node:assert/strict";
import * as leagues from "../../packages/leagues/index.ts";
import type { Store } from "../../packages/log/store.ts";
import { SYSTEMS } from "../../packages/match/systems/index.ts";
import { checkExport, logOf, matchesIn } from "./checks.ts";
import type { World } from "./world.ts";

/** What the host was told had been done. A ruling is known by its match, or else its round and entrants. */
export interface Told {
  rulings: Map<string, object>;
  withdrawn: Set<number>;
  names: Map<number, string>;
  entrants: number;
  cancelled: boolean;
}

const finishOf = async (store, match) =>
  (await logOf(store, match)).find(({ status }) => status === "finish")?.payload.result;

export async function checkRounds(world: World, store: Store, league): Promise<void> {
  const log = await logOf(store, league.id);
  const all = (wanted) => log.filter(({ status }) => status === wanted).map(({ payload }) => payload);
  const reopened = all("ruling").filter(({ reopens }) => reopens).length;
  assert.deepEqual(
    [all("open").length, all("finish").length + all("cancel").length],
    [all("pair").length, 1 + reopened],
  );
  const paired = all("pair").flatMap(({ fixtures }) => fixtures);
  const voided = all("ruling").flatMap(({ voids = [] }) => voids);
  if (voided.length > 0) world.count("void");
  assert.equal(league.fixtures.length, paired.length - voided.length);
  const matches = paired.flatMap(({ match }) => match ?? []).sort();
  assert.deepEqual((await matchesIn(store)).sort(), matches, "The matches aren't the fixtures.");
  const reported = all("results").flatMap(({ results }) =>
    results.map(({ fixture }) => paired[fixture].match),
  );
  assert.deepEqual(reported.sort(), matches, "A result was lost or counted twice.");
  for (const match of matches) {
    assert(await finishOf(store, match), "A match was left running.");
    await checkExport(store, match);
  }
  if (league.system === "knockout") return checkBracket(league);
  const meetings = league.fixtures.flatMap(({ entrants, repeat }) =>
    repeat ? [] : String(league.legs === 2 ? entrants : entrants.toSorted()),
  );
  assert.equal(new Set(meetings).size, meetings.length, "A round was paired twice.");
  if (league.system !== "swiss" && !league.cancelled)
    assert.equal(meetings.length, SYSTEMS[league.system].size(league, league.entrants).fixtures);
}

function checkBracket({ fixtures, standings, cancelled }): void {
  const lastRound = (entrant) =>
    Math.max(0, ...fixtures.filter((one) => one.entrants.includes(entrant)).map(({ round }) => round));
  for (const { round, entrants, result } of fixtures) {
    const loser = result.winner && entrants.find((one) => one !== result.winner);
    if (loser) assert.equal(lastRound(loser), round, "A loser went on.");
    const alike = fixtures.filter((one) => one.round === round && one.entrants.includes(entrants[0]));
    assert(
      alike.length <= 3 && new Set(alike.flatMap((one) => one.entrants)).size === entrants.length,
      "A meeting was paired twice.",
    );
  }
  if (!cancelled)
    assert.equal(standings.filter(({ place }) => place === 1).length, 1, "It hasn't one winner.");
}

/** Each result against its match's own log, and what the host was told. */
export async function checkResults(world: World, store: Store, league, told: Told): Promise<void> {
  const points = league.entrants.map(() => 0);
  const annulled = league.standings.flatMap(({ entrant, annulled }) => (annulled ? entrant : []));
  const hasLeft = (entrant) => told.withdrawn.has(entrant) || league.entrants[entrant - 1].absent;
  assert(annulled.every(hasLeft), "Someone who stayed counts for nobody.");
  for (const { match, round, entrants, result } of league.fixtures) {
    world.count(`fixture: ${result.reason}`);
    const played = match && (await finishOf(store, match));
    const ruling = told.rulings.get(match ?? `${round} ${entrants.toSorted()}`);
    let due = played && { winner: entrants[played.winner - 1] ?? null, reason: played.reason };
    // In a knockout, a fixture with no match may have been replayed, or voided and paired again.
    const mayBeAnother = !match && league.system === "knockout" && result.reason !== "ruling";
    if (ruling && !mayBeAnother)
      due = { ...(match || league.system !== "knockout" ? ruling : result), reason: "ruling", note: "So" };
    else if (played?.reason === "cancelled" && played.by)
      due = { winner: entrants[2 - played.by], reason: "forfeit" };
    else if (entrants.length === 1) due = { winner: entrants[0], reason: "bye" };
    else if (
      (!played || played.reason === "cancelled") &&
      !(told.cancelled && result.reason === "cancelled")
    ) {
      assert(
        entrants.some((one) => hasLeft(one) && one !== result.winner),
        "It was forfeited by nobody.",
      );
      due = { winner: result.winner, reason: "withdrawn" };
    }
    assert.deepEqual(result, due);
    if (entrants.some((one) => annulled.includes(one))) continue;
    const tie = due.winner === null && ["agreed", "ruling"].includes(due.reason) && !due.bothLose;
    for (const one of entrants) points[one - 1] += tie ? 0.5 : Number(one === due.winner);
  }
  for (const row of league.standings) assert.equal(row.points, points[row.entrant - 1]);
}

export function checkCorrections({ entrants, cancelled }, told: Told): void {
  for (const [entrant, name] of told.names)
    assert.equal(entrants[entrant - 1].name, name, "A new name was lost.");
  assert.equal(entrants.length, told.entrants, "An entrant was lost or added twice.");
  assert.equal(!!cancelled, told.cancelled);
}

/** `seasons` are the answers to two requests at once. */
export async function checkNext(core, old, seasons, people): Promise<void> {
  const [{ league, host }, other] = seasons;
  assert.deepEqual([other.league.id, other.host], [league.id, host], "There are two next seasons.");
  assert.equal((await core.leagues.require(old.id)).next, league.id);
  const stayed = old.standings.flatMap(({ entrant }) =>
    old.entrants[entrant - 1].withdrawn ? [] : people[entrant].profile.id,
  );
  const { entrants } = await core.leagues.require(league.id);
  assert.deepEqual(
    entrants.map(({ holder }) => holder.profile.id),
    stayed,
    "The next season has the wrong entrants.",
  );
  for (const profile of stayed)
    assert((await leagues.leaguesListedFor(core, profile)).includes(league.id), "It isn't listed.");
}

import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { AUTHORITY } from "../../packages/api/authority.ts";
import { createCore } from "../../packages/core/index.ts";
import * as leagues from "../../packages/leagues/index.ts";
import { memoryStore } from "../../packages/log/memory.ts";
import type { Store } from "../../packages/log/store.ts";
import { fixtureCount, Refusal } from "../../packages/match/index.ts";
import { createProfile, seatedAs } from "../../packages/profiles/index.ts";
import { joinMatch, submit } from "../../packages/referee/index.ts";
import { checkExport, logOf, matchesIn } from "./checks.ts";
import { Cluster } from "./cluster.ts";
import { type Outcome, simulate } from "./simulate.ts";
import type { World } from "./world.ts";

const LONGEST_STORM_MS = 15_000;
/** Time enough for a new server to finish what a dead one began. */
const SECONDS_PER_MOVE = 120;
/** Longer than the clocks of every round, one after another. */
const CALM_MS = 1_800_000;

/** A league among servers that follow for themselves. After the storm nobody plays or looks, and it must finish. */
export function simulateLeague(seed: number, store: Store = memoryStore()): Promise<Outcome> {
  return simulate(seed, { ...store, exclusive: seed % 4 === 0 }, story);
}

async function story(world: World, store: Store): Promise<void> {
  world.stormy = false;
  const cluster = new Cluster(world, store, { background: true });
  // A new store gets one look at every log. Any later one would hide a lost wake-up.
  await world.sleep(1_000);
  world.stormy = true;

  /** One command, sent until it is answered. Null if it is refused. */
  function send(command) {
    const key = world.hex(16);
    return cluster
      .call((core) => command(core, key))
      .catch((error) => (error instanceof Refusal ? null : Promise.reject(error)));
  }
  const newPerson = () => send((core, key) => createProfile(core, {}, key));

  const system = world.pick(["round-robin", "teams", "swiss"] as const);
  const entrants = Array.from({ length: 3 + world.below(2) }, (_, index) => ({
    name: `P${index}`,
    team: `T${index % 2}`,
  }));
  const shape =
    system === "swiss" ? { rounds: 2 } : { legs: system === "teams" ? 2 : 1, atOnce: world.percent(50) };
  const terms = {
    title: "Cup",
    type: "nim",
    clock: { secondsPerMove: SECONDS_PER_MOVE },
    system,
    entrants,
    ...shape,
  };
  const made = await send((core, key) => leagues.createLeague(core, terms, { token: "", key }));
  const { id } = made.league;
  const asHost = (command, ...rest) =>
    send((core, key) => command(core, id, { token: made.host, key, roles: ["league host"] }, ...rest));
  const read = async () => leagues.leagueView(await send((core) => core.leagues.require(id)));

  const people = [];
  async function enter({ invite }) {
    const person = await newPerson();
    const caller = { token: person.key, profile: person.profile };
    const joined = await send((core, key) => leagues.joinLeague(core, id, { ...caller, key }, { invite }));
    if (joined) people[joined.entrant] = person;
  }
  await Promise.all(made.entrants.map(enter));
  const starts = await Promise.all([asHost(leagues.startLeague), asHost(leagues.startLeague)]);
  assert.equal(starts.filter(Boolean).length, 1, "The league didn't start exactly once.");

  const until = world.now + world.below(LONGEST_STORM_MS);
  async function play({ entrant }) {
    for (; world.now < until; await world.pause(3_000)) {
      const { match } =
        (await read()).fixtures.find((one) => !one.result && one.entrants.includes(entrant)) ?? {};
      const { key: token, profile } = people[entrant];
      if (!match) continue;
      if (world.percent(90))
        await send((core, key) => joinMatch(core, match, {}, { key, profile: seatedAs(profile) }));
      const command = world.pick([
        { action: "resign" },
        { action: "tie", accept: true },
        { action: "tie", accept: true },
      ]);
      await send((core, key) =>
        submit(core, match, { token, profile, key, roles: AUTHORITY.resign }, command),
      );
    }
  }
  const [rulings, withdrawn] = [new Map(), new Set()];
  async function meddle() {
    for (await world.pause(3_000); world.now < until; await world.pause(4_000)) {
      const { match, entrants } = world.pick((await read()).fixtures) ?? {};
      const [entrant, action] = [
        world.pick(entrants ?? [1]),
        world.pick(["rule", "withdraw", "reissue", "reissue"]),
      ];
      const ruling = { match, winner: world.pick([entrant, null]), note: "So" };
      if (action === "rule" && match && (await asHost(leagues.ruleOnFixture, ruling)))
        rulings.set(match, ruling.winner);
      if (action === "withdraw" && (await asHost(leagues.withdrawEntrant, entrant))) withdrawn.add(entrant);
      const issued = action === "reissue" && (await asHost(leagues.resetEntrant, entrant));
      if (issued) await enter(issued);
    }
  }
  async function wakeAgain() {
    for (; world.now < until; await world.pause(2_000)) {
      const name = world.pick([id, ...(await read()).fixtures.flatMap(({ match }) => match ?? [])]);
      await Promise.all([1, 2].map(() => cluster.follow((follower) => follower.look(name))));
    }
  }
  await Promise.all([...made.entrants.map(play), meddle(), wakeAgain()]);
  await cluster.restart("kill");
  world.stormy = false;
  const cold = createCore({ store });
  const stored = async () => leagues.leagueView(await cold.leagues.require(id));
  for (const end = world.now + CALM_MS; world.now < end && (await stored()).phase !== "finished"; )
    await world.sleep(10_000);

  const league = await stored();
  assert.equal(league.phase, "finished", "The league is stuck.");
  assert.deepEqual(await read(), league, "A server's fold differs from a cold one.");
  await checkRounds(store, league);
  await checkResults(world, store, league, rulings, withdrawn);
  for (const { match, entrants } of league.fixtures.filter(({ result }) => result.reason === "timeout")) {
    const holders = entrants.map((entrant) => people[entrant].profile.id);
    const seats = (await cold.matches.require(match)).vault.seats.slice(1);
    const seated = seats.map(({ profile, challenged }) => profile?.id ?? challenged);
    assert.deepEqual(seated, holders, "A takeover missed a match.");
  }
  assert.deepEqual(cluster.bugs, []);
}

async function checkRounds(store: Store, league): Promise<void> {
  const log = await logOf(store, league.id);
  const count = (wanted) => log.filter(({ status }) => status === wanted).length;
  assert.deepEqual([count("pair"), count("open"), count("finish")], [league.round, league.round, 1]);
  const meetings = league.fixtures.map(({ entrants }) =>
    String(league.legs === 2 ? entrants : entrants.toSorted()),
  );
  assert.equal(new Set(meetings).size, meetings.length, "A round was paired twice.");
  if (league.system !== "swiss") assert.equal(meetings.length, fixtureCount(league, league.entrants));
  const matches = league.fixtures.flatMap(({ match }) => match ?? []);
  assert.deepEqual((await matchesIn(store)).sort(), matches.sort(), "The matches aren't the fixtures.");
  const reported = log
    .flatMap(({ payload }) => payload.results ?? [])
    .map(({ fixture }) => league.fixtures[fixture].match);
  assert.deepEqual(reported.sort(), matches, "A result was lost or counted twice.");
}

/** Each result against its match's own log, and what the host was told. */
async function checkResults(world: World, store: Store, league, rulings, withdrawn): Promise<void> {
  const points = league.entrants.map(() => 0);
  for (const { match, entrants, result } of league.fixtures) {
    world.count(`fixture: ${result.reason}`);
    if (match) await checkExport(store, match);
    const played =
      match && (await logOf(store, match)).find(({ status }) => status === "finish").payload.result;
    let due = played && { winner: entrants[played.winner - 1] ?? null, reason: played.reason };
    if (rulings.has(match)) due = { winner: rulings.get(match), reason: "ruling", note: "So" };
    else if (played?.reason === "cancelled" && played.by)
      due = { winner: entrants[2 - played.by], reason: "forfeit" };
    else if (entrants.length === 1) due = { winner: entrants[0], reason: "bye" };
    else if (!played || played.reason === "cancelled") {
      assert(
        entrants.some((one) => withdrawn.has(one) && one !== result.winner),
        "It was forfeited by nobody.",
      );
      due = { winner: result.winner, reason: "withdrawn" };
    }
    assert(isDeepStrictEqual(result, due), `${JSON.stringify(result)} should be ${JSON.stringify(due)}.`);
    const tie = due.winner === null && ["agreed", "ruling"].includes(due.reason);
    for (const one of entrants) points[one - 1] += tie ? 0.5 : Number(one === due.winner);
  }
  for (const row of league.standings) assert.equal(row.points, points[row.entrant - 1]);
}

import assert from "node:assert/strict";
import { AUTHORITY } from "../../packages/api/authority.ts";
import { createCore } from "../../packages/core/index.ts";
import * as leagues from "../../packages/leagues/index.ts";
import { memoryStore } from "../../packages/log/memory.ts";
import type { Store } from "../../packages/log/store.ts";
import { Refusal } from "../../packages/match/index.ts";
import { SYSTEM_NAMES, SYSTEMS } from "../../packages/match/systems/index.ts";
import { createProfile, seatedAs } from "../../packages/profiles/index.ts";
import { joinMatch, submit } from "../../packages/referee/index.ts";
import { Cluster } from "./cluster.ts";
import { checkCorrections, checkNext, checkResults, checkRounds, type Told } from "./league-checks.ts";
import { type Outcome, simulate } from "./simulate.ts";
import type { World } from "./world.ts";

const LONGEST_STORM_MS = 15_000;
/** Time enough for a new server to finish what a dead one began. */
const SECONDS_PER_MOVE = 120;
/** Longer than the clocks of every round, one after another. */
const CALM_MS = 3_600_000;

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

  const system = world.pick(SYSTEM_NAMES);
  const entrants = Array.from({ length: 3 + world.below(3) }, (_, index) => ({
    name: `P${index}`,
    team: `T${index % 2}`,
  }));
  const shapes = { rounds: 2, legs: system === "teams" ? 2 : 1, atOnce: world.percent(50) };
  const shape = Object.fromEntries(SYSTEMS[system].takes.map((term) => [term, shapes[term]]));
  const terms = {
    title: "Cup",
    type: "nim",
    clock: { secondsPerMove: SECONDS_PER_MOVE },
    system: "round-robin" as const,
    entrants,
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
  const amending = asHost(leagues.amendLeague, { system, ...shape });
  await Promise.all([...made.entrants.map(enter), amending]);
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
  const told: Told = {
    rulings: new Map(),
    withdrawn: new Set(),
    names: new Map(),
    entrants: entrants.length,
    cancelled: false,
  };
  const corrections = {
    async rule(entrant, fixture) {
      if (!fixture) return;
      const { match, round, entrants } = fixture;
      const verdict = world.pick([{ winner: entrant }, { winner: null }, { winner: null, bothLose: true }]);
      const named = match ? { match } : { round, entrants };
      if (await asHost(leagues.ruleOnFixture, { ...named, ...verdict, note: "So" }))
        told.rulings.set(match ?? `${round} ${entrants.toSorted()}`, verdict);
    },
    async withdraw(entrant) {
      if (await asHost(leagues.withdrawEntrant, entrant)) told.withdrawn.add(entrant);
      if (world.percent(40)) await corrections.reinstate();
    },
    async reinstate() {
      for (const entrant of told.withdrawn) await asHost(leagues.reinstateEntrant, entrant);
    },
    async reissue(entrant) {
      const issued = await asHost(leagues.resetEntrant, entrant);
      if (issued) await enter(issued);
    },
    async rename(entrant) {
      const name = world.hex(4);
      if (await asHost(leagues.renameEntrant, entrant, { name })) told.names.set(entrant, name);
    },
    async add() {
      const added = await asHost(leagues.addEntrant, { name: "Late", team: "T0" });
      if (added) await enter(added).then(() => told.entrants++);
    },
    async cancel() {
      if (world.percent(30) && (await asHost(leagues.cancelLeague))) told.cancelled = true;
    },
  };
  async function meddle() {
    for (await world.pause(3_000); world.now < until; await world.pause(2_000)) {
      const fixture = world.pick((await read()).fixtures);
      const action = world.pick([...Object.keys(corrections), "rule", "rule", "reissue"]);
      await corrections[action](world.pick(fixture?.entrants ?? [1]), fixture);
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
  const isAtRest = (): Promise<boolean> =>
    cold.leagues.require(id).then((state) => state.phase === "finished" && !leagues.owedByLeague(state));
  for (const end = world.now + CALM_MS; world.now < end && !(await isAtRest()); ) await world.sleep(10_000);

  const league = await stored();
  assert.equal(league.phase, "finished", "The league is stuck.");
  assert.deepEqual(await read(), league, "A server's fold differs from a cold one.");
  await checkRounds(world, store, league);
  await checkResults(world, store, league, told);
  checkCorrections(league, told);
  for (const { match, entrants } of league.fixtures.filter(({ result }) => result.reason === "timeout")) {
    const holders = entrants.map((entrant) => people[entrant].profile.id);
    const seats = (await cold.matches.require(match)).vault.seats.slice(1);
    const seated = seats.map(({ profile, challenged }) => profile?.id ?? challenged);
    assert.deepEqual(seated, holders, "A takeover missed a match.");
  }

  world.stormy = true;
  const seasons = await Promise.all([1, 2].map(() => asHost(leagues.createNext, {})));
  world.stormy = false;
  await checkNext(cold, league, seasons, people);
  assert.deepEqual(cluster.bugs, []);
}

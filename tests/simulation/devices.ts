import assert from "node:assert/strict";
import { AUTHORITY } from "../../packages/api/authority.ts";
import { createCore, mergeProfiles } from "../../packages/core/index.ts";
import * as leagues from "../../packages/leagues/index.ts";
import { memoryStore } from "../../packages/log/memory.ts";
import type { Store } from "../../packages/log/store.ts";
import { hashText } from "../../packages/machine/index.ts";
import { NO_SEAT, Refusal } from "../../packages/match/index.ts";
import * as profiles from "../../packages/profiles/index.ts";
import { createMatch, resetSeat, standingIn } from "../../packages/referee/index.ts";
import { checkLists } from "./checks.ts";
import { Cluster } from "./cluster.ts";
import { identified } from "./people.ts";
import { type Outcome, simulate } from "./simulate.ts";
import type { World } from "./world.ts";

const DEVICES = 4;
const CALM_MS = 600_000;
const CUP = { title: "Cup", type: "nim", clock: { secondsPerMove: 60 }, system: "swiss", signUp: true };

/** One person's devices, each with a profile of its own, merge, sign in and replace keys and host links all at once. */
export function simulateDevices(seed: number, store: Store = memoryStore()): Promise<Outcome> {
  return simulate(seed, { ...store, exclusive: seed % 4 === 0 }, story);
}

async function story(world: World, store: Store): Promise<void> {
  world.stormy = false;
  const cluster = new Cluster(world, store, { background: true });
  // A new store gets one look at every log. Any later one would hide a lost wake-up.
  await world.sleep(1_000);
  world.stormy = true;

  /** One command, sent until it is answered, with when that began and ended. `answer` is null if it was refused. */
  async function send(command) {
    const [key, began] = [world.hex(16), world.now];
    const answer = await cluster
      .call((core) => command(core, key))
      .catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        world.count(error.code);
        return null;
      });
    return { answer, began, ended: world.now };
  }

  /** All that anyone was given. `log` is the match or the league of a token. */
  const [keys, tokens] = [[], []];
  /** What ends credentials: all of the profiles in `ids`, or the host tokens of `log`. */
  const endings = [];
  const merges = [];

  const devices = await Promise.all(
    Array.from({ length: DEVICES }, async () => {
      const made = await send((core, key) => profiles.createProfile(core, {}, key));
      const { profile, key: token } = made.answer;
      keys.push({ ...made, token, profile: profile.id });
      const match = await send((core, key) =>
        createMatch(core, { type: "nim" }, key, { profile: profiles.seatedAs(profile) }),
      );
      const league = await send((core, key) => leagues.createLeague(core, CUP, { token, profile, key }));
      const own = {
        id: profile.id,
        key: token,
        match: match.answer.snapshot.match.id,
        league: league.answer.league.id,
      };
      tokens.push(
        { ...match, token: match.answer.seats[0].token, log: own.match, profile: own.id },
        { ...match, token: match.answer.host, log: own.match, profile: own.id, isHost: true },
        { ...league, token: league.answer.host, log: own.league, profile: own.id, isHost: true },
      );
      return own;
    }),
  );

  const ACTIONS = {
    async merge(device) {
      const [own, other] = [device.key, world.pick(devices.filter((one) => one !== device)).key];
      const { answer } = await send((core) => mergeProfiles(core, own, other));
      if (answer) merges.push([own, other].map((token) => keys.find((one) => one.token === token).profile));
      return answer;
    },
    async "replaced key"(device) {
      const known = [...merges];
      const reset = await send((core, key) => profiles.resetProfile(core, device.key, key));
      if (!reset.answer) return null;
      const { profile, key: token } = reset.answer;
      // A repeat's answer may name profiles that were merged in since, so only merges known beforehand count.
      endings.push({
        ...reset,
        ids: [profile.id, ...known.filter(([bearer]) => bearer === profile.id).map(([, other]) => other)],
      });
      keys.push({ ...reset, token, profile: profile.id });
      device.key = token;
      return token;
    },
    /** The code is opened on two devices at once. */
    async "sign-in"(device) {
      const profile = await cluster.call((core) => profiles.findProfile(core, device.id));
      const code = { code: hashText(world.hex(16)), until: world.now + 1_800_000, holder: profile.key };
      const tries = await Promise.all(
        [1, 2].map(() => send((core, key) => profiles.signIn(core, profile.id, code, key))),
      );
      const [won, ...more] = tries.filter(({ answer }) => answer);
      assert.deepEqual(more, [], "A code was used twice.");
      if (!won) return null;
      device.key = won.answer.key;
      return keys.push({ ...won, token: device.key, profile: profile.id });
    },
    async "replaced host"(device) {
      const of = world.pick(devices);
      const log = world.pick([of.match, of.league]);
      const token = world.pick([device.key, tokens.findLast((one) => one.isHost && one.log === log).token]);
      const reset = await send(async (core, key) => {
        const caller = await identified(core, { token, key });
        return log === of.match
          ? (await resetSeat(core, log, { ...caller, roles: AUTHORITY.resetHost }, { player: NO_SEAT })).token
          : (await leagues.resetLeagueHost(core, log, { ...caller, roles: AUTHORITY.resetLeagueHost })).host;
      });
      // A refusal may be of the retry of one that was stored.
      endings.push({ ...reset, log });
      if (reset.answer) tokens.push({ ...reset, token: reset.answer, log, profile: of.id, isHost: true });
      return reset.answer;
    },
  };

  await Promise.all(
    devices.map(async (device) => {
      for (let left = 4; left > 0; left--) {
        await world.pause(400);
        const action = world.pick(["merge", "merge", ...Object.keys(ACTIONS)]);
        if (await ACTIONS[action](device)) world.count(action);
      }
    }),
  );
  await cluster.restart("kill");
  world.stormy = false;
  await world.sleep(CALM_MS);

  const core = createCore({ store });
  await checkNothingLost(core, devices, keys, merges);
  await checkEndings(core, keys, tokens, endings);
  await checkLists(store, world.now);
  assert.deepEqual(cluster.bugs, []);
}

const works = (asking) =>
  asking.then(Boolean, (error) => (error instanceof Refusal ? false : Promise.reject(error)));

/** Whatever each device made, a key that somebody was given still plays, hosts and lists. */
async function checkNothingLost(core, devices, keys, merges): Promise<void> {
  const heirOf = (id) => profiles.findProfile(core, id);
  for (const [bearer, other] of merges)
    assert.equal((await heirOf(other)).id, (await heirOf(bearer)).id, "An acknowledged merge was lost.");
  for (const { id, match, league } of devices) {
    const profile = await heirOf(id);
    assert(profile && !profile.absorbing, "A merge was left half done.");
    const held = keys.filter((one) => one.profile === profile.id);
    const good = await Promise.all(held.map(({ token }) => works(profiles.authenticate(core, token))));
    assert(good.includes(true), "Every key of a profile has ended.");
    const standing = await standingIn(core, await core.matches.require(match), { token: "", profile });
    assert.deepEqual(standing, { seats: [1], host: true, offered: null }, "A match was left behind.");
    const listed = (await profiles.readList(core, profile, { awaited: false })).matches;
    assert(
      listed.some((one) => one.id === match),
      "A match isn't listed.",
    );
    const made = (await leagues.readLeagues(core, profile)).leagues;
    assert(made.find((one) => one.id === league)?.made, "A league was left behind.");
  }
}

/** What came wholly before an ending has ended, and what no ending can have followed hasn't. */
async function checkEndings(core, keys, tokens, endings): Promise<void> {
  async function holds({ token, log }) {
    if (!log) return works(profiles.authenticate(core, token));
    const league = await core.leagues.load(log);
    if (league) return works(leagues.standingInLeague(core, league, { token }));
    const { seats, host } = await standingIn(core, await core.matches.require(log), { token });
    return host || seats.length > 0;
  }
  for (const given of [...keys, ...tokens]) {
    const { into, id } = await core.profiles.require(given.profile);
    const surely = ({ answer, ids, log }) =>
      answer && (log ? given.isHost && log === given.log : ids.includes(id));
    const perhaps = (ending) =>
      ending.log ? given.isHost && ending.log === given.log : ending.ids.includes(id) || into;
    const others = endings.filter(({ answer }) => !answer || answer !== given.answer);
    const hasEnded = (into && !given.log) || others.some((one) => surely(one) && one.began > given.ended);
    if (hasEnded) assert(!(await holds(given)), "A credential outlived its ending.");
    else if (!others.some((one) => perhaps(one) && one.ended >= given.began))
      assert(await holds(given), "A credential ended for no reason.");
  }
}

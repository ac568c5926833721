import assert from "node:assert/strict";
import { memoryStore } from "../../packages/log/memory.ts";
import type { Store } from "../../packages/log/store.ts";
import { hashJson } from "../../packages/machine/index.ts";
import { submit } from "../../packages/referee/commands/submit.ts";
import { readMatch } from "../../packages/referee/reading/polling.ts";
import { viewOf } from "../../packages/referee/reading/view.ts";
import {
  checkClocks,
  checkCommands,
  checkEndedTokens,
  checkExport,
  checkFolds,
  checkLists,
  checkProfiles,
  logOf,
  matchesIn,
  namesIn,
} from "./checks.ts";
import { Cluster } from "./cluster.ts";
import { holdParty, identified, type Party } from "./people.ts";
import { World } from "./world.ts";

const MATCHES = 3;
const MOST_CLOSING_MOVES = 500;

export interface Outcome {
  /** A hash of every log, the same for the same seed. */
  digest: string;
  tally: Record<string, number>;
}

/** One run: a storm of faults over several matches, then calm, then the checks. It throws with its seed. */
export async function simulate(seed: number, store: Store = memoryStore(), tell = story): Promise<Outcome> {
  const world = new World(seed);
  try {
    await world.run(tell(world, store));
    const logs = await Promise.all((await namesIn(store)).map((id) => logOf(store, id)));
    for (const { status, payload } of logs.flat()) {
      world.count(payload.result ? `finish: ${payload.result.reason}` : status);
      if (payload.sealed) world.count("sealed move");
      if (status === "leave") world.count(`leave: ${payload.reason}`);
      if (payload.by === "outage") world.count("outage");
    }
    return { digest: hashJson(logs), tally: world.tally };
  } catch (cause) {
    throw new Error(
      `Seed ${seed} failed; repeat it with "npm run soak -- --seed ${seed} --runs 1". ${cause.message}`,
      { cause },
    );
  }
}

async function story(world: World, store: Store): Promise<void> {
  const cluster = new Cluster(world, store);
  const parties: Party[] = [];
  if (world.percent(20)) {
    const from = world.now + 5_000 + world.below(10_000);
    world.blackout = { from, to: from + 60_000 };
    await cluster.call((core) => core.outages.beat());
  }
  const sweeping = (async () => {
    for (; world.stormy; await world.pause(4_000)) await cluster.follow((follower) => follower.sweep());
  })();
  await Promise.all(Array.from({ length: MATCHES }, () => holdParty(world, cluster, parties)));
  world.stormy = false;
  await sweeping;

  await calmDown(world, cluster, store);
  await checkLists(store, world.now);
  for (const party of parties) await checkEndedTokens(store, party);
  for (const party of parties) await finish(world, cluster, party);
  await calmDown(world, cluster, store);

  const names = await matchesIn(store);
  assert.equal(
    names.length,
    MATCHES + parties.filter(({ rematches }) => rematches.size > 0).length,
    "A match was created twice.",
  );
  await checkLists(store, world.now);
  for (const id of names) await checkExport(store, id);
  for (const party of parties) {
    await checkCommands(store, party);
    await checkClocks(store, party, world.blackout);
    await checkProfiles(store, party);
    await checkFolds(cluster, store, party);
  }
  assert.deepEqual(cluster.bugs, []);
  checkDeliveries(cluster, parties);
}

/** A look at every match, then sweeps until every late wake-up, retry and deadline has had its time. */
async function calmDown(world: World, cluster: Cluster, store: Store): Promise<void> {
  for (const id of await namesIn(store)) await cluster.follow((follower) => follower.look(id));
  for (const until = world.now + 300_000; world.now < until; await world.pause(60_000)) {
    await cluster.follow((follower) => follower.sweep());
  }
}

/** No match is stuck: the seat to move can still move, and the match can still end. */
export async function finish(world: World, cluster: Cluster, party: Party): Promise<void> {
  const { id, tokens, host } = party;
  for (let moves = 0; moves < MOST_CLOSING_MOVES; moves++) {
    const snapshot = await cluster.call((core) => readMatch(core, id));
    const view = viewOf(snapshot, snapshot.match.turn[0] ?? null);
    if (view.result) return;
    const token = view.phase === "playing" ? tokens.get(view.turn[0]) : host;
    // Where only computers are seated, reading is what plays on.
    if (!token) continue;
    const plays = view.phase === "playing" && moves < 3;
    const command = plays
      ? { action: "move", move: view.moves ? world.pick(view.moves) : {} }
      : { action: "resign" };
    const caller = { token, key: world.hex(16) };
    party.acknowledged.push(
      (await cluster.call(async (core) => submit(core, id, await identified(core, caller), command))).event,
    );
  }
  assert.fail(`Match ${id} can't finish.`);
}

/** At least once, and under one id however many times. */
export function checkDeliveries({ delivered }: Cluster, parties: Party[]): void {
  for (const url of parties.flatMap(({ webhooks }) => [...webhooks])) {
    // A profile hears there of its rematch too.
    const ids = delivered
      .filter((one) => one.url === url && url.includes(one.data.id) && one.type === "match.finished")
      .map(({ id }) => id);
    assert.equal(new Set(ids).size, 1, `${url} heard of the finish under these ids: [${ids}]`);
  }
}

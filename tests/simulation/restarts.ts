import assert from "node:assert/strict";
import { subscribe } from "../../packages/follower/notifications/subscribe.ts";
import { JOURNAL } from "../../packages/follower/waking/journal.ts";
import { memoryStore } from "../../packages/log/memory.ts";
import type { Store } from "../../packages/log/store.ts";
import { Refusal } from "../../packages/match/index.ts";
import { createMatch } from "../../packages/referee/index.ts";
import { checkLists, namesIn } from "./checks.ts";
import { Cluster } from "./cluster.ts";
import { holdParty, type Party, SEAT_OR_HOST } from "./people.ts";
import { checkDeliveries, finish, type Outcome, simulate } from "./simulate.ts";
import type { World } from "./world.ts";

const MATCHES = 3;
const CALM_MS = 600_000;

/** A storm among servers that follow for themselves. Nobody looks at a match for them afterwards. */
export function simulateRestarts(seed: number, store: Store = memoryStore()): Promise<Outcome> {
  // A third of the runs have one server with a store of its own, as on `embedded`.
  return simulate(seed, { ...store, exclusive: seed % 3 === 0 }, story);
}

async function story(world: World, store: Store): Promise<void> {
  let passes = 0;
  const names = () => {
    passes++;
    return store.log.names();
  };
  world.stormy = false;
  const cluster = new Cluster(world, { ...store, log: { ...store.log, names } }, { background: true });
  // A new store gets one look at every match. Any later one would hide what the journal had lost.
  await world.sleep(1_000);
  passes = 0;

  world.stormy = true;
  const parties: Party[] = [];
  await Promise.all(
    Array.from({ length: MATCHES }, async () => {
      const own: Party[] = [];
      await holdParty(world, cluster, own);
      parties.push(...own);
      if (world.percent(70)) await finishWatched(world, cluster, own[0]);
    }),
  );
  if (world.percent(30)) {
    // Its lobby rows are still to be written when the servers end.
    const key = world.hex(16);
    await cluster.call((core) => createMatch(core, { type: "nim", seats: ["me", "open"] }, key));
  }
  const ending = world.pick(store.exclusive ? ["kill", "stop"] : ["kill", "stop", "shrink"]);
  world.count(`ending: ${ending}`);
  await (ending === "shrink" ? cluster.shrink() : cluster.restart(ending as "kill" | "stop"));
  world.stormy = false;
  await world.sleep(CALM_MS);

  assert.equal(passes, 0, "A restart looked at every match.");
  await checkLists(store, world.now);
  await checkNothingUntold(cluster, store);
  const finished = [];
  for (const party of parties) {
    if ((await cluster.call(({ matches }) => matches.require(party.id))).match.result) finished.push(party);
  }
  checkDeliveries(cluster, finished);
  assert.deepEqual(cluster.bugs, []);
  assert.deepEqual(await store.side.list(JOURNAL), [], "The journal was never emptied.");
}

/** Ends a match whose host has subscribed, so that its last write calls for a notification. */
async function finishWatched(world: World, cluster: Cluster, party: Party): Promise<void> {
  const caller = { token: party.host, key: world.hex(16), roles: SEAT_OR_HOST };
  const request = {
    format: "webhook",
    url: `https://hooks.example.org/${party.id}/host`,
    language: "en",
  } as const;
  await cluster.call(async (core) =>
    subscribe(core, await core.matches.require(party.id), caller, request, "https://example.org"),
  );
  party.webhooks.add(request.url);
  await finish(world, cluster, party).catch((error) => {
    // In the storm a deadline can pass, or a late write land, between a read and the move that rests on it.
    if (!(error instanceof Refusal)) throw error;
  });
}

/** A look at every match must find nothing to do. */
async function checkNothingUntold(cluster: Cluster, store: Store): Promise<void> {
  const told = cluster.delivered.length;
  for (const id of await namesIn(store)) await cluster.follow((follower) => follower.look(id));
  assert.deepEqual(cluster.delivered.slice(told), [], "A notification was lost.");
}

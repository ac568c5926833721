import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { memoryStore } from "../../packages/log/memory.ts";
import type { Store } from "../../packages/log/store.ts";
import {
  createMatch,
  joinMatch,
  plannedIn,
  replacePlan,
  settle,
  submit,
} from "../../packages/referee/index.ts";
import { checkExport, checkLists, logOf } from "./checks.ts";
import { Cluster } from "./cluster.ts";
import { SEAT_OR_HOST, Tab, unlessRefused } from "./people.ts";
import { type Outcome, simulate } from "./simulate.ts";
import type { World } from "./world.ts";

const MATCHES = 3;
const ROUNDS = 25;
const CALM_MS = 300_000;
const DAY_MS = 86_400_000;
/** There the run begins just before Monday does. */
const ZONE = "Pacific/Gambier";
const MONDAY = Date.parse("2027-01-04T09:00:00Z");

/** Few enough that a plan often guesses right. Nobody takes from the third heap but by a plan. */
const BY_HAND = [0, 1].map((heap) => ({ heap, take: 1 }));
const isPlanned = ({ status, payload }) => status === "move" && payload.move.heap === 2;

/** Two people plan, move, undo and offer ties across a midnight, among servers that follow for themselves. */
export function simulateDays(seed: number, store: Store = memoryStore()): Promise<Outcome> {
  return simulate(seed, store, story);
}

async function story(world: World, store: Store): Promise<void> {
  world.now = MONDAY - 20_000;
  const cluster = new Cluster(world, store, { background: true });
  const tables = await Promise.all(Array.from({ length: MATCHES }, () => playMatch(world, cluster)));
  await cluster.restart("kill");
  world.stormy = false;
  // Nobody reads a match from here on, so what is still to be played is the followers' to play.
  await world.sleep(CALM_MS);

  for (const { id, plans } of tables) {
    const log = await logOf(store, id);
    checkReplies(world, log, plans);
    checkNoneMissed(world, log, plans);
    checkDeadlines(world, log);
    await checkExport(store, id);
  }
  await checkLists(store, world.now);
  for await (const row of store.side.rows())
    if (plannedIn(row))
      assert(
        (await logOf(store, plannedIn(row))).every(({ status }) => status !== "finish"),
        "A plan outlasted its match.",
      );
  assert.deepEqual(cluster.bugs, []);
}

async function playMatch(world: World, cluster: Cluster) {
  const daysOff = world.pick([["sun"], ["2027-01-04"], null]);
  const clock = daysOff && { secondsPerMove: 10 + world.below(30), daysOff, timeZone: ZONE };
  const request = { type: "nim", options: { heaps: [99, 99, 99] }, clock };
  const [key, joinKey] = [world.hex(16), world.hex(16)];
  const { snapshot, seats } = await cluster.call((core) => createMatch(core, request, key));
  const { id } = snapshot.match;
  const { token } = await cluster.call((core) => joinMatch(core, id, seats[1], { key: joinKey }));
  const table = { id, type: "nim", plans: [] };
  await Promise.all([seats[0].token, token].map((held, at) => playSeat(world, cluster, table, at + 1, held)));
  return table;
}

async function playSeat(world: World, cluster: Cluster, table, player: number, token: string): Promise<void> {
  const tab = new Tab(cluster, table);
  const RACES = ["stale", "wrong-phase", "not-allowed"];
  for (let round = 0; round < ROUNDS; round++) {
    const { last: after, result, turn, tieOffer, undoRequest, ply, phase } = await tab.poll();
    if (result) return;
    await world.pause(world.percent(2) ? 30_000 : 1_500);
    const caller = { token, key: world.hex(16), roles: SEAT_OR_HOST };
    const send = (command) =>
      unlessRefused(
        world,
        RACES,
        cluster.call((core) => submit(core, table.id, caller, { ...command, after })),
      );
    if (phase !== "playing") continue;
    if (tieOffer?.awaiting.includes(player)) await send({ action: "tie", accept: false });
    else if (undoRequest?.awaiting.includes(player)) await send({ action: "undo-answer", accept: true });
    else if (ply > 0 && world.percent(4)) await send({ action: "undo", to: ply - 1 });
    else if (!tieOffer && world.percent(6)) await send({ action: "tie", accept: true });
    else if (turn.includes(player)) {
      // A move by hand that came before a waiting reply would stand, and hide a reply that never came.
      await cluster.call(async (core) => settle(core, await core.matches.require(table.id)));
      await send({ action: "move", move: world.pick(BY_HAND) });
    } else {
      // A reply's size tells one plan's from the next.
      const reply = () => ({ heap: 2, take: 1 + world.below(3) });
      const lines = BY_HAND.filter(() => world.percent(60)).map((first) => [
        ...[first, reply()],
        ...(world.percent(50) ? [world.pick(BY_HAND), reply()] : []),
      ]);
      const plan = { player, after, lines, isStored: false };
      table.plans.push(plan);
      const storing = cluster.call((core) => replacePlan(core, table.id, caller, { lines, after }));
      plan.isStored = !!(await unlessRefused(world, [...RACES, "illegal-move"], storing));
    }
  }
}

/** The moves after a record, up to any undo. */
function movesAfter(log, after: number) {
  const later = log.slice(after);
  const undo = later.findIndex(({ status }) => status === "undo");
  return later.slice(0, undo < 0 ? undefined : undo).filter(({ status }) => status === "move");
}

function foresees({ lines }, made): boolean {
  const moves = made.map(({ payload }) => payload.move);
  return lines.some((line) => isDeepStrictEqual(line.slice(0, moves.length), moves));
}

/** Each reply is one that its seat planned, for the very moves that came before it. */
function checkReplies(world: World, log, plans): void {
  for (const reply of log.filter(isPlanned)) {
    const isMeant = plans.some((plan) => {
      const made = movesAfter(log.slice(0, reply.number), plan.after);
      return plan.player === reply.player && made.at(-1) === reply && foresees(plan, made);
    });
    assert(isMeant, `Record ${reply.number} is a reply that wasn't meant for its position.`);
    world.count("planned reply");
  }
}

/** A plan that was acknowledged and never replaced answers each move that it foresaw, unless an offer came between. */
function checkNoneMissed(world: World, log, plans): void {
  for (const [index, plan] of plans.entries()) {
    const next = plans.slice(index + 1).find(({ player }) => player === plan.player);
    const made = plan.isStored ? movesAfter(log, plan.after) : [];
    for (let at = 0; made[at] && (next?.after ?? log.length) >= made[at].number; at += 2) {
      if (!foresees(plan, made.slice(0, at + 1))) break;
      if (isOfferedAt(log, made[at].number, plan.player) || isAsking(log[made[at].number])) {
        world.count("offer before a reply");
        break;
      }
      assert(
        made[at + 1] && foresees(plan, made.slice(0, at + 2)),
        `Record ${made[at].number} got no reply.`,
      );
    }
  }
}

/** A request can come between a move and its reply, if the store fails in between. */
function isAsking(record): boolean {
  return record?.status === "undo-request" || (record?.status === "tie" && record.payload.accept);
}

function isOfferedAt(log, number: number, player: number): boolean {
  const last = log
    .slice(0, number)
    .findLast(
      (record) =>
        ["tie", "undo"].includes(record.status) || (record.status === "move" && record.player === player),
    );
  return last?.status === "tie" && last.payload.accept && last.player !== player;
}

/** Each turn lasts its seconds outside the day off, and no match is lost on that day. */
function checkDeadlines(world: World, log): void {
  const { clock } = log[0].payload;
  if (!clock) return;
  const from = clock.daysOff[0] === "sun" ? MONDAY - DAY_MS : MONDAY;
  const offIn = (a, b) => Math.max(0, Math.min(b, from + DAY_MS) - Math.max(a, from));
  for (const { status, payload, date, number } of log) {
    const [at, deadline] = [date, payload.deadline].map(Date.parse);
    if (payload.result?.reason === "timeout") assert.equal(offIn(at - 1, at), 0, "A day off cost a match.");
    if (!["deal", "move", "undo"].includes(status)) continue;
    assert.equal(
      deadline - at - offIn(at, deadline),
      clock.secondsPerMove * 1000,
      `Record ${number} is mistimed.`,
    );
    if (offIn(at, deadline) > 0) world.count("turn over a day off");
  }
}

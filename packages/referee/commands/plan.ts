import { StoreUnavailable } from "../../log/errors.ts";
import { admitPlan, type Lines, linesLeft, Refusal, sharedMoves } from "../../match/index.ts";
import type { Caller } from "../authority/caller.ts";
import { actingIn } from "../authority/standing.ts";
import { refuseStale } from "../decide/sent-command.ts";
import { checkLines } from "../plans/check.ts";
import { forgetReply, holderOf, movesSince, planOf } from "../plans/follow.ts";
import { dropPlans, type Plan } from "../plans/stored.ts";
import { readMatch } from "../reading/polling.ts";
import type { Referee } from "../referee.ts";
import { makeReceipt, repeatAmong, repeatIn } from "../secrets/receipts.ts";
import type { Snapshot } from "../storage/snapshot.ts";
import { settle } from "./settle.ts";

const KEYS_KEPT = 16;
const MOST_TRIES = 8;

export interface NewPlan {
  lines: Lines;
  /** The newest record that its sender saw. */
  after?: number | undefined;
}

export async function readPlan(referee: Referee, id: string, caller: Caller): Promise<Lines> {
  const snapshot = await readMatch(referee, id);
  return (await planOf(referee, snapshot, await plannerIn(referee, snapshot, caller))).lines;
}

/** Replaces a seat's plan, and gives what is left of it. It adds no record, unless a move has come that it answers. */
export async function replacePlan(
  referee: Referee,
  id: string,
  caller: Caller,
  sent: NewPlan,
  triesLeft = MOST_TRIES,
): Promise<{ lines: Lines; repeat: boolean }> {
  const { lines, after } = sent;
  const before = await settle(referee, await referee.matches.require(id));
  const player = await plannerIn(referee, before, caller);
  const [former, holder] = await Promise.all([
    referee.plans.load(id, player),
    holderOf(referee, before, player),
  ]);
  const keys = former?.holder === holder ? former.keys : [];
  const receipt = makeReceipt(player, caller.key, { action: "plan", lines, after });
  repeatIn(referee, before, receipt);
  if (former && repeatAmong(keys, receipt)) {
    const isReplaced = former.request !== receipt.request;
    const lines = isReplaced
      ? (await planOf(referee, before, player)).lines
      : await catchUp(referee, id, player, former);
    return { lines, repeat: true };
  }

  refuseStale(before, player, { action: "move", after });
  // A reply that an offer is holding up can still be withdrawn.
  if (lines.length > 0 || !(await planOf(referee, before, player)).reply) admitPlan(before, player);
  const { last, ply, counts } = before.match;
  const { key, request } = receipt;
  const plan: Plan = {
    lines: await referee.rehearsals.run(checkLines(referee.catalog, before, player, lines), referee.asker),
    ...{ last, nonce: before.nonce, ply, undos: counts.undo ?? 0, holder, request },
    keys: [...keys, ...(key ? [{ key, request, number: 0 }] : [])].slice(-KEYS_KEPT),
    number: (former?.number ?? 0) + 1,
  };
  if (!(await referee.plans.save(id, player, plan))) {
    if (triesLeft > 1) return replacePlan(referee, id, caller, sent, triesLeft - 1);
    throw new StoreUnavailable("Too many plans are racing for this seat.");
  }
  return { lines: await catchUp(referee, id, player, plan), repeat: false };
}

/**
 * What is left of a plan that has been stored. A mover appends and then looks for a plan, and a planner stores and then
 * looks for a move, so one of them finds the other.
 */
async function catchUp(referee: Referee, id: string, player: number, plan: Plan): Promise<Lines> {
  const read = await referee.matches.require(id);
  forgetReply(read);
  const latest = await settle(referee, read);
  const made = await movesSince(referee, latest, player, plan);
  const { result } = latest.match;
  if (result) await dropPlans(referee.store.side, id);
  if (made && (made.length > 0 ? wasFollowed(plan.lines, made) : !result))
    return result ? [] : linesLeft(plan.lines, made);
  throw new Refusal("stale", "The match changed while the plan was on its way. Catch up and decide again.");
}

/** The plan that it replaced may have replied first. */
function wasFollowed(lines: Lines, made: object[]): boolean {
  return lines.some((line) => sharedMoves(made, line) >= Math.min(made.length, 2));
}

/** A key that holds both seats plans for the one that is waiting. */
async function plannerIn(referee: Referee, snapshot: Snapshot, caller: Caller): Promise<number> {
  const { player, seats } = await actingIn(referee, snapshot, caller);
  return seats.find((seat) => !snapshot.match.turn.includes(seat)) ?? player;
}

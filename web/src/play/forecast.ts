import type { Step } from "../../../packages/games/board.ts";
import { activeSeats } from "../../../packages/games/helpers/play.ts";
import type { Outcome, Position, Random, Rules } from "../../../packages/games/rules.ts";
import {
  drawsAt,
  lastChangeFor,
  type Match,
  otherPeople,
  positionOf,
  replayMove,
  tieOfferAfterMove,
} from "../../../packages/match/index.ts";
import type { Queued } from "../saved/unsent.ts";
import { type Command, isBatched, isPositional, type Move } from "./commands.ts";
import { afterOf } from "./outbox.ts";

export interface Means {
  rules: Rules | null;
  /** A confirmed position, if this browser has it. */
  positionAt(ply: number): Position | null;
}

/** The match as its player expects it to be once their unsent commands have arrived. */
export interface Forecast {
  /** Its phase, turn, ply, setups and undo request, which decide what may be done next. */
  match: Match;
  /** The newest position that is known, and its ply. */
  position: Position;
  ply: number;
  /** The unsent moves that lead there, and those that can't be shown yet. */
  steps: Step[];
  queued: Move[];
  /** Unsent commands have changed the position, or will. */
  ahead: boolean;
  /** The position lacks a draw, or an undo leads to one that isn't loaded. Later moves wait unseen. */
  uncertain: boolean;
  /** Nothing can follow until the server has answered, as after a move that ends the game. */
  blocked: boolean;
}

export function forecast(confirmed: Match, queue: Queued[], means: Means): Forecast {
  const now: Forecast = {
    ...{
      match: { ...confirmed },
      position: positionOf(confirmed),
      ply: confirmed.ply,
      steps: [],
      queued: [],
    },
    ...{ ahead: false, uncertain: false, blocked: !!confirmed.ending },
  };
  const { commands, hasGap } = stillToCome(confirmed, queue);
  for (const command of commands) {
    if (now.blocked) break;
    now.ahead ||= /^(move|undo)/.test(command.action);
    foresee(now, command, means);
  }
  now.blocked ||= hasGap;
  if (now.blocked) now.match.turn = [];
  return now;
}

/** The commands whose records the match lacks, up to one that builds on what this tab is yet to hear of. */
function stillToCome(match: Match, queue: Queued[]): { commands: Command[]; hasGap: boolean } {
  const commands: Command[] = [];
  let [known, isOldest, inStoredBatch] = [match.last, true, false];
  for (const queued of match.result ? [] : queue) {
    const { command, end } = queued;
    // Another tab may have had the answer.
    if (end && (end.record ?? 0) <= match.last) continue;
    if (isPositional(command)) {
      const after = afterOf(queued) ?? 0;
      // A batched move names its ply, which says as much.
      if (after > known && !isBatched(command)) return { commands, hasGap: true };
      known = end?.record ?? known;
      // A poll or a reload can bring a command's record, or part of a batch, before its own answer does.
      const isStored: boolean =
        !end && (isOldest || !command.follows)
          ? after < lastChangeFor(match, command.player)
          : inStoredBatch && isBatched(command) && command.ply < match.ply;
      [isOldest, inStoredBatch] = [false, isStored];
      if (isStored) continue;
    }
    commands.push(command);
  }
  return { commands, hasGap: false };
}

function foresee(now: Forecast, command: Command, means: Means): void {
  const { match } = now;
  switch (command.action) {
    case "move":
      foreseeMove(now, command, means);
      break;
    case "undo":
      foreseeUndo(now, command, means);
      break;
    case "undo-answer":
      match.undoRequest = null;
      now.blocked = command.accept;
      break;
    case "tie":
      now.blocked = command.accept && match.tieOffer?.awaiting.length === 1;
      break;
    case "prepare":
      if (match.prepared.includes(command.player)) break;
      match.prepared = [...match.prepared, command.player];
      match.turn = match.turn.filter((seat) => seat !== command.player);
      now.blocked = match.phase === "preparing" && match.turn.length === 0;
      break;
    case "resign":
      now.blocked = true;
  }
}

function arrive(now: Forecast, position: Position, ply: number): void {
  Object.assign(now, { position, ply });
  Object.assign(now.match, { ply, turn: [position.turn], undoRequest: null });
}

function foreseeMove(now: Forecast, command: Move, { rules }: Means): void {
  const { match, ply, uncertain } = now;
  const { seed } = match;
  if (!rules || uncertain) {
    now.queued.push(command);
    now.blocked = !rules;
    return;
  }
  // Another device has undone, or another tab has moved from the same position.
  const fits = (command.ply ?? ply) === ply;
  const before = { ...now.position, turn: command.player };
  const reached = fits && reach(before, command.move, rules, seed ? () => drawsAt(seed, ply + 1) : undefined);
  now.blocked = !reached && isBatched(command);
  if (!reached) return;
  now.steps.push(reached.step);
  arrive(now, reached.position, ply + 1);
  match.tieOffer = tieOfferAfterMove(match, command.player);
  now.uncertain = !!rules.draw && !seed;
  if (match.active && !now.uncertain) match.turn = activeSeats(rules, reached.position, match.left ?? []);
  now.blocked = now.uncertain ? !!match.active : !!reached.ending;
  // Alone, the game is over when its board says so.
  if (reached.ending && isBatched(command)) match.result = { ...reached.ending, reason: "rules" };
}

function foreseeUndo(now: Forecast, command: Command & { action: "undo" }, { positionAt }: Means): void {
  const { match, steps, ply } = now;
  const { player, after, to = Math.max(match.ply - match.seats.length, 0) } = command;
  const awaiting = otherPeople(match, player);
  if (awaiting.length > 0) {
    match.undoRequest = { to, player, awaiting, number: after, state: null, turn: player };
    return;
  }
  const undone = steps.splice(Math.max(to - (ply - steps.length), 0));
  const earlier = (undone.length === ply - to && undone[0]?.before) || command.position || positionAt(to);
  now.uncertain = !earlier || command.to === undefined;
  if (earlier && !now.uncertain) arrive(now, earlier, to);
  Object.assign(match, { ply: to, tieOffer: null });
}

interface Reached {
  step: Step;
  position: Position;
  ending: Outcome | null;
}

/** By state and then by move, so that a key costs one new move however many are unsent. Null if it is illegal. */
const workedOut = new WeakMap<object, Map<string, Reached | null>>();

function reach(
  before: Position,
  move: object,
  rules: Rules,
  draws: (() => Random) | undefined,
): Reached | null {
  const state = before.state ?? before;
  const byMove = workedOut.get(state) ?? new Map<string, Reached | null>();
  const key = JSON.stringify([before.turn, move]);
  let reached = byMove.get(key);
  if (reached === undefined && !rules.illegalMove(before, move)) {
    const draw = draws && rules.draw?.(before, move, draws());
    const position = replayMove(before, { move, draw }, rules);
    reached = { step: { before, move, draw }, position, ending: rules.outcome(position) };
  }
  workedOut.set(state, byMove.set(key, reached ?? null));
  return reached ?? null;
}

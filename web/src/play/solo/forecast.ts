import type { Outcome, Position, Random, Rules } from "../../../../packages/games/rules.ts";
import { type Match, positionOf, replayMove } from "../../../../packages/match/index.ts";
import type { Step } from "../../games/board.ts";
import { type Command, isPositional } from "../commands.ts";
import type { Forecast } from "../forecast.ts";

/** The draws that come with the position at a ply. */
export type Chance = (ply: number) => Random;

interface Means {
  rules: Rules;
  chance: Chance | undefined;
  /** A confirmed position, if this browser has it. */
  positionAt(ply: number): Position | null;
}

interface Reached {
  step: Step;
  position: Position;
  ending: Outcome | null;
}

/** By state and then by move, so that a key costs one new move however many are unsent. Null if it is illegal. */
const workedOut = new WeakMap<object, Map<string, Reached | null>>();

/** A solo match after its unsent commands, draws and ending included. */
export function soloForecast(confirmed: Match, unsent: Command[], means: Means): Forecast {
  const match = { ...confirmed };
  const steps: Step[] = [];
  let [position, ply] = [positionOf(match), match.ply];
  let [ahead, uncertain, blocked] = [false, false, !!match.ending];
  const oldest = unsent.find(isPositional);

  for (const command of match.result ? [] : unsent) {
    // Another tab has had answers that this one is yet to hear of, or another device has undone.
    blocked ||= isPositional(command) && command.after > confirmed.last;
    blocked ||= command.action === "resign" || (command.action === "moves" && command.ply > match.ply);
    if (blocked) break;
    // A poll or a reload can show a command stored, or part of a run, before its own answer does.
    const isStored = command === oldest && oldest.after < confirmed.lastChange;
    if (command.action === "undo" && !isStored) {
      const { to = match.ply - 1 } = command;
      const undone = steps.splice(Math.max(to - (ply - steps.length), 0));
      const earlier = undone.length === ply - to ? undone[0]?.before : means.positionAt(to);
      [ahead, uncertain, match.ply] = [true, !earlier, to];
      if (earlier) [position, ply] = [earlier, to];
    }
    const run = command.action === "moves" ? command.moves.slice(match.ply - command.ply) : [];
    for (const move of command.action === "move" && !isStored ? [command.move] : run) {
      const reached: Reached | null = blocked || uncertain ? null : reach(position, move, ply + 1, means);
      blocked = !reached || !!reached.ending;
      if (!reached) break;
      steps.push(reached.step);
      [position, ahead, match.ply] = [reached.position, true, ++ply];
      if (reached.ending) match.result = { ...reached.ending, reason: "rules" };
    }
  }
  if (blocked) match.turn = [];
  return { match, position, ply, steps, ahead, uncertain, blocked };
}

function reach(before: Position, move: object, ply: number, { rules, chance }: Means): Reached | null {
  const state = before.state ?? before;
  const byMove = workedOut.get(state) ?? new Map<string, Reached | null>();
  const key = JSON.stringify(move);
  let reached = byMove.get(key);
  if (reached === undefined && !rules.illegalMove(before, move)) {
    const draw = chance && rules.draw?.(before, move, chance(ply));
    const position = replayMove(before, { move, draw }, rules);
    reached = { step: { before, move, draw }, position, ending: rules.outcome(position) };
  }
  workedOut.set(state, byMove.set(key, reached ?? null));
  return reached ?? null;
}

import type { Position, Rules } from "../../../packages/games/rules.ts";
import type { Match } from "../../../packages/match/index.ts";
import { lastChangeFor, otherPeople, positionOf, replayMove } from "../../../packages/match/index.ts";
import type { Step } from "../games/board.ts";
import { type Command, isPositional } from "./commands.ts";

/** The match as its player expects it to be once their unsent commands have arrived. */
export interface Forecast {
  /** Its phase, turn, ply, setups and undo request, which decide what may be done next. */
  match: Match;
  /** The newest position that is known, and its ply. */
  position: Position;
  ply: number;
  /** The unsent moves that lead there. */
  steps: Step[];
  /** Unsent commands have changed the position, or will. */
  ahead: boolean;
  /** The position lacks a draw, or an undo leads to one that isn't loaded. Later moves wait unseen. */
  uncertain: boolean;
  /** Nothing can follow until the server has answered, as after a move that ends the game. */
  blocked: boolean;
}

export function forecast(
  confirmed: Match,
  unsent: Command[],
  rules: Rules | null,
  positionAt: (ply: number) => Position | null,
): Forecast {
  const match = { ...confirmed };
  const steps: Step[] = [];
  let [position, ply] = [positionOf(match), match.ply];
  let [ahead, uncertain, blocked] = [false, false, !!match.ending];
  const oldest = unsent.find(isPositional);

  function reach(next: Position, to: number): void {
    [position, ply] = [next, to];
    Object.assign(match, { ply, turn: [position.turn], undoRequest: null, tieOffer: null });
  }

  for (const command of match.result ? [] : unsent) {
    if (isPositional(command)) {
      // Another tab has had answers that this one is yet to hear of.
      blocked ||= command.after > confirmed.last;
      // A poll can bring a command's record before its own answer does.
      if (
        (command === oldest || !command.follows) &&
        command.after < lastChangeFor(confirmed, command.player)
      )
        continue;
    }
    if (blocked) break;
    ahead ||= /^(move|undo)/.test(command.action);
    switch (command.action) {
      case "move": {
        const { move } = command;
        if (!rules) blocked = true;
        else if (!uncertain && !rules.illegalMove(position, move)) {
          steps.push({ before: position, move });
          reach(replayMove(position, { move }, rules), ply + 1);
          uncertain = !!rules.draw;
          blocked = !uncertain && !!rules.outcome(position);
        }
        break;
      }
      case "undo": {
        const { player, after, to = Math.max(match.ply - match.seats.length, 0) } = command;
        const awaiting = otherPeople(match, player);
        if (awaiting.length > 0) {
          match.undoRequest = { to, player, awaiting, number: after, state: null, turn: player };
          break;
        }
        const undone = steps.splice(Math.max(to - (ply - steps.length), 0));
        const earlier = undone.length === ply - to ? undone[0]?.before : positionAt(to);
        uncertain = !earlier || command.to === undefined;
        if (earlier && !uncertain) reach(earlier, to);
        match.ply = to;
        break;
      }
      case "undo-answer":
        match.undoRequest = null;
        blocked = command.accept;
        break;
      case "tie":
        blocked = command.accept && match.tieOffer?.awaiting.length === 1;
        break;
      case "prepare":
        if (match.prepared.includes(command.player)) break;
        match.prepared = [...match.prepared, command.player];
        match.turn = match.turn.filter((seat) => seat !== command.player);
        blocked = match.phase === "preparing" && match.turn.length === 0;
        break;
      case "resign":
        blocked = true;
    }
  }
  if (blocked) match.turn = [];
  return { match, position, ply, steps, ahead, uncertain, blocked };
}

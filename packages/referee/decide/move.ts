import { Refusal } from "../../match/index.ts";
import { formatOf } from "../formats/table.ts";
import { finishWith } from "./finish.ts";
import type { MatchState } from "./match-state.ts";
import type { NewRecord } from "./new-record.ts";
import { drawAfter, truePosition } from "./truth.ts";

export interface MoveCommand {
  action: "move";
  /** Left out only to end an `x-` match without a move. */
  move?: object | undefined;
  next?: number | undefined;
  finish?: { winner: number | null } | undefined;
  /** To seal the move with, in a private game. */
  nonce?: string | undefined;
}

export function decideMove(current: MatchState, player: number, command: MoveCommand): NewRecord {
  const { match, game } = current;
  const { next, finish, nonce } = command;
  for (const seat of [next, finish?.winner]) {
    if (seat && seat > match.seats.length) {
      throw new Refusal("illegal-move", `There is no seat ${seat}: this match has ${match.seats.length}.`);
    }
  }
  if (!command.move) return finishWith(current, { winner: finish?.winner ?? null, reason: "rules" }, player);
  const position = truePosition(current, player);
  const move = game.tidy?.(position, command.move) ?? command.move;
  const why = game.rules.illegalMove(position, move);
  if (why) throw new Refusal("illegal-move", why);
  const made = { move, draw: drawAfter(current, player, move), next, finish, nonce };
  return { status: "move", player, payload: formatOf(match).move(current, player, made) };
}

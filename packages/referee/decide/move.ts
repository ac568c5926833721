import { advance } from "../../games/helpers/play.ts";
import { Refusal } from "../../match/index.ts";
import { sealMove } from "../secrets/sealing.ts";
import { finishWith } from "./finish.ts";
import type { MatchState } from "./match-state.ts";
import type { NewRecord } from "./new-record.ts";
import { drawAfter, envelopeOf, shown, truePosition } from "./truth.ts";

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
  const {
    match,
    game: { rules },
  } = current;
  const { move, next, finish, nonce } = command;
  for (const seat of [next, finish?.winner]) {
    if (seat && seat > match.seats.length) {
      throw new Refusal("illegal-move", `There is no seat ${seat}: this match has ${match.seats.length}.`);
    }
  }
  if (!move) return finishWith(current, { winner: finish?.winner ?? null, reason: "rules" }, player);
  const position = truePosition(current, player);
  const why = rules.illegalMove(position, move);
  if (why) throw new Refusal("illegal-move", why);
  const draw = drawAfter(current, player, move);
  const open = { move, ...(draw && { draw }) };
  if (match.format === 1)
    return { status: "move", player, payload: { ...open, ...(next && { next }), ...(finish && { finish }) } };

  const reached = shown(rules, advance(rules, position, move, draw, match.left), match.left);
  if (!rules.view) return { status: "move", player, payload: { ...open, ...reached } };
  if (!rules.conceals?.(position, move)) return { status: "move", player, payload: { move, ...reached } };
  if (!nonce) throw new Error("A concealed move must be sealed.");
  const sealed = sealMove(envelopeOf(current, player), move, nonce);
  return { status: "move", player, payload: { sealed, ...reached } };
}

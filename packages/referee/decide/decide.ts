import { type Advice, givesHints } from "../../games/game.ts";
import type { Label, Rewind } from "../../match/index.ts";
import {
  admit,
  admitAnswer,
  admitExtend,
  admitTie,
  NO_SEAT,
  otherPeople,
  Refusal,
  requirePhase,
  setupCommitment,
} from "../../match/index.ts";
import { finishWith, giveUp } from "./finish.ts";
import type { MatchState } from "./match-state.ts";
import { decideMove, type MoveCommand } from "./move.ts";
import type { NewRecord } from "./new-record.ts";
import type { SentCommand } from "./sent-command.ts";

export interface ResignCommand {
  action: "resign";
  /** Refuses the command if it would do something else. Before play, `cancel` covers leaving an open seat. */
  only?: "cancel" | "resign" | "leave" | undefined;
}

/** A well-formed command, complete with whatever took randomness, history or a search to find. */
export type Command =
  | { action: "prepare"; setup: object; salt: string }
  | MoveCommand
  | ResignCommand
  | { action: "undo"; rewind: Rewind; undoneMove?: number }
  | { action: "undo-answer"; accept: boolean }
  | { action: "hint"; advice: Advice }
  | { action: "message"; text: string }
  | { action: "label"; label: Label }
  | { action: "tie"; accept: boolean }
  | { action: "extend"; seconds: number };

/** The one record that a seat's command adds to a match that owes nothing. Throws a `Refusal` otherwise. */
export function decide(current: MatchState, player: number, command: Command): NewRecord {
  const { match, game } = current;
  admitCommand(current, player, command);
  switch (command.action) {
    case "prepare": {
      const { setup, salt } = command;
      const why = game.rules.illegalSetup?.(match.options, setup);
      if (why) throw new Refusal("illegal-setup", why);
      const commitment = setupCommitment(match.id, player, setup, salt);
      return { status: "prepare", player, payload: { commitment }, secret: { setup, salt } };
    }
    case "move":
      return decideMove(current, player, command);
    case "resign":
      if (command.only === "cancel") requirePhase(match, "joining", "preparing");
      if (command.only === "resign") requirePhase(match, "playing");
      if (match.phase === "playing") return giveUp(current, "resign", [player]);
      return finishWith(current, {
        winner: null,
        reason: "cancelled",
        ...(player !== NO_SEAT && { by: player }),
      });
    case "undo": {
      const status = otherPeople(match, player).length > 0 ? "undo-request" : "undo";
      return { status, player, payload: command.rewind, secret: { undoneMove: command.undoneMove } };
    }
    case "undo-answer":
      admitAnswer(match, player, command.accept);
      return { status: "undo-answer", player, payload: { accept: command.accept } };
    case "hint":
      return {
        status: "hint",
        player,
        payload: { move: command.advice.move },
        secret: { plan: command.advice.plan },
      };
    case "message":
      return { status: "message", player, payload: { text: command.text } };
    case "tie":
      return { status: "tie", player, payload: { accept: command.accept } };
    case "extend": {
      const by = player === NO_SEAT ? "host" : "seat";
      return { status: "extend", player, payload: { seconds: command.seconds, by } };
    }
    case "label":
      return { status: "reseat", player, payload: { by: "seat", ...command.label } };
  }
}

/** The checks that need nothing found first, so that a refused command costs no search and no read. */
export function admitCommand(current: MatchState, player: number, command: Command | SentCommand): void {
  if (command.action === "tie") admitTie(current.match, player, command.accept);
  else if (command.action === "extend") admitExtend(current.match, player);
  else if (command.action === "hint" && current.game.computer && !givesHints(current.game))
    throw new Refusal("not-allowed", "This game has no hints.");
  else admit(current, command.action, player);
}

import { aheadOfLog, invalid, type Label, LIMITS, lastChangeFor, Refusal } from "../../match/index.ts";
import { parseShape } from "../shape.ts";
import type { ResignCommand } from "./decide.ts";
import type { MatchState } from "./match-state.ts";
import type { MoveCommand } from "./move.ts";

/** A command as a seat sends it. `after` is the newest record that its sender saw. */
export type SentCommand = { after?: number | undefined } & (
  | { action: "prepare"; setup: object }
  | MoveCommand
  | ResignCommand
  | { action: "undo"; to?: number | undefined }
  | { action: "undo-answer"; accept: boolean }
  | { action: "hint" }
  | { action: "message"; text: string }
  | { action: "label"; label: Label }
  | { action: "tie"; accept: boolean }
  | { action: "extend"; seconds: number }
);

/** Checks the parts of a command whose shape depends on the game. */
export function shaped<Sent extends SentCommand>({ game }: MatchState, command: Sent): Sent {
  if (command.action === "prepare" && game.schemas.setup) {
    if (new TextEncoder().encode(JSON.stringify(command.setup)).length > LIMITS.setupBytes) {
      throw new Refusal("too-large", `A setup is at most ${LIMITS.setupBytes} bytes of JSON.`);
    }
    return { ...command, setup: parseShape(game.schemas.setup, command.setup, "setup") };
  }
  if (command.action !== "move") return command;
  for (const path of ["next", "finish"] as const) {
    if (command[path] && !game.freeform)
      throw invalid({ path, message: "Only an `x-` match takes this field" });
  }
  if (command.finish && !command.move) return command;
  return { ...command, move: parseShape(game.schemas.move, command.move, "move") };
}

export function refuseStale({ match }: MatchState, player: number, { action, after }: SentCommand): void {
  if (after === undefined) return;
  if (after > match.last) throw aheadOfLog(after);
  const unseen = Math.max(
    lastChangeFor(match, player),
    action === "undo-answer" ? (match.undoRequest?.number ?? 0) : 0,
  );
  if (after >= unseen) return;
  throw new Refusal(
    "stale",
    `The match changed at record ${unseen}, and you last saw ${after}. Catch up and decide again.`,
  );
}

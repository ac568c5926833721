// Whatever chooses moves, and the one way in which it plays a seat.

import type { Level } from "../games/game.ts";
import { commandPlayer } from "./command.ts";
import { computerPlayer, type Think } from "./computer.ts";
import { type Player, PlayerFault } from "./player.ts";
import { type UciOptions, uciPlayer } from "./uci.ts";

export { Bot, type Seat } from "./bot.ts";
export { type Problem, type Think, thinkHere } from "./computer.ts";
export { FAULTS, type FaultKind, type Player, PlayerFault } from "./player.ts";
export type { UciOptions };

export type PlayerSpec =
  | { kind: "computer"; level: Level }
  | { kind: "command"; words: string[] }
  | { kind: "uci"; words: string[]; options: UciOptions };

/** `moveMs` binds a program. A computer's search is bounded by its work, so that it repeats. */
export function createPlayer(spec: PlayerSpec, moveMs: number, think?: Think): Player {
  if (spec.kind === "computer") return computerPlayer(spec.level, think);
  return spec.kind === "uci"
    ? uciPlayer(spec.words, moveMs, spec.options)
    : commandPlayer(spec.words, moveMs);
}

/** Rejects with a sentence that names the player. */
export async function startPlayer(name: string, player: Player): Promise<void> {
  await player.start().catch((error: unknown) => {
    throw error instanceof PlayerFault ? new Error(`${name} can't start: it ${error.message}`) : error;
  });
}

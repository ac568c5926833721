import type { Position, Rules } from "../../../packages/games/rules.ts";
import type { Match } from "../../../packages/match/index.ts";
import { positionOf, replayMove } from "../../../packages/match/index.ts";
import type { Step } from "../games/board.ts";

/** A move that the server hasn't acknowledged. */
export interface Unsent {
  key: string;
  player: number;
  move: object;
  /** The confirmed position that it was made in. Missing until the move before it has been acknowledged. */
  base?: { after: number; ply: number } | undefined;
  /** Made before the last draw was known, so it may turn out to change nothing. */
  blind?: boolean;
}

/** The match as its player expects it to be once their unsent moves have arrived. */
export interface Forecast {
  position: Position;
  ply: number;
  /** The newest unsent move shown, if any. */
  step: Step | null;
  /** The position lacks a draw, so later moves wait unseen. */
  awaitsDraw: boolean;
}

export function forecast(match: Match, unsent: Unsent[], rules: Rules | null): Forecast {
  let shown: Forecast = { position: positionOf(match), ply: match.ply, step: null, awaitsDraw: false };
  if (!rules || match.phase !== "playing") return shown;
  let next = 0;
  for (const { move, base } of unsent) {
    const ply = base?.ply ?? next;
    next = ply + 1;
    // A poll can bring a move's record before its own answer does.
    if (ply !== shown.ply || (base && base.after < match.lastChange)) continue;
    const before = shown.position;
    if (rules.illegalMove(before, move)) {
      next = ply;
      continue;
    }
    shown = {
      position: replayMove(before, { move }, rules),
      ply: next,
      step: { before, move },
      awaitsDraw: !!rules.draw,
    };
    if (shown.awaitsDraw) break;
  }
  return shown;
}

// Moves that are made in this browser alone.

import { activeSeats, advance } from "../../../packages/games/helpers/play.ts";
import type { Position, Rules } from "../../../packages/games/rules.ts";
import type { SiteGame } from "../games/game.ts";
import type { Scene } from "./scene.ts";
import type { Played } from "./timeline.ts";

export interface Tried extends Played {
  move: object;
  before: Position;
  after: Position;
}

/** The rules by which a move can be tried. There are none where that would take, or show, the chance to come. */
export function rulesToTry({ rules, info }: SiteGame): Rules | null {
  return info && rules && !rules.draw ? rules : null;
}

/** Null if the move is illegal for `before.turn`. `ply` is the one that it is made at. */
export function tryMove(rules: Rules, before: Position, ply: number, move: object): Tried | null {
  if (rules.outcome(before) || rules.illegalMove(before, move)) return null;
  return { ply: ply + 1, player: before.turn, move, before, after: advance(rules, before, move) };
}

/** As many of a line's moves as are legal. */
export function tryLine(rules: Rules, from: Position, ply: number, moves: object[]): Tried[] {
  const line: Tried[] = [];
  for (const move of moves) {
    const tried = tryMove(rules, line.at(-1)?.after ?? from, ply + line.length, move);
    if (!tried) break;
    line.push(tried);
  }
  return line;
}

/** The board at a position, with nobody to move on it. */
export function sceneAt(
  rules: Rules,
  { position, ply, last }: Pick<Scene, "position" | "ply" | "last">,
  left: number[] = [],
): Required<Scene> {
  const ending = rules.outcome(position);
  const turn = ending ? [] : activeSeats(rules, position, left);
  return { position, ply, last, turn, moves: [], active: false, tried: { mover: null, ending } };
}

import { FREEFORM_TYPE } from "../games/freeform/rules.ts";
import type { Admission } from "./admit.ts";
import { canonicalJson } from "./canonical.ts";
import { Refusal } from "./refusal.ts";
import { levelOf } from "./seats.ts";

/** A seat's conditional moves. Each line is the other seat's move, the reply to it, and so on. */
export type Lines = object[][];

/** Whether a match's seats can plan replies. It depends on nothing that changes once play has opened. */
export function takesPlans({ match: { type, seats }, game: { rules } }: Admission): boolean {
  const isPlain = !rules.view && !rules.draw && !rules.active;
  return isPlain && seats.length === 2 && !seats.some(levelOf) && !FREEFORM_TYPE.test(type);
}

export function admitPlan(current: Admission, player: number): void {
  const { phase, turn, left } = current.match;
  if (!takesPlans(current)) {
    const detail =
      "Replies can be planned only between two people or bots, in a refereed game in which they take turns, with nothing hidden and no chance after a move.";
    throw new Refusal("not-allowed", detail);
  }
  if (phase !== "playing" || left?.length || turn.length === 0 || turn.includes(player))
    throw new Refusal("not-allowed", "A reply can be planned only while it is the other seat's turn.");
}

/** For how many moves two lines go the same way. */
export function sharedMoves(one: object[], other: object[]): number {
  const parting = one.findIndex((move, at) => !other[at] || canonicalJson(move) !== canonicalJson(other[at]));
  return parting < 0 ? one.length : parting;
}

/** Whether two lines give different replies to one position. */
export function contradicts(one: object[], other: object[]): boolean {
  const shared = sharedMoves(one, other);
  return shared % 2 === 1 && shared < Math.min(one.length, other.length);
}

/** What is left once these moves have been made. A line whose reply is due still has the move that calls for it. */
export function linesLeft(lines: Lines, made: object[]): Lines {
  return lines
    .filter((line) => line.length > made.length && sharedMoves(made, line) === made.length)
    .map((line) => line.slice(made.length - (made.length % 2)));
}
